use std::fmt;

/// A cell of a grid, counted from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    pub x: u16,
    pub y: u16,
}

impl Point {
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }

    /// `None` beyond the top or the left.
    pub fn shifted(self, (dx, dy): (i32, i32)) -> Option<Self> {
        Some(Self::new(
            self.x.checked_add_signed(dx as i16)?,
            self.y.checked_add_signed(dy as i16)?,
        ))
    }

    /// Moves between two cells, with nothing in the way and no wrapping.
    pub fn distance(self, other: Self) -> u16 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The change in x and y of one move.
    pub const fn offset(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
        }
    }

    pub const fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
        }
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    pub width: u16,
    pub height: u16,
}

impl Size {
    pub const fn new(width: u16, height: u16) -> Self {
        Self { width, height }
    }

    /// Reads `WxH`.
    pub fn parse(text: &str) -> Option<Self> {
        let (width, height) = text.split_once(['x', 'X', '×'])?;
        Some(Self::new(width.trim().parse().ok()?, height.trim().parse().ok()?))
    }

    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    pub const fn contains(self, point: Point) -> bool {
        point.x < self.width && point.y < self.height
    }

    /// The place of a cell in row order.
    pub const fn index(self, point: Point) -> usize {
        point.y as usize * self.width as usize + point.x as usize
    }

    pub const fn point(self, index: usize) -> Point {
        Point::new((index % self.width as usize) as u16, (index / self.width as usize) as u16)
    }

    /// Every cell, in row order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Point::new(x, y)))
    }

    /// How many rings there are from the border to the middle.
    pub fn ring_count(self) -> u16 {
        self.width.min(self.height).div_ceil(2)
    }

    /// The cells that have `depth` others between them and the nearest border, in row order.
    pub fn ring(self, depth: u16) -> impl Iterator<Item = Point> {
        let right = self.width - 1 - depth;
        let bottom = self.height - 1 - depth;
        (depth..=bottom).flat_map(move |y| {
            let stride = if y == depth || y == bottom { 1 } else { (right - depth).max(1) };
            (depth..=right).step_by(stride.into()).map(move |x| Point::new(x, y))
        })
    }

    /// Where a cell lands when the grid is turned by half a circle.
    pub const fn mirror(self, point: Point) -> Point {
        Point::new(self.width - 1 - point.x, self.height - 1 - point.y)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rings_cover_every_cell_once() {
        for size in Size::new(7, 7).points().map(|cell| Size::new(cell.x + 1, cell.y + 1)) {
            let mut cells: Vec<Point> =
                (0..size.ring_count()).flat_map(|depth| size.ring(depth)).collect();
            cells.sort_by_key(|&cell| size.index(cell));
            assert!(cells.into_iter().eq(size.points()), "{size}");
        }
    }
}
