use std::ops::{Index, IndexMut};

use super::geometry::{Point, Size};

/// A value for each cell of a board.
#[derive(Clone)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self {
        Self { size, values: vec![value; size.area()] }
    }

    pub fn from_fn(size: Size, value: impl FnMut(Point) -> T) -> Self {
        let mut values = Vec::with_capacity(size.area());
        values.extend(size.points().map(value));
        Self { size, values }
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Point) -> &T {
        &self.values[self.size.index(cell)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    fn index_mut(&mut self, cell: Point) -> &mut T {
        &mut self.values[self.size.index(cell)]
    }
}
