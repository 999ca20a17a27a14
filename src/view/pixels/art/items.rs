//! Food, portals and the door.

use std::f32::consts::TAU;

use super::digits::number;
use super::shades::{black, shadow, white};
use crate::game::Direction::Down;
use crate::view::angle::{sine, turns_to};
use crate::view::palette::Palette;
use crate::view::pixels::geometry::{Bounds, Vector, ramp, xy};
use crate::view::pixels::paint::Paint;
use crate::view::pixels::pen::{Pen, coverage};
use crate::view::pixels::shapes::{Disc, Outline, Oval, Overlap, Rectangle, Shape, Stroke};

/// The leaf stands out above the cell.
pub const APPLE_REACH: Bounds = Bounds::new(-0.5, -0.7, 0.5, 0.5);
pub const GLOW_REACH: Bounds = Bounds::new(-1.0, -1.0, 1.0, 1.0);
/// After so many steps, a portal looks the same again.
pub const PORTAL_SPINS: u8 = 12;

/// The outline of an apple: an oval and its mirror image, which overlap.
#[derive(Clone, Copy)]
struct Fruit;

impl Shape for Fruit {
    fn bounds(&self) -> Bounds {
        Bounds::CELL
    }

    fn distance(&self, point: Vector) -> f32 {
        // It narrows toward the bottom.
        let folded = xy(point.x.abs() + 0.14 * point.y, point.y);
        Oval(xy(0.15, 0.04), xy(0.3, 0.41)).distance(folded)
    }
}

pub fn apple(pen: &mut Pen, is_golden: bool, palette: &Palette) {
    let skin = Paint::from(if is_golden { palette.gold } else { palette.food });
    // In blocks, the leaf must not spill over the cell above.
    let (centre, size) = if pen.is_coarse() { (xy(0.0, 0.09), 0.88) } else { (Vector::ZERO, 1.0) };
    let pen = &mut pen.moved(centre, size);
    if !pen.is_coarse() {
        pen.faded(shadow(palette)).fill(Oval(xy(0.0, 0.36), xy(0.4, 0.13)), Paint::BLACK);
    }
    pen.fill(Stroke(xy(0.0, -0.25), xy(-0.05, -0.52), 0.045), palette.stem);
    pen.fill(Fruit, skin.darker(0.32));
    pen.blur(Overlap(Disc(xy(-0.07, -0.07), 0.42), Fruit), pen.pixel(), skin);
    let glint = Oval(Vector::ZERO, xy(0.13, 0.065));
    pen.posed(xy(-0.22, -0.1), xy(0.45, -1.0), 1.0).faded(0.85).fill(glint, white(palette));
    let leaf = Overlap(Disc(xy(0.0, 0.13), 0.24), Disc(xy(0.0, -0.13), 0.24));
    pen.posed(xy(0.19, -0.49), xy(1.0, -0.5), 1.0).fill(leaf, palette.leaf);
}

fn glow(pen: &mut Pen, palette: &Palette) {
    if pen.is_coarse() || palette.is_monochrome() {
        return;
    }
    let gold = palette.gold.into();
    pen.shade(GLOW_REACH, |point| (gold, 0.5 * ramp(point.length(), 1.0, 0.3).powi(2)));
}

/// A golden apple, in a ring that runs down like a clock.
pub fn bonus(pen: &mut Pen, moves_left: u16, moves: u16, palette: &Palette) {
    let left = f32::from(moves_left) / f32::from(moves.max(1));
    let color = Paint::from(if left < 0.25 { palette.danger } else { palette.gold });
    if pen.is_coarse() {
        // The ring would spill over the neighbours, so a coin counts the moves.
        pen.fill(Disc(Vector::ZERO, 0.48), color.darker(0.3));
        pen.fill(Disc(xy(-0.03, -0.04), 0.42), color);
        return pen.write(&moves_left.to_string(), Vector::ZERO, palette.eye.into(), color);
    }
    glow(&mut pen.faded(0.7), palette);
    let ring = Outline(Disc(Vector::ZERO, 0.68), 0.06);
    let pixel = pen.pixel();
    pen.shade(GLOW_REACH, |point| {
        let turn = 0.5 + turns_to(point.y, point.x);
        let is_left = coverage((turn - left) * TAU * 0.68, pixel);
        (color, coverage(ring.distance(point), pixel) * (0.15 + 0.85 * is_left))
    });
    apple(&mut pen.moved(xy(0.0, 0.03), 0.95), true, palette);
}

/// A whirlpool. Each pair has its own number of arms, so that pairs differ without colour.
pub fn portal(pen: &mut Pen, pair: usize, spin: u8, palette: &Palette) {
    let color = Paint::from(palette.portals[pair]);
    let (hole, bright) = if palette.is_monochrome() {
        (white(palette), color)
    } else {
        (black(palette), color.lighter(0.35))
    };
    if !pen.shows(0.08) {
        pen.fill(Disc(Vector::ZERO, 0.49), color);
        pen.fill(Disc(Vector::ZERO, 0.32), hole);
        return pen.write(["●", "▲", "■", "◆"][pair], Vector::ZERO, color, hole);
    }
    let arms = [3.0, 2.0, 4.0, 1.0][pair];
    let phase = f32::from(spin) / f32::from(PORTAL_SPINS);
    let pixel = pen.pixel();
    pen.shade(Bounds::CELL, |point| {
        let radius = point.length();
        let wave = sine(arms * turns_to(point.x, point.y) + 1.75 * radius + phase);
        let arm = ramp(wave, 0.0, 0.6) * ramp(radius, 0.04, 0.3);
        (hole.mixed(color, 0.85 * arm), coverage(radius - 0.43, pixel))
    });
    pen.fill(Outline(Disc(Vector::ZERO, 0.425), 0.06), color);
    if pen.shows(0.036) {
        pen.fill(Outline(Disc(Vector::ZERO, 0.41), 0.018), bright);
    }
}

/// Round at the top, and square at the foot.
fn arch(inset: f32) -> impl Shape {
    let round = Rectangle(Bounds::CELL.grown(-inset).extended(Down, 1.0), 0.4 - inset);
    Overlap(Rectangle(Bounds::CELL, 0.0), round)
}

/// A gate that bears the number of apples still to eat.
pub fn shut_door(pen: &mut Pen, apples: u32, palette: &Palette) {
    let steel = Paint::from(palette.gate());
    pen.fill(arch(0.0), steel);
    let gate =
        if palette.is_monochrome() { steel } else { Paint::from(palette.danger).darker(0.62) };
    let figures = apples.min(99).to_string();
    if pen.is_coarse() {
        pen.fill(arch(pen.block()), gate);
        return pen.write(&figures, xy(0.0, 0.07), white(palette), gate);
    }
    if !palette.is_monochrome() {
        pen.fill(arch(0.09), gate);
        for x in [-0.22, 0.0, 0.22] {
            let bar = Stroke(xy(x, -0.5), xy(x, 0.5), 0.035);
            pen.faded(0.4).fill(Overlap(bar, arch(0.09)), steel);
        }
    }
    let height = if apples < 10 { 0.52 } else { 0.42 };
    for (extra, paint) in [(0.07, gate), (0.005, white(palette))] {
        number(pen, &figures, xy(0.0, 0.07), height, extra, paint);
    }
}

/// A doorway full of light.
pub fn open_door(pen: &mut Pen, palette: &Palette) {
    glow(pen, palette);
    let gold = Paint::from(palette.gold);
    pen.fill(arch(0.0), gold.darker(0.2));
    pen.fill(arch(0.07), gold);
    pen.fill(arch(0.16), white(palette));
}
