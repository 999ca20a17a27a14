use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use proptest::prelude::*;

use super::Direction::{Down, Left, Right, Up};
use super::testing::{any_setup, drawn, field, hungry_turns, placed_food, points, seeded, twisted};
use super::*;
use crate::levels::{Mode, Overrides, Preset};

type Cells<'a> = &'a [(u16, u16)];

fn start(cells: Cells) -> Start {
    Start { cells: points(cells), heading: Right, growth: 0 }
}

fn staged(mode: Mode, side: u16, snakes: &[Cells], food: Cells) -> GameState {
    let starts = snakes.iter().map(|cells| start(cells)).collect();
    GameState::new(&Setup { starts, ..field(mode.preset(), side, side, 1) }).with_food(food)
}

fn body(game: &GameState, index: usize) -> Vec<Point> {
    game.position().snakes[index].body().iter().copied().collect()
}

fn go(game: &mut GameState, turn: Direction) -> Report {
    game.step([Some(turn), None])
}

fn obstacles(game: &GameState) -> [Option<Obstacle>; 2] {
    game.position().crashes.map(|crash| crash.map(|crash| crash.obstacle))
}

/// Walks right along an endless row, with a meal on each of the first `meals` moves.
fn fed(mode: Mode, meals: u16) -> (GameState, Vec<Report>) {
    let mut game = staged(mode, 200, &[&[(0, 0)]], &[]);
    let mut reports = Vec::new();
    for x in 1..=meals {
        game = game.with_food(&[(x, 0)]);
        reports.push(go(&mut game, Right));
    }
    (game, reports)
}

#[test]
fn moves_and_wraps_in_every_direction() {
    let cases: [(Cells, Direction, Cells); 8] = [
        (&[(1, 2), (1, 3), (1, 4)], Right, &[(1, 3), (1, 4), (2, 4)]),
        (&[(1, 2), (1, 3), (1, 4)], Left, &[(1, 3), (1, 4), (0, 4)]),
        (&[(4, 0), (4, 1), (4, 2)], Down, &[(4, 1), (4, 2), (4, 3)]),
        (&[(4, 3), (4, 2), (4, 1)], Up, &[(4, 2), (4, 1), (4, 0)]),
        (&[(2, 2), (2, 1), (2, 0)], Up, &[(2, 1), (2, 0), (2, 19)]),
        (&[(17, 1), (18, 1), (19, 1)], Right, &[(18, 1), (19, 1), (0, 1)]),
        (&[(2, 17), (2, 18), (2, 19)], Down, &[(2, 18), (2, 19), (2, 0)]),
        (&[(2, 1), (1, 1), (0, 1)], Left, &[(1, 1), (0, 1), (19, 1)]),
    ];
    for (before, turn, after) in cases {
        let mut game = staged(Mode::Endless, 20, &[before], &[(10, 10)]);
        assert_eq!(go(&mut game, turn).snakes[0].unwrap().entered, points(after).pop());
        assert_eq!(body(&game, 0), points(after));
    }
}

#[test]
fn a_meal_adds_a_segment_and_new_food_appears_off_the_snake() {
    let mut game = staged(Mode::Endless, 20, &[&[(1, 2), (2, 2), (3, 2)]], &[(3, 1)]);
    let report = go(&mut game, Up);
    let meal = Meal { at: Point::new(3, 1), kind: MealKind::Food, points: 10 };
    assert_eq!(Vec::from_iter(report.meals()), [(0, meal)]);
    assert_eq!(body(&game, 0), points(&[(1, 2), (2, 2), (3, 2), (3, 1)]));
    let [food] = placed_food(&report)[..] else { panic!("one food should appear") };
    assert!(!body(&game, 0).contains(&food));
    assert_eq!(game.position().tally(), Tally { score: 10, length: 4 });
}

