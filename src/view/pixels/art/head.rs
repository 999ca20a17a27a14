//! A snake's head. In its own measure it faces along x.

use super::body::ghost_paint;
use super::shades::{black, white};
use crate::view::palette::{Color, Palette};
use crate::view::pixels::geometry::{Bounds, Real, Vector, xy};
use crate::view::pixels::paint::Paint;
use crate::view::pixels::pen::Pen;
use crate::view::pixels::shapes::{Disc, Outline, Oval, Overlap, Polyline, Rectangle, Stroke};
use crate::view::scene::Face;

const SKULL: Oval = Oval(xy(0.02, 0.0), xy(0.56, 0.45));
/// It is fuller, to leave room around the eyes.
const SKULL_IN_BLOCKS: Rectangle = Rectangle(Bounds::new(-0.5, -0.5, 0.6, 0.5), 0.5);
const EYES: [Vector; 2] = [xy(-0.08, -0.255), xy(-0.08, 0.255)];
const EYE_RADIUS: f32 = 0.195;
const RIM: f32 = 0.05;
/// How far the tongue gets beyond the snout.
const TONGUE_LENGTH: f32 = 0.42;
const TONGUE: [u8; 3] = [255, 92, 120];
const THROAT: [u8; 3] = [84, 12, 32];

#[derive(Clone, Hash)]
pub struct Head {
    pub at: Vector,
    pub facing: Vector,
    /// It is less than 1 for a head that is going away through a portal or the door.
    pub size: Real,
    pub face: Face,
    pub color: Color,
    pub is_hollow: bool,
    /// Where it looks, in its own measure.
    pub gaze: Vector,
    /// How far the mouth is open, from 0 to 1.
    pub gape: Real,
    /// How far the tongue is out, from 0 to 1.
    pub tongue: Real,
}

/// A head that goes straight keeps within its row or column of cells.
pub fn reach(at: Vector, facing: Vector, tongue: f32) -> Bounds {
    let slant = (facing.x * facing.y).abs();
    let radius = |part: f32| 0.5 + 0.11 * part.abs() + 0.16 * slant;
    let skull = Bounds::around(at, xy(radius(facing.x), radius(facing.y)));
    if tongue > 0.0 { skull.with(at + facing * (0.62 + TONGUE_LENGTH)) } else { skull }
}

impl Head {
    pub fn paint(&self, pen: &mut Pen, palette: &Palette) {
        if pen.is_coarse() {
            return self.paint_in_blocks(pen, palette);
        }
        let ink = Paint::from(self.color);
        let skin = if self.is_hollow { white(palette) } else { ink };
        let rim = if palette.is_monochrome() { ink } else { ink.darker(0.45) };
        let Oval(centre, radii) = SKULL;

        let pen = &mut pen.posed(self.at, self.facing, self.size.0);
        if self.tongue.0 > 0.0 {
            tongue(pen, self.tongue.0, palette);
        }
        pen.fill(SKULL, rim);
        for eye in EYES {
            pen.fill(Disc(eye, EYE_RADIUS + RIM), rim);
        }
        let rim_width = if self.is_hollow { 2.0 * RIM } else { RIM };
        pen.fill(Oval(centre, radii - xy(rim_width, rim_width)), skin);
        self.snout(pen, rim, palette);
        for eye in EYES {
            self.eye(&mut pen.moved(eye, 1.0), skin, palette);
        }
    }

    fn gape(&self) -> f32 {
        if self.face == Face::Happy { 0.6 } else { self.gape.0 }
    }

