use proptest::prelude::*;

use super::bitboard::{Cell, Work};
use super::forecast::{Ending, Forecast};
use super::map::{ME, Map, RIVAL, SIDES};
use super::territory::Territory;
use super::value::judge;
use super::{steer, steer_within};
use crate::game::testing::{any_setup, drawn, hungry_turns, seeded, twisted};
use crate::game::{
    Board, Closing, Direction, Edges, GameState, Goal, Named, Outcome, Point, Position, Random,
    Rules, Setup, Size, Skill, Stream, Tile, Twist,
};
use crate::levels::Mode;
use crate::players::opponent;

/// Enough for a few moves on a small board, and quick without optimisation.
const LITTLE: Work = 8000;

pub fn round(board: Board, twists: &[Twist], seed: u64) -> Setup {
    twisted(Mode::Arcade, twists).duel(board, None, seed).unwrap()
}

fn field(width: u16, height: u16) -> Board {
    Board::open(Size::new(width, height), Edges::Walls)
}

fn duel_rules() -> Rules {
    round(field(30, 20), &[], 1).rules
}

fn choice(rules: Rules, picture: &[&str], food: &[(u16, u16)]) -> Direction {
    let game = GameState::new(&drawn(rules, picture)).with_food(food);
    steer_within(game.position(), 0, 10 * LITTLE)
}

fn any_duel() -> impl Strategy<Value = Setup> {
    any_setup().prop_filter("two snakes", |setup| setup.starts.len() == 2)
}

/// The positions of a game between two careless snakes.
fn positions(setup: &Setup) -> impl Iterator<Item = GameState> {
    let mut random = Random::new(setup.seed, Stream::Bot);
    let next = move |game: &GameState| {
        let mut game = game.clone();
        game.step(hungry_turns(game.position(), &mut random));
        Some(game)
    };
    let games = std::iter::successors(Some(GameState::new(setup)), next);
    games.take(60).take_while(|game| game.position().outcome.is_none())
}

fn assert_forecasts(game: &GameState, ways: [Direction; 2]) {
    let map = Map::new(game.position(), 0);
    let mut forecast = Forecast::new(game.position(), 0, &map);
    let exits = forecast.open_exits();
    let mut game = game.clone();
    let report = game.step(ways.map(Some));
    let after = game.position();
    let ending = after.outcome.map(|_| after.winner().map_or(Ending::Draw, Ending::Win));
    let [Some(mine), Some(theirs)] = SIDES.map(|side| exits[side][ways[side] as usize]) else {
        return assert!(report.has_crash(), "a move that is ruled out does not crash");
    };
    if let Some(collision) = forecast.collision([mine, theirs]) {
        return assert_eq!(Some(collision), ending);
    }
    assert!(!report.has_crash());

    let state = |it: &Forecast| (it.bodies.clone(), it.snakes, it.covered.clone(), it.food.clone());
    let before = state(&forecast);
    let undo = forecast.advance([mine, theirs]);
    if matches!(after.outcome, Some(Outcome::Cleared | Outcome::TimeUp)) {
        assert_eq!(forecast.ending(&forecast.open_exits()), ending);
    }
    for (side, snake) in after.snakes.iter().enumerate() {
        let mut body: Vec<Cell> =
            snake.body().iter().map(|&point| map.window.cell(point)).collect();
        // The forecast expects some flips that the game refuses.
        if forecast.rules.flips && !after.has_just_flipped(side) && forecast.bodies[side] != body {
            body.reverse();
        }
        assert_eq!(forecast.bodies[side], body);
        let snakes = forecast.snakes[side];
        assert_eq!((snakes.growth, snakes.meals), (snake.growth(), snake.meals()));
        assert!(forecast.rules.clock.is_none() || snakes.score == snake.score());
    }
    forecast.take_back(undo);
    assert_eq!(state(&forecast), before);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn the_forecast_agrees_with_the_game_on_every_pair_of_moves(setup in any_duel()) {
        for game in positions(&setup) {
            let ways = |side: usize| {
                let neck = game.position().snakes[side].neck();
                Direction::ALL.into_iter().filter(move |&way| Some(way) != neck)
            };
            for mine in ways(ME) {
                ways(RIVAL).for_each(|theirs| assert_forecasts(&game, [mine, theirs]));
            }
        }
    }

    #[test]
    fn a_bitboard_spreads_as_a_snake_moves(setup in any_duel(), width in 4..64u16) {
        let edges = setup.board.edges();
        let board = Board::open(Size::new(width, setup.board.size().height), edges);
        let game = GameState::new(&round(board, &[Twist::Portals], setup.seed));
        let board = &game.position().board;
        let map = Map::new(game.position(), 0);
        for from in board.reachable(&[game.position().snakes[0].head()]) {
            let mut reached = map.empty_bitboard();
            reached.insert(map.window.cell(from));
            let mut expected = reached.clone();
            board.exits(from).for_each(|to| expected.insert(map.window.cell(to)));
            reached.spread(&mut map.floor(1).cells.clone(), &mut map.jumps.clone());
            prop_assert_eq!(reached, expected);
        }
    }

    #[test]
    fn it_hits_nothing_that_it_could_miss_even_with_no_budget(setup in any_duel()) {
        for game in positions(&setup) {
            let position = game.position();
            let is_sure = |way: Direction| {
                Direction::ALL.into_iter().all(|theirs| {
                    position.destination(1, [Some(theirs), Some(way)]).is_ok()
                })
            };
            let way = steer_within(position, 1, 0);
            let is_open = |theirs| position.destination(1, [Some(theirs), Some(way)]).is_ok();
            if Direction::ALL.into_iter().any(is_sure) {
                prop_assert!(Direction::ALL.into_iter().any(is_open));
            }
        }
    }
}

