//! What a pen does for a picture in block characters.
//!
//! A pen is *coarse* if its bitmap will be fitted to characters. Its edges are then hard, and the
//! least that is sure to show is a *block*: a square of one column by half a row.

use super::Pen;
use crate::view::fitting::{CHARACTER_SIZE, Mark};
use crate::view::palette::Color;
use crate::view::pixels::geometry::{Vector, xy};
use crate::view::pixels::paint::Paint;

/// The side of a block, in the pixels of a coarse pen.
const BLOCK: Vector = xy(CHARACTER_SIZE.width as f32, CHARACTER_SIZE.height as f32 / 2.0);

impl Pen<'_> {
    pub fn is_coarse(&self) -> bool {
        !self.sheet.marks.is_empty()
    }

    /// The side of a block, in the pen's own measure. It is zero unless the pen is coarse.
    pub fn block(&self) -> f32 {
        if self.is_coarse() { BLOCK.x / (self.viewport.cell.x * self.pose.scale) } else { 0.0 }
    }

    /// The side of the cell, in blocks.
    fn cell_in_blocks(&self) -> f32 {
        self.viewport.cell.x / BLOCK.x
    }

    /// A point in blocks from the cell's corner, which is exactly the same in every strip.
    fn in_blocks(&self, point: Vector) -> Vector {
        (self.pose.place(point) + xy(0.5, 0.5)) * self.cell_in_blocks()
    }

    /// Where the cell's corner lies in the bitmap, in blocks.
    fn corner(&self) -> (i32, i32) {
        let Vector { x, y } = self.viewport.centre - self.viewport.cell * 0.5;
        ((x / BLOCK.x).round() as i32, (y / BLOCK.y).round() as i32)
    }

    /// The nearest point on which a square of so many blocks a side has its edges between blocks.
    pub fn snapped(&self, point: Vector, blocks: f32) -> Vector {
        let Vector { x, y } = self.in_blocks(point);
        let snap = |at: f32| (at - blocks / 2.0 + 0.5).floor() + blocks / 2.0;
        let in_cell = xy(snap(x), snap(y)) * (BLOCK.x / self.viewport.cell.x) - xy(0.5, 0.5);
        self.pose.inverse()(in_cell)
    }

    /// Lighter by this part, or darker if it is negative. With 256 colours it is the next step of
    /// the same hue, since the nearest colour to a faint shade is often a muddy one.
    pub fn tinted(&self, color: Color, part: f32) -> Paint {
        if self.sheet.has_256_colors {
            color.next_in_cube(part.total_cmp(&0.0) as i8).into()
        } else if part > 0.0 {
            Paint::from(color).lighter(part)
        } else {
            Paint::from(color).darker(-part)
        }
    }

    /// Writes a glyph on the floor in the middle of the cell. Only a coarse pen can.
    pub fn decorate(&mut self, glyph: char, ink: Paint) {
        let (left, top) = self.corner();
        let middle = self.cell_in_blocks() as i32 / 2;
        let column = (left + middle) as usize;
        if (0..2).contains(&(top + middle))
            && let Some(mark) = self.sheet.marks.get_mut(column)
        {
            let plate = self.sheet.bitmap.pixels[column * usize::from(CHARACTER_SIZE.width)];
            *mark = Some(Mark { glyph, ink: ink.pixel(), plate });
        }
    }

    /// Writes real characters around `centre`, on a plate. Only a coarse pen can.
    pub fn write(&mut self, text: &str, centre: Vector, ink: Paint, plate: Paint) {
        let (Vector { x, y }, (left, top)) = (self.in_blocks(centre), self.corner());
        if !(0..2).contains(&(top + y.floor() as i32)) {
            return;
        }
        let first = left + (x + 0.5 - text.chars().count() as f32 / 2.0).floor() as i32;
        for (column, glyph) in (first..).zip(text.chars()) {
            let Some(mark) = self.sheet.marks.get_mut(column as usize) else { continue };
            *mark = Some(Mark { glyph, ink: ink.pixel(), plate: plate.pixel() });
            let width = usize::from(CHARACTER_SIZE.width);
            for row in self.sheet.bitmap.pixels.chunks_mut(self.sheet.bitmap.size.width.into()) {
                row[column as usize * width..][..width].fill(plate.pixel());
            }
        }
    }

    /// Puts glyphs on those characters of the cell that stay all in the colour of `plate`.
    /// `glyph_at` is given a character's top left, in blocks from the cell's corner.
    pub fn texture(&mut self, glyph_at: impl Fn(i32, i32) -> char, ink: Paint, plate: Paint) {
        let (left, top) = self.corner();
        let blocks = self.cell_in_blocks() as i32;
        for x in 0..blocks {
            if let Some(mark) = self.sheet.marks.get_mut((left + x) as usize) {
                *mark =
                    Some(Mark { glyph: glyph_at(x, -top), ink: ink.pixel(), plate: plate.pixel() });
            }
        }
    }
}