    fn snout(&self, pen: &mut Pen, rim: Paint, palette: &Palette) {
        let gape = self.gape();
        if gape == 0.0 {
            for side in [-0.1, 0.1] {
                pen.fill(Disc(xy(0.4, side), 0.04), rim);
            }
            return;
        }
        let mouth = Oval(xy(0.52, 0.0), xy(0.06 + 0.34 * gape, 0.16 + 0.22 * gape));
        let Oval(centre, radii) = SKULL;
        let lips = Oval(centre, radii - xy(0.03, 0.03));
        if palette.is_monochrome() {
            let throat = if self.is_hollow { black(palette) } else { white(palette) };
            return pen.fill(Overlap(mouth, lips), throat);
        }
        pen.fill(Overlap(mouth, lips), THROAT);
        pen.fill(Overlap(Oval(xy(0.5, 0.0), xy(0.16, 0.11) * gape), lips), TONGUE);
        for side in [-1.0, 1.0] {
            let root = xy(0.52 - 0.3 * gape, 0.17 * side);
            pen.faded(gape).fill(Stroke(root, root + xy(0.08, 0.0), 0.035), Paint::WHITE);
        }
    }

    fn eye(&self, pen: &mut Pen, skin: Paint, palette: &Palette) {
        let (light, dark) = (white(palette), black(palette));
        let is_shut = matches!(self.face, Face::Happy | Face::Asleep);
        let lid = if palette.is_monochrome() { light } else { skin };
        pen.fill(Disc(Vector::ZERO, EYE_RADIUS), if is_shut { lid } else { light });
        // The lines of a face are drawn upright, whichever way the head points.
        let upright = xy(self.facing.x, -self.facing.y);
        match self.face {
            Face::Awake | Face::Hungry => {
                let pupil = self.gaze * 0.075;
                pen.fill(Disc(pupil, 0.12), dark);
                pen.posed(pupil, upright, 1.0).fill(Disc(xy(-0.04, -0.045), 0.035), light);
            }
            Face::Dead => {
                for slope in [-0.1, 0.1] {
                    pen.fill(Stroke(xy(-0.1, -slope), xy(0.1, slope), 0.038), dark);
                }
            }
            Face::Happy => {
                let arch = [xy(-0.13, 0.06), xy(-0.06, -0.05), xy(0.06, -0.05), xy(0.13, 0.06)];
                pen.posed(Vector::ZERO, upright, 1.0).fill(Polyline(&arch, 0.042), dark);
            }
            Face::Asleep => {
                let lash = [xy(-0.14, -0.02), xy(-0.06, 0.05), xy(0.06, 0.05), xy(0.14, -0.02)];
                pen.posed(Vector::ZERO, upright, 1.0).fill(Polyline(&lash, 0.038), dark);
            }
        }
    }
}

/// The head in block characters. Eyes above one another would touch the floor and be lost in it,
/// so they stay side by side, and a head that faces left or right is seen from the side. An
/// outline would leave no room for a face, so the head of a hollow snake is solid.
impl Head {
    fn paint_in_blocks(&self, pen: &mut Pen, palette: &Palette) {
        let pen = &mut pen.moved(self.at, self.size.0);
        // In one ink, an open mouth would run into the pupils.
        let gape = if palette.is_monochrome() { 0.0 } else { self.gape() };
        let sideways = self.facing.x;
        let turned = &mut pen.posed(Vector::ZERO, self.facing, 1.0);
        turned.fill(SKULL_IN_BLOCKS, self.color);
        // Seen from the side, the mouth lies below the eyes.
        let mouth = &mut turned.moved(xy(0.0, (0.2 + 0.04 * gape) * sideways), 1.0);
        if self.tongue.0 > 0.0 {
            tongue_in_blocks(mouth, self.tongue.0, palette);
        }
        if gape > 0.0 {
            let radii = xy(0.08, 0.1) + (xy(0.26, 0.14) + xy(0.24, -0.08) * sideways.abs()) * gape;
            let lips = Disc(xy(0.06, -0.24 * sideways), 0.53);
            mouth.fill(Overlap(Oval(xy(0.58, 0.0), radii), lips), THROAT);
            let tongue = Oval(xy(0.52, 0.05 * sideways), radii * (0.55 * gape));
            mouth.fill(Overlap(tongue, lips), TONGUE);
        }
        // At rest, this puts the eyes in the middle of the cell's width.
        let between_eyes = xy(0.1 * sideways, -(0.1 + 0.16 * gape) * sideways.abs());
        self.eyes_in_blocks(&mut pen.moved(between_eyes, 1.0), palette);
    }