#[test]
fn a_cell_that_both_reach_at_once_goes_to_the_longer_snake() {
    let rooms = |picture: &str| {
        let game = GameState::new(&drawn(duel_rules(), &[picture])).with_food(&[]);
        let map = Map::new(game.position(), 0);
        let (portions, _) = Territory::new(&map).divide(&Forecast::new(game.position(), 0, &map));
        portions.map(|portion| portion.room)
    };
    // In so little room, neither lasts until its body has gone.
    assert_eq!(rooms("abcdefgh...GFEDCBA"), [3, 2]);
    assert_eq!(rooms("abcdefg...HGFEDCBA"), [2, 3]);
}

#[test]
fn it_leaves_food_that_a_rival_as_long_or_longer_could_reach_with_it() {
    let goes_on = |row: &str| {
        let open = "............";
        choice(duel_rules(), &[open, open, row, open, open], &[(5, 2)]) == Direction::Right
    };
    assert!(goes_on("..abc..DCBA."));
    assert!(!goes_on("..abc.CBA..."));
    assert!(!goes_on("..abc.DCBA.."));
}

#[test]
fn it_leaves_food_in_a_dead_end_unless_a_flip_gets_it_out() {
    let picture = ["......###", "......###", "..abc...#", "......###", "......###", "ABC...###"];
    let enters = |rules| {
        let mut game = GameState::new(&drawn(rules, &picture)).with_food(&[(6, 2)]);
        for _ in 0..2 {
            game.step([Some(steer_within(game.position(), 0, LITTLE)), None]);
        }
        game.position().snakes[0].meals() == 1
    };
    let rules = duel_rules();
    assert!(!enters(rules));
    assert!(enters(Rules { twists: rules.twists.with(Twist::Flip), ..rules }));
}

#[test]
fn it_takes_the_last_meal_before_time_is_up_even_in_a_dead_end() {
    let picture = [".....#", "..abc.", ".....#", "ABC..#"];
    let rules = duel_rules();
    let timed = Rules { twists: rules.twists.with(Twist::Clock), clock_moves: Some(1), ..rules };
    assert_ne!(choice(rules, &picture, &[(5, 1)]), Direction::Right);
    assert_eq!(choice(timed, &picture, &[(5, 1)]), Direction::Right);
}

#[test]
fn it_leaves_food_in_a_ring_that_would_close_around_it() {
    let picture = ["........", "cba.....", "........", "........", "...ABC..", "........"];
    let closing = |first| Rules { closing: Some(Closing { first, every: 50 }), ..duel_rules() };
    assert_eq!(choice(closing(100), &picture, &[(0, 0)]), Direction::Up);
    assert_eq!(choice(closing(1), &picture, &[(0, 0)]), Direction::Down);
}

#[test]
fn with_the_clock_it_guards_the_food_and_eats_it_at_the_end() {
    let rules = duel_rules();
    let rules = Rules { twists: rules.twists.with(Twist::Clock), clock_moves: Some(20), ..rules };
    let picture = [".....#..", "abc..#BA", ".....#C.", ".....#.."];
    let mut game = GameState::new(&drawn(rules, &picture)).with_food(&[(3, 1)]);
    // The rival goes round in a small circle.
    let mut circle =
        [Direction::Right, Direction::Up, Direction::Left, Direction::Down].iter().cycle();
    while game.position().outcome.is_none() {
        assert!(game.position().moves > 10 || game.position().snakes[0].meals() == 0);
        game.step([Some(steer_within(game.position(), 0, LITTLE)), circle.next().copied()]);
    }
    assert_eq!(
        (game.position().outcome, game.position().winner()),
        (Some(Outcome::TimeUp), Some(0))
    );
}

