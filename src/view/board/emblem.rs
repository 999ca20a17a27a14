//! Paints an emblem in text, as square blocks of half a character.

use super::canvas::Canvas;
use crate::view::emblem::Emblem;
use crate::view::frame::Frame;
use crate::view::layout::{Area, COLUMN};
use crate::view::look::Look;
use crate::view::rect::Rect;

/// Where a block is sampled, from its centre, and how many of the nine samples fill it.
const SAMPLES: [f32; 3] = [-1.0 / 3.0, 0.0, 1.0 / 3.0];
const LEAST_HITS: usize = 4;

/// The first and the last row of `place` are a margin.
pub fn draw(emblem: Emblem, place: Rect, look: &Look, frame: &mut Frame) {
    let mut canvas = Canvas::new(place.size, look.palette.panel.background);
    let (across, down) = (i32::from(place.size.width), 2 * i32::from(place.size.height));
    let rows = f32::from(place.size.height - 2);
    let scale = 2.0 * rows;
    for polygon in emblem.polygons(rows, &look.palette).iter().filter(|polygon| !polygon.is_fine) {
        // The centre lies in the middle of a column, so that a star's tip is one block wide.
        let is_filled = |x: i32, y: i32| {
            let (x, y) = ((x - across / 2) as f32, (y - down / 2) as f32 + 0.5);
            let samples = SAMPLES.iter().flat_map(|dx| SAMPLES.map(|dy| (x + dx, y + dy)));
            samples.filter(|(x, y)| polygon.contains((x / scale, y / scale))).count() >= LEAST_HITS
        };
        for x in 0..across {
            for y in (0..down).filter(|&y| is_filled(x, y)) {
                let is_underside = polygon.color == look.palette.gold && !is_filled(x, y + 1);
                let shade = if is_underside { 22 } else { 0 };
                let block = Area::new(x * COLUMN, y * COLUMN, COLUMN, COLUMN);
                canvas.fill(block, polygon.color.darker(shade));
            }
        }
    }
    canvas.print(place.at, look, frame);
}
