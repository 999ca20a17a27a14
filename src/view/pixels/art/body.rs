//! A snake's body, one cell at a time.

use super::shades::{shadow, white};
use crate::game::Direction;
use crate::view::palette::{Color, Palette};
use crate::view::pixels::geometry::{Bounds, Real, Vector, ramp, smooth_ramp, xy};
use crate::view::pixels::paint::Paint;
use crate::view::pixels::pen::{FADE_DEPTH, Pen, coverage};

/// It leaves a gap between two folds.
const RADIUS: f32 = 0.37;
const TIP_RADIUS: f32 = 0.1;
/// The length over which the tail grows to the full radius.
const TAPER: f32 = 1.8;
/// How much a swallowed meal adds to the radius, and how far to each side it is felt.
const BULGE: f32 = 0.125;
const BULGE_LENGTH: f32 = 0.9;
const RIM: f32 = 0.06;
const SHADOW_DROP: f32 = 0.1;

/// The way through a cell: straight, or a quarter circle around a corner.
#[derive(Clone, Copy, Hash)]
pub struct Course {
    /// The side toward the tail.
    pub from: Direction,
    pub to: Direction,
}

/// A point, seen from a course. Beyond the cell, the course goes straight on.
struct Bearing {
    /// From 0 where the course enters the cell to 1 where it leaves.
    along: f32,
    /// The distance from the course, in the direction of `normal`.
    across: f32,
    normal: Vector,
}

impl Bearing {
    /// The sign of `across` toward the light. That lies along the upper side, or along the left
    /// where the body is upright.
    fn lit_side(&self) -> f32 {
        (-self.normal.x - self.normal.y).clamp(-1.0, 1.0)
    }
}

impl Course {
    fn is_straight(self) -> bool {
        self.to == self.from.opposite()
    }

    /// The point that lies so far along, and the direction there.
    pub fn pose(self, along: f32) -> (Vector, Vector) {
        let (from, to) = (Vector::from(self.from), Vector::from(self.to));
        if along <= 0.0 || self.is_straight() {
            (from * (0.5 - along), -from)
        } else if along >= 1.0 {
            (to * (along - 0.5), to)
        } else {
            let Vector { x: ahead, y: done } = xy(1.0 - along, along).unit();
            ((from * (1.0 - done) + to * (1.0 - ahead)) * 0.5, to * done - from * ahead)
        }
    }

    /// The reverse of `pose`, as a function that is quick enough for every pixel.
    fn bearings(self) -> impl Fn(Vector) -> Bearing {
        let (from, to) = (Vector::from(self.from), Vector::from(self.to));
        let is_straight = self.is_straight();
        move |point| {
            if is_straight {
                let normal = to.turned_right();
                return Bearing { along: point.dot(to) + 0.5, across: point.dot(normal), normal };
            }
            let (done, ahead) = (0.5 - point.dot(from), 0.5 - point.dot(to));
            if done <= 0.0 {
                Bearing { along: done, across: ahead - 0.5, normal: -to }
            } else if ahead <= 0.0 {
                Bearing { along: 1.0 - ahead, across: done - 0.5, normal: -from }
            } else {
                // This ratio is within a twentieth of the true part of the turn, and far cheaper.
                let radius = xy(done, ahead).length();
                let normal = (from * done + to * ahead) * (-1.0 / radius);
                Bearing { along: done / (done + ahead), across: radius - 0.5, normal }
            }
        }
    }
}

#[derive(Clone, Copy, Hash)]
pub enum Skin {
    /// The colours toward the tail and toward the head meet in a chevron.
    Scales {
        colors: [Color; 2],
        is_hollow: bool,
    },
    Ghost,
}

/// The piece of a body in one cell. Its places are counted like `Bearing::along`.
#[derive(Clone, Hash)]
pub struct BodyPart {
    course: Course,
    tip: Real,
    head: Real,
    meal: Option<Real>,
    skin: Skin,
}

impl BodyPart {
    /// What is too far off to show is left out, so that the middle of a body never changes.
    pub fn new(
        course: Course,
        tip: f32,
        head: f32,
        meals: impl Iterator<Item = f32>,
        skin: Skin,
    ) -> Self {
        let is_felt = |meal: &f32| (meal - 0.5).abs() < 0.5 + BULGE_LENGTH;
        let nearer = |a: &f32, b: &f32| (a - 0.5).abs().total_cmp(&(b - 0.5).abs());
        Self {
            course,
            tip: Real(tip.max(-TAPER)),
            head: Real(head.min(1.0 + FADE_DEPTH)),
            meal: meals.filter(is_felt).min_by(nearer).map(Real),
            skin,
        }
    }

    #[inline(always)]
    fn radius(&self, along: f32) -> f32 {
        let thinness = ramp(along - self.tip.0, TAPER, TIP_RADIUS);
        let radius = RADIUS - (RADIUS - TIP_RADIUS) * thinness * thinness;
        match self.meal {
            Some(Real(meal)) => {
                radius + BULGE * smooth_ramp((along - meal).abs(), BULGE_LENGTH, 0.1)
            }
            None => radius,
        }
    }

    fn distance(&self, bearing: &Bearing, radius: f32) -> f32 {
        let beyond_tip = self.tip.0 + TIP_RADIUS - bearing.along;
        let beyond_ends = beyond_tip.max(bearing.along - self.head.0);
        if beyond_ends > 0.0 {
            xy(beyond_ends, bearing.across).length() - radius
        } else {
            bearing.across.abs() - radius
        }
    }

