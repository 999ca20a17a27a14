//! Paints shapes into a bitmap.

mod coarse;

use std::ops::Range;

use super::geometry::{Bounds, Sides, Vector, ramp, xy};
use super::paint::Paint;
use super::shapes::Shape;
use crate::view::fitting::Sheet;
use crate::view::strips::Bitmap;

/// So far beyond a side that fades, nothing is left.
pub const FADE_DEPTH: f32 = 0.5;
/// The width of a hard edge. Dividing by it is safe.
const HAIR: f32 = 1e-6;

/// A sheet, and where the shapes of one sprite go on it.
pub struct Pen<'a> {
    sheet: &'a mut Sheet,
    viewport: Viewport,
    pose: Pose,
    opacity: f32,
    fades: Sides,
}

/// Where a sprite's cell lies in a bitmap. Everything is in pixels.
#[derive(Clone)]
pub struct Viewport {
    pub centre: Vector,
    pub cell: Vector,
    /// The pixels that the sprite may change.
    pub columns: Range<i32>,
    pub rows: Range<i32>,
}

/// How shapes are moved, turned and scaled within the cell.
#[derive(Clone, Copy)]
struct Pose {
    origin: Vector,
    x_axis: Vector,
    scale: f32,
}

impl Pose {
    fn place(self, point: Vector) -> Vector {
        self.origin + (self.x_axis * point.x + self.x_axis.turned_right() * point.y) * self.scale
    }

    /// The reverse of `place`.
    fn inverse(self) -> impl Fn(Vector) -> Vector {
        let x_axis = self.x_axis * (1.0 / self.scale);
        move |point| {
            let offset = point - self.origin;
            xy(offset.dot(x_axis), offset.dot(x_axis.turned_right()))
        }
    }
}

impl<'a> Pen<'a> {
    /// What reaches over one of the sides in `fades` disappears gradually.
    pub fn new(sheet: &'a mut Sheet, viewport: Viewport, fades: Sides) -> Self {
        let pose = Pose { origin: Vector::ZERO, x_axis: xy(1.0, 0.0), scale: 1.0 };
        Self { sheet, viewport, pose, opacity: 1.0, fades }
    }

    /// A pen whose zero is at `origin`, and whose x axis has the direction of `x_axis`.
    pub fn posed(&mut self, origin: Vector, x_axis: Vector, scale: f32) -> Pen<'_> {
        let pose = Pose {
            origin: self.pose.place(origin),
            x_axis: Pose { origin: Vector::ZERO, ..self.pose }.place(x_axis).unit(),
            scale: self.pose.scale * scale.max(0.001),
        };
        Pen { pose, ..self.faded(1.0) }
    }

    pub fn moved(&mut self, origin: Vector, scale: f32) -> Pen<'_> {
        self.posed(origin, xy(1.0, 0.0), scale)
    }

    pub fn faded(&mut self, opacity: f32) -> Pen<'_> {
        Pen {
            sheet: self.sheet,
            viewport: self.viewport.clone(),
            pose: self.pose,
            opacity: self.opacity * opacity,
            fades: self.fades,
        }
    }

    /// The width of a smooth edge, in the pen's own measure.
    pub fn pixel(&self) -> f32 {
        if self.is_coarse() { HAIR } else { 1.0 / (self.viewport.cell.x * self.pose.scale) }
    }

    pub fn fill(&mut self, shape: impl Shape, paint: impl Into<Paint>) {
        self.blur(shape, self.pixel(), paint.into());
    }

    /// Fills a shape whose edge is `softness` wide.
    pub fn blur(&mut self, shape: impl Shape, softness: f32, paint: Paint) {
        let bounds = shape.bounds().grown(softness / 2.0);
        self.shade_runs(bounds, |point| {
            let distance = shape.distance(point);
            (paint, coverage(distance, softness), distance.abs() - softness / 2.0)
        });
    }

    /// Paints each pixel within `bounds` with the colour and the opacity that `shader` gives it.
    pub fn shade(&mut self, bounds: Bounds, shader: impl Fn(Vector) -> (Paint, f32)) {
        self.shade_runs(bounds, |point| {
            let (paint, opacity) = shader(point);
            (paint, opacity, 0.0)
        });
    }

    /// Like `shade`, but `shader` also says how far around the point its answer stays the same,
    /// and is not asked again within that distance.
    pub fn shade_runs(&mut self, bounds: Bounds, shader: impl Fn(Vector) -> (Paint, f32, f32)) {
        let (columns, rows) = self.pixels_within(bounds);
        let Viewport { centre, cell, .. } = self.viewport;
        let pixel_size = xy(1.0 / cell.x, 1.0 / cell.y);
        let undo_pose = self.pose.inverse();
        // Some distances are estimates, so a fifth of each is not trusted.
        let pixels_per_unit = 0.8 * cell.x * self.pose.scale;
        let (fades, is_coarse, strength) = (self.fades, self.is_coarse(), self.opacity);
        let Bitmap { size, pixels } = &mut self.sheet.bitmap;
        for y in rows {
            let row = &mut pixels[y as usize * usize::from(size.width)..];
            let down = (y as f32 + 0.5 - centre.y) * pixel_size.y;
            let mut x = columns.start;
            while x < columns.end {
                let point = xy((x as f32 + 0.5 - centre.x) * pixel_size.x, down);
                let (paint, mut opacity, mut clearance) = shader(undo_pose(point));
                opacity *= strength;
                if !fades.is_empty() && opacity > 0.0 {
                    let left = opacity_after_fades(fades, point);
                    opacity *= if is_coarse { left.round() } else { left };
                    clearance = 0.0;
                }
                let end = (x + 1 + i32::from((clearance * pixels_per_unit) as u8)).min(columns.end);
                let run = &mut row[x as usize..end as usize];
                if opacity >= 1.0 {
                    run.fill(paint.pixel());
                } else if opacity > 0.0 {
                    for pixel in run {
                        *pixel = Paint::from(*pixel).mixed(paint, opacity).pixel();
                    }
                }
                x = end;
            }
        }
    }

    /// The columns and rows whose centres may lie within `bounds`.
    fn pixels_within(&self, Bounds { min, max }: Bounds) -> (Range<i32>, Range<i32>) {
        let first = Bounds::around(self.pose.place(min), Vector::ZERO);
        let others = [xy(min.x, max.y), xy(max.x, min.y), max];
        let Bounds { min, max } =
            others.into_iter().fold(first, |bounds, corner| bounds.with(self.pose.place(corner)));
        let span = |from: f32, to: f32, allowed: &Range<i32>| {
            allowed.start.max((from + 0.49) as i32)..allowed.end.min((to + 0.51) as i32)
        };
        let Viewport { centre, cell, columns, rows } = &self.viewport;
        (
            span(centre.x + min.x * cell.x, centre.x + max.x * cell.x, columns),
            span(centre.y + min.y * cell.y, centre.y + max.y * cell.y, rows),
        )
    }
}

fn opacity_after_fades(fades: Sides, point: Vector) -> f32 {
    let beyond = fades.iter().map(|side| point.dot(side.into()) - 0.5);
    beyond.map(|distance| ramp(distance, FADE_DEPTH, 0.1)).product()
}

/// How much of a pixel a shape covers, from its distance and the width of its edge.
pub fn coverage(distance: f32, softness: f32) -> f32 {
    (0.5 - distance / softness).clamp(0.0, 1.0)
}
