//! Sets of cells with a bit for each, so that a whole set takes a step in a few instructions.
//!
//! Cells that lie side by side are neighbouring bits, and cells above each other are the same bit
//! of neighbouring words. Any other move, such as one through a portal, is a `Jump`.

pub const WORD_BITS: u16 = 64;

/// An amount of searching. One unit is about the time that `Bitboard::spread` takes for one word.
pub type Work = usize;

/// The number of a bit, counted through all the words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(u16);

impl Cell {
    /// Stands for all the floor that has no cell of its own. No move on a bitboard leads to it.
    pub const BEYOND: Self = Self(WORD_BITS - 1);

    pub fn new(word: u16, bit: u16) -> Self {
        Self(word * WORD_BITS + bit)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    fn word(self) -> usize {
        (self.0 / WORD_BITS).into()
    }

    fn bit(self) -> u32 {
        (self.0 % WORD_BITS).into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitboard(Vec<u64>);

impl Bitboard {
    pub fn empty(words: usize) -> Self {
        Self(vec![0; words])
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.word()] & (1 << cell.bit()) != 0
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.word()] |= 1 << cell.bit();
    }

    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.word()] &= !(1 << cell.bit());
    }

    pub fn clear(&mut self) {
        self.0.fill(0);
    }

    /// Becomes the cells of `all` that are not in `except`.
    pub fn set_difference(&mut self, all: &Self, except: &Self) {
        for ((word, all), except) in self.0.iter_mut().zip(&all.0).zip(&except.0) {
            *word = all & !except;
        }
    }

    pub fn keep_only(&mut self, kept: &Self) {
        for (word, kept) in self.0.iter_mut().zip(&kept.0) {
            *word &= kept;
        }
    }

    /// How many cells are in both sets.
    pub fn count_within(&self, other: &Self) -> u32 {
        self.0.iter().zip(&other.0).map(|(word, other)| (word & other).count_ones()).sum()
    }

    /// Takes every cell that is one move away out of `free`, and returns whether there was any.
    pub fn spread(&mut self, free: &mut Self, jumps: &mut Jumps) -> bool {
        for jump in &mut jumps.0 {
            jump.arrivals = (self.0[jump.from] & jump.bits).rotate_left(jump.rotation);
        }
        let words = &mut self.0[..];
        let free = &mut free.0[..words.len()];
        let last = words.len() - 1;
        let (mut above, mut word) = (0, words[0]);
        let mut all_taken = 0;
        let mut take = |word: &mut u64, free: &mut u64, near: u64| {
            let taken = near & *free;
            *free ^= taken;
            *word |= taken;
            all_taken |= taken;
        };
        for index in 0..last {
            let below = words[index + 1];
            take(&mut words[index], &mut free[index], above | below | word << 1 | word >> 1);
            (above, word) = (word, below);
        }
        take(&mut words[last], &mut free[last], above | word << 1 | word >> 1);
        for jump in &jumps.0 {
            take(&mut words[jump.to], &mut free[jump.to], jump.arrivals);
        }
        all_taken != 0
    }
}

/// Moves from some bits of one word to another word, which all shift their bit equally far.
#[derive(Clone)]
struct Jump {
    from: usize,
    bits: u64,
    to: usize,
    rotation: u32,
    /// Scratch space of `spread`, in which all jumps must set off before any move is made.
    arrivals: u64,
}

#[derive(Clone, Default)]
pub struct Jumps(Vec<Jump>);

impl Jumps {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Adds a move, unless it is one between neighbouring bits or words.
    pub fn add(&mut self, from: Cell, to: Cell) {
        if from.word().abs_diff(to.word()) + from.bit().abs_diff(to.bit()) as usize == 1 {
            return;
        }
        let bits = 1 << from.bit();
        let rotation = to.bit().wrapping_sub(from.bit()) % u64::BITS;
        let (from, to) = (from.word(), to.word());
        let is_alike =
            |jump: &&mut Jump| (jump.from, jump.to, jump.rotation) == (from, to, rotation);
        match self.0.iter_mut().find(is_alike) {
            Some(jump) => jump.bits |= bits,
            None => self.0.push(Jump { from, bits, to, rotation, arrivals: 0 }),
        }
    }
}