#[test]
fn an_endless_crash_goes_on_from_the_start_and_remembers_the_best_life() {
    let mut game = GameState::new(&field(Mode::Endless.preset(), 25, 25, 1));
    game = game.with_food(&[(3, 3), (2, 3)]);
    go(&mut game, Down);
    go(&mut game, Left);
    assert_eq!(body(&game, 0), points(&[(1, 2), (2, 2), (3, 2), (3, 3), (2, 3)]));
    assert!(go(&mut game, Up).has_crash());
    let position = game.position();
    assert_eq!(body(&game, 0), points(&[(1, 2), (2, 2), (3, 2)]));
    assert_eq!((position.snakes[0].heading(), position.snakes[0].score()), (Right, 0));
    assert_eq!((position.board.size(), position.outcome), (Size::new(25, 25), None));
    assert_eq!(position.tally(), Tally { score: 20, length: 5 });
}

#[test]
fn reversing_is_ignored_unless_there_is_no_neck() {
    let mut long = staged(Mode::Calm, 9, &[&[(1, 2), (2, 2)]], &[(8, 8)]);
    go(&mut long, Left);
    assert_eq!(body(&long, 0), points(&[(2, 2), (3, 2)]));
    let mut short = staged(Mode::Calm, 9, &[&[(2, 2)]], &[(8, 8)]);
    go(&mut short, Left);
    go(&mut short, Right);
    assert_eq!(body(&short, 0), points(&[(2, 2)]));
}

#[test]
fn the_cell_that_the_tail_leaves_follows_the_rule() {
    let ring: Cells = &[(1, 1), (2, 1), (2, 2), (1, 2)];
    let result = |mode| go(&mut staged(mode, 9, &[ring], &[(8, 8)]), Up).has_crash();
    assert_eq!([Mode::Arcade, Mode::Calm].map(result), [false; 2]);
    assert_eq!([Mode::Classic, Mode::Endless].map(result), [true; 2]);
    let starts = vec![Start { growth: 1, ..start(ring) }];
    let mut growing = GameState::new(&Setup { starts, ..field(Mode::Calm.preset(), 9, 9, 1) });
    go(&mut growing, Up);
    assert_eq!(obstacles(&growing), [Some(Obstacle::Itself), None]);
}

#[test]
fn a_crash_names_what_was_hit_and_ends_the_game() {
    let mut game = staged(Mode::Calm, 9, &[&[(7, 0), (8, 0)]], &[(8, 8)]);
    assert!(go(&mut game, Right).has_crash());
    assert_eq!(obstacles(&game), [Some(Obstacle::Border), None]);
    let ended = game.clone();
    assert_eq!(
        go(&mut game, Down),
        Report { outcome: Some(Outcome::Crashed), ..Report::default() }
    );
    assert_eq!(game, ended);
}

#[test]
fn food_stays_out_of_sealed_rooms_and_filling_the_rest_wins() {
    let board = Board::new(Size::new(9, 1), Edges::Walls, |cell| cell.x == 3);
    let mut game = GameState::new(&Mode::Classic.preset().solo(board, Some(Point::new(0, 0)), 1));
    assert_eq!(game.position().floor_cells, 3);
    assert!(game.position().food.iter().all(|food| food.x < 3));
    go(&mut game, Right);
    assert_eq!(go(&mut game, Right).outcome, Some(Outcome::Filled));
    assert_eq!((game.position().outcome, game.position().food.len()), (Some(Outcome::Filled), 0));
}

#[test]
fn a_side_too_short_to_wrap_keeps_its_border() {
    let board = Board::open(Size::new(3, 2), Edges::Wrap);
    assert_eq!(board.neighbour(Point::new(0, 0), Left), Some(Point::new(2, 0)));
    assert_eq!(board.neighbour(Point::new(0, 0), Up), None);
}

#[test]
fn the_modes_start_as_the_table_says() {
    let room = Size::new(79, 21);
    let begin = |mode: Mode| {
        let Size { width, height } = mode.preset().size.unwrap_or(Board::size_filling(room));
        let game = GameState::new(&field(mode.preset(), width, height, 1));
        let position = game.position();
        (position.board.size().to_string(), body(&game, 0), position.food.len(), position.period())
    };
    let upright: Vec<_> = (1..=8).rev().map(|y| (8, y)).collect();
    let row = |size: &str, cells: Cells, food, ms| {
        (size.to_owned(), points(cells), food, Duration::from_millis(ms))
    };
    assert_eq!(begin(Mode::Arcade), row("30x20", &[(5, 10), (6, 10), (7, 10)], 1, 125));
    assert_eq!(begin(Mode::Classic), row("78x20", &[(39, 10)], 4, 200));
    assert_eq!(begin(Mode::Endless), row("20x20", &[(1, 2), (2, 2), (3, 2)], 1, 100));
    assert_eq!(begin(Mode::Calm), row("18x18", &upright, 1, 300));
}

