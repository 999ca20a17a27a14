//! Ways to stage and play games, for the tests of every module.

use proptest::test_runner::{Config, RngSeed};

use super::{Board, Direction, Point, Position, Preset, Random, Setup, Size};

/// Property tests that try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn points(pairs: &[(u16, u16)]) -> Vec<Point> {
    pairs.iter().map(|&(x, y)| Point::new(x, y)).collect()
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
