//! Proof that the built-in puzzles are what they claim: three stars are a shortest solution, and
//! they need thought.

use std::collections::{HashSet, VecDeque};

use super::{Puzzle, Stage, StageKind};
use crate::game::testing::puzzle;
use crate::game::{Arrangement, Board, Direction, GameState, Point, Position, Setup, Tile, Twist};
use crate::players::solver::{self, Verdict};

/// So many boards at the start of a gravity chapter only teach its rule.
const OPENERS: usize = 2;

fn puzzles() -> Vec<Stage> {
    Puzzle::all().map(Puzzle::stage).collect()
}

#[test]
fn each_is_a_puzzle_with_a_hint_and_a_name_of_its_own() {
    let puzzles = puzzles();
    assert!(puzzles.iter().all(|stage| stage.kind() == StageKind::Puzzle));
    assert!(puzzles.iter().all(|stage| !stage.hint.is_empty()));
    let names: HashSet<_> = puzzles.iter().map(|stage| &stage.name).collect();
    assert_eq!(names.len(), puzzles.len());
}

#[test]
fn three_stars_need_a_shortest_solution() {
    for stage in puzzles() {
        let Verdict::Solved(moves) = solver::solve(&stage.setup, || false) else {
            panic!("{} has no solution", stage.id);
        };
        assert_eq!(stage.targets[1], moves.len() as u64, "{}", stage.id);
    }
}

/// Results are stored under a puzzle's name, and stay true only while its targets do.
#[test]
fn a_released_puzzle_keeps_its_name_and_its_targets() {
    for line in include_str!("../../../tests/fixtures/released-puzzles").lines() {
        let (id, released) = line.split_once(' ').unwrap();
        let [two, three] = Puzzle::with_id(id).expect(id).stage().targets;
        assert_eq!(format!("{two} {three}"), released, "{id}");
    }
}

fn with_gravity() -> Vec<Stage> {
    puzzles().into_iter().filter(|stage| stage.setup.rules.gravity).collect()
}

#[test]
fn gravity_puzzles_are_small_and_half_of_them_are_long() {
    let puzzles = with_gravity();
    for Stage { id, setup, .. } in &puzzles {
        let (size, apples) = (setup.board.size(), setup.board.pieces().apples.len());
        assert!(size.width <= 15 && size.height <= 8 && apples <= 4, "{id}");
    }
    assert_eq!(puzzles.len(), 30);
    assert!(puzzles.iter().filter(|stage| stage.targets[1] >= 30).count() >= 15);
    for chapter in puzzles.chunks(10) {
        assert!(chapter[..OPENERS].iter().all(|stage| stage.targets[1] <= 12), "{}", chapter[0].id);
    }
}

#[test]
fn no_puzzle_can_do_without_any_of_its_crates() {
    let mut crates_tried = 0;
    for Stage { id, setup, .. } in puzzles() {
        for index in 0..setup.board.pieces().crates.len() {
            let mut pieces = setup.board.pieces().clone();
            pieces.crates.remove(index);
            let board = Board::clone(&setup.board).with_pieces(pieces).into();
            let verdict = solver::solve(&Setup { board, ..setup.clone() }, || false);
            assert!(matches!(verdict, Verdict::Impossible(_)), "{id}");
            crates_tried += 1;
        }
    }
    assert!(crates_tried >= 10);
}

/// Whether a puzzle can be cleared if `allows` must accept the position after each of its meals.
fn can_clear_with_meals(id: &str, allows: fn(&Position) -> bool) -> bool {
    let mut seen = HashSet::new();
    let mut games = vec![GameState::new(&Puzzle::with_id(id).unwrap().stage().setup)];
    while let Some(game) = games.pop() {
        for next in after_each_move(&game) {
            let position = next.position();
            let is_allowed = position.food == game.position().food || allows(position);
            if position.outcome.is_some() {
                return true;
            } else if is_allowed && seen.insert(Arrangement::of(position)) {
                games.push(next);
            }
        }
    }
    false
}

#[test]
fn each_flip_puzzle_turns_on_its_flips() {
    for id in ["p10-blind-alleys", "p11-tail-first", "p14-counterweight", "p15-mainspring"] {
        assert!(can_clear_with_meals(id, |after| after.has_just_flipped(0)), "{id}");
        let mut setup = Puzzle::with_id(id).unwrap().stage().setup;
        setup.rules.twists = setup.rules.twists.without(Twist::Flip);
        assert!(matches!(solver::solve(&setup, || false), Verdict::Impossible(_)), "{id}");
    }
    assert!(!can_clear_with_meals("p12-no-reflection", |after| after.has_just_flipped(0)));
    let flips_within_one_room = |after: &Position| {
        let body = after.snakes[0].body();
        let is_in_one_room = body.iter().zip(body.range(1..)).all(|(a, &b)| a.distance(b) == 1);
        is_in_one_room || !after.has_just_flipped(0)
    };
    assert!(!can_clear_with_meals("p14-counterweight", flips_within_one_room));
}

