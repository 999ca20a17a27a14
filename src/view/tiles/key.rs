//! A hash of all that decides a tile's pixels.

use std::hash::{Hash, Hasher};

/// Tiles with the same key have the same pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TileKey(u64);

impl TileKey {
    /// This key, with something more hashed into it.
    pub fn and(mut self, addition: impl Hash) -> Self {
        addition.hash(&mut self);
        self
    }
}

/// The standard hasher would take most of a frame's time, and nobody chooses what is hashed here.
impl Hasher for TileKey {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            self.write_u64(chunk.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)));
        }
    }

    fn write_u32(&mut self, word: u32) {
        self.write_u64(word.into());
    }

    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    /// Folding the two halves of a product lets every bit of the word reach every bit of the key.
    fn write_u64(&mut self, word: u64) {
        let product = u128::from(self.0 ^ word ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
        self.0 = product as u64 ^ (product >> 64) as u64;
    }
}
