//! Cuts across the cycle on the way to the food.
//!
//! A cut that simply left cells behind would be a gamble: a run of meals could bring the head up
//! to the tail while they are still empty. So a cut is made only where the skipped cells close
//! into a ring that can be merged back into the cycle beyond the food.

use super::cycle::Cycle;
use super::lanes::Lanes;
use crate::game::{Grid, Point, Position};

pub struct Shortcut {
    cycle: Cycle,
    /// The free cells that the cycle passes up to the next meal, the meal first.
    stretch: Vec<Point>,
    /// Each cell's index in `stretch`, left stale when the cell drops out.
    index: Grid<usize>,
}

impl Shortcut {
    pub fn new(lanes: &Lanes, cycle: Cycle) -> Self {
        Self { cycle, stretch: Vec::new(), index: Grid::filled(lanes.size, 0) }
    }

    /// Makes the longest safe cut from the head, if there is one, and returns the next cell.
    pub fn next(&mut self, lanes: &Lanes, position: &Position) -> Point {
        let head = lanes.stand_in(position.snakes[0].head());
        if self.stretch.is_empty() {
            self.look_ahead(lanes, position);
        }
        let mut landings: Vec<usize> =
            lanes.neighbours(head).filter_map(|cell| self.index_of(cell)).collect();
        landings.sort_unstable();
        for landing in landings {
            if let Some((inside, outside)) = self.seam(landing, lanes, position) {
                self.cycle.exchange(head, self.stretch[landing + 1]);
                self.cycle.exchange(inside, outside);
                self.stretch.truncate(landing + 1);
                break;
            }
        }
        self.stretch.pop();
        self.cycle.next(head)
    }

    fn look_ahead(&mut self, lanes: &Lanes, position: &Position) {
        let snake = &position.snakes[0];
        let tail = lanes.stand_in(snake.tail());
        for cell in self.cycle.after(lanes.stand_in(snake.head())).take_while(|&cell| cell != tail)
        {
            self.stretch.push(cell);
            if lanes.has_food(cell, position) {
                break;
            }
        }
        self.stretch.reverse();
        for (index, &cell) in self.stretch.iter().enumerate() {
            self.index[cell] = index;
        }
    }

    fn index_of(&self, cell: Point) -> Option<usize> {
        Some(self.index[cell]).filter(|&index| self.stretch.get(index) == Some(&cell))
    }

    /// A cell that a cut to `landing` skips and a free cell beyond the meal, such that the two
    /// can exchange successors.
    fn seam(&self, landing: usize, lanes: &Lanes, position: &Position) -> Option<(Point, Point)> {
        let skipped = &self.stretch[landing + 1..];
        if skipped.len() < 4 || !lanes.touch(skipped[0], skipped[skipped.len() - 1]) {
            return None;
        }
        let is_beyond = |cell| self.index_of(cell).is_none() && !lanes.has_snake(cell, position);
        skipped.windows(2).find_map(|pair| {
            let (inside, next) = (pair[1], pair[0]);
            let fits =
                |&cell: &Point| is_beyond(cell) && lanes.touch(inside, self.cycle.next(cell));
            lanes.neighbours(next).find(fits).map(|outside| (inside, outside))
        })
    }
}