/// The ways in which a player may go for the nearest apple.
#[derive(Clone, Copy, Debug)]
enum Greed {
    /// Takes the quickest way to a meal, and knows how the body will make way.
    QuickestMeal,
    /// At each move, gets as near to an apple as it can, going round the body as it lies.
    RoundTheBody,
    /// The same, but sees only walls.
    RoundTheWalls,
    /// The same, but counts rows and columns and sees nothing in between.
    AsTheCrowFlies,
}

const GREEDS: [Greed; 4] =
    [Greed::QuickestMeal, Greed::RoundTheBody, Greed::RoundTheWalls, Greed::AsTheCrowFlies];

fn after(game: &GameState, way: Direction) -> GameState {
    let mut next = game.clone();
    next.step([Some(way), None]);
    next
}

fn after_each_move(game: &GameState) -> impl Iterator<Item = GameState> {
    game.position().allowed_moves().map(|way| after(game, way))
}

/// Every game that has just had a meal, after as few moves as any meal takes.
fn quickest_meals(game: &GameState) -> Vec<GameState> {
    let has_eaten = |next: &GameState| next.position().food.len() < game.position().food.len();
    let mut seen = HashSet::new();
    let mut games = vec![game.clone()];
    while !games.is_empty() && !games.iter().any(has_eaten) {
        let next = games.iter().flat_map(after_each_move);
        games = next.filter(|next| seen.insert(Arrangement::of(next.position()))).collect();
    }
    games.retain(has_eaten);
    games
}

/// The moves from a cell to the nearest apple, over the tiles that `is_open` allows.
fn moves_to_an_apple(position: &Position, from: Point, is_open: fn(Tile) -> bool) -> u16 {
    let mut seen = HashSet::from([from]);
    let mut queue = VecDeque::from([(from, 0)]);
    while let Some((cell, moves)) = queue.pop_front() {
        if position.tile(cell) == Tile::Food {
            return moves;
        }
        let exits = position.board.exits(cell).filter(|&exit| is_open(position.tile(exit)));
        queue.extend(exits.filter(|&exit| seen.insert(exit)).map(|exit| (exit, moves + 1)));
    }
    u16::MAX
}

impl Greed {
    /// Every game that this player may go on to. There are several where there is a tie.
    fn choices(self, game: &GameState) -> Vec<GameState> {
        let position = game.position();
        let distance: &dyn Fn(Point) -> u16 = match self {
            Self::QuickestMeal => return quickest_meals(game),
            Self::RoundTheBody => {
                &|to| moves_to_an_apple(position, to, |tile| tile != Tile::Snake(0))
            }
            Self::RoundTheWalls => &|to| moves_to_an_apple(position, to, |_| true),
            Self::AsTheCrowFlies => {
                &|to| position.food.iter().map(|at| at.distance(to)).min().unwrap()
            }
        };
        let rate = |way| distance(position.destination(0, [Some(way), None]).unwrap());
        let least = position.allowed_moves().map(rate).min();
        let best = position.allowed_moves().filter(|&way| Some(rate(way)) == least);
        best.map(|way| after(game, way)).collect()
    }

    /// Whether any way of breaking the ties clears the puzzle. After the last apple, the player
    /// may take any route to the door.
    fn can_clear(self, puzzle: &Setup) -> bool {
        let mut seen = HashSet::new();
        let mut games = vec![GameState::new(puzzle)];
        while let Some(game) = games.pop() {
            if game.position().outcome.is_some() {
                return true;
            } else if !seen.insert(Arrangement::of(game.position())) {
                continue;
            } else if game.position().food.is_empty() {
                games.extend(after_each_move(&game));
            } else {
                games.extend(self.choices(&game));
            }
        }
        false
    }
}

#[test]
fn after_the_first_puzzle_the_nearest_apple_fails_however_ties_are_broken() {
    for stage in puzzles().iter().filter(|stage| !stage.setup.rules.gravity) {
        let is_first = stage.name == "Windfall";
        for greed in GREEDS {
            assert_eq!(greed.can_clear(&stage.setup), is_first, "{} by {greed:?}", stage.id);
        }
    }
}

#[test]
fn with_gravity_the_quickest_meal_fails_once_a_chapter_has_taught_its_rule() {
    for stage in with_gravity().chunks(10).flat_map(|chapter| &chapter[OPENERS..]) {
        assert!(!Greed::QuickestMeal.can_clear(&stage.setup), "{}", stage.id);
    }
}

#[test]
fn one_lucky_tie_counts_as_a_clear() {
    for picture in [["..*@*D", "..####"], ["D*@*..", "####.."]] {
        let tied = puzzle(1, &picture);
        assert!(GREEDS.iter().all(|greed| greed.can_clear(&tied)), "{picture:?}");
    }
}
