//! Finds a shortest solution of a puzzle, or proves that there is none.
//!
//! It is an A* search over whole positions. It knows no rule of its own: every move that it tries
//! is made by `GameState::step`.

mod estimate;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BinaryHeap, HashMap};
use std::rc::Rc;

use estimate::Estimator;

use crate::game::{Arrangement, Direction, GameState, Setup};

/// The most that a search may keep, so that the whole process stays well under 1 GB.
pub const MEMORY_BUDGET_MB: usize = 600;
/// What a position costs beyond its cells: its node, its places in a table and a queue that may
/// both be half empty, and the allocator's share.
const BYTES_PER_POSITION: usize = 200;
/// `is_time_up` is asked once in so many positions.
const TIME_CHECK_INTERVAL: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// No solution has fewer moves than this one.
    Solved(Vec<Direction>),
    Impossible,
    /// The time or the memory ran out first.
    Undecided,
}

pub fn solve(puzzle: &Setup, is_time_up: impl FnMut() -> bool) -> Verdict {
    solve_from(&GameState::new(puzzle), is_time_up)
}

/// Like `solve`, from any position of a puzzle.
pub fn solve_from(game: &GameState, mut is_time_up: impl FnMut() -> bool) -> Verdict {
    if game.position().outcome.is_some() {
        return Verdict::Solved(Vec::new());
    }
    let mut game = game.clone();
    let Some(estimator) = Estimator::new(game.position()) else { return Verdict::Impossible };
    let mut search = Search::default();
    search.reach(Arrangement::of(game.position()), None, || 0);
    let mut tried = 0;
    while let Some(Candidate { node, .. }) = search.queue.pop() {
        tried += 1;
        if search.bytes > MEMORY_BUDGET_MB * 1_000_000
            || (tried % TIME_CHECK_INTERVAL == 0 && is_time_up())
        {
            return Verdict::Undecided;
        }
        let arrangement = Rc::clone(&search.nodes[node].arrangement);
        game.arrange(&arrangement);
        for way in Direction::ALL {
            let report = game.step([Some(way), None]);
            if report.refused.is_some() {
                continue;
            }
            // Beside the open door the estimate is exact, so nothing in the queue can do better.
            if report.outcome.is_some() {
                return Verdict::Solved([search.moves_to(node), vec![way]].concat());
            }
            let position = game.position();
            let least_to_go = || estimator.least_moves(position);
            search.reach(Arrangement::of(position), Some((node, way)), least_to_go);
            game.arrange(&arrangement);
        }
    }
    Verdict::Impossible
}

/// A position, and a way to it.
struct Node {
    arrangement: Rc<Arrangement>,
    /// The node before this one, and the move from there.
    origin: Option<(usize, Direction)>,
    moves: u32,
}

/// A node that waits to be tried. The greatest goes first, and fields are compared in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    /// No solution through the node has fewer moves.
    least_total: Reverse<u32>,
    moves_made: u32,
    node: usize,
}

#[derive(Default)]
struct Search {
    nodes: Vec<Node>,
    /// The fewest moves in which each position has been reached.
    fewest_moves: HashMap<Rc<Arrangement>, u32>,
    queue: BinaryHeap<Candidate>,
    bytes: usize,
}

impl Search {
    /// Queues a position, unless it has been reached as quickly before.
    fn reach(
        &mut self,
        arrangement: Arrangement,
        origin: Option<(usize, Direction)>,
        least_to_go: impl FnOnce() -> u32,
    ) {
        let moves = origin.map_or(0, |(node, _)| self.nodes[node].moves + 1);
        let arrangement = Rc::new(arrangement);
        match self.fewest_moves.entry(Rc::clone(&arrangement)) {
            Entry::Occupied(known) if *known.get() <= moves => return,
            entry => entry.insert_entry(moves),
        };
        self.bytes += BYTES_PER_POSITION + arrangement.heap_size();
        let least_total = Reverse(moves + least_to_go());
        self.queue.push(Candidate { least_total, moves_made: moves, node: self.nodes.len() });
        self.nodes.push(Node { arrangement, origin, moves });
    }

    fn moves_to(&self, mut node: usize) -> Vec<Direction> {
        let mut moves = Vec::new();
        while let Some((before, way)) = self.nodes[node].origin {
            moves.push(way);
            node = before;
        }
        moves.reverse();
        moves
    }
}