#[test]
fn classic_grows_to_five_and_levels_up_by_length() {
    let mut game = GameState::new(&field(Mode::Classic.preset(), 20, 20, 1)).with_food(&[(0, 0)]);
    let mut grown = || {
        go(&mut game, Right);
        game.position().snakes[0].length()
    };
    assert_eq!([(); 6].map(|()| grown()), [2, 3, 4, 5, 5, 5]);
    assert_eq!(fed(Mode::Classic, 48).0.position().level(), 1);
    let (fifty, reports) = fed(Mode::Classic, 49);
    assert_eq!(reports[48].board.last(), Some(&BoardChange::LevelRose));
    assert_eq!(fifty.position().period(), Duration::from_secs(2) / 15);
}

#[test]
fn arcade_speeds_up_every_five_meals_to_twenty_moves_a_second() {
    let (game, reports) = fed(Mode::Arcade, 6);
    assert_eq!(
        [3, 4, 5].map(|meal| reports[meal].board.contains(&BoardChange::LevelRose)),
        [false, true, false]
    );
    assert_eq!((game.position().level(), game.position().tally().score), (2, 70));
    assert_eq!(fed(Mode::Arcade, 150).0.position().period(), Duration::from_millis(50));
}

#[test]
fn the_bonus_follows_the_fifth_meal_and_runs_out() {
    assert_eq!(fed(Mode::Arcade, 4).0.position().bonus, None);
    assert_eq!(fed(Mode::Calm, 5).0.position().bonus, None);
    let (mut game, _) = fed(Mode::Arcade, 5);
    for moves_left in (1..=45).rev() {
        assert_eq!(game.position().bonus.map(|bonus| bonus.moves_left), Some(moves_left));
        go(&mut game, Right);
    }
    assert_eq!(game.position().bonus, None);
}

#[test]
fn the_bonus_gives_points_and_no_length() {
    let board = Board::open(Size::new(9, 1), Edges::Walls);
    let setup = Setup { starts: vec![start(&[(0, 0)])], ..field(Mode::Arcade.preset(), 9, 9, 1) };
    let mut game = GameState::new(&Setup { board: Arc::new(board), ..setup });
    game = game.with_food(&[(1, 0), (2, 0), (3, 0), (4, 0), (5, 0), (6, 0), (8, 0)]);
    (0..6).for_each(|_| _ = go(&mut game, Right));
    let bonus = Meal { at: Point::new(7, 0), kind: MealKind::Bonus, points: 2 * 44 * 2 };
    assert_eq!(Vec::from_iter(go(&mut game, Right).meals()), [(0, bonus)]);
    assert_eq!(game.position().tally(), Tally { score: 50 + 20 + 2 * 44 * 2, length: 7 });
}

#[test]
fn a_fixed_seed_pins_the_food() {
    let preset = Mode::Endless.preset().with(Overrides { food: Some(4), ..Overrides::default() });
    let game = GameState::new(&field(preset, 20, 20, 42));
    assert_eq!(game.position().food, points(&[(6, 16), (9, 6), (13, 19), (0, 14)]));
}

#[test]
fn food_is_uniform_over_the_free_cells() {
    let mut counts = [0; 16];
    for seed in 0..13_000 {
        let game = GameState::new(&field(Mode::Arcade.preset(), 4, 4, seed));
        counts[Size::new(4, 4).index(game.position().food[0])] += 1;
    }
    assert_eq!(counts[8..11], [0; 3], "the snake lies here");
    assert_eq!(counts.iter().filter(|count| (880..1120).contains(*count)).count(), 13);
}

