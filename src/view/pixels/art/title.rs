//! The game's name. Its letters are made like a snake's body, and the S is a snake.

use super::head::Head;
use super::shades::shadow;
use crate::view::palette::{Color, Palette};
use crate::view::pixels::geometry::{Bounds, Real, Vector, ramp, xy};
use crate::view::pixels::paint::Paint;
use crate::view::pixels::pen::Pen;
use crate::view::pixels::shapes::Stroke;
use crate::view::scene::Face;

/// The room that the name takes, in a measure in which a letter's lines span 4 from top to bottom.
const EXTENT: Vector = xy(25.0, 6.4);
/// The middle of each letter.
const CENTRES: [f32; 5] = [-9.7, -4.0, 0.9, 5.8, 10.2];
const RADIUS: f32 = 0.52;

#[derive(Clone, Hash)]
pub struct Letter {
    index: usize,
    centre: Vector,
    scale: Real,
}

impl Letter {
    /// The name, as large as fits in `room`. `middle` is counted from the first cell.
    pub fn all(middle: Vector, room: Vector) -> impl Iterator<Item = Self> {
        let scale = Real((room.x / EXTENT.x).min(room.y / EXTENT.y));
        let letter = move |(index, x)| Self { index, centre: middle + xy(x, 0.0) * scale.0, scale };
        CENTRES.into_iter().enumerate().map(letter)
    }

    pub fn reach(&self) -> Bounds {
        Bounds::around(self.centre, xy(3.6, 3.2) * self.scale.0)
    }

    pub fn paint(&self, pen: &mut Pen, palette: &Palette) {
        let pen = &mut pen.moved(self.centre, self.scale.0);
        let colors = palette.snakes[0];
        let color = Color::blend(&colors.body, self.index as u32, CENTRES.len() as u32 - 1);
        tube(pen, &self.strokes(), color, palette);
        if self.index == 0 {
            let head = Head {
                at: Vector::ZERO,
                facing: xy(1.0, 0.0),
                size: Real(1.0),
                face: Face::Awake,
                color: colors.head.mixed(color, 50),
                is_hollow: false,
                gaze: xy(0.8, 0.4),
                gape: Real(0.0),
                tongue: Real(1.0),
            };
            head.paint(&mut pen.moved(xy(1.25, -2.0), 1.85), palette);
        }
    }

    fn strokes(&self) -> Vec<Stroke> {
        let lines: &[&[(f32, f32)]] = match self.index {
            0 => return snake(),
            1 => &[&[(-1.5, 2.0), (-1.5, -2.0), (1.5, 2.0), (1.5, -2.0)]],
            2 => &[&[(-1.7, 2.0), (0.0, -2.0), (1.7, 2.0)], &[(-1.1, 0.9), (1.1, 0.9)]],
            3 => &[
                &[(-1.4, -2.0), (-1.4, 2.0)],
                &[(1.3, -2.0), (-1.4, 0.5)],
                &[(-0.4, -0.3), (1.4, 2.0)],
            ],
            _ => {
                &[&[(1.3, -2.0), (-1.2, -2.0), (-1.2, 2.0), (1.3, 2.0)], &[(-1.2, 0.0), (0.8, 0.0)]]
            }
        };
        let point = |(x, y)| xy(x, y);
        let ends = lines.iter().flat_map(|line| line.windows(2));
        ends.map(|ends| Stroke(point(ends[0]), point(ends[1]), RADIUS)).collect()
    }
}

/// From the tip of the tail, round two half circles, to the head.
fn snake() -> Vec<Stroke> {
    const STEPS: u8 = 12;
    let parts = || (0..=STEPS).map(|step| f32::from(step) / f32::from(STEPS));
    let tail = parts().map(|part| xy(-2.1 + 2.7 * part, 2.0));
    let lower = parts().map(|part| xy(0.6, 1.0) + Vector::at_turn(0.25 - part / 2.0));
    let upper = parts().map(|part| xy(-0.7, -1.0) + Vector::at_turn(0.25 + part / 2.0));
    let points: Vec<Vector> = tail.chain(lower).chain(upper).chain([xy(1.0, -2.0)]).collect();
    let stroke = |(index, ends): (usize, &[Vector])| {
        let thinness = ramp(index as f32, STEPS.into(), 0.0);
        Stroke(ends[0], ends[1], RADIUS * (1.0 - 0.65 * thinness * thinness))
    };
    points.windows(2).enumerate().map(stroke).collect()
}

/// Paints strokes as one round body, in layers from the shadow to the gleam.
fn tube(pen: &mut Pen, strokes: &[Stroke], color: Color, palette: &Palette) {
    if pen.is_coarse() {
        let shade = if palette.is_monochrome() { color.into() } else { pen.tinted(color, -0.4) };
        for (shift, paint) in [(xy(0.0, 0.3), shade), (Vector::ZERO, color.into())] {
            for &Stroke(from, to, radius) in strokes {
                pen.fill(Stroke(from + shift, to + shift, radius), paint);
            }
        }
        return;
    }
    let (color, floor) = (Paint::from(color), Paint::from(palette.ground.floor[0]));
    let gleam = if palette.is_monochrome() { color.mixed(floor, 0.4) } else { color.lighter(0.45) };
    let layers = [
        (xy(0.0, 0.22), 1.0, floor.darker(shadow(palette))),
        (Vector::ZERO, 1.0, color.darker(0.45)),
        (Vector::ZERO, 0.86, color.darker(0.18)),
        (xy(-0.05, -0.07), 0.68, color),
        (xy(-0.12, -0.17), 0.16, gleam),
    ];
    for (shift, width, paint) in layers {
        for &Stroke(from, to, radius) in strokes {
            let shift = shift * (radius / RADIUS);
            pen.fill(Stroke(from + shift, to + shift, radius * width), paint);
        }
    }
}
