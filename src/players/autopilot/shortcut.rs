//! Cuts across the cycle on the way to the food.
//!
//! A cut that simply left cells behind could lose the game: a run of meals could bring the head up
//! to the tail while they are still empty. So a cut is made only where the skipped cells close
//! into a ring that can be merged back into the cycle beyond the food.

use super::cycle::Cycle;
use super::floor::Floor;
use crate::game::{Grid, Point, Position};

pub struct Shortcut {
    cycle: Cycle,
    /// The free cells that the cycle passes up to the next meal, in reverse order.
    ahead: Vec<Point>,
    /// Each cell's index in `ahead`, which is not reset when the cell drops out.
    index: Grid<usize>,
}

impl Shortcut {
    pub fn new(floor: &Floor, cycle: Cycle) -> Self {
        Self { cycle, ahead: Vec::new(), index: Grid::filled(floor.size, 0) }
    }

    pub fn cycle(&self) -> &Cycle {
        &self.cycle
    }

    /// Goes round the other way from now on.
    pub fn reverse(&mut self, head: Point) {
        self.cycle.reverse(head);
        self.forget_way_ahead();
    }

    /// Must be called before the snake makes a move that `next` did not choose.
    pub fn forget_way_ahead(&mut self) {
        self.ahead.clear();
    }

    /// Makes the longest safe cut from the head, if there is one, and returns the next cell.
    pub fn next(&mut self, floor: &Floor, position: &Position) -> Point {
        let head = floor.head(position);
        if self.ahead.is_empty() {
            self.look_ahead(floor, position);
        }
        let mut landings: Vec<usize> =
            floor.neighbours(head).filter_map(|cell| self.index_of(cell)).collect();
        landings.sort_unstable();
        for landing in landings {
            if let Some((inside, outside)) = self.splice(landing, floor, position) {
                self.cycle.exchange(head, self.ahead[landing + 1]);
                self.cycle.exchange(inside, outside);
                self.ahead.truncate(landing + 1);
                break;
            }
        }
        self.ahead.pop();
        self.cycle.next(head)
    }

    fn look_ahead(&mut self, floor: &Floor, position: &Position) {
        let tail = floor.without_spare(position.snakes[0].tail());
        for cell in self.cycle.after(floor.head(position)).take_while(|&cell| cell != tail) {
            self.ahead.push(cell);
            if floor.has_food(cell, position) {
                break;
            }
        }
        self.ahead.reverse();
        for (index, &cell) in self.ahead.iter().enumerate() {
            self.index[cell] = index;
        }
    }

    fn index_of(&self, cell: Point) -> Option<usize> {
        Some(self.index[cell]).filter(|&index| self.ahead.get(index) == Some(&cell))
    }

    /// A cell that a cut to `landing` skips and a free cell beyond the meal, such that the two
    /// can exchange successors.
    fn splice(&self, landing: usize, floor: &Floor, position: &Position) -> Option<(Point, Point)> {
        let skipped = &self.ahead[landing + 1..];
        if skipped.len() < 4 || !floor.are_neighbours(skipped[0], skipped[skipped.len() - 1]) {
            return None;
        }
        let is_beyond = |cell| {
            self.cycle.contains(cell)
                && self.index_of(cell).is_none()
                && !floor.has_snake(cell, position)
        };
        skipped.windows(2).find_map(|pair| {
            let inside = pair[1];
            let next = pair[0];
            let fits = |&cell: &Point| {
                is_beyond(cell) && floor.are_neighbours(inside, self.cycle.next(cell))
            };
            floor.neighbours(next).find(fits).map(|outside| (inside, outside))
        })
    }
}
