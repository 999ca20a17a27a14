//! The flat shapes that an emblem is made of.

use crate::view::angle;
use crate::view::palette::Color;

pub type Corner = (f32, f32);

#[derive(Clone, Debug)]
pub struct Polygon {
    pub corners: Vec<Corner>,
    pub color: Color,
    /// Light and shade, which text is too coarse for.
    pub is_fine: bool,
}

impl Polygon {
    pub fn new(corners: impl Into<Vec<Corner>>, color: Color) -> Self {
        Self { corners: corners.into(), color, is_fine: false }
    }

    pub fn fine(corners: impl Into<Vec<Corner>>, color: Color) -> Self {
        Self { is_fine: true, ..Self::new(corners, color) }
    }

    pub fn moved(mut self, across: f32, down: f32) -> Self {
        self.corners.iter_mut().for_each(|(x, y)| (*x, *y) = (*x + across, *y + down));
        self
    }

    pub fn contains(&self, point: Corner) -> bool {
        let crossed = Self::edges(&self.corners).filter(|&(from, to)| crosses(point, from, to));
        crossed.count() % 2 == 1
    }

    /// Each corner with the next one.
    pub fn edges(corners: &[Corner]) -> impl Iterator<Item = (Corner, Corner)> {
        corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
    }
}

/// Whether a level line from a point to the right crosses an edge. From a point inside a polygon,
/// it crosses an odd number of them.
pub fn crosses((x, y): Corner, from: Corner, to: Corner) -> bool {
    (from.1 < y) != (to.1 < y) && x < from.0 + (to.0 - from.0) * (y - from.1) / (to.1 - from.1)
}

/// So many whole turns clockwise from the top.
pub fn on_circle(turns: f32, radius: f32) -> Corner {
    let (sine, cosine) = (angle::sine(turns), angle::cosine(turns));
    (sine * radius, -cosine * radius)
}

pub fn diamond(radius: f32) -> [Corner; 4] {
    [(0.0, -radius), (radius, 0.0), (0.0, radius), (-radius, 0.0)]
}
