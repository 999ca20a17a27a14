//! A snake's head. In its own measure it faces along x.

use super::body::ghost_paint;
use super::shades::{black, white};
use crate::view::palette::{Color, Palette};
use crate::view::pixels::geometry::{Bounds, Real, Vector, xy};
use crate::view::pixels::paint::Paint;
use crate::view::pixels::pen::Pen;
use crate::view::pixels::shapes::{Disc, Outline, Oval, Overlap, Polyline, Stroke};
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

fn tongue(pen: &mut Pen, out: f32, palette: &Palette) {
    let color = if palette.is_monochrome() { black(palette) } else { TONGUE.into() };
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
