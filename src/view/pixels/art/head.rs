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
const EYES: [Vector; 2] = [xy(-0.08, -0.255), xy(-0.08, 0.255)];
const EYE_RADIUS: f32 = 0.195;
const RIM: f32 = 0.05;
/// How far the tongue gets beyond the snout.
const TONGUE_LENGTH: f32 = 0.42;
const TONGUE: [u8; 3] = [255, 92, 120];
const THROAT: [u8; 3] = [84, 12, 32];

#[derive(Clone, Debug, Hash)]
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
        let ink = Paint::from(self.color);
        let skin = if self.is_hollow { white(palette) } else { ink };
        let rim = if palette.is_monochrome() { ink } else { ink.darker(0.45) };
        let Oval(centre, radii) = SKULL;

        let pen = &mut pen.posed(self.at, self.facing, self.size.0);
        if self.tongue.0 > 0.0 {
            tongue(pen, self.tongue.0, palette);
        }
        if pen.is_coarse() {
            pen.fill(SKULL, ink);
            pen.fill(Oval(centre, radii - xy(pen.block(), pen.block())), skin);
            self.snout(pen, rim, palette);
            return self.eyes_in_blocks(pen, skin, palette);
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

    fn snout(&self, pen: &mut Pen, rim: Paint, palette: &Palette) {
        let gape = if self.face == Face::Happy { 0.6 } else { self.gape.0 };
        if gape == 0.0 {
            if pen.shows(0.08) {
                for side in [-0.1, 0.1] {
                    pen.fill(Disc(xy(0.4, side), 0.04), rim);
                }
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
        if !pen.shows(0.07) {
            return;
        }
        for side in [-1.0, 1.0] {
            let root = xy(0.52 - 0.3 * gape, 0.17 * side);
            pen.faded(gape).fill(Stroke(root, root + xy(0.08, 0.0), 0.035), Paint::WHITE);
        }
    }

    /// Each pupil is made of whole blocks, which no fitting can lose.
    fn eyes_in_blocks(&self, pen: &mut Pen, skin: Paint, palette: &Palette) {
        let (light, dark) = (white(palette), black(palette));
        let block = pen.block();
        let eye_blocks = (2.0 * EYE_RADIUS / block).round();
        let pupil_blocks = (eye_blocks / 2.0).ceil();
        let eyes = EYES.map(|eye| pen.snapped(eye, eye_blocks));
        let glyph = match self.face {
            Face::Awake | Face::Hungry => None,
            Face::Dead => Some("x"),
            Face::Happy => Some("^"),
            Face::Asleep => Some("-"),
        };
        if let Some(glyph) = glyph {
            return EYES.into_iter().for_each(|eye| pen.write(glyph, eye, dark, skin));
        }
        let square = |blocks: f32| {
            let rounding = if blocks > 2.0 { 0.4 * blocks * block } else { 0.0 };
            Rectangle(Bounds::CELL.grown(0.5 * blocks * block - 0.5), rounding)
        };
        for eye in eyes {
            pen.upright(eye).fill(square(eye_blocks), light);
        }
        for eye in eyes {
            // A pupil that cannot lie in the middle of its eye leans toward the snout.
            let lean = xy(0.01, -0.02 * eye.y);
            let play = 0.45 * (eye_blocks - pupil_blocks) * block;
            let pupil = pen.snapped(eye + self.gaze * play + lean, pupil_blocks);
            pen.upright(pupil).fill(square(pupil_blocks), dark);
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

fn tongue(pen: &mut Pen, out: f32, palette: &Palette) {
    let color = if palette.is_monochrome() { black(palette) } else { TONGUE.into() };
    let tip = 0.53 + TONGUE_LENGTH * out;
    let fork = xy(tip - 0.14, 0.0);
    pen.fill(Stroke(xy(0.3, 0.0), fork, 0.045f32.max(0.3 * pen.block())), color);
    pen.fill(
        Polyline(&[xy(tip, -0.1), fork, xy(tip, 0.1)], 0.035f32.max(0.3 * pen.block())),
        color,
    );
}

pub fn ghost(pen: &mut Pen, palette: &Palette) {
    let paint = ghost_paint(palette);
    pen.fill(SKULL, paint);
    for eye in EYES {
        pen.fill(Disc(eye, 0.14), palette.ground.floor[0]);
        pen.fill(Outline(Disc(eye, 0.17), 0.035), paint.mixed(palette.flash.into(), 0.2));
    }
}
