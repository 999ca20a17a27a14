//! Ways to stage and play games, for the tests of every module.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{
    Board, BoardChange, Closing, Direction, Edges, FoodOrder, GameState, Goal, Named, Pieces,
    Point, Position, Random, Report, Rules, Setup, Size, Start, Tile, Twist, Twists,
};
use crate::levels::{Mode, Overrides, Preset, PuzzlePlan};

/// Property tests that try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn points(pairs: &[(u16, u16)]) -> Vec<Point> {
    pairs.iter().map(|&(x, y)| Point::new(x, y)).collect()
}

impl GameState {
    /// Replaces the food, to stage a position.
    pub fn with_food(mut self, food: &[(u16, u16)]) -> Self {
        for cell in std::mem::replace(&mut self.position.food, points(food)) {
            self.set_tile(cell, Tile::Empty);
        }
        for cell in points(food) {
            self.set_tile(cell, Tile::Food);
        }
        self
    }
}

pub fn placed_food(report: &Report) -> Vec<Point> {
    let cell = |change: &BoardChange| match change {
        BoardChange::FoodPlaced(cell) => Some(*cell),
        _ => None,
    };
    report.board.iter().filter_map(cell).collect()
}

/// A game for one snake on an open field.
pub fn field(preset: Preset, width: u16, height: u16, seed: u64) -> Setup {
    preset.solo(Board::open(Size::new(width, height), preset.edges), None, seed)
}

/// A random turn that does not crash on the next move, if there is one.
pub fn safe_turn(position: &Position, index: usize, random: &mut Random) -> Option<Direction> {
    let is_safe = |&turn: &Direction| {
        let mut turns = [None; 2];
        turns[index] = Some(turn);
        position.snakes[index].neck() != Some(turn) && position.destination(index, turns).is_ok()
    };
    let safe: Vec<_> = Direction::ALL.into_iter().filter(is_safe).collect();
    safe.get(random.below(safe.len())).copied()
}

/// A setup from a picture, in which `#` is a wall and two equal digits are a pair of portals.
/// The first snake is `a`, `b`, `c`... from its tail, and a second one is `A`, `B`, `C`...
/// Each heads the way of its last link.
pub fn drawn(rules: Rules, picture: &[&str]) -> Setup {
    let size = Size::new(picture[0].len() as u16, picture.len() as u16);
    let glyph = |cell: Point| picture[usize::from(cell.y)].as_bytes()[usize::from(cell.x)];
    let find = |wanted: u8| size.points().filter(move |&cell| glyph(cell) == wanted);
    let portals = (b'1'..=b'4').filter_map(|digit| Vec::from_iter(find(digit)).try_into().ok());
    let board = Board::new(size, Edges::Walls, |cell| glyph(cell) == b'#').with_portals(portals);
    let start = |letters: std::ops::RangeInclusive<u8>| {
        let cells: Vec<Point> = letters.flat_map(find).collect();
        let &[neck, head] = cells.last_chunk()?;
        Some(Start { heading: board.direction(neck, head)?, cells, growth: 0 })
    };
    let starts = [b'a'..=b'z', b'A'..=b'Z'].into_iter().filter_map(start).collect();
    Setup { board: Arc::new(board), rules, starts, seed: 1 }
}

/// A puzzle from a picture like that of `drawn`, in which `@` is the head, `*` an apple, `^` spikes,
/// `X` a crate and the first `D` the door. Without an `o` for its body, the snake unrolls to `length`.
pub fn puzzle(length: u16, picture: &[&str]) -> Setup {
    let cells = picture.concat();
    let rows = Vec::from_iter(picture.iter().map(|row| row.replace(char::is_alphabetic, ".")));
    let board =
        drawn(Mode::Calm.preset().rules, &Vec::from_iter(rows.iter().map(|row| &**row))).board;
    let find = |mark| {
        Vec::from_iter(cells.match_indices(mark).map(|(index, _)| board.size().point(index)))
    };
    let pieces = Pieces { apples: find('*'), spikes: find('^'), crates: find('X') };
    let board = Board::clone(&board).with_pieces(pieces);
    let (mut chain, mut body) = (find('@'), find('o'));
    while let Some(next) = body.iter().position(|cell| cell.distance(chain[0]) == 1) {
        chain.insert(0, body.remove(next));
    }
    assert!(body.is_empty(), "the body is one chain");
    let start = match chain[..] {
        [head] => Start::coiled(&board, head, length),
        _ => Start::whole(&board, chain),
    };
    PuzzlePlan { start, board, door: find('D')[0], flips: false, gravity: false }.setup()
}

