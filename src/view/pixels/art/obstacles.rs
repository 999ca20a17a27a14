//! Spikes and crates.

use super::shades::white;
use crate::game::Direction;
use crate::view::palette::Palette;
use crate::view::pixels::geometry::{Bounds, Vector, xy};
use crate::view::pixels::paint::Paint;
use crate::view::pixels::pen::Pen;
use crate::view::pixels::shapes::{InQuadrants, Overlap, Rectangle, Shape, Stroke};

/// A triangle that stands on the bottom of the cell: its tip, and half the width of its foot.
#[derive(Clone, Copy)]
struct Tooth(Vector, f32);

impl Shape for Tooth {
    fn bounds(&self) -> Bounds {
        Bounds::CELL
    }

    fn distance(&self, point: Vector) -> f32 {
        let Self(tip, half_width) = *self;
        let outwards = xy(0.5 - tip.y, -half_width).unit();
        xy((point.x - tip.x).abs(), point.y - tip.y).dot(outwards)
    }
}

/// Steel teeth, which reach the far side of the cell, where a crate rests on them.
pub fn spikes(pen: &mut Pen, pointing: Direction, palette: &Palette) {
    let pen = &mut pen.posed(Vector::ZERO, Vector::from(pointing).turned_right(), 1.0);
    let steel = Paint::from(palette.spikes);
    if pen.is_coarse() {
        // A tip must lie in the middle of a quadrant, or it would be blunt.
        let block = pen.block();
        let tip = 0.5 - ((0.5 / block).floor() + 0.5) * block / 2.0;
        for tooth in [-tip, tip].map(|x| Tooth(xy(x, -0.5), 0.25)) {
            match pointing {
                Direction::Up | Direction::Down => pen.fill(InQuadrants(tooth, block), steel),
                // The lower blocks are fine enough for a slope that is so flat.
                Direction::Left | Direction::Right => pen.fill(tooth, steel),
            }
        }
        return;
    }
    let shaded = if palette.is_monochrome() { steel } else { steel.darker(0.38) };
    for tip in [xy(-0.31, -0.34), xy(0.31, -0.34), xy(0.0, -0.53)] {
        let tooth = Tooth(tip, 0.2);
        pen.fill(tooth, steel);
        pen.fill(Overlap(tooth, Rectangle(Bounds::new(tip.x, -1.0, 1.0, 1.0), 0.0)), shaded);
    }
    pen.fill(Rectangle(Bounds::new(-0.6, 0.4, 0.6, 0.6), 0.0), steel.darker(0.62));
}

/// A frame of planks with a brace across it.
pub fn wooden_crate(pen: &mut Pen, palette: &Palette) {
    let wood = Paint::from(palette.wood);
    if pen.is_coarse() {
        // A brace would break up into dots, so the boards stand side by side.
        let (block, frame) = (pen.block(), pen.tinted(palette.wood, -0.36));
        let boards = if palette.is_monochrome() { white(palette) } else { wood };
        pen.fill(Rectangle(Bounds::CELL, 0.0), frame);
        for x in [-0.3, 0.0, 0.3] {
            let board = Bounds::around(xy(x, 0.0), xy(0.11, 0.5 - block));
            pen.fill(InQuadrants(Rectangle(board, 0.0), block), boards);
        }
        return;
    }
    let inside = if palette.is_monochrome() { white(palette) } else { wood.darker(0.33) };
    let panel = Rectangle(Bounds::CELL.grown(-0.2), 0.0);
    pen.fill(Rectangle(Bounds::CELL, 0.07), wood.darker(0.55));
    pen.fill(Rectangle(Bounds::CELL.grown(-0.04), 0.04), wood);
    pen.fill(panel, inside);
    for slope in [-0.4, 0.4] {
        pen.fill(Overlap(Stroke(xy(-0.4, -slope), xy(0.4, slope), 0.065), panel), wood);
    }
}
