//! The sky and the earth of a board that is seen from the side.

use crate::game::Direction::{Down, Up};
use crate::view::palette::{Color, Palette};
use crate::view::pixels::geometry::{Bounds, Sides, xy};
use crate::view::pixels::paint::Paint;
use crate::view::pixels::pen::Pen;
use crate::view::pixels::shapes::{Disc, Oval, Overlap, Rectangle};

/// A cloud is three cells long.
pub const CLOUD_REACH: Bounds = Bounds::new(-1.5, -0.5, 1.5, 0.5);
pub const DUST_REACH: Bounds = Bounds::new(-1.0, -0.2, 1.0, 0.6);
const CORNER: f32 = 0.2;
/// The depth of the grass, and of the shade under an overhang.
const TURF: f32 = 0.2;

pub fn sky(pen: &mut Pen, color: Color) {
    pen.fill(Rectangle(Bounds::CELL.grown(0.5), 0.0), color);
}

pub fn cloud(pen: &mut Pen, color: Color) {
    pen.fill(Rectangle(Bounds::new(-1.1, -0.1, 1.1, 0.3), 0.2), color);
    let above_base = Rectangle(Bounds::new(-1.0, -0.5, 1.0, 0.2), 0.0);
    for puff in [Disc(xy(-0.25, 0.0), 0.48), Disc(xy(0.4, 0.04), 0.35)] {
        pen.fill(Overlap(puff, above_base), color);
    }
}

/// Two puffs that roll away from the foot of a cell, and shrink to nothing.
pub fn dust(pen: &mut Pen, progress: f32, palette: &Palette) {
    for side in [-1.0, 1.0] {
        let centre = xy(side * (0.4 + 0.45 * progress), 0.38 - 0.3 * progress);
        pen.fill(Disc(centre, 0.2 * (1.0 - progress * progress)), palette.flash);
    }
}

/// A cell of earth, with grass on it wherever it lies open to the sky.
#[derive(Clone, Debug, Hash)]
pub struct Earth {
    /// The sides on which it goes on into more earth.
    pub joined: Sides,
    pub color: Color,
    pub has_stones: bool,
}

impl Earth {
    pub fn paint(&self, pen: &mut Pen, palette: &Palette) {
        let soil = Paint::from(self.color);
        let whole = self.joined.iter().fold(Bounds::CELL, |cell, side| cell.extended(side, 1.0));
        let outline = Rectangle(whole, CORNER);
        pen.fill(outline, soil);
        if !self.joined.contains(Down) {
            let underside = Rectangle(Bounds::new(-1.0, 0.5 - TURF, 1.0, 1.0), 0.0);
            pen.fill(Overlap(underside, outline), soil.darker(0.22));
        }
        if self.has_stones {
            pen.fill(Oval(xy(-0.2, 0.0), xy(0.12, 0.09)), soil.lighter(0.16));
            pen.fill(Oval(xy(0.2, 0.2), xy(0.07, 0.05)), soil.lighter(0.16));
        }
        if !self.joined.contains(Up) {
            let grass = Paint::from(palette.ground.wall_top);
            turf(pen, outline, 0.06, soil.darker(0.25));
            turf(pen, outline, 0.0, grass);
            let sunlit = Rectangle(Bounds::new(-1.0, -1.0, 1.0, -0.43), 0.0);
            pen.fill(Overlap(sunlit, outline), grass.lighter(0.25));
        }
    }
}

/// A band along the top of a cell, with a fringe that hangs over the soil.
fn turf(pen: &mut Pen, outline: Rectangle, drop: f32, paint: Paint) {
    let edge = TURF - 0.5 + drop;
    pen.fill(Overlap(Rectangle(Bounds::new(-1.0, -1.0, 1.0, edge), 0.0), outline), paint);
    for x in [-1.0 / 3.0, 0.0, 1.0 / 3.0] {
        pen.fill(Overlap(Oval(xy(x, edge - 0.02), xy(0.17, 0.13)), outline), paint);
    }
}
