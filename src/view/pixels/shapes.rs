//! Shapes as signed distances, which give a smooth edge at any size.

use super::geometry::{Bounds, Vector, xy};

pub trait Shape: Copy {
    fn bounds(&self) -> Bounds;

    /// How far a point lies outside the edge. Inside, it is negative. It must not overstate the
    /// distance, because a pen skips that far.
    fn distance(&self, point: Vector) -> f32;
}

/// A centre and a radius.
#[derive(Clone, Copy)]
pub struct Disc(pub Vector, pub f32);

impl Shape for Disc {
    fn bounds(&self) -> Bounds {
        Bounds::around(self.0, xy(self.1, self.1))
    }

    fn distance(&self, point: Vector) -> f32 {
        (point - self.0).length() - self.1
    }
}

/// A centre, and the radii along x and y.
#[derive(Clone, Copy)]
pub struct Oval(pub Vector, pub Vector);

impl Shape for Oval {
    fn bounds(&self) -> Bounds {
        Bounds::around(self.0, self.1)
    }

    /// An estimate, which is exact on the edge.
    fn distance(&self, point: Vector) -> f32 {
        let Self(centre, radii) = *self;
        let offset = point - centre;
        (xy(offset.x / radii.x, offset.y / radii.y).length() - 1.0) * radii.x.min(radii.y)
    }
}

/// A line from one point to another, and half its width. The ends are round.
#[derive(Clone, Copy)]
pub struct Stroke(pub Vector, pub Vector, pub f32);

impl Shape for Stroke {
    fn bounds(&self) -> Bounds {
        Bounds::around(self.0, Vector::ZERO).with(self.1).grown(self.2)
    }

    #[inline]
    fn distance(&self, point: Vector) -> f32 {
        let Self(from, to, radius) = *self;
        let (line, offset) = (to - from, point - from);
        let nearest = (offset.dot(line) / line.dot(line).max(f32::EPSILON)).clamp(0.0, 1.0);
        (offset - line * nearest).length() - radius
    }
}

/// Strokes from each point to the next, and half their width.
#[derive(Clone, Copy)]
pub struct Polyline<'a>(pub &'a [Vector], pub f32);

impl Shape for Polyline<'_> {
    fn bounds(&self) -> Bounds {
        let first = Bounds::around(self.0[0], Vector::ZERO);
        self.0.iter().fold(first, |bounds, &point| bounds.with(point)).grown(self.1)
    }

    fn distance(&self, point: Vector) -> f32 {
        let strokes = self.0.windows(2).map(|ends| Stroke(ends[0], ends[1], self.1));
        strokes.map(|stroke| stroke.distance(point)).fold(f32::MAX, f32::min)
    }
}

/// A rectangle, and the radius of its corners.
#[derive(Clone, Copy)]
pub struct Rectangle(pub Bounds, pub f32);

impl Shape for Rectangle {
    fn bounds(&self) -> Bounds {
        self.0
    }

    #[inline]
    fn distance(&self, point: Vector) -> f32 {
        let Self(bounds, radius) = *self;
        let offset = point - bounds.centre();
        let beyond = xy(offset.x.abs(), offset.y.abs()) - bounds.grown(-radius).size() * 0.5;
        let outside = xy(beyond.x.max(0.0), beyond.y.max(0.0)).length();
        outside + beyond.x.max(beyond.y).min(0.0) - radius
    }
}

/// A line along the edge of a shape, and half its width.
#[derive(Clone, Copy)]
pub struct Outline<S>(pub S, pub f32);

impl<S: Shape> Shape for Outline<S> {
    fn bounds(&self) -> Bounds {
        self.0.bounds().grown(self.1)
    }

    fn distance(&self, point: Vector) -> f32 {
        self.0.distance(point).abs() - self.1
    }
}

/// What two shapes have in common.
#[derive(Clone, Copy)]
pub struct Overlap<A, B>(pub A, pub B);

impl<A: Shape, B: Shape> Shape for Overlap<A, B> {
    fn bounds(&self) -> Bounds {
        self.0.bounds()
    }

    fn distance(&self, point: Vector) -> f32 {
        self.0.distance(point).max(self.1.distance(point))
    }
}

/// A shape in whole quadrants of characters, which are fitted exactly, and the side of a block.
/// If that is zero, the shape stays as it is.
#[derive(Clone, Copy)]
pub struct InQuadrants<S>(pub S, pub f32);

impl<S: Shape> Shape for InQuadrants<S> {
    fn bounds(&self) -> Bounds {
        self.0.bounds().grown(self.1)
    }

    fn distance(&self, point: Vector) -> f32 {
        let Self(shape, block) = *self;
        if block == 0.0 {
            return shape.distance(point);
        }
        let middle = |at: f32, step: f32| (((at + 0.5) / step).floor() + 0.5) * step - 0.5;
        // The distance jumps from one quadrant to the next, so only its sign can be trusted.
        shape
            .distance(xy(middle(point.x, block / 2.0), middle(point.y, block)))
            .clamp(-0.001, 0.001)
    }
}
