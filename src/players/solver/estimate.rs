//! How many moves a puzzle still needs at the least. The snake's body is left out of it, so the
//! figure is never too high, and that is what makes the solver's answer a shortest one.

use std::collections::VecDeque;

use super::Obstruction;
use crate::game::{Arrangement, Direction, Grid, Point, Position, Tile, Twist};

/// Each apple that is measured doubles the table of tours. Any others are only counted.
const MOST_MEASURED_APPLES: usize = 16;
const UNREACHABLE: u32 = u32::MAX;

/// Some of the measured apples, as one bit for each.
type AppleSet = usize;

struct MeasuredApple {
    at: Point,
    moves_to: Grid<u32>,
}

pub struct Estimator {
    to_door: Grid<u32>,
    apples: Vec<MeasuredApple>,
    /// By set and then by apple: the shortest way from that apple, past the set, to the door.
    tours: Vec<Vec<u32>>,
    flips: bool,
}

impl Estimator {
    /// Fails if walls or spikes keep the snake from an apple or from the door.
    pub fn new(start: &Position) -> Result<Self, Obstruction> {
        let head = start.snakes[0].head();
        let to_head = distances(start, head);
        if let Some(&apple) = start.food.iter().find(|&&at| to_head[at] == UNREACHABLE) {
            return Err(Obstruction::Apple(apple));
        }
        let to_door = distances(start, start.door().expect("a puzzle has a door").at);
        if to_door[head] == UNREACHABLE {
            return Err(Obstruction::Door);
        }
        let stride = start.food.len().div_ceil(MOST_MEASURED_APPLES).max(1);
        let measured = start.food.iter().step_by(stride);
        let mut estimator = Self {
            to_door,
            apples: measured
                .map(|&at| MeasuredApple { at, moves_to: distances(start, at) })
                .collect(),
            tours: Vec::new(),
            flips: start.rules.twists.contains(Twist::Flip),
        };
        // A tour is made from those of smaller sets, which come earlier in this order.
        for set in 0..1 << estimator.apples.len() {
            let tours = estimator.apples.iter().map(|apple| estimator.tour(apple.at, set));
            estimator.tours.push(tours.collect());
        }
        Ok(estimator)
    }

    pub fn least_moves(&self, arrangement: &Arrangement) -> u32 {
        let head = arrangement.head();
        let count = arrangement.apples().len() as u32;
        let mut left: AppleSet = 0;
        for (index, apple) in self.apples.iter().enumerate() {
            left |= AppleSet::from(arrangement.apples().contains(&apple.at)) << index;
        }
        if !self.flips || count == 0 {
            return self.tour(head, left).max(count + 1);
        }
        // After a flip the head may be anywhere, so only the way to the next meal is certain.
        // An apple that is not measured may be a single move away.
        if left.count_ones() < count {
            return 1 + count;
        }
        let moves_to_apples = self.members(left).map(|index| self.apples[index].moves_to[head]);
        moves_to_apples.min().expect("an apple is left").max(1) + count
    }

    /// The shortest way from a cell, past every apple of a set, to the door.
    fn tour(&self, from: Point, set: AppleSet) -> u32 {
        let by_way_of = |first: usize| {
            let others = set & !(1 << first);
            self.apples[first].moves_to[from] + self.tours[others][first]
        };
        self.members(set).map(by_way_of).min().unwrap_or(self.to_door[from])
    }

    fn members(&self, set: AppleSet) -> impl Iterator<Item = usize> {
        (0..self.apples.len()).filter(move |index| set & (1 << index) != 0)
    }
}

/// The fewest moves from every cell to one. With gravity a fall may do any move down, so those
/// cost nothing.
fn distances(start: &Position, to: Point) -> Grid<u32> {
    let mut distances = Grid::filled(start.board.size(), UNREACHABLE);
    distances[to] = 0;
    let mut queue = VecDeque::from([to]);
    while let Some(cell) = queue.pop_front() {
        for way in Direction::ALL {
            let Some(from) = start.board.floor_toward(cell, way.opposite()) else { continue };
            let may_be_a_fall = start.rules.gravity && way == Direction::Down;
            let moves = distances[cell] + u32::from(!may_be_a_fall);
            if moves < distances[from] && start.tile(from) != Tile::Spikes {
                distances[from] = moves;
                if may_be_a_fall { queue.push_front(from) } else { queue.push_back(from) }
            }
        }
    }
    distances
}
