//! How many moves a puzzle still needs at the least. The snake's body is left out of it, so the
//! figure is never too high, and that is what makes the solver's answer a shortest one.

use std::collections::VecDeque;

use crate::game::{Board, Grid, Point, Position, Twist};

/// Each apple that is measured doubles the table of tours. Any others are only counted.
const MOST_MEASURED_APPLES: usize = 16;
const UNREACHABLE: u32 = u32::MAX;

/// Some of the measured apples, as one bit for each.
type AppleSet = usize;

struct MeasuredApple {
    at: Point,
    moves_from: Grid<u32>,
}

pub struct Estimator {
    to_door: Grid<u32>,
    apples: Vec<MeasuredApple>,
    /// By set and then by apple: the shortest way from that apple, past the set, to the door.
    tours: Vec<Vec<u32>>,
    flips: bool,
}

impl Estimator {
    /// `None` if walls keep the snake from an apple or from the door.
    pub fn new(start: &Position) -> Option<Self> {
        let board = &start.board;
        let head = start.snakes[0].head();
        let to_door = distances(board, start.door()?.at);
        let to_head = distances(board, head);
        if to_door[head] == UNREACHABLE || start.food.iter().any(|&at| to_head[at] == UNREACHABLE) {
            return None;
        }
        let stride = start.food.len().div_ceil(MOST_MEASURED_APPLES).max(1);
        let measured = start.food.iter().step_by(stride);
        let mut estimator = Self {
            to_door,
            apples: measured
                .map(|&at| MeasuredApple { at, moves_from: distances(board, at) })
                .collect(),
            tours: Vec::new(),
            flips: start.rules.twists.contains(Twist::Flip),
        };
        // A tour is made from those of smaller sets, which come earlier in this order.
        for set in 0..1 << estimator.apples.len() {
            let tours = estimator.apples.iter().map(|apple| estimator.tour(apple.at, set));
            estimator.tours.push(tours.collect());
        }
        Some(estimator)
    }

    pub fn least_moves(&self, position: &Position) -> u32 {
        let head = position.snakes[0].head();
        let count = position.food.len() as u32;
        let mut left: AppleSet = 0;
        for (index, apple) in self.apples.iter().enumerate() {
            left |= AppleSet::from(position.food.contains(&apple.at)) << index;
        }
        if !self.flips || count == 0 {
            return self.tour(head, left).max(count + 1);
        }
        // After a flip the head may be anywhere, so only the way to the next meal is certain.
        // An apple that is not measured may be a single move away.
        if left.count_ones() < count {
            return 1 + count;
        }
        let moves_to_apples = self.members(left).map(|index| self.apples[index].moves_from[head]);
        moves_to_apples.min().expect("an apple is left") + count
    }

    /// The shortest way from a cell, past every apple of a set, to the door.
    fn tour(&self, from: Point, set: AppleSet) -> u32 {
        let by_way_of = |first: usize| {
            let others = set & !(1 << first);
            self.apples[first].moves_from[from] + self.tours[others][first]
        };
        self.members(set).map(by_way_of).min().unwrap_or(self.to_door[from])
    }

    fn members(&self, set: AppleSet) -> impl Iterator<Item = usize> {
        (0..self.apples.len()).filter(move |index| set & (1 << index) != 0)
    }
}

/// The moves between one cell and every other, which are the same in both directions.
fn distances(board: &Board, from: Point) -> Grid<u32> {
    let mut distances = Grid::filled(board.size(), UNREACHABLE);
    distances[from] = 0;
    let mut queue = VecDeque::from([from]);
    while let Some(cell) = queue.pop_front() {
        for exit in board.exits(cell) {
            if distances[exit] == UNREACHABLE {
                distances[exit] = distances[cell] + 1;
                queue.push_back(exit);
            }
        }
    }
    distances
}
