//! Large pictures for a card: stars, a cup, a crown and a medal.
//!
//! An emblem is a list of coloured polygons, which text and pixels both know how to paint. They are
//! measured in the emblem's height, from its centre, and y points down.

use super::angle;
use super::palette::{Color, Palette};
use crate::levels::daily::Medal;

/// From one star to the next.
const STAR_PITCH: f32 = 1.2;
/// The part of an arrival that is a fall. The rest is a bounce.
const FALL: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Emblem {
    /// Three places for stars. With 1.5, the first has landed and the second is halfway in.
    Stars {
        landed: f32,
    },
    /// `arrival` goes from 0 to 1.
    Cup {
        arrival: f32,
    },

    Crown {
        arrival: f32,
    },
    Medal {
        medal: Medal,
        arrival: f32,
    },
}

pub type Corner = (f32, f32);

#[derive(Clone, Debug)]
pub struct Polygon {
    pub corners: Vec<Corner>,
    pub color: Color,
    /// Light and shade, which text is too coarse for.
    pub is_fine: bool,
}

impl Emblem {
    /// The width, in heights.
    pub(super) fn width(self) -> f32 {
        match self {
            Self::Stars { .. } => 3.0 * STAR_PITCH,
            Self::Cup { .. } | Self::Crown { .. } | Self::Medal { .. } => 2.0,
        }
    }

    /// From the bottom up, for an emblem that is so many rows high.
    pub(super) fn polygons(self, rows: f32, palette: &Palette) -> Vec<Polygon> {
        match self {
            Self::Stars { landed } => {
                // Whole columns apart, the stars look alike in text.
                let columns = 2.0 * rows;
                let pitch = (STAR_PITCH * columns).round() / columns;
                let mut polygons = Vec::new();
                for place in [0.0, 1.0, 2.0] {
                    let (x, arrival) = ((place - 1.0) * pitch, landed - place);
                    if arrival < FALL {
                        polygons.push(empty_place(palette).moved(x, 0.0));
                    }
                    let star = arriving(star(palette.gold), arrival, palette);
                    polygons.extend(star.into_iter().map(|part| part.moved(x, 0.0)));
                }
                polygons
            }
            Self::Medal { medal, arrival } => {
                arriving(on_a_ribbon(medal, palette), arrival, palette)
            }
            Self::Cup { arrival } => arriving(cup(palette), arrival, palette),
            Self::Crown { arrival } => arriving(crown(palette), arrival, palette),
        }
    }
}

impl Polygon {
    fn new(corners: impl Into<Vec<Corner>>, color: Color) -> Self {
        Self { corners: corners.into(), color, is_fine: false }
    }

    fn fine(corners: impl Into<Vec<Corner>>, color: Color) -> Self {
        Self { is_fine: true, ..Self::new(corners, color) }
    }

    fn moved(mut self, across: f32, down: f32) -> Self {
        self.corners.iter_mut().for_each(|(x, y)| (*x, *y) = (*x + across, *y + down));
        self
    }

    /// A level line from a point inside crosses an odd number of edges on its way out.
    pub fn contains(&self, (x, y): Corner) -> bool {
        let is_crossed = |&(from, to): &(Corner, Corner)| {
            (from.1 < y) != (to.1 < y)
                && x < from.0 + (to.0 - from.0) * (y - from.1) / (to.1 - from.1)
        };
        Self::edges(&self.corners).filter(is_crossed).count() % 2 == 1
    }

    /// Each corner with the next one.
    fn edges(corners: &[Corner]) -> impl Iterator<Item = (Corner, Corner)> {
        corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
    }
}

/// A thing falls in from above, flashes as it lands, throws sparks and bounces once.
fn arriving(thing: Vec<Polygon>, arrival: f32, palette: &Palette) -> Vec<Polygon> {
    if arrival <= 0.0 {
        return Vec::new();
    } else if arrival >= 1.0 {
        return thing;
    } else if arrival < FALL {
        let height = 1.2 * (1.0 - (arrival / FALL).powi(2));
        return thing.into_iter().map(|part| part.moved(0.0, -height)).collect();
    }
    let bounce = (arrival - FALL) / (1.0 - FALL);
    let flash = |part: Polygon| {
        let color = part.color.mixed(palette.flash, (90.0 * (1.0 - bounce).powi(2)) as u32);
        Polygon { color, ..part }.moved(0.0, -0.06 * angle::sine(bounce / 2.0))
    };
    let spark = |index: u8| {
        let (x, y) = on_circle((f32::from(index) + 0.5) / 5.0, 0.38 + 0.22 * bounce);
        Polygon::new(diamond(0.1 * (1.0 - bounce)), palette.flash).moved(1.2 * x, 0.8 * y)
    };
    thing.into_iter().map(flash).chain((0..5).map(spark)).collect()
}

/// So many whole turns clockwise from the top.
fn on_circle(turns: f32, radius: f32) -> Corner {
    let (sine, cosine) = (angle::sine(turns), angle::cosine(turns));
    (sine * radius, -cosine * radius)
}

