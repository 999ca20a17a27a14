//! Paints an emblem in text.

use super::canvas::Canvas;
use crate::view::emblem::{Emblem, Polygon};
use crate::view::frame::{Frame, Rect};
use crate::view::layout::{Area, COLUMN, ROW};
use crate::view::look::Look;

/// The height of the thinnest block, in dots.
const LINE: i32 = ROW / 8;

/// The first and the last row of `place` are a margin.
pub fn draw(emblem: Emblem, place: Rect, look: &Look, frame: &mut Frame) {
    let mut canvas = Canvas::new(place.size, look.palette.panel.background);
    let (width, height) =
        (i32::from(place.size.width) * COLUMN, i32::from(place.size.height) * ROW);
    let scale = (height - 2 * ROW) as f32;
    let column = |x: f32| width / 2 + (x * scale).round() as i32;
    for polygon in emblem.polygons(&look.palette).iter().filter(|polygon| !polygon.is_fine) {
        for top in (0..height).step_by(LINE as usize) {
            let y = (top + LINE / 2 - height / 2) as f32 / scale;
            for inside in crossings(polygon, y).chunks_exact(2) {
                let (left, right) = (column(inside[0]), column(inside[1]));
                canvas.fill(Area::new(left, top, right - left, LINE), polygon.color);
            }
        }
    }
    canvas.print(place.at, look, frame);
}

/// Where a level line enters and leaves a polygon, from left to right.
fn crossings(polygon: &Polygon, y: f32) -> Vec<f32> {
    let crossed = Polygon::edges(&polygon.corners).filter(|(from, to)| (from.1 < y) != (to.1 < y));
    let mut crossings: Vec<f32> = crossed
        .map(|(from, to)| from.0 + (to.0 - from.0) * (y - from.1) / (to.1 - from.1))
        .collect();
    crossings.sort_by(f32::total_cmp);
    crossings
}
