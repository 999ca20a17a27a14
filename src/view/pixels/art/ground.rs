//! The floor's decorations, walls, bricks and the border.

use crate::game::Direction::{Down, Left, Right, Up};
use crate::view::palette::{Color, Palette};
use crate::view::pixels::geometry::{Bounds, Sides, Vector, xy};
use crate::view::pixels::paint::Paint;
use crate::view::pixels::pen::Pen;
use crate::view::pixels::shapes::{Disc, Outline, Oval, Overlap, Polyline, Rectangle, Stroke};

/// Each world scatters the thing that its character stands for in text.
pub fn speck(pen: &mut Pen, palette: &Palette) {
    let Some((glyph, color)) = palette.ground.speck else { return };
    if pen.is_coarse() {
        return pen.decorate(glyph, color.into());
    }
    match glyph {
        '"' => {
            for (root, tip) in
                [(-0.08, xy(-0.24, -0.08)), (0.0, xy(0.02, -0.22)), (0.08, xy(0.26, -0.04))]
            {
                pen.fill(Stroke(xy(root, 0.22), tip, 0.04), color);
            }
        }
        '.' => {
            pen.fill(Oval(xy(-0.08, -0.06), xy(0.22, 0.04)), color);
            pen.fill(Oval(xy(-0.08, -0.06), xy(0.04, 0.22)), color);
            pen.fill(Disc(xy(0.28, 0.26), 0.05), color);
        }
        ',' => {
            pen.fill(Oval(xy(-0.1, 0.1), xy(0.17, 0.12)), color);
            pen.fill(Oval(xy(0.22, -0.12), xy(0.09, 0.07)), color);
        }
        '~' => {
            let wave = [(-0.34, 0.04), (-0.17, -0.05), (0.0, 0.04), (0.17, -0.05), (0.34, 0.04)];
            pen.fill(Polyline(&wave.map(|(x, y)| xy(x, y)), 0.04), color);
        }
        _ => {
            pen.fill(Outline(Disc(Vector::ZERO, 0.15), 0.055), color);
            for tooth in 0..6 {
                pen.fill(Disc(Vector::at_turn(tooth as f32 / 6.0) * 0.23, 0.06), color);
            }
        }
    }
}

pub fn guide(pen: &mut Pen, palette: &Palette) {
    if pen.is_coarse() {
        pen.decorate('•', palette.guide.into());
    } else {
        pen.fill(Disc(Vector::ZERO, 0.09), palette.guide);
    }
}

/// A block of stone, seen from above and a little from the front.
#[derive(Clone, Hash)]
pub struct Wall {
    pub block: Bounds,
    /// The sides on which it goes on into another wall.
    pub joined: Sides,
    pub flash: Option<Color>,
    pub has_joints: bool,
}

impl Wall {
    pub fn paint(&self, pen: &mut Pen, palette: &Palette) {
        let stone = Paint::from(self.flash.unwrap_or(palette.ground.wall));
        let lit = if self.flash.is_some() || palette.is_monochrome() {
            stone.lighter(0.25)
        } else {
            palette.ground.wall_top.into()
        };
        let whole = self.block.extended_on(self.joined, 1.0);
        if pen.is_coarse() {
            return self.paint_in_blocks(pen, whole, stone, lit);
        }
        let size = self.block.size();
        let radius = (0.2f32).min(size.x.min(size.y) * 0.4);
        let top = whole.extended(Down, -0.26 * size.y.min(1.0));
        pen.fill(Rectangle(whole, radius), stone.darker(0.42));
        pen.fill(Rectangle(top, radius), lit);
        pen.fill(Rectangle(top.extended(Up, -0.13 * size.y.min(1.0)), radius), stone);
        if self.has_joints {
            self.joints(&mut pen.faded(0.5), stone.darker(0.4));
        }
    }

    /// The lit top and the dark foot are a block high, and the thin border has neither.
    fn paint_in_blocks(&self, pen: &mut Pen, whole: Bounds, stone: Paint, lit: Paint) {
        if !self.has_joints {
            return pen.fill(Rectangle(whole, 0.0), stone);
        }
        let top = whole.extended(Down, -pen.block());
        pen.fill(Rectangle(whole, 0.0), stone.darker(0.35));
        pen.fill(Rectangle(top, 0.0), lit);
        pen.fill(Rectangle(top.extended(Up, -pen.block()), 0.0), stone);
        mortar(pen, stone, 0.3);
    }

