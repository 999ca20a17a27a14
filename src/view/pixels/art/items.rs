//! Food, portals and the door.

use std::f32::consts::TAU;

use super::digits::{number, number_in_blocks};
use super::shades::{black, shadow, white};
use crate::game::Direction::Down;
use crate::view::angle::{sine, turns_to};
use crate::view::palette::Palette;
use crate::view::pixels::geometry::{Bounds, Vector, ramp, xy};
use crate::view::pixels::paint::Paint;
use crate::view::pixels::pen::{Pen, coverage};
use crate::view::pixels::shapes::{
    Disc, InQuadrants, Outline, Oval, Overlap, Rectangle, Shape, Stroke,
};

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
    if pen.is_coarse() {
        return apple_in_blocks(pen, skin, palette);
    }
    pen.faded(shadow(palette)).fill(Oval(xy(0.0, 0.36), xy(0.4, 0.13)), Paint::BLACK);
    pen.fill(Stroke(xy(0.0, -0.25), xy(-0.05, -0.52), 0.045), palette.stem);
    pen.fill(Fruit, skin.darker(0.32));
    pen.blur(Overlap(Disc(xy(-0.07, -0.07), 0.42), Fruit), pen.pixel(), skin);
    let glint = Oval(Vector::ZERO, xy(0.13, 0.065));
    pen.posed(xy(-0.22, -0.1), xy(0.45, -1.0), 1.0).faded(0.85).fill(glint, white(palette));
    let leaf = Overlap(Disc(xy(0.0, 0.13), 0.24), Disc(xy(0.0, -0.13), 0.24));
    pen.posed(xy(0.19, -0.49), xy(1.0, -0.5), 1.0).fill(leaf, palette.leaf);
}

/// It keeps within its cell. The small parts are whole blocks, so it looks the same in every row.
fn apple_in_blocks(pen: &mut Pen, skin: Paint, palette: &Palette) {
    let block = pen.block();
    let top = -0.5 + block * (0.17 / block).round().max(1.0);
    let below_leaf = Rectangle(Bounds::new(-0.5, top, 0.5, 0.5), 0.0);
    let fruit = Overlap(below_leaf, Oval(xy(0.0, 0.07), xy(0.45, 0.43)));
    pen.fill(fruit, if palette.is_monochrome() { skin } else { skin.darker(0.3) });
    pen.fill(Overlap(fruit, Disc(xy(-0.1, -0.06), 0.47)), skin);
    let mut blocks = |at: Vector, size: Vector, paint: Paint| {
        let min = pen.snapped(at, 1.0) - xy(0.5, 0.5) * block;
        pen.fill(Rectangle(Bounds { min, max: min + size * block }, 0.0), paint);
    };
    let is_large = block < 0.13;
    let stalk = xy(-0.01, top - block / 2.0);
    // In one ink the glint has the floor's colour, and near the edge it would be a bite.
    let glint = if palette.is_monochrome() { xy(-0.11, 0.01) } else { xy(-0.22, -0.05) };
    blocks(glint, xy(1.0, if is_large { 2.0 } else { 1.0 }), white(palette));
    blocks(stalk, xy(1.0, if is_large { 2.0 } else { 1.0 }), palette.stem.into());
    let leaf = xy(if block < 0.18 { 2.0 } else { 1.0 }, 1.0);
    blocks(stalk + xy(block, 0.0), leaf, palette.leaf.into());
    if top > -0.5 + 1.5 * block {
        blocks(stalk + xy(2.0, -1.0) * block, leaf, palette.leaf.into());
    }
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

/// A whirlpool. Each pair has its own number of arms, besides its colour.
pub fn portal(pen: &mut Pen, pair: usize, spin: u8, palette: &Palette) {
    let color = Paint::from(palette.portals[pair]);
    let (hole, bright) = if palette.is_monochrome() {
        (white(palette), color)
    } else {
        (black(palette), color.lighter(0.35))
    };
    if pen.is_coarse() || palette.is_monochrome() {
        return plain_portal(pen, pair, color, hole);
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
    pen.fill(Outline(Disc(Vector::ZERO, 0.41), 0.018), bright);
}

/// In blocks or in one colour, whirls look alike. So pairs differ by what lies in the ring.
fn plain_portal(pen: &mut Pen, pair: usize, color: Paint, hole: Paint) {
    let block = if pen.is_coarse() { pen.block() } else { 0.2 };
    if block < 0.15 {
        pen.fill(Disc(Vector::ZERO, 0.5), color);
        pen.fill(Disc(Vector::ZERO, 0.38), hole.mixed(color, 0.4));
        pen.fill(Disc(Vector::ZERO, 0.27), hole);
    } else {
        // A thin ring would be lumpy, with the floor and the hole in the same characters.
        pen.fill(InQuadrants(Disc(Vector::ZERO, 0.5), pen.block()), color);
        pen.fill(InQuadrants(Disc(Vector::ZERO, 0.31), pen.block()), hole);
    }
    // The edges of the core lie between blocks.
    let thin = 0.5 - block * (0.44 / block).floor();
    let cores = [Some(xy(thin, thin)), None, Some(xy(thin, 0.4)), Some(xy(0.4, thin))];
    if let Some(radii) = cores[pair] {
        pen.fill(Rectangle(Bounds::around(Vector::ZERO, radii), 0.0), color);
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
        // The dark red of the fine picture would be a grey among 256 colours.
        let gate =
            if palette.is_monochrome() { gate } else { Paint::from(palette.food).darker(0.6) };
        pen.fill(arch(pen.block()), gate);
        return number_in_blocks(pen, &figures, white(palette), gate);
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
    if pen.is_coarse() {
        pen.fill(arch(0.0), gold);
        if pen.block() < 0.15 && !palette.is_monochrome() {
            pen.fill(arch(pen.block()), gold.lighter(0.6));
            return pen.fill(arch(2.0 * pen.block()), white(palette));
        }
        return pen.fill(arch(pen.block()), white(palette));
    }
    pen.fill(arch(0.0), gold.darker(0.2));
    pen.fill(arch(0.07), gold);
    pen.fill(arch(0.16), white(palette));
}
