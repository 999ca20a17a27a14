//! The grid of cells under a painting, and its colours.

use super::geometry::Bounds;
use crate::game::Size;
use crate::view::layout::{Area, COLUMN, ROW};
use crate::view::palette::Color;

/// A chessboard, whose first colour also lies all around it.
#[derive(Clone, Copy)]
pub struct Floor {
    /// The top left cell, from which all others are counted.
    pub first_cell: Area,
    pub size: Size,
    pub colors: [Color; 2],
    /// The colour of the lower border in the window's last row, where sixel images cannot go.
    pub last_row: Color,
}

impl Floor {
    pub fn plain(first_cell: Area, color: Color) -> Self {
        Self { first_cell, size: Size::new(0, 0), colors: [color; 2], last_row: color }
    }

    /// For each strip in a row of characters, which of `colors` its upper and its lower half have.
    pub fn squares_in_row(&self, row: u16) -> impl Fn(usize) -> [usize; 2] + use<> {
        let row_of_cells = |dots_down: i32| {
            let y = (dots_down - self.first_cell.top).div_euclid(self.first_cell.height());
            (0..self.size.height.into()).contains(&y).then_some(y as usize)
        };
        let top = i32::from(row) * ROW;
        let (upper, lower) = (row_of_cells(top), row_of_cells(top + ROW / 2));
        let is_chequered = self.colors[0] != self.colors[1];
        let width = if is_chequered { self.size.width.into() } else { 0 };
        move |strip| {
            let square = |y: Option<usize>| y.map_or(0, |y| (strip - 1 + y) % 2);
            if (1..=width).contains(&strip) { [square(upper), square(lower)] } else { [0; 2] }
        }
    }

    fn columns_per_cell(&self) -> i32 {
        self.first_cell.width() / COLUMN
    }

    /// Strips are counted from the border, which is one column wide and a strip of its own.
    pub fn strip_at(&self, column: i32) -> usize {
        ((column + self.columns_per_cell() - 1) / self.columns_per_cell()) as usize
    }

    pub fn first_column_of(&self, strip: usize) -> u16 {
        ((strip as i32 - 1) * self.columns_per_cell() + 1).max(0) as u16
    }

    /// The centre of a cell, in dots.
    pub fn centre_of(&self, (x, y): (i32, i32)) -> (i32, i32) {
        let (left, top) = self.first_cell.centre();
        (left + x * self.first_cell.width(), top + y * self.first_cell.height())
    }

    /// The dots that `bounds` touch, around the centre of a cell.
    pub fn dots(&self, cell: (i32, i32), Bounds { min, max }: Bounds) -> Area {
        let (x, y) = self.centre_of(cell);
        let side = self.first_cell.width() as f32;
        let outwards = |cells: f32| {
            // An error in the last digit must not carry a sprite over into the next cell.
            let dots = cells * side - 0.01;
            dots as i32 + i32::from(dots > 0.0)
        };
        Area {
            left: x - outwards(-min.x),
            top: y - outwards(-min.y),
            right: x + outwards(max.x),
            bottom: y + outwards(max.y),
        }
    }
}