    /// Two courses of stones, of which the lower is shifted by half a stone.
    fn joints(&self, pen: &mut Pen, color: Paint) {
        let end = |side, inset: f32| if self.joined.contains(side) { 0.6 } else { inset };
        let mut line = |from, to| pen.fill(Stroke(from, to, 0.028), color);
        let (left, right) = (-end(Left, 0.44), end(Right, 0.44));
        line(xy(left, -0.03), xy(right, -0.03));
        line(xy(0.2, -end(Up, 0.34)), xy(0.2, -0.03));
        line(xy(-0.2, -0.03), xy(-0.2, if self.joined.contains(Down) { 0.47 } else { 0.22 }));
        if self.joined.contains(Down) {
            line(xy(left, 0.47), xy(right, 0.47));
        }
    }
}

/// Courses of stones in box-drawing lines, which are finer than any block. Each course is shifted
/// by two columns, so the pattern goes on from cell to cell, even where they share a row.
fn mortar(pen: &mut Pen, stone: Paint, darkness: f32) {
    let side = pen.block().recip().round() as i32;
    let glyph_at = |x: i32, y: i32| {
        let has_joint = |y: i32| {
            let along = (x - y).rem_euclid(side);
            along == 0 || (side >= 8 && along == side / 2)
        };
        match (has_joint(y), has_joint(y + 2)) {
            (true, _) => '┴',
            (false, true) => '┬',
            (false, false) => '─',
        }
    };
    pen.texture(glyph_at, stone.darker(darkness), stone);
}

/// A dash, or a dot in a corner.
pub fn open_edge(pen: &mut Pen, block: Bounds, beyond: Sides, color: Color) {
    let is_row = beyond.contains(Up) || beyond.contains(Down);
    let is_column = beyond.contains(Left) || beyond.contains(Right);
    // The dashes keep as close to the board above and below it as they do at its sides.
    let size = block.size();
    let gap = (size.x.min(size.y) / 2.0).min(0.25);
    let centre = beyond.iter().fold(Vector::ZERO, |at, side| at + Vector::from(side) * (gap - 0.5));
    let half = xy(if is_column { 0.0 } else { 0.2 }, if is_row { 0.0 } else { 0.2 });
    if pen.is_coarse() {
        // No glyph has a thin line along its middle, so a dash is a whole block thick.
        let near = Bounds::CELL.extended_on(beyond, pen.block() - 1.0);
        let dash = Bounds::around(
            centre,
            xy(if is_column { 0.5 } else { 0.3 }, if is_row { 0.5 } else { 0.3 }),
        );
        return pen.fill(Overlap(Rectangle(near, 0.0), Rectangle(dash, 0.0)), color);
    }
    pen.fill(Stroke(centre - half, centre + half, (0.07f32).min(gap * 0.7)), color);
}

pub fn brick(pen: &mut Pen, palette: &Palette) {
    let clay = Paint::from(palette.brick);
    if pen.is_coarse() {
        pen.fill(Rectangle(Bounds::CELL, 0.0), clay);
        return mortar(pen, clay, 0.5);
    }
    pen.fill(Rectangle(Bounds::CELL, 0.1), clay.darker(0.6));
    let bricks = [
        Bounds::new(-0.46, -0.46, 0.12, -0.05),
        Bounds::new(0.19, -0.46, 0.46, -0.05),
        Bounds::new(-0.46, 0.02, -0.19, 0.43),
        Bounds::new(-0.12, 0.02, 0.46, 0.43),
    ];
    for brick in bricks {
        pen.fill(Rectangle(brick, 0.06), clay.lighter(0.25));
        pen.fill(Rectangle(brick.extended(Up, -0.08), 0.06), clay);
    }
}

/// Hazard stripes.
pub fn warning(pen: &mut Pen, palette: &Palette) {
    if pen.is_coarse() {
        let (floor, danger) = (Paint::from(palette.ground.floor[0]), Paint::from(palette.danger));
        let plate = floor.mixed(danger, 0.22);
        pen.fill(Rectangle(Bounds::CELL, 0.0), plate);
        return pen.texture(|_, _| '╱', danger, plate);
    }
    let plate = Rectangle(Bounds::CELL.grown(-0.08), 0.14);
    pen.faded(0.16).fill(plate, palette.danger);
    for shift in [-0.5, 0.0, 0.5] {
        let stripe = Stroke(xy(shift - 0.5, 0.5), xy(shift + 0.5, -0.5), 0.07);
        pen.faded(0.7).fill(Overlap(plate, stripe), palette.danger);
    }
    pen.fill(Outline(plate, 0.03), palette.danger);
}
