//! Places on the board are measured in square dots, of which a character has 8 by 16.

use crate::game::{Direction, Size};

/// The width of a character, in dots.
pub const COLUMN: i32 = 8;
/// The height of a character, in dots.
pub const ROW: i32 = 16;

/// A rectangle of dots. The right and the bottom lie just outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    pub const fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    /// So many columns and rows, from the top left.
    pub fn of_characters(size: Size) -> Self {
        Self::new(0, 0, i32::from(size.width) * COLUMN, i32::from(size.height) * ROW)
    }

    pub fn is_empty(self) -> bool {
        self.right <= self.left || self.bottom <= self.top
    }

    pub fn width(self) -> i32 {
        self.right - self.left
    }

    pub fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub fn centre(self) -> (i32, i32) {
        ((self.left + self.right) / 2, (self.top + self.bottom) / 2)
    }

    /// Larger by `dots` on every side.
    pub fn grown(self, dots: i32) -> Self {
        Direction::ALL.into_iter().fold(self, |area, side| area.extended(side, dots))
    }

    /// With one side moved outwards.
    pub fn extended(self, side: Direction, dots: i32) -> Self {
        match side {
            Direction::Up => Self { top: self.top - dots, ..self },
            Direction::Down => Self { bottom: self.bottom + dots, ..self },
            Direction::Left => Self { left: self.left - dots, ..self },
            Direction::Right => Self { right: self.right + dots, ..self },
        }
    }

    pub fn shifted(self, direction: Direction, dots: i32) -> Self {
        self.extended(direction, dots).extended(direction.opposite(), -dots)
    }

    /// The strip along the inside of one side.
    pub fn edge(self, side: Direction, dots: i32) -> Self {
        let depth = match side {
            Direction::Up | Direction::Down => self.height(),
            Direction::Left | Direction::Right => self.width(),
        };
        self.extended(side.opposite(), dots - depth)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.top < other.bottom
            && other.top < self.bottom
            && self.left < other.right
            && other.left < self.right
    }

    /// The part that lies inside `other`. It may be empty.
    pub fn within(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }
}