    /// Each pupil is made of whole blocks, which no fitting can lose.
    fn eyes_in_blocks(&self, pen: &mut Pen, palette: &Palette) {
        let block = pen.block();
        // These measures are in blocks. `spare` is the white of an eye, beside and above its pupil.
        let head = block.recip().round();
        let pupil = if head < 7.0 { 1.0 } else { 2.0 };
        let apart = (2.0 * ((0.43 * head + head - pupil) / 2.0).round() - head + pupil).max(2.0);
        let to_halves = |blocks: f32| (2.0 * blocks).round() / 2.0;
        let spare = xy(
            to_halves(0.36 * head - pupil).min(apart - pupil - 0.5).max(0.5),
            if head < 10.0 { 1.0 } else { 2.0 },
        );
        let gaze = self.facing * self.gaze.x + self.facing.turned_right() * self.gaze.y;
        let gaze =
            if self.face.is_playing() && !palette.is_monochrome() { gaze } else { Vector::ZERO };
        // A level gaze has its white above, like a lid.
        let above = (spare.y * (0.55 + 0.45 * gaze.y)).round();
        let shift = xy((0.49 * spare.x * gaze.x).round() - apart / 2.0, above - spare.y / 2.0);
        let first = pen.snapped(shift * block, pupil);
        let square = Bounds::around(Vector::ZERO, xy(pupil, pupil) * 0.5);
        let dark = if palette.is_monochrome() { white(palette) } else { black(palette) };
        let skin = self.color.into();
        for (across, outwards) in [(0.0, 0.01), (apart, -0.01)] {
            let pen = &mut pen.moved(first + xy(across * block, 0.0), block);
            match self.face {
                Face::Dead => pen.write("×", Vector::ZERO, dark, skin),
                Face::Happy => pen.write("^", Vector::ZERO, dark, skin),
                Face::Asleep => pen.write("-", Vector::ZERO, dark, skin),
                Face::Awake | Face::Hungry => {
                    if !palette.is_monochrome() {
                        let left = to_halves(spare.x * (0.5 + 0.5 * gaze.x) + outwards);
                        let min = square.min - xy(left, above);
                        let eye = Bounds { min, max: min + square.size() + spare };
                        pen.fill(Rectangle(eye, if head < 9.0 { 0.0 } else { 1.5 }), Paint::WHITE);
                    }
                    pen.fill(Rectangle(square, 0.0), dark);
                }
            }
        }
    }
}

fn tongue_paint(palette: &Palette) -> Paint {
    if palette.is_monochrome() { black(palette) } else { TONGUE.into() }
}

/// A row of whole blocks, and two more for the fork.
fn tongue_in_blocks(pen: &mut Pen, out: f32, palette: &Palette) {
    let block = pen.block();
    let tip = (TONGUE_LENGTH * out / block).round() as u8;
    let pen = &mut pen.moved(pen.snapped(xy(0.6 - block / 2.0, 0.0), 1.0), block);
    let fork = [-1.0, 1.0].map(|side| xy(tip.into(), side)).into_iter().filter(|_| tip > 1);
    for at in (1..tip.max(2)).map(|along| xy(along.into(), 0.0)).chain(fork) {
        pen.fill(Rectangle(Bounds::around(at, xy(0.5, 0.5)), 0.0), tongue_paint(palette));
    }
}

fn tongue(pen: &mut Pen, out: f32, palette: &Palette) {
    let color = tongue_paint(palette);
    let tip = 0.53 + TONGUE_LENGTH * out;
    let fork = xy(tip - 0.14, 0.0);
    pen.fill(Stroke(xy(0.3, 0.0), fork, 0.045), color);
    pen.fill(Polyline(&[xy(tip, -0.1), fork, xy(tip, 0.1)], 0.035), color);
}

pub fn ghost(pen: &mut Pen, palette: &Palette) {
    let paint = ghost_paint(palette);
    pen.fill(SKULL, paint);
    for eye in EYES {
        pen.fill(Disc(eye, 0.14), palette.ground.floor[0]);
        pen.fill(Outline(Disc(eye, 0.17), 0.035), paint.mixed(palette.flash.into(), 0.2));
    }
}