/// Plays one move of two snakes in both orders, and returns what each hit.
fn clash(
    mode: Mode,
    snakes: [Cells; 2],
    turns: [Direction; 2],
    food: Cells,
) -> [Option<Obstacle>; 2] {
    let [(hit, winner), (hit_swapped, winner_swapped)] = [[0, 1], [1, 0]].map(|order| {
        let mut game = staged(mode, 9, &order.map(|index| snakes[index]), food);
        game.step(order.map(|index| Some(turns[index])));
        (obstacles(&game), game.position().winner())
    });
    assert_eq!(hit, [hit_swapped[1], hit_swapped[0]]);
    assert_eq!(winner, winner_swapped.map(|index| 1 - index));
    let survivor = hit.iter().position(Option::is_none).filter(|_| hit != [None; 2]);
    assert_eq!(winner, survivor);
    hit
}

#[test]
fn heads_that_meet_swap_or_share_a_food_draw() {
    let draw = [Some(Obstacle::HeadOn); 2];
    let apart: [Cells; 2] = [&[(0, 0), (1, 0)], &[(4, 0), (3, 0)]];
    assert_eq!(clash(Mode::Calm, apart, [Right, Left], &[(8, 8)]), draw);
    assert_eq!(clash(Mode::Calm, apart, [Right, Left], &[(2, 0)]), draw);
    assert_eq!(clash(Mode::Calm, [&[(1, 0)], &[(2, 0)]], [Right, Left], &[(8, 8)]), draw);
}

#[test]
fn the_rivals_tail_is_safe_only_if_it_leaves_and_the_rule_allows() {
    let chase: [Cells; 2] = [&[(0, 0), (1, 0)], &[(2, 0), (3, 0)]];
    let lost = [Some(Obstacle::Rival), None];
    assert_eq!(clash(Mode::Calm, chase, [Right; 2], &[(8, 8)]), [None; 2]);
    assert_eq!(clash(Mode::Calm, chase, [Right; 2], &[(4, 0)]), lost);
    assert_eq!(clash(Mode::Classic, chase, [Right; 2], &[(8, 8)]), lost);
    assert_eq!(clash(Mode::Calm, chase, [Right, Up], &[(8, 8)]), [None, Some(Obstacle::Border)]);
}

#[test]
fn in_a_duel_the_longer_snake_wins_head_on() {
    let meet = |row: &str| {
        let rules = Mode::Arcade.preset().rules.for_duel(Size::new(9, 2));
        let mut game = GameState::new(&drawn(rules, &[row, "........."])).with_food(&[(0, 1)]);
        assert!(game.step([None; 2]).has_crash());
        (obstacles(&game), game.position().winner())
    };
    let hit = Some(Obstacle::HeadOn);
    assert_eq!(meet("abc.BA..."), ([None, hit], Some(0)));
    assert_eq!(meet("abCBA...."), ([hit, None], Some(1)), "the heads swap places");
    assert_eq!(meet("abc.CBA.."), ([hit; 2], None));
}

#[test]
fn two_crashes_at_once_draw() {
    let snakes: [Cells; 2] = [&[(1, 0)], &[(5, 0)]];
    assert_eq!(clash(Mode::Calm, snakes, [Up; 2], &[(8, 8)]), [Some(Obstacle::Border); 2]);
}

#[test]
fn the_longer_snake_wins_a_full_board_and_three_rounds_win_a_match() {
    let board = Arc::new(Board::open(Size::new(3, 2), Edges::Walls));
    let starts = vec![start(&[(0, 0)]), start(&[(0, 1), (1, 1), (2, 1)])];
    let setup = Setup { board, starts, ..field(Mode::Calm.preset(), 9, 9, 1) };
    let mut game = GameState::new(&setup).with_food(&[(1, 0), (2, 0)]);
    assert_eq!(game.step([Some(Right), Some(Up)]).outcome, Some(Outcome::Filled));
    let winner = game.position().winner();
    let duel = Duel { rival: Rival::Person, wins: [2, 2] };
    assert_eq!((duel.after(None).champion(), duel.after(winner).champion()), (None, Some(1)));
}

