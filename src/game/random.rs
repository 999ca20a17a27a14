use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// What a generator is for. One seed gives each use numbers of its own.
///
/// Recordings depend on `Food`, `Bonus`, `Portals` and `Bricks` staying as they are, and the
/// daily puzzles on `Puzzle`.
#[derive(Clone, Copy)]
pub enum Stream {
    Food = 0,
    Start = 1,
    Maze = 2,
    Bot = 3,
    Seeds = 4,
    Bonus = 5,
    Portals = 6,
    Bricks = 7,
    Puzzle = 8,
}

/// Random numbers that stay the same in every release: a named algorithm and our own reduction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64, stream: Stream) -> Self {
        const STREAM_SPACING: u64 = 0xD1B5_4A32_D192_ED03;
        Self(Xoshiro256PlusPlus::seed_from_u64(seed ^ STREAM_SPACING.wrapping_mul(stream as u64)))
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`. On the largest board the bias is one part in 2^46.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    /// One of the items, of which there must be at least one.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}
