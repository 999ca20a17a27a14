//! Numbers, drawn with a round pen.

use crate::view::pixels::geometry::{Bounds, Vector, xy};
use crate::view::pixels::paint::Paint;
use crate::view::pixels::pen::Pen;
use crate::view::pixels::shapes::{Polyline, Rectangle};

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

/// Each digit as five rows of three blocks. An octal digit is a row.
const IN_BLOCKS: [u16; 10] =
    [0o75557, 0o26227, 0o71747, 0o71317, 0o55711, 0o74717, 0o74757, 0o71222, 0o75757, 0o75717];

/// Digits on a door, for a coarse pen. Where blocks would not fit, they are real characters.
pub fn number_in_blocks(pen: &mut Pen, digits: &str, ink: Paint, plate: Paint) {
    let block = pen.block();
    let width = (4 * digits.len() - 1) as f32;
    // The frame and a gap take two blocks on each side.
    if (width + 4.0) * block > 1.01 || block > 0.13 {
        return pen.write(digits, xy(0.0, 0.07), ink, plate);
    }
    let top = pen.snapped(xy(0.0, -1.3 * block), 1.0).y;
    let first = xy((0.5 - width / 2.0) * block, top);
    let pen = &mut pen.moved(first, block);
    for (place, digit) in (0u8..).zip(digits.bytes()) {
        let rows = IN_BLOCKS[usize::from(digit - b'0')];
        for bit in (0..15u8).filter(|bit| rows >> (14 - bit) & 1 == 1) {
            let at = xy((4 * place + bit % 3).into(), (bit / 3).into());
            pen.fill(Rectangle(Bounds::around(at, xy(0.5, 0.5)), 0.0), ink);
        }
    }
}
