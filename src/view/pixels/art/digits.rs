//! Numbers, drawn with a round pen.

use crate::view::pixels::geometry::{Vector, xy};
use crate::view::pixels::paint::Paint;
use crate::view::pixels::pen::Pen;
use crate::view::pixels::shapes::Polyline;

/// From one figure to the next, as a share of their height.
pub const ADVANCE: f32 = 0.8;

/// The pen's way through a figure, on a grid that is 4 wide and 8 high.
fn line_of(figure: char) -> &'static [(u8, u8)] {
    match figure {
        '0' => &[(1, 0), (3, 0), (4, 2), (4, 6), (3, 8), (1, 8), (0, 6), (0, 2), (1, 0)],
        '1' => &[(1, 2), (3, 0), (3, 8)],
        '2' => &[(0, 1), (1, 0), (3, 0), (4, 1), (4, 3), (0, 8), (4, 8)],
        '3' => &[(0, 0), (4, 0), (2, 3), (4, 5), (4, 7), (3, 8), (1, 8), (0, 7)],
        '4' => &[(3, 8), (3, 0), (0, 6), (4, 6)],
        '5' => &[(4, 0), (0, 0), (0, 3), (3, 3), (4, 4), (4, 7), (3, 8), (0, 8)],
        '6' => &[(3, 0), (1, 1), (0, 4), (0, 7), (1, 8), (3, 8), (4, 7), (4, 5), (3, 4), (0, 4)],
        '7' => &[(0, 0), (4, 0), (1, 8)],
        '8' => &[
            (1, 4),
            (0, 2),
            (1, 0),
            (3, 0),
            (4, 2),
            (3, 4),
            (1, 4),
            (0, 6),
            (1, 8),
            (3, 8),
            (4, 6),
            (3, 4),
        ],
        '9' => &[(1, 8), (3, 7), (4, 4), (4, 1), (3, 0), (1, 0), (0, 1), (0, 3), (1, 4), (4, 4)],
        _ => &[(0, 4), (4, 4), (2, 4), (2, 2), (2, 6)],
    }
}

/// Writes digits and plus signs around `centre`. `extra` thickens the line, for an outline.
pub fn number(pen: &mut Pen, text: &str, centre: Vector, height: f32, extra: f32, paint: Paint) {
    let first = -ADVANCE * (text.len() - 1) as f32 / 2.0;
    for (index, figure) in text.chars().enumerate() {
        let shift = first + ADVANCE * index as f32;
        let place = |&(x, y): &(u8, u8)| {
            centre + xy(shift + (f32::from(x) - 2.0) / 8.0, (f32::from(y) - 4.0) / 8.0) * height
        };
        let points: Vec<Vector> = line_of(figure).iter().map(place).collect();
        pen.fill(Polyline(&points, 0.1 * height + extra), paint);
    }
}