#[test]
fn only_with_the_clock_does_it_want_to_be_near_food_that_the_rival_reaches_first() {
    let gain_from_nearness = |rules: Rules| {
        let picture = ["...............", "abc......ABC...", "..............."];
        // Both cells are two moves from the rival's head.
        let [near, far] = [(10, 0), (13, 1)].map(|food| {
            let game = GameState::new(&drawn(rules, &picture)).with_food(&[food]);
            let map = Map::new(game.position(), 0);
            let forecast = Forecast::new(game.position(), 0, &map);
            let (portions, _) = Territory::new(&map).divide(&forecast);
            judge(&forecast, portions, &forecast.open_exits())
        });
        near - far
    };
    assert_eq!(gain_from_nearness(duel_rules()), 0);
    assert!(gain_from_nearness(round(field(30, 20), &[Twist::Clock], 1).rules) > 0);
}

#[test]
fn with_the_clock_it_plays_on_beside_a_rival_that_would_meet_it_head_on() {
    let greedy = |position: &Position| {
        let distance = |way: &Direction| {
            let to = position.board.adjacent(position.snakes[1].head(), *way);
            let is_free = |&to: &Point| matches!(position.tile(to), Tile::Empty | Tile::Food);
            to.filter(is_free).map_or(u32::MAX, |to| to.distance(position.food[0]) as u32)
        };
        Direction::ALL.into_iter().min_by_key(distance)
    };
    // In this game the two meet on open floor, as long as each other and far from the food.
    let mut game = GameState::new(&round(field(30, 20), &[Twist::Clock], 29));
    for _ in 0..80 {
        game.step([Some(steer(game.position(), 0)), greedy(game.position())]);
    }
    assert!(game.position().outcome.is_none() || game.position().winner() == Some(0));
}

/// Plays the second snake against `hard`.
fn play(setup: &Setup) -> Position {
    let mut game = GameState::new(setup);
    while game.position().outcome.is_none() {
        let position = game.position();
        let turns = [opponent::steer(position, 0, Skill::Hard), steer_within(position, 1, LITTLE)];
        game.step(turns.map(Some));
    }
    game.position().clone()
}

#[test]
fn it_beats_hard_under_each_twist_even_on_a_small_budget() {
    let all: Vec<Twist> = Twist::all().collect();
    for twists in all.chunks(1).chain([&[][..], &all[..]]) {
        let wins = |&seed: &u64| play(&round(field(10, 8), twists, seed)).winner() == Some(1);
        let wins = (0..8).filter(wins).count();
        assert!(wins >= 6, "{twists:?}: {wins} of 8");
    }
}

#[test]
fn it_eats_its_quota_and_leaves_by_the_door() {
    let leaves = |&seed: &u64| {
        let mut setup = round(field(15, 11), &[], seed);
        setup.rules.goal = Some(Goal { quota: 3, door: Point::new(7, 5) });
        setup.rules.closing = None;
        let end = play(&setup);
        (end.outcome, end.winner()) == (Some(Outcome::Cleared), Some(1))
    };
    let left = (0..10).filter(leaves).count();
    assert!(left >= 5, "{left} of 10");
}

#[test]
fn it_finds_food_and_a_door_that_are_far_outside_its_window() {
    for edges in Edges::all() {
        let is_wall = |cell: Point| cell.x == 40 && (60..90).contains(&cell.y);
        let board = Board::new(Size::new(200, 150), edges, is_wall);
        let mut setup = Mode::Arcade.preset().duel(board, Some(Point::new(10, 75)), 1).unwrap();
        setup.rules.goal = Some(Goal { quota: 1, door: Point::new(90, 130) });
        let mut game = GameState::new(&setup).with_food(&[(90, 75)]);
        // The rival goes round in a small circle.
        let circle = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
        for theirs in circle.into_iter().cycle().take(200) {
            if game.position().outcome.is_none() {
                game.step([Some(steer_within(game.position(), 0, 0)), Some(theirs)]);
            }
        }
        assert_eq!(game.position().outcome, Some(Outcome::Cleared), "{edges:?}");
    }
}