#[test]
fn two_snakes_start_as_mirror_images_on_every_open_field() {
    for size in Size::new(12, 12).points().map(|extra| Size::new(4 + extra.x, 4 + extra.y)) {
        let setup = Mode::Calm.preset().duel(Board::open(size, Edges::Walls), None, 1).unwrap();
        let mirrored: Vec<_> =
            setup.starts[0].cells.iter().map(|&cell| size.mirror(cell)).collect();
        assert_eq!(setup.starts[1], Start { cells: mirrored, heading: Left, growth: 5 }, "{size}");
    }
}

#[test]
fn options_override_a_mode_and_a_match_has_no_restart_boost_or_bonus() {
    let size = Some(Size::new(9, 8));
    let overrides = Overrides {
        size,
        edges: Some(Edges::Wrap),
        tail: Some(Tail::Fatal),
        food: Some(7),
        speed: Some(1000),
        boost: Some(true),
        twists: Twists::NONE,
    };
    let Preset { rules, edges, size: chosen, .. } = Mode::Arcade.preset().with(overrides);
    assert_eq!(
        (chosen, edges, rules.tail, rules.food, rules.boost),
        (size, Edges::Wrap, Tail::Fatal, Food::Fixed(7), true)
    );
    assert_eq!(
        (rules.pace.period(9), rules.pace.limit),
        (Duration::from_millis(1), Pace::MAX_PER_MINUTE)
    );
    for (mode, boost) in Mode::all().zip([false, false, true, true]) {
        let rules =
            mode.preset().duel(Board::open(Size::new(9, 9), Edges::Walls), None, 1).unwrap().rules;
        assert_eq!(mode.preset().rules.boost, boost);
        assert_eq!((rules.on_crash, rules.boost, rules.bonus_moves), (OnCrash::End, false, 0));
    }
}

#[test]
fn starts_are_fitted_to_a_small_board() {
    let cells = |mode: Mode| field(mode.preset(), 4, 4, 1).starts.remove(0).cells;
    assert_eq!(cells(Mode::Endless), points(&[(0, 2), (1, 2), (2, 2)]));
    assert_eq!(cells(Mode::Calm), points(&[(2, 3), (2, 2), (2, 1)]));
    assert_eq!(field(Mode::Calm.preset(), 7, 9, 1).starts[0].head(), Point::new(5, 1));
    let two = Mode::Arcade.preset().duel(Board::open(Size::new(30, 21), Edges::Walls), None, 1);
    assert_eq!(two.unwrap().starts[0].head(), Point::new(6, 6));
}

#[test]
fn the_neck_follows_a_turn_and_a_wall_is_fatal() {
    let board = Board::new(Size::new(9, 9), Edges::Wrap, |cell| cell == Point::new(1, 3));
    assert_eq!(board.walls().collect::<Vec<_>>(), points(&[(1, 3)]));
    let mut game = GameState::new(&Mode::Calm.preset().solo(board, Some(Point::new(1, 1)), 1))
        .with_food(&[(8, 8)]);
    go(&mut game, Down);
    let snake = &game.position().snakes[0];
    assert_eq!((snake.neck(), snake.growth()), (Some(Up), 6));
    go(&mut game, Up);
    assert_eq!((obstacles(&game), game.position().moves), ([Some(Obstacle::Wall), None], 2));
}

#[test]
fn a_rival_starts_at_the_mirror_image_only_where_that_is_as_good() {
    let duel = |walls: Cells, (x, y)| {
        let board =
            Board::new(Size::new(11, 5), Edges::Walls, |cell| points(walls).contains(&cell));
        let setup = Mode::Arcade.preset().duel(board, Some(Point::new(x, y)), 1).unwrap();
        let rival = &setup.starts[1];
        assert_eq!((rival.cells.len(), rival.growth), (1, 2));
        ((rival.head().x, rival.head().y), rival.heading, setup.is_symmetric())
    };
    assert_eq!(duel(&[], (3, 2)), ((7, 2), Left, true));
    assert_eq!(duel(&[(0, 4)], (1, 1)), ((9, 3), Left, false), "one side has a wall more");
    assert_eq!(duel(&[(8, 3)], (1, 1)).0, (9, 2), "the image faces a wall");
    assert_eq!(duel(&[(9, 3)], (1, 1)).0, (8, 3), "the image is in a wall");
    assert_eq!(duel(&[], (4, 2)), ((6, 0), Left, false), "the image is too near");
}

