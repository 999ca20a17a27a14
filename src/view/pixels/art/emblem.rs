//! The polygons of an emblem.

use crate::view::emblem::{Polygon, crosses};
use crate::view::palette::Color;
use crate::view::pixels::geometry::{Bounds, Vector, xy};
use crate::view::pixels::pen::Pen;
use crate::view::pixels::shapes::{Polyline, Shape, Stroke};

#[derive(Clone, Hash)]
pub struct Facet {
    corners: Vec<Vector>,
    color: Color,
}

impl Facet {
    /// `height` is that of the whole emblem, in cells.
    pub fn new(polygon: Polygon, height: f32) -> Self {
        let corners = polygon.corners.into_iter().map(|(x, y)| xy(x, y) * height).collect();
        Self { corners, color: polygon.color }
    }

    pub fn reach(&self) -> Bounds {
        self.bounds().grown(0.1)
    }

    pub fn paint(&self, pen: &mut Pen) {
        pen.fill(self, self.color);
    }
}

impl Shape for &Facet {
    fn bounds(&self) -> Bounds {
        Polyline(&self.corners, 0.0).bounds()
    }

    fn distance(&self, point: Vector) -> f32 {
        let (mut nearest, mut is_inside) = (f32::MAX, false);
        for (&from, &to) in self.corners.iter().zip(self.corners.iter().cycle().skip(1)) {
            nearest = nearest.min(Stroke(from, to, 0.0).distance(point));
            is_inside ^= crosses((point.x, point.y), (from.x, from.y), (to.x, to.y));
        }
        if is_inside { -nearest } else { nearest }
    }
}