    pub fn paint(&self, pen: &mut Pen, palette: &Palette) {
        let bounds = Bounds::CELL.grown(FADE_DEPTH);
        let bearings = self.course.bearings();
        let pixel = pen.pixel();
        let distance = |point| {
            let bearing = bearings(point);
            self.distance(&bearing, self.radius(bearing.along))
        };
        let Skin::Scales { colors, is_hollow } = self.skin else {
            let ghost = ghost_paint(palette);
            return pen.shade(bounds, |point| (ghost, coverage(distance(point), pixel)));
        };

        // In a bend, a distance along the course is not a true one.
        let trusted = if self.course.is_straight() { 1.0 } else { 0.0 };
        if pen.is_coarse() {
            let bands = Bands::new(colors[1], is_hollow, pen, palette);
            return pen.shade_runs(bounds, |point| {
                let bearing = bearings(point);
                let outside = self.distance(&bearing, self.radius(bearing.along));
                if outside >= 0.0 {
                    return (Paint::BLACK, 0.0, trusted * outside);
                }
                let (color, clearance) = bands.color(&bearing, outside);
                (color, 1.0, trusted * clearance.min(-outside))
            });
        }
        let scales = Scales::new(colors, is_hollow, pixel, palette);
        let darkness = shadow(palette);
        pen.shade_runs(bounds, |point| {
            let bearing = bearings(point);
            let radius = self.radius(bearing.along);
            let outside = self.distance(&bearing, radius);
            // Only the lower side casts a shadow.
            let is_below = bearing.across * bearing.normal.y >= 0.0;
            if outside > pixel / 2.0 + if is_below { SHADOW_DROP } else { 0.0 } {
                return (Paint::BLACK, 0.0, trusted * (outside - pixel / 2.0 - SHADOW_DROP));
            }
            let covered = coverage(outside, pixel);
            if covered == 1.0 {
                return (scales.color(&bearing, radius, outside), 1.0, 0.0);
            }
            // The edge and the shadow under it are painted as one.
            let shaded = darkness * coverage(distance(point - xy(0.0, SHADOW_DROP)), pixel);
            let opacity = covered + shaded * (1.0 - covered);
            (Paint::BLACK.mixed(scales.rim, covered / opacity.max(0.001)), opacity, 0.0)
        });
    }
}

/// A ghost is a little lighter or darker than the floor.
pub fn ghost_paint(palette: &Palette) -> Paint {
    let strength = if palette.has_faint_ghost { 1.0 } else { 0.35 };
    Paint::from(palette.ground.floor[0]).mixed(palette.ghost.into(), strength)
}

/// The colours of a part of a body.
struct Scales {
    behind: Paint,
    ahead: Paint,
    rim: Paint,
    /// In one ink, a line takes the place of the change of colour.
    seam: Option<Paint>,
    pixel: f32,
}

impl Scales {
    fn new(colors: [Color; 2], is_hollow: bool, pixel: f32, palette: &Palette) -> Self {
        let [behind, ahead] = colors.map(Paint::from);
        let light = white(palette);
        if is_hollow {
            Self { behind: light, ahead: light, rim: ahead, seam: Some(ahead), pixel }
        } else if palette.is_monochrome() {
            Self { behind, ahead, rim: ahead, seam: Some(light), pixel }
        } else {
            Self { behind, ahead, rim: behind.mixed(ahead, 0.5).darker(0.42), seam: None, pixel }
        }
    }

    #[inline(always)]
    fn color(&self, bearing: &Bearing, radius: f32, outside: f32) -> Paint {
        let past_chevron = bearing.along + 0.8 * bearing.across.abs() - 0.65;
        let skin = self.ahead.mixed(self.behind, coverage(past_chevron, 1.2 * self.pixel));
        let (skin, rim) = match self.seam {
            Some(seam) => {
                let on_seam = coverage(past_chevron.abs() - 0.05, 1.2 * self.pixel);
                (skin.mixed(seam, on_seam), 1.8 * RIM)
            }
            None => {
                let from_light = (bearing.across / radius - 0.4 * bearing.lit_side()).abs();
                let shaded = skin.darker(0.24 * ramp(from_light, 0.5, 1.3));
                (shaded.lighter(0.3 * ramp(from_light, 0.36, 0.08)), RIM)
            }
        };
        self.rim.mixed(skin, coverage(outside + rim, self.pixel))
    }
}

/// The colours of a part of a body in block characters: a light, a plain and a dark band.
struct Bands {
    colors: [Paint; 3],
    /// Half the width of the middle band, whose edges lie between blocks.
    middle: f32,
    /// The outline of a hollow body, and its width.
    rim: Option<(Paint, f32)>,
}

impl Bands {
    fn new(color: Color, is_hollow: bool, pen: &Pen, palette: &Palette) -> Self {
        let (skin, block) = (Paint::from(color), pen.block());
        let colors = if is_hollow {
            [white(palette); 3]
        } else if palette.is_monochrome() {
            [skin; 3]
        } else {
            [pen.tinted(color, 0.22), skin, pen.tinted(color, -0.22)]
        };
        let middle = 0.5 - (0.38 / block).round() * block;
        Self { colors, middle, rim: is_hollow.then_some((skin, block)) }
    }

    /// The colour at a point of the body, and the distance to the next band.
    #[inline(always)]
    fn color(&self, bearing: &Bearing, outside: f32) -> (Paint, f32) {
        if let Some((rim, width)) = self.rim {
            return (if outside > -width { rim } else { self.colors[1] }, (outside + width).abs());
        }
        let toward_light = bearing.across * bearing.lit_side();
        let beyond_middle = toward_light.abs() - self.middle;
        let band = if beyond_middle <= 0.0 {
            1
        } else if toward_light > 0.0 {
            0
        } else {
            2
        };
        (self.colors[band], beyond_middle.abs())
    }
}
