//! What shows for a moment: arrows, the points of a meal, a crash and confetti.

use super::digits::{ADVANCE, number};
use super::shades::white;
use crate::game::{Direction, Point, Size};
use crate::view::palette::{Color, Palette};
use crate::view::pixels::geometry::{Bounds, Real, Vector, ramp, xy};
use crate::view::pixels::paint::Paint;
use crate::view::pixels::pen::Pen;
use crate::view::pixels::shapes::{Disc, Outline, Oval, Polyline, Rectangle, Stroke};

const FIGURE_HEIGHT: f32 = 0.6;
/// The cells by which the points rise.
const RISE: f32 = 0.9;
/// How far the sparks of a crash fly.
const BLAST: f32 = 2.0;

pub fn arrow(pen: &mut Pen, way: Direction, color: Color) {
    let chevron = [xy(-0.08, -0.25), xy(0.17, 0.0), xy(-0.08, 0.25)];
    pen.posed(Vector::ZERO, way.into(), 1.0).fill(Polyline(&chevron, 0.08), color);
}

/// Fast at first, and slowing to a stop at 1.
fn eased(progress: f32) -> f32 {
    progress * (2.0 - progress)
}

#[derive(Clone, Hash)]
pub struct Points {
    text: String,
    centre: Vector,
    progress: Real,
}

impl Points {
    /// They keep on the board, and sink where there is no room to rise.
    pub fn new(points: u64, progress: Real, meal: Point, board: Size) -> Self {
        let text = format!("+{points}");
        let overhang = half_width(&text) - 0.5;
        let to_the_right = f32::from(board.width - 1 - meal.x);
        let x = (overhang - f32::from(meal.x)).max(0.0) - (overhang - to_the_right).max(0.0);
        let height = 1.0 + RISE * eased(progress.0);
        Self { text, centre: xy(x, if meal.y < 2 { height } else { -height }), progress }
    }

    pub fn reach(&self) -> Bounds {
        Bounds::around(self.centre, xy(half_width(&self.text), 0.48))
    }

    pub fn paint(&self, pen: &mut Pen, palette: &Palette) {
        let pen = &mut pen.faded(ramp(self.progress.0, 1.0, 0.6));
        let floor = palette.ground.floor[0];
        for (extra, color) in [(0.07, floor), (0.0, palette.gold)] {
            number(pen, &self.text, self.centre, FIGURE_HEIGHT, extra, color.into());
        }
    }
}

fn half_width(text: &str) -> f32 {
    text.len() as f32 * ADVANCE * FIGURE_HEIGHT / 2.0 + 0.08
}

fn point_of_impact(way: Direction) -> Vector {
    Vector::from(way) * 0.66
}

pub fn crash_reach(way: Direction, progress: f32) -> Bounds {
    let radius = if progress < 1.0 { BLAST * eased(progress) + 0.8 } else { 0.5 };
    Bounds::around(point_of_impact(way), xy(radius, radius))
}

/// A shock wave and sparks fly out, and a star stays to mark the place.
pub fn crash(pen: &mut Pen, way: Direction, progress: f32, palette: &Palette) {
    let pen = &mut pen.moved(point_of_impact(way), 1.0);
    if progress < 1.0 {
        let radius = BLAST * eased(progress);
        let wave = Outline(Disc(Vector::ZERO, radius), 0.1 * (1.0 - progress));
        pen.faded(0.7 * ramp(progress, 0.7, 0.1)).fill(wave, palette.flash);
        for spark in 0..10 {
            let (speed, color) =
                if spark % 2 == 0 { (1.0, palette.gold) } else { (0.7, palette.danger) };
            let direction = Vector::at_turn(0.03 + spark as f32 / 10.0);
            let front = direction * (0.3 + radius * speed);
            let streak = Stroke(front - direction * (0.45 * (1.0 - progress)), front, 0.07);
            pen.faded(ramp(progress, 1.0, 0.6)).fill(streak, color);
        }
    }
    let size = 0.42 + 0.33 * ramp(progress, 0.4, 0.0);
    let core = if palette.is_monochrome() { white(palette) } else { palette.gold.into() };
    star(&mut pen.moved(Vector::ZERO, size), palette.danger.into());
    star(&mut pen.moved(Vector::ZERO, size * 0.62), core);
}

fn star(pen: &mut Pen, paint: Paint) {
    for ray in 0..4 {
        let length = if ray % 2 == 0 { 1.0 } else { 0.82 };
        let way = Vector::at_turn(0.04 + ray as f32 / 8.0);
        pen.posed(Vector::ZERO, way, 1.0).fill(Oval(Vector::ZERO, xy(length, 0.22)), paint);
    }
}

pub fn confetti_reach(at: Vector) -> Bounds {
    Bounds::around(at, xy(0.33, 0.33))
}

/// A slip of paper that spins, and turns over so that its darker back shows.
pub fn confetti(pen: &mut Pen, at: Vector, turns: f32, color: Color) {
    let flip = Vector::at_turn(1.7 * turns).x;
    let slip = Rectangle(Bounds::around(Vector::ZERO, xy(0.24, 0.04 + 0.12 * flip.abs())), 0.03);
    let paint = Paint::from(color).darker(if flip < 0.0 { 0.25 } else { 0.0 });
    pen.posed(at, Vector::at_turn(turns), 1.0).fill(slip, paint);
}
