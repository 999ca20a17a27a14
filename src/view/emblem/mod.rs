//! Large pictures for a card: stars, a cup, a crown and a medal.
//!
//! An emblem is a list of coloured polygons, which text and pixels both know how to paint. They are
//! measured in the emblem's height, from its centre, and y points down.

mod art;
mod polygon;

pub use polygon::{Polygon, crosses};

use self::polygon::{diamond, on_circle};
use super::angle;
use super::palette::Palette;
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
                        polygons.push(art::empty_place(palette).moved(x, 0.0));
                    }
                    let star = arriving(art::star(palette.gold), arrival, palette);
                    polygons.extend(star.into_iter().map(|part| part.moved(x, 0.0)));
                }
                polygons
            }
            Self::Medal { medal, arrival } => {
                arriving(art::medal(medal, palette), arrival, palette)
            }
            Self::Cup { arrival } => arriving(art::cup(palette), arrival, palette),
            Self::Crown { arrival } => arriving(art::crown(palette), arrival, palette),
        }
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
