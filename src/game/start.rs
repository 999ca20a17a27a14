use std::cmp::Reverse;

use super::board::Board;
use super::geometry::{Direction, Point, Size};
use super::random::{Random, Stream};

/// A snake before its first move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    /// Tail first.
    pub cells: Vec<Point>,
    pub heading: Direction,
    /// Segments still to grow, one a move.
    pub growth: u16,
}

impl Start {
    /// A snake of one cell, so that it fits any maze, which grows to `length`. It heads right or,
    /// where that is blocked, down the longest clear run.
    pub fn coiled(board: &Board, head: Point, length: u16) -> Self {
        let heading = match board.floor_toward(head, Direction::Right) {
            Some(_) => Direction::Right,
            None => longest_run(board, head),
        };
        Self { cells: vec![head], heading, growth: length - 1 }
    }

    pub fn head(&self) -> Point {
        *self.cells.last().expect("a snake has a head")
    }

    /// The start of a second snake: this one turned by half a circle, or as near to that as the
    /// walls allow. `None` where the board has no room for two.
    pub fn rival(&self, board: &Board) -> Option<Self> {
        let mirror = |cell| board.size().mirror(cell);
        let floor = board.reachable(&self.cells);
        let vacant = &floor[self.cells.len()..];
        let cells: Vec<Point> = self.cells.iter().copied().map(mirror).collect();
        let separation = |head: Point| head.distance(self.head()).min(4);
        let target = mirror(self.head());
        let heading = self.heading.opposite();
        let has_as_much_room = run(board, target, heading) >= run(board, self.head(), self.heading);
        // A head in the middle of a maze would start face to face with its image.
        let is_crowded = cells.len() == 1 && separation(target) < 4;
        if cells.iter().all(|cell| vacant.contains(cell)) && has_as_much_room && !is_crowded {
            return Some(Self { cells, heading, growth: self.growth });
        }
        let room = |head| run(board, head, longest_run(board, head));
        let head = *vacant.iter().min_by_key(|&&head| {
            (Reverse(separation(head)), Reverse(room(head).min(4)), head.distance(target))
        })?;
        let growth = self.growth + self.cells.len() as u16 - 1;
        Some(Self { cells: vec![head], heading: longest_run(board, head), growth })
    }
}

/// The number of floor cells straight ahead. More than 12 make no difference at the start.
fn run(board: &Board, from: Point, direction: Direction) -> usize {
    board.floor_ahead(from, direction).take(12).count()
}

fn longest_run(board: &Board, from: Point) -> Direction {
    let longest = Direction::ALL.into_iter().max_by_key(|&direction| run(board, from, direction));
    longest.expect("there are four directions")
}

/// Where a mode puts its snake on an open field.
#[derive(Clone, Copy, Debug)]
pub enum Placement {
    MiddleRow,
    Centre,
    TopLeft,
    Upright,
    Anywhere,
}

impl Placement {
    /// The snake's length once it has grown, on a board that has room for it.
    pub fn length(self) -> u16 {
        match self {
            Self::MiddleRow | Self::TopLeft => 3,
            Self::Centre => 5,
            Self::Upright => 8,
            Self::Anywhere => 1,
        }
    }

    /// The snake, moved or shortened so that it fits with a free cell ahead.
    pub fn fit(self, size: Size, seed: u64) -> Start {
        let Size { width, height } = size;
        let cells = match self {
            Self::MiddleRow => row(Point::new((width / 4).max(2), height / 2)),
            Self::Centre => vec![Point::new(width / 2, height / 2)],
            Self::TopLeft => row(Point::new(3.min(width - 2), 2)),
            Self::Upright => {
                (1..=8.min(height - 1)).rev().map(|y| Point::new(8.min(width - 2), y)).collect()
            }
            Self::Anywhere => vec![size.point(Random::new(seed, Stream::Start).below(size.area()))],
        };
        let growth = if cells.len() == 1 { self.length() - 1 } else { 0 };
        Start { cells, heading: Direction::Right, growth }
    }

    /// The first of two snakes: in the upper half, so that its mirror image passes below it.
    pub fn fit_for_two(self, size: Size) -> Start {
        let cells = row(Point::new((size.width / 5).max(2), (size.height - 1) / 3));
        Start { cells, heading: Direction::Right, growth: self.length().saturating_sub(3) }
    }
}

fn row(head: Point) -> Vec<Point> {
    (head.x - 2..=head.x).map(|x| Point::new(x, head.y)).collect()
}
