//! The part of the board that the expert searches, and the bit that each of its cells gets.
//!
//! It is all of a usual board. Of a larger one it is the part around the head, so that the largest
//! board costs no more than a middling one.

use super::bitboard::{Cell, WORD_BITS};
use crate::game::{Board, Edges, Point, Size};

/// A row and the gap after it must fit in a word.
const LARGEST: Size = Size::new(WORD_BITS - 1, 40);

pub struct Window {
    columns: Span,
    rows: Span,
    /// Narrow rows share words. When each word has a row, the next rows go beside them.
    words: u16,
}

impl Window {
    /// A window around `head` that leaves out so many of the outermost rings.
    pub fn new(board: &Board, head: Point, rings: u16) -> Self {
        let wraps = board.edges() == Edges::Wrap && rings == 0;
        let columns = Span::new(board.size().width, rings, wraps, head.x, LARGEST.width);
        let rows = Span::new(board.size().height, rings, wraps, head.y, LARGEST.height);
        let rows_in_a_word = WORD_BITS / (columns.length + 1);
        Self { words: rows.length.div_ceil(rows_in_a_word), columns, rows }
    }

    pub fn words(&self) -> usize {
        self.words.into()
    }

    /// The length of a table that has an entry for every cell.
    pub fn table_length(&self) -> usize {
        usize::from(self.words * WORD_BITS)
    }

    /// Whether some of the open board is outside.
    pub fn is_partial(&self) -> bool {
        self.columns.is_partial || self.rows.is_partial
    }

    pub fn cell(&self, point: Point) -> Cell {
        let (Some(x), Some(y)) = (self.columns.offset(point.x), self.rows.offset(point.y)) else {
            return Cell::BEYOND;
        };
        Cell::new(y % self.words, y / self.words * (self.columns.length + 1) + x)
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.rows.places().flat_map(|y| self.columns.places().map(move |x| Point::new(x, y)))
    }
}

/// The window along one side of the board. Where the board wraps, it may run over the edge.
struct Span {
    side: u16,
    first: u16,
    length: u16,
    is_partial: bool,
}

impl Span {
    fn new(side: u16, margin: u16, wraps: bool, middle: u16, longest: u16) -> Self {
        let open = side - 2 * margin;
        let length = open.min(longest);
        let is_partial = length < open;
        let first = if wraps && is_partial {
            (middle + side - length / 2) % side
        } else {
            middle.saturating_sub(length / 2).clamp(margin, side - margin - length)
        };
        Self { side, first, length, is_partial }
    }

    fn offset(&self, place: u16) -> Option<u16> {
        let offset = place.checked_sub(self.first).unwrap_or(place + self.side - self.first);
        (offset < self.length).then_some(offset)
    }

    fn places(&self) -> impl Iterator<Item = u16> {
        (self.first..self.first + self.length).map(|place| place % self.side)
    }
}
