//! The cells that a snake can use, and which of them are one move apart.

use super::job::Meter;
use super::tiling::Spare;
use crate::game::{Direction, Grid, Point, Position, Size, Tile};

pub struct Floor {
    pub size: Size,
    /// In row order, without the spare.
    pub cells: Vec<Point>,
    pub spare: Option<Spare>,
    /// In the order of `Direction::ALL`.
    neighbours: Grid<[Option<Point>; 4]>,
}

impl Floor {
    pub async fn new(position: &Position, spare: Option<Spare>, meter: &Meter) -> Self {
        let size = position.board.size();
        let mut is_usable = Grid::from_fn(size, |cell| !position.stops(0, cell));
        if let Some(spare) = spare {
            is_usable[spare.cell] = false;
        }
        let cells: Vec<Point> = size.points().filter(|&cell| is_usable[cell]).collect();
        meter.count(size.area()).await;
        let mut neighbours = Grid::filled(size, [None; 4]);
        for &cell in &cells {
            meter.count(1).await;
            let sides = &mut neighbours[cell];
            for (index, way) in Direction::ALL.into_iter().enumerate() {
                // A portal can lead back to the same cell, or to one that is a neighbour anyway.
                let is_new = |&to: &Point| to != cell && !sides.contains(&Some(to));
                let side = position.board.neighbour(cell, way).filter(|&to| is_usable[to]);
                sides[index] = side.filter(is_new);
            }
        }
        Self { size, cells, spare, neighbours }
    }

    /// The neighbour in each direction, in the order of `Direction::ALL`.
    pub fn sides(&self, cell: Point) -> [Option<Point>; 4] {
        self.neighbours[cell]
    }

    pub fn neighbours(&self, cell: Point) -> impl Iterator<Item = Point> {
        self.neighbours[cell].iter().flatten().copied()
    }

    pub fn are_neighbours(&self, cell: Point, other: Point) -> bool {
        self.neighbours[cell].contains(&Some(other))
    }

    /// The cell of the floor for a cell of the board. The spare counts as its corner.
    pub fn without_spare(&self, cell: Point) -> Point {
        self.spare.filter(|spare| spare.cell == cell).map_or(cell, |spare| spare.corner)
    }

    /// The cell of the board to enter for a cell of the floor. It is the spare if food lies there.
    pub fn cell_to_enter(&self, cell: Point, position: &Position) -> Point {
        let is_wanted =
            |spare: &Spare| spare.corner == cell && position.tile(spare.cell) == Tile::Food;
        self.spare.filter(is_wanted).map_or(cell, |spare| spare.cell)
    }

    pub fn has_food(&self, cell: Point, position: &Position) -> bool {
        position.tile(self.cell_to_enter(cell, position)) == Tile::Food
    }

    pub fn has_snake(&self, cell: Point, position: &Position) -> bool {
        let spare = self.spare.filter(|spare| spare.corner == cell).map(|spare| spare.cell);
        spare.into_iter().chain([cell]).any(|cell| position.tile(cell) == Tile::Snake(0))
    }

    pub fn head(&self, position: &Position) -> Point {
        self.without_spare(position.snakes[0].head())
    }

    /// The snake on this floor, tail first.
    pub fn body(&self, position: &Position) -> Vec<Point> {
        position.snakes[0].body().iter().map(|&cell| self.without_spare(cell)).collect()
    }
}
