//! A part of the window, in columns and rows.

use crate::game::{Point, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub at: Point,
    pub size: Size,
}

impl Rect {
    /// In the top left corner.
    pub fn of_size(size: Size) -> Self {
        Self { at: Point::new(0, 0), size }
    }

    /// The place in its middle for something of this size, which must fit.
    pub fn centred(self, size: Size) -> Self {
        let x = self.at.x + (self.size.width - size.width) / 2;
        let y = self.at.y + (self.size.height - size.height) / 2;
        Self { at: Point::new(x, y), size }
    }

    /// Every character's place, in row order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        self.size.points().map(move |point| Point::new(self.at.x + point.x, self.at.y + point.y))
    }

    pub fn right(self) -> u16 {
        self.at.x + self.size.width
    }

    pub fn bottom(self) -> u16 {
        self.at.y + self.size.height
    }

    pub fn centre(self) -> Point {
        Point::new(self.at.x + self.size.width / 2, self.at.y + self.size.height / 2)
    }

    pub fn has_point(self, point: Point) -> bool {
        (self.at.x..self.right()).contains(&point.x)
            && (self.at.y..self.bottom()).contains(&point.y)
    }

    pub fn contains(self, other: Self) -> bool {
        self.at.x <= other.at.x
            && self.at.y <= other.at.y
            && other.right() <= self.right()
            && other.bottom() <= self.bottom()
    }

    /// Larger by so many columns and rows on each side, but no larger than `bounds`.
    pub fn grown_within(self, columns: u16, rows: u16, bounds: Self) -> Self {
        let left = self.at.x.saturating_sub(columns).max(bounds.at.x);
        let top = self.at.y.saturating_sub(rows).max(bounds.at.y);
        let right = (self.right() + columns).min(bounds.right());
        let bottom = (self.bottom() + rows).min(bounds.bottom());
        let size = Size::new(right.saturating_sub(left), bottom.saturating_sub(top));
        Self { at: Point::new(left, top), size }
    }

    pub fn overlaps(self, other: Self) -> bool {
        let starts_before_end_of = |a: Self, b: Self| a.at.x < b.right() && a.at.y < b.bottom();
        starts_before_end_of(self, other) && starts_before_end_of(other, self)
    }
}
