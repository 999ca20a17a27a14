//! How many moves a puzzle still needs at the least. The snake's body is left out of it, so the
//! figure is never too high, and that is what makes the solver's answer a shortest one.

use std::collections::{HashMap, VecDeque};

use crate::game::{Board, Grid, Point, Position, Twist};

/// Each measured apple costs a table as large as the board. With more, apples are only counted.
const MOST_MEASURED_APPLES: usize = u64::BITS as usize;
const UNREACHABLE: u32 = u32::MAX;

pub struct Estimator {
    to_door: Grid<u32>,
    /// Each apple with the moves from every cell to it. Empty where there are too many.
    apples: Vec<(Point, Grid<u32>)>,
    /// `least_after_a_meal` for each set of apples that has come up, as one bit for each apple.
    known_sets: HashMap<u64, u32>,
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
        let measured = if start.food.len() <= MOST_MEASURED_APPLES { &start.food[..] } else { &[] };
        Some(Self {
            to_door,
            apples: measured.iter().map(|&apple| (apple, distances(board, apple))).collect(),
            known_sets: HashMap::new(),
            flips: start.rules.twists.contains(Twist::Flip),
        })
    }

    pub fn least_moves(&mut self, position: &Position) -> u32 {
        let head = position.snakes[0].head();
        let count = position.food.len() as u32;
        if count == 0 {
            return self.to_door[head];
        }
        if self.apples.is_empty() {
            return count + 1;
        }
        let mut left = 0;
        let mut nearest = UNREACHABLE;
        for (index, (apple, to_apple)) in self.apples.iter().enumerate() {
            if position.food.contains(apple) {
                left |= 1 << index;
                nearest = nearest.min(to_apple[head]);
            }
        }
        if self.flips {
            // After a meal the head may be anywhere, so the next apple may be one move away.
            return nearest + count;
        }
        if !self.known_sets.contains_key(&left) {
            self.known_sets.insert(left, self.least_after_a_meal(left));
        }
        nearest + self.known_sets[&left]
    }

    /// The moves from the first of these apples, through the others, to the door. No such route is
    /// shorter than the least tree that joins the apples, and the way from the nearest to the door.
    fn least_after_a_meal(&self, set: u64) -> u32 {
        let members = (0..self.apples.len()).filter(|index| set & (1 << index) != 0);
        // Each apple that is not in the tree yet, with its distance from the tree.
        let mut outside: Vec<(usize, u32)> = members.map(|index| (index, UNREACHABLE)).collect();
        outside[0].1 = 0;
        let mut tree = 0;
        let mut last_leg = UNREACHABLE;
        while let Some(nearest) = (0..outside.len()).min_by_key(|&place| outside[place].1) {
            let (joined, distance) = outside.swap_remove(nearest);
            let (apple, to_apple) = &self.apples[joined];
            tree += distance;
            last_leg = last_leg.min(self.to_door[*apple]);
            for (other, distance) in &mut outside {
                *distance = to_apple[self.apples[*other].0].min(*distance);
            }
        }
        tree + last_leg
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
