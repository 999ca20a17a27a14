use std::cmp::Reverse;

use super::board::Board;
use super::geometry::{Direction, Point};

/// A second snake needs to be no further from the first than this.
const AMPLE_SEPARATION: u16 = 4;
/// A second snake needs no more free cells ahead than this.
const AMPLE_RUN: usize = 4;
/// A longer way straight ahead makes no difference at the start.
const LONGEST_RUN: usize = 12;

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
    /// The most cells of a snake that a puzzle draws whole.
    pub const MAX_DRAWN: usize = 32;

    /// A snake that lies on these cells, tail first, and heads away from its neck. There must be
    /// at least two, each beside the next.
    pub fn whole(board: &Board, cells: Vec<Point>) -> Self {
        let &[neck, head] = cells.last_chunk().expect("the snake has a neck");
        let heading = board.direction(neck, head).expect("the head is beside the neck");
        Self { cells, heading, growth: 0 }
    }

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
        let separation = |head: Point| head.distance(self.head()).min(AMPLE_SEPARATION);
        let target = mirror(self.head());
        let heading = self.heading.opposite();
        let has_as_much_room = run(board, target, heading) >= run(board, self.head(), self.heading);
        // A head in the middle of a maze would start face to face with its image.
        let is_crowded = cells.len() == 1 && separation(target) < AMPLE_SEPARATION;
        if cells.iter().all(|cell| vacant.contains(cell)) && has_as_much_room && !is_crowded {
            return Some(Self { cells, heading, growth: self.growth });
        }
        let room = |head| run(board, head, longest_run(board, head));
        let head = *vacant.iter().min_by_key(|&&head| {
            (Reverse(separation(head)), Reverse(room(head).min(AMPLE_RUN)), head.distance(target))
        })?;
        let growth = self.growth + self.cells.len() as u16 - 1;
        Some(Self { cells: vec![head], heading: longest_run(board, head), growth })
    }
}

/// The number of floor cells straight ahead, up to `LONGEST_RUN`.
fn run(board: &Board, from: Point, direction: Direction) -> usize {
    board.floor_ahead(from, direction).take(LONGEST_RUN).count()
}

fn longest_run(board: &Board, from: Point) -> Direction {
    let longest = Direction::ALL.into_iter().max_by_key(|&direction| run(board, from, direction));
    longest.expect("there are four directions")
}
