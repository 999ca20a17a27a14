//! What the pixel painter hands to the encoders: tiles that have keys, and are painted on demand.

mod key;

use std::fmt::Debug;
use std::ops::Range;

pub use key::TileKey;

use crate::game::{Point, Size};
use crate::term::Protocol;

pub type Pixel = [u8; 3];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitmap {
    pub size: Size,
    /// In row order.
    pub pixels: Vec<Pixel>,
}

/// Characters in one row that an image covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// In the window.
    pub at: Point,
    pub columns: u16,
    pub key: TileKey,
}

impl Tile {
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
pub trait Tiled: Debug {
    fn protocol(&self) -> Protocol;

    /// Whether a character lies in this part, under a tile or between them.
    fn covers(&self, at: Point) -> bool;

    /// In row order.
    fn tiles(&self) -> &[Tile];

    /// The pixels of a tile, or of a part of one.
    fn paint(&self, tile: Tile) -> Bitmap;
}
