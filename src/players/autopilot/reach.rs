//! Where the head can get to, given that the body moves out of its way.

use std::collections::VecDeque;

use super::growth::full_length;
use crate::game::{Direction, Grid, Point, Position, Random, Tail, Tile};

/// With this many cells to move in, a snake counts as safe. It bounds the work on a large board.
const AMPLE_ROOM: usize = 15_000;
/// In `free_after`, a cell that must not be entered at all.
const NEVER: u32 = u32::MAX;

/// The four directions in a random order. Each order gives its own shortest route.
pub fn shuffled_directions(random: &mut Random) -> [Direction; 4] {
    let mut ways = Direction::ALL;
    for last in 1..ways.len() {
        ways.swap(last, random.below(last + 1));
    }
    ways
}

/// A breadth-first search from the head, which yields the nearest cells first.
///
/// It keeps off the cells that are about to turn solid, and off a second snake.
pub struct Reach<'a> {
    position: &'a Position,
    head: Point,
    /// The order in which neighbours are tried.
    ways: [Direction; 4],
    /// Whether routes end at food. A meal may flip the snake or lay a brick, so a plan ends there.
    stops_at_food: bool,
    /// How often the tail must have moved before each cell may be entered. It is 0 off the body.
    free_after: Grid<u32>,
    /// The last move of the route to each cell that was reached.
    entered_by: Grid<Option<Direction>>,
    /// Cells, each with how often the tail moves on the way there.
    queue: VecDeque<(Point, u32)>,
}

impl<'a> Reach<'a> {
    /// A search for routes that have no meal before their last move.
    pub fn new(position: &'a Position, ways: [Direction; 4]) -> Self {
        Self { ways, stops_at_food: true, ..Self::after(position, &[]) }
    }

    /// The reach once the snake has followed a route.
    pub fn after(position: &'a Position, route: &[Point]) -> Self {
        let size = position.board.size();
        let snake = &position.snakes[0];
        let meals = route.iter().filter(|&&cell| position.tile(cell) == Tile::Food).count();
        let length = (full_length(position) + meals) as u32;
        // In a snake of two the tail is also the neck, which is never safe.
        let lag = u32::from(position.rules.tail == Tail::Fatal || length == 2);
        let mut free_after = Grid::filled(size, 0);
        for (moves, &cell) in (1..=length).rev().zip(snake.body().iter().chain(route).rev()) {
            free_after[cell] = moves + lag;
        }
        let rival = position.snakes.iter().skip(1).flat_map(|rival| rival.body()).copied();
        for cell in position.warnings().chain(rival) {
            free_after[cell] = NEVER;
        }
        let head = route.last().copied().unwrap_or(snake.head());
        Self {
            position,
            head,
            ways: Direction::ALL,
            stops_at_food: false,
            free_after,
            entered_by: Grid::filled(size, None),
            queue: VecDeque::from([(head, 0)]),
        }
    }

    pub fn avoiding(mut self, cells: &[Point]) -> Self {
        cells.iter().for_each(|&cell| self.free_after[cell] = NEVER);
        self
    }

    /// How many cells the head is shut in with. `None` if it is not shut in: it can leave by the
    /// door, or get onto the trail of its own tail, which it can follow for ever.
    pub fn room(mut self) -> Option<usize> {
        let mut cells = 0;
        while let Some(cell) = self.next() {
            let is_trail = self.free_after[cell] > 0 && cell != self.head;
            if is_trail || self.position.tile(cell) == Tile::Door || cells == AMPLE_ROOM {
                return None;
            }
            cells += 1;
        }
        Some(cells)
    }

    /// The cells from the head, which is left out, to a cell that has been reached.
    pub fn route_to(&self, cell: Point) -> Vec<Point> {
        let before =
            |&cell: &Point| self.position.board.neighbour(cell, self.entered_by[cell]?.opposite());
        let backwards = std::iter::successors(Some(cell), before);
        let mut route: Vec<Point> = backwards.take_while(|&cell| cell != self.head).collect();
        route.reverse();
        route
    }
}

impl Iterator for Reach<'_> {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        let (cell, tail_moves) = self.queue.pop_front()?;
        let position = self.position;
        let tile = position.tile(cell);
        if tile == Tile::Door || (tile == Tile::Food && self.stops_at_food) {
            return Some(cell);
        }
        for way in self.ways {
            let Some(next) = position.board.neighbour(cell, way) else { continue };
            if self.entered_by[next].is_some() || next == self.head || position.stops(0, next) {
                continue;
            }
            let eats = position.tile(next) == Tile::Food && self.free_after[next] == 0;
            let tail_moves = tail_moves + u32::from(!eats);
            if self.free_after[next] <= tail_moves {
                self.entered_by[next] = Some(way);
                self.queue.push_back((next, tail_moves));
            }
        }
        Some(cell)
    }
}
