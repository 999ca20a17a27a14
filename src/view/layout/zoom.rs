//! The measures of a board that is drawn as shapes in text.

use super::area::{Area, COLUMN, ROW};
use crate::game::{Direction, Point, Size};

/// Each cell has a square of dots. A snake fills the square's core, which leaves a gap above it and
/// to its right, so that folds stay apart. One character cannot show a gap on both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Zoom {
    /// The side of a square.
    pub side: i32,
    pub gap: i32,
    /// The floor that is kept clear on every side of a wall. Small squares have no room for it.
    pub margin: i32,
    /// The thickness of the border.
    pub border: i32,
}

impl Zoom {
    /// Half a character a cell.
    pub const TINY: Self = Self { side: COLUMN, gap: 0, margin: 0, border: COLUMN };
    /// Two characters a cell, as at 80x24.
    pub const SMALL: Self = Self { side: 2 * COLUMN, gap: COLUMN / 2, margin: 0, border: COLUMN };

    /// Three columns and a row and a half a cell, as at 120x35.
    pub const MEDIUM: Self = Self::in_blocks(3);

    pub(super) const fn in_blocks(columns: i32) -> Self {
        let gap = if columns < 8 { COLUMN } else { 2 * COLUMN };
        Self { side: columns * COLUMN, gap, margin: gap, border: COLUMN }
    }

    /// Every edge falls between two characters.
    pub(super) const fn in_spaces(rows: i32) -> Self {
        Self { side: rows * ROW, gap: ROW, margin: ROW, border: ROW }
    }

    /// Everything inside the border.
    pub fn floor(self, board: Size) -> Area {
        let length = |cells: u16| i32::from(cells) * self.side + self.margin;
        // The face of the small snake needs each cell to lie in one row.
        let top = if self == Self::SMALL { ROW } else { self.border };
        Area::new(self.border, top, length(board.width), length(board.height))
    }

    pub fn square(self, cell: Point) -> Area {
        let floor = self.floor(Size::new(0, 0));
        let left = floor.left + self.margin + i32::from(cell.x) * self.side;
        Area::new(left, floor.top + i32::from(cell.y) * self.side, self.side, self.side)
    }

    pub fn core(self, cell: Point) -> Area {
        self.without_gap(self.square(cell), self.gap)
    }

    /// What a wall, a portal or any other fixed thing fills.
    pub fn block(self, cell: Point) -> Area {
        self.without_gap(self.square(cell), self.margin)
    }

    fn without_gap(self, square: Area, gap: i32) -> Area {
        square.extended(Direction::Up, -gap).extended(Direction::Right, -gap)
    }
}
