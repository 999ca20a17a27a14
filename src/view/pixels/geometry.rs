//! Points and rectangles, measured in board cells. The y axis points down.

use std::hash::{Hash, Hasher};
use std::ops::{Add, Mul, Neg, Sub};

use crate::game::Direction;
use crate::view::angle::{cosine, sine};

/// An `f32` that can be hashed, and so be part of a strip's key.
#[derive(Clone, Copy, Debug)]
pub struct Real(pub f32);

impl Hash for Real {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.to_bits().hash(state);
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vector {
    pub x: f32,
    pub y: f32,
}

pub const fn xy(x: f32, y: f32) -> Vector {
    Vector { x, y }
}

impl Vector {
    pub const ZERO: Self = xy(0.0, 0.0);

    /// One step in the direction that lies so many whole turns clockwise from the right.
    pub fn at_turn(turns: f32) -> Self {
        xy(cosine(turns), sine(turns))
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// With a length of 1, or of 0 if it has no direction.
    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(f32::EPSILON))
    }

    pub fn turned_right(self) -> Self {
        xy(-self.y, self.x)
    }
}

impl From<Direction> for Vector {
    fn from(direction: Direction) -> Self {
        let (x, y) = direction.offset();
        xy(x as f32, y as f32)
    }
}

impl Hash for Vector {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (Real(self.x), Real(self.y)).hash(state);
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        xy(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        xy(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Vector {
    type Output = Self;

    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl Mul<f32> for Vector {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        xy(self.x * factor, self.y * factor)
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Bounds {
    pub min: Vector,
    pub max: Vector,
}

impl Bounds {
    /// The cell whose centre is at zero.
    pub const CELL: Self = Self::new(-0.5, -0.5, 0.5, 0.5);

    pub const fn new(left: f32, top: f32, right: f32, bottom: f32) -> Self {
        Self { min: xy(left, top), max: xy(right, bottom) }
    }

    pub fn around(centre: Vector, radii: Vector) -> Self {
        Self { min: centre - radii, max: centre + radii }
    }

    /// Just large enough to hold `point` too.
    pub fn with(self, point: Vector) -> Self {
        Self {
            min: xy(self.min.x.min(point.x), self.min.y.min(point.y)),
            max: xy(self.max.x.max(point.x), self.max.y.max(point.y)),
        }
    }

    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - xy(margin, margin), max: self.max + xy(margin, margin) }
    }

    /// With one side moved outwards.
    pub fn extended(mut self, side: Direction, distance: f32) -> Self {
        match side {
            Direction::Up => self.min.y -= distance,
            Direction::Down => self.max.y += distance,
            Direction::Left => self.min.x -= distance,
            Direction::Right => self.max.x += distance,
        }
        self
    }

    /// With each of these sides moved outwards.
    pub fn extended_on(self, sides: Sides, distance: f32) -> Self {
        sides.iter().fold(self, |bounds, side| bounds.extended(side, distance))
    }

    pub fn centre(self) -> Vector {
        (self.min + self.max) * 0.5
    }

    pub fn size(self) -> Vector {
        self.max - self.min
    }
}

/// Some of the four sides of a cell.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Sides(u8);

impl Sides {
    pub fn new(up: bool, down: bool, left: bool, right: bool) -> Self {
        let bit = |has: bool, side: Direction| u8::from(has) << side as u8;
        let vertical = bit(up, Direction::Up) | bit(down, Direction::Down);
        Self(vertical | bit(left, Direction::Left) | bit(right, Direction::Right))
    }

    /// The sides of a cell whose neighbours pass a test.
    pub fn toward((x, y): (i32, i32), test: impl Fn((i32, i32)) -> bool) -> Self {
        Self::new(test((x, y - 1)), test((x, y + 1)), test((x - 1, y)), test((x + 1, y)))
    }

    pub fn is_within(self, others: Self) -> bool {
        self.0 & !others.0 == 0
    }

    pub fn contains(self, side: Direction) -> bool {
        self.0 & 1 << side as u8 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&side| self.contains(side))
    }
}

impl FromIterator<Direction> for Sides {
    fn from_iter<I: IntoIterator<Item = Direction>>(sides: I) -> Self {
        Self(sides.into_iter().fold(0, |bits, side| bits | 1 << side as u8))
    }
}

/// Goes from 0 to 1 as `value` goes from `from` to `to`, and no further.
pub fn ramp(value: f32, from: f32, to: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}

/// A `ramp` that starts and ends gently.
pub fn smooth_ramp(value: f32, from: f32, to: f32) -> f32 {
    let part = ramp(value, from, to);
    part * part * (3.0 - 2.0 * part)
}