#[test]
fn a_restart_clears_only_the_food_under_the_snake() {
    let starts = vec![start(&[(0, 0), (1, 0)])];
    let preset = Mode::Endless
        .preset()
        .with(Overrides { edges: Some(Edges::Walls), ..Overrides::default() });
    let mut game = GameState::new(&Setup { starts, ..field(preset, 9, 9, 1) }).with_food(&[(8, 8)]);
    go(&mut game, Right);
    game = game.with_food(&[(0, 0), (8, 8)]);
    assert!(go(&mut game, Up).has_crash());
    assert_eq!(game.position().food, points(&[(8, 8)]));
}

#[test]
fn the_bonus_gives_way_to_food_and_otherwise_stays() {
    let mut moved = 0;
    for seed in 0..200 {
        let setup =
            Setup { starts: vec![start(&[(0, 0)])], ..field(Mode::Arcade.preset(), 12, 1, seed) };
        let mut game =
            GameState::new(&setup).with_food(&[(1, 0), (2, 0), (3, 0), (4, 0), (5, 0), (6, 0)]);
        (0..5).for_each(|_| _ = go(&mut game, Right));
        let before = game.position().bonus.unwrap().at;
        go(&mut game, Right);
        let after = game.position().bonus.unwrap().at;
        let food = game.position().food[0];
        assert_eq!((after != before, after == food), (food == before, false));
        moved += usize::from(after != before);
    }
    assert!((25..55).contains(&moved), "food takes the bonus's cell one time in five: {moved}");
}

fn assert_sound(position: &Position) {
    let board = &position.board;
    let mut covered = HashSet::new();
    for (index, snake) in position.snakes.iter().enumerate() {
        for &cell in snake.body() {
            assert!(covered.insert(cell), "{cell:?} is covered twice");
            assert_eq!(position.tile(cell), Tile::Snake(index as u8));
        }
        let mut links = snake.body().iter().zip(snake.body().iter().skip(1));
        assert!(links.all(|(&from, &to)| board.direction(from, to).is_some()));
    }
    for &food in &position.food {
        assert!(covered.insert(food) && position.tile(food) == Tile::Food && !board.is_wall(food));
    }
    let empty = board.size().points().filter(|&cell| position.tile(cell) == Tile::Empty);
    let empty: HashSet<Point> = empty.collect();
    assert_eq!(empty.len() + covered.len(), position.floor_cells);
    assert!(empty.iter().all(|&cell| !board.is_wall(cell)));
    assert!(position.bonus.is_none_or(|bonus| empty.contains(&bonus.at)));
    let is_solid = |&cell: &Point| board.is_wall(cell) && position.tile(cell) == Tile::Blocked;
    assert!(position.bricks().iter().all(is_solid));
    assert!(position.warnings().all(|cell| !board.is_wall(cell)));
    assert!(board.portals().concat().iter().all(|&cell| position.tile(cell) == Tile::Portal));
    assert!(position.door().is_none_or(|door| door.is_open != board.is_wall(door.at)));
    if position.outcome != Some(Outcome::Cleared) {
        let open = empty.iter().filter(|&&cell| position.pending_bricks().all(|at| at != cell));
        let wanted = position.rules.food.wanted(position.free_cells());
        assert_eq!(position.food.len(), wanted.min(position.food.len() + open.count()));
    }
}

