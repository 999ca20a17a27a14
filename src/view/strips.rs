//! What the pixel painter hands to the encoders: strips that have keys, and are painted on demand.

use std::hash::{Hash, Hasher};
use std::ops::Range;

use crate::game::{Point, Size};

pub type Pixel = [u8; 3];

/// How different two colours look.
pub fn difference(a: Pixel, b: Pixel) -> u32 {
    let channel = |index: usize| u32::from(a[index].abs_diff(b[index]));
    channel(0) + channel(1) + channel(2)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitmap {
    pub size: Size,
    /// In row order.
    pub pixels: Vec<Pixel>,
}

/// Characters in one row that are painted together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strip {
    /// In the window.
    pub at: Point,
    pub columns: u16,
    pub key: StripKey,
}

impl Strip {
    /// Some of its columns, counted from its first.
    pub fn part(self, Range { start, end }: Range<u16>) -> Self {
        if end - start == self.columns {
            return self;
        }
        let at = Point::new(self.at.x + start, self.at.y);
        Self { at, columns: end - start, key: self.key.and((start, end)) }
    }
}

/// A part of the window that is shown in pixels.
pub trait Painted {
    /// Whether a character lies in this part, under a strip or between them.
    fn covers(&self, at: Point) -> bool;

    /// In row order.
    fn strips(&self) -> &[Strip];

    /// The pixels of a strip, or of a part of one.
    fn paint(&self, strip: Strip) -> Bitmap;
}

/// A hash of all that decides a strip's pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct StripKey(u64);

impl StripKey {
    /// This key, with something more hashed into it.
    pub fn and(mut self, addition: impl Hash) -> Self {
        addition.hash(&mut self);
        self
    }
}

/// The standard hasher would take most of a frame's time, and nobody chooses what is hashed here.
impl Hasher for StripKey {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            self.write_u64(chunk.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)));
        }
    }

    fn write_u8(&mut self, byte: u8) {
        self.write_u64(byte.into());
    }

    fn write_u16(&mut self, word: u16) {
        self.write_u64(word.into());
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
