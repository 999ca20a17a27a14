//! The sky and the earth of a board that is seen from the side.

use crate::game::Direction::{Down, Up};
use crate::view::angle::sine;
use crate::view::palette::{Color, Palette, Skyline};
use crate::view::pixels::geometry::{Bounds, Sides, xy};
use crate::view::pixels::paint::Paint;
use crate::view::pixels::pen::{Pen, coverage};
use crate::view::pixels::shapes::{Disc, InQuadrants, Oval, Overlap, Rectangle};

/// A cloud is three cells long.
pub const CLOUD_REACH: Bounds = Bounds::new(-1.5, -0.5, 1.5, 0.5);
pub const DUST_REACH: Bounds = Bounds::new(-1.2, -0.2, 1.2, 0.6);
const CORNER: f32 = 0.24;
/// The depth of the turf, and of the shade under an overhang.
const TURF: f32 = 0.2;

pub fn sky(pen: &mut Pen, color: Color) {
    pen.fill(Rectangle(Bounds::CELL.grown(0.5), 0.0), color);
}

pub fn star(pen: &mut Pen, color: Color) {
    if pen.is_coarse() {
        return pen.decorate('·', color.into());
    }
    for radii in [xy(0.08, 0.02), xy(0.02, 0.08)] {
        pen.fill(Oval(xy(0.15, -0.1), radii), color);
    }
}

pub fn cloud(pen: &mut Pen, color: Color) {
    pen.fill(Rectangle(Bounds::new(-1.2, -0.1, 1.2, 0.3), 0.2), color);
    let above_base = Rectangle(Bounds::new(-1.0, -0.5, 1.0, 0.2), 0.0);
    for puff in [Disc(xy(-0.3, 0.0), 0.5), Disc(xy(0.5, 0.08), 0.38)] {
        pen.fill(Overlap(puff, above_base), color);
    }
}

/// A cell's part of two ranges on the horizon. They have slopes and no ledges, and the squares of
/// the sky go on over them, so that nobody takes them for ground.
#[derive(Clone, Hash)]
pub struct Hills {
    pub skyline: Skyline,
    /// The far range, and the near one.
    pub colors: [Color; 2],
    pub column: i32,
    /// How many cells this one lies above the middle of the board.
    pub height: i32,
}

impl Hills {
    /// No hill is higher than this above the middle of the board.
    pub const HIGHEST: i32 = 1;

    pub fn paint(&self, pen: &mut Pen) {
        let (pixel, [far, near]) = (pen.pixel(), self.colors.map(Paint::from));
        let wave = |turns: f32| match self.skyline {
            Skyline::Rolling => sine(turns),
            Skyline::Jagged => 4.0 * (turns - turns.round()).abs() - 1.0,
        };
        for (color, base, length, phase) in [(far, 0.0, 7.0, 0.1), (near, -1.4, 10.0, 0.55)] {
            pen.shade(Bounds::CELL, |point| {
                let turns = (self.column as f32 + point.x) / length + phase;
                let ridge = base + 0.7 * wave(turns) + 0.25 * wave(2.3 * turns);
                (color, coverage(self.height as f32 - point.y - ridge, 1.5 * pixel))
            });
        }
    }
}

/// Two puffs that roll away from the foot of a cell, and shrink to nothing.
pub fn dust(pen: &mut Pen, progress: f32, palette: &Palette) {
    for side in [-1.0, 1.0] {
        let centre = xy(side * (0.55 + 0.5 * progress), 0.34 - 0.25 * progress);
        pen.fill(Disc(centre, 0.2 * (1.0 - progress * progress)), palette.flash);
    }
}

/// A cell of earth, with turf on it wherever it lies open to the sky.
#[derive(Clone, Hash)]
pub struct Earth {
    /// The sides on which it goes on into more earth.
    pub joined: Sides,
    pub color: Color,
    /// One of `VARIETIES`, which differ in their stones and in the fringe of their turf.
    pub variety: u8,
}

impl Earth {
    pub const VARIETIES: u32 = 6;

    pub fn paint(&self, pen: &mut Pen, palette: &Palette) {
        let (block, is_coarse) = (pen.block(), pen.is_coarse());
        let whole = Bounds::CELL.extended_on(self.joined, 1.0);
        let outline = Rectangle(whole, if is_coarse { 0.0 } else { CORNER });
        let band = |top, bottom| {
            let band = Rectangle(Bounds::new(-1.0, top, 1.0, bottom), 0.0);
            Overlap(InQuadrants(band, block), outline)
        };
        let (shade, stone) = (Paint::from(self.color).darker(0.25), pen.tinted(self.color, 0.14));
        pen.fill(outline, self.color);
        if !self.joined.contains(Down) {
            pen.fill(band(0.5 - TURF, 1.0), shade);
        }
        if self.joined.contains(Up) {
            let stones = [(xy(-0.2, 0.0), stone), (xy(0.2, -0.2), shade)];
            if let Some(&(at, color)) = stones.get(usize::from(self.variety)) {
                pen.fill(InQuadrants(Oval(at, xy(0.13, 0.09)), block), color);
            }
            return;
        }
        let turf = Paint::from(palette.ground.wall_top);
        let depth = if is_coarse { (TURF / block).round() * block } else { TURF };
        let mut lay = |drop: f32, paint: Paint| {
            let edge = depth - 0.5 + drop;
            pen.fill(band(-1.0, edge), paint);
            for (index, x) in (self.variety..).zip([-1.0 / 3.0, 0.0, 1.0 / 3.0]) {
                let length = depth * [0.8, 0.4, 0.6][usize::from(index % 3)];
                let lobe = InQuadrants(Oval(xy(x, edge), xy(0.17, length)), block);
                pen.fill(Overlap(lobe, outline), paint);
            }
        };
        // A character has room for only two colours.
        if is_coarse {
            return lay(0.0, turf);
        }
        lay(0.06, shade);
        lay(0.0, turf);
        pen.fill(band(-1.0, -0.43), turf.lighter(0.25));
    }
}