#[test]
fn every_twist_works_on_the_smallest_and_the_largest_board() {
    let twists: Vec<Twist> = Twist::all().collect();
    for (width, height) in [(4, 4), (512, 4), (4, 512), (512, 512)] {
        let preset = twisted(Mode::Endless, &twists);
        let preset = preset.with(Overrides { food: Some(width.max(5)), ..Overrides::default() });
        let mut game = GameState::new(&field(preset, width, height, 1));
        let mut random = Random::new(1, Stream::Bot);
        let mut flips = 0;
        while game.position().outcome.is_none() {
            game.step(hungry_turns(game.position(), &mut random));
            flips += u32::from(game.position().has_just_flipped(0));
        }
        assert_sound(game.position());
        assert!(flips > 0 && game.position().moves <= 600, "{width}x{height}");
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn random_play_keeps_the_invariants_and_repeats_exactly(setup in any_setup()) {
        let mut game = GameState::new(&setup);
        let mut twin = GameState::new(&setup);
        let mut random = Random::new(setup.seed, Stream::Bot);
        while game.position().outcome.is_none() && game.position().moves < 300 {
            let turns = hungry_turns(game.position(), &mut random);
            prop_assert_eq!(game.step(turns), twin.step(turns));
            assert_sound(game.position());
            for (snake, start) in game.position().snakes.iter().zip(&setup.starts) {
                let grown = start.cells.len() as u32 + u32::from(start.growth) + snake.meals();
                prop_assert_eq!(snake.length() as u32 + snake.growth(), grown);
            }
        }
        prop_assert_eq!(game, twin);
    }

    #[test]
    fn a_report_tells_all_that_changed(setup in any_setup()) {
        let mut game = GameState::new(&setup);
        let mut random = Random::new(setup.seed, Stream::Bot);
        while game.position().outcome.is_none() && game.position().moves < 200 {
            let before = game.position().clone();
            let report = game.step(hungry_turns(&before, &mut random));
            let now = game.position();
            prop_assert_eq!(report.outcome, now.outcome);
            prop_assert_eq!(report.has_crash(), now.crashes != [None; 2]);
            let placed = placed_food(&report);
            prop_assert!(now.food.ends_with(&placed));
            prop_assert!(now.food.iter().all(|food| before.food.contains(food) || placed.contains(food)));
            if report.has_crash() {
                continue;
            }
            for (index, snake) in now.snakes.iter().enumerate() {
                let moved = report.snakes[index].unwrap();
                let points = moved.meal.map_or(0, |meal| meal.points);
                prop_assert_eq!(snake.score(), before.snakes[index].score() + points);
                prop_assert_eq!(moved.entered, Some(if moved.flipped_to.is_some() { snake.tail() } else { snake.head() }));
                prop_assert_eq!(moved.flipped_to.unwrap_or(moved.heading), snake.heading());
            }
            let has = |change| report.board.contains(&change);
            let is_open = |position: &Position| position.door().is_some_and(|door| door.is_open);
            prop_assert_eq!(has(BoardChange::DoorOpened), is_open(now) && !is_open(&before));
            prop_assert_eq!(has(BoardChange::RingClosed), now.rings_closed > before.rings_closed);
            for brick in now.pending_bricks() {
                prop_assert_eq!(has(BoardChange::BrickAnnounced(brick)), before.pending_bricks().all(|old| old != brick));
            }
            for brick in before.pending_bricks() {
                prop_assert_eq!(has(BoardChange::BrickBuilt(brick)), now.board.is_wall(brick));
            }
        }
    }

    #[test]
    fn the_order_of_two_snakes_does_not_decide_a_move(setup in any_setup()) {
        let mut swapped = setup.clone();
        swapped.starts.reverse();
        let mut game = GameState::new(&setup);
        let mut other = GameState::new(&swapped);
        let mut random = Random::new(setup.seed, Stream::Bot);
        while setup.starts.len() == 2 && game.position().outcome.is_none() && game.position().moves < 300 {
            let [first, second] = hungry_turns(game.position(), &mut random);
            let mut mirrored = other.step([second, first]);
            mirrored.snakes.reverse();
            prop_assert_eq!(game.step([first, second]), mirrored);
            prop_assert!(game.position().snakes.iter().eq(other.position().snakes.iter().rev()));
            prop_assert_eq!(game.position().winner(), other.position().winner().map(|index| 1 - index));
        }
    }
}