fn diamond(radius: f32) -> [Corner; 4] {
    [(0.0, -radius), (radius, 0.0), (0.0, radius), (-radius, 0.0)]
}

/// A whole outline from its right half.
fn symmetric(right: &[Corner]) -> Vec<Corner> {
    right.iter().copied().chain(right.iter().rev().map(|&(x, y)| (-x, y))).collect()
}

/// A star stands on two tips, so its middle lies a little below the centre.
const STAR_MIDDLE: Corner = (0.0, 0.05);

fn star_outline() -> Vec<Corner> {
    let corner = |index: u8| {
        let reach = if index.is_multiple_of(2) { 0.55 } else { 0.264 };
        let (x, y) = on_circle(f32::from(index) / 10.0, reach);
        (x, y + STAR_MIDDLE.1)
    };
    (0..10).map(corner).collect()
}

fn star(gold: Color) -> Vec<Polygon> {
    let outline = star_outline();
    let mut polygons = vec![Polygon::new(outline.clone(), gold)];
    for (from, to) in Polygon::edges(&outline).step_by(2) {
        polygons.push(Polygon::fine([STAR_MIDDLE, from, to], gold.darker(20)));
    }
    polygons
}

/// Where there is no faint colour, it is told from a star by its size.
fn empty_place(palette: &Palette) -> Polygon {
    if palette.has_faint_ghost {
        Polygon::new(star_outline(), palette.ghost)
    } else {
        Polygon::new(diamond(0.22), palette.panel.dim)
    }
}

fn on_a_ribbon(medal: Medal, palette: &Palette) -> Vec<Polygon> {
    const MIDDLE: f32 = 0.17;
    let (metal, cloth) = (palette.panel.medals[medal as usize], palette.portals[2]);
    let disc =
        |radius| Vec::from_iter((0..40u8).map(|step| on_circle(f32::from(step) / 40.0, radius)));
    let ribbon = [(0.17, -0.5), (0.42, -0.5), (0.12, -0.05), (-0.13, -0.05)];
    let stamp = star_outline().into_iter().map(|(x, y)| (0.4 * x, 0.4 * (y - STAR_MIDDLE.1)));
    vec![
        Polygon::new(ribbon.map(|(x, y)| (-x, y)), cloth),
        Polygon::new(ribbon, cloth),
        Polygon::fine(ribbon, cloth.darker(20)),
        Polygon::new(disc(0.33), metal).moved(0.0, MIDDLE),
        Polygon::fine(disc(0.26), metal.darker(20)).moved(0.0, MIDDLE),
        Polygon::fine(Vec::from_iter(stamp), metal.mixed(palette.flash, 50)).moved(0.0, MIDDLE),
    ]
}

fn cup(palette: &Palette) -> Vec<Polygon> {
    let body = [
        (0.36, -0.5),
        (0.35, -0.25),
        (0.3, -0.08),
        (0.2, 0.06),
        (0.08, 0.13),
        (0.08, 0.28),
        (0.2, 0.34),
    ];
    let handle = [
        (0.33, -0.42),
        (0.62, -0.42),
        (0.6, -0.2),
        (0.48, -0.04),
        (0.22, 0.03),
        (0.27, -0.07),
        (0.42, -0.12),
        (0.5, -0.22),
        (0.51, -0.33),
        (0.33, -0.33),
    ];
    let shade = body.into_iter().chain(body.into_iter().rev().map(|(x, y)| (0.45 * x, y)));
    let gleam = [(-0.27, -0.43), (-0.2, -0.43), (-0.16, -0.08), (-0.25, -0.22)];
    let gold = palette.gold;
    vec![
        Polygon::new(handle, gold),
        Polygon::new(handle.map(|(x, y)| (-x, y)), gold),
        Polygon::new(symmetric(&body), gold),
        Polygon::fine(Vec::from_iter(shade), gold.darker(20)),
        Polygon::fine(gleam, gold.mixed(palette.flash, 70)),
        Polygon::new(symmetric(&[(0.33, 0.34), (0.33, 0.5)]), palette.stem),
    ]
}

fn crown(palette: &Palette) -> Vec<Polygon> {
    let points = [(0.0, -0.5), (0.3, -0.02), (0.72, -0.36), (0.58, 0.5)];
    let shades = [
        [(0.0, -0.5), (0.3, -0.02), (0.0, 0.17)],
        [(0.72, -0.36), (0.63, 0.17), (0.3, -0.02)],
        [(-0.72, -0.36), (-0.3, -0.02), (-0.45, 0.17)],
    ];
    let jewel = if palette.is_monochrome() { palette.eye } else { palette.food };
    let mut polygons = vec![Polygon::new(symmetric(&points), palette.gold)];
    polygons.extend(shades.map(|shade| Polygon::fine(shade, palette.gold.darker(20))));
    polygons.push(Polygon::new(symmetric(&[(0.63, 0.17), (0.58, 0.5)]), palette.gold.darker(35)));
    polygons.extend([-0.33, 0.0, 0.33].map(|x| Polygon::new(diamond(0.13), jewel).moved(x, 0.335)));
    polygons
}