/// Like `puzzle`, with gravity.
pub fn side_view(picture: &[&str]) -> Setup {
    let mut setup = puzzle(1, picture);
    setup.rules.gravity = true;
    setup
}

/// The tiles of a puzzle, drawn as `puzzle` reads them.
pub fn picture(position: &Position) -> Vec<String> {
    let mark = |cell| match position.tile(cell) {
        Tile::Snake(_) if cell == position.snakes[0].head() => '@',
        Tile::Snake(_) => 'o',
        Tile::Blocked if !position.is_door(cell) => '#',
        Tile::Blocked | Tile::Door => 'D',
        Tile::Empty => '.',
        Tile::Food => '*',
        Tile::Portal => '1',
        Tile::Spikes => '^',
        Tile::Crate => 'X',
    };
    let size = position.board.size();
    (0..size.height).map(|y| (0..size.width).map(|x| mark(Point::new(x, y))).collect()).collect()
}

/// The rules of a mode with these twists.
pub fn twisted(mode: Mode, twists: &[Twist]) -> Preset {
    mode.preset()
        .with(Overrides { twists: twists.iter().copied().collect(), ..Overrides::default() })
}

/// Makes moves such as `RRU` with the first snake, while any other goes straight on.
pub fn walk(game: &mut GameState, letters: &str) {
    for letter in letters.chars() {
        game.step([Direction::from_letter(letter), None]);
    }
}

/// A safe turn for each snake that has one. It mostly leads toward food or an open door.
pub fn hungry_turns(position: &Position, random: &mut Random) -> [Option<Direction>; 2] {
    [0, 1].map(|index| {
        let snake = position.snakes.get(index)?;
        let distance = |&turn: &Direction| {
            let to = position.board.neighbour(snake.head(), turn)?;
            position.targets(index).iter().map(|&target| to.distance(target)).min()
        };
        let turns = (0..5).filter_map(|_| safe_turn(position, index, random));
        Some(snake.course(turns.min_by_key(distance)))
    })
}

/// Small games with every mix of rules, in which a few hundred moves meet all of them.
pub fn any_setup() -> impl Strategy<Value = Setup> {
    let mode = prop::sample::select(Mode::all().collect::<Vec<_>>());
    let twists =
        prop::sample::subsequence(Twist::all().collect::<Vec<_>>(), 0..=Twist::NAMES.len());
    let size = (4..14u16, 4..14u16).prop_map(|(width, height)| Size::new(width, height));
    let quota = prop::option::weighted(0.3, 0..6u32);
    (mode, twists, size, 1..12u16, quota, any::<[bool; 5]>(), any::<u64>()).prop_map(
        |(
            mode,
            twists,
            size,
            food,
            quota,
            [wraps, has_wall, is_duel, is_fixed, is_brief],
            seed,
        )| {
            let twists = Twists::from_iter(twists);
            let preset =
                mode.preset().with(Overrides { food: Some(food), twists, ..Overrides::default() });
            let edges = if wraps { Edges::Wrap } else { Edges::Walls };
            let board =
                Board::new(size, edges, |cell| has_wall && cell.x == size.width / 2 && cell.y > 1);
            let head = has_wall.then_some(Point::new(0, 0));
            let mut setup = match is_duel {
                true => preset.duel(board, head, seed).expect("there is room for two"),
                false => preset.solo(board, head, seed),
            };
            let door = Point::new(size.width / 2, size.height - 1);
            if setup.starts.iter().all(|start| !start.cells.contains(&door)) {
                setup.rules.goal = quota.map(|quota| Goal { quota, door });
            }
            if is_fixed {
                setup.rules.food_order = FoodOrder::Fixed;
            }
            if is_brief {
                setup.rules.clock_moves = setup.rules.clock_moves.and(Some(40));
                setup.rules.closing = setup.rules.closing.and(Some(Closing { first: 6, every: 5 }));
            }
            setup
        },
    )
}
