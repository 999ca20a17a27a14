//! Finds a shortest solution of a puzzle, or proves that there is none.
//!
//! It is an A* search over whole positions. It knows no rule of its own: `GameState::successors`
//! says where each move leads.

mod estimate;
pub mod hint;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BinaryHeap, HashSet};

use estimate::Estimator;

use crate::game::{Arrangement, ArrangementMap, Direction, GameState, Point, Setup, Successor};
use crate::levels::campaign::{Stage, puzzle_targets};

/// The most that a search may keep, so that the whole process stays well under 1 GB.
pub const MEMORY_BUDGET_MB: usize = 600;
/// What a position costs beyond its cells: its node, its places in a table and a queue that may
/// both be half empty, and the allocator's share.
const BYTES_PER_POSITION: usize = 240;
/// `is_time_up` is asked once in so many positions.
const TIME_CHECK_INTERVAL: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// No solution has fewer moves than this one.
    Solved(Vec<Direction>),
    Impossible(Obstruction),
    /// The time or the memory ran out first.
    Undecided,
}

/// Why a puzzle has no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstruction {
    /// No moves eat this apple.
    Apple(Point),
    /// Each apple can be eaten, but no run eats more than `most`. One that does leaves `left`.
    ApplesTogether { most: usize, left: Point },
    /// Every apple can be eaten, but the door cannot be reached afterwards.
    DoorAfterApples,
    /// Walls and spikes keep the snake from the door.
    Door,
}

pub fn solve(puzzle: &Setup, is_time_up: impl FnMut() -> bool) -> Verdict {
    solve_from(&GameState::new(puzzle), is_time_up)
}

/// A puzzle's targets, if little work decides it. The limit is not one of time, so that a file
/// gets the same targets on every machine.
pub fn quick_targets(puzzle: &Setup) -> Option<[u64; 2]> {
    const MOST_POSITIONS: usize = 200_000;
    let mut tried = 0;
    let is_too_much = || {
        tried += TIME_CHECK_INTERVAL;
        tried >= MOST_POSITIONS
    };
    match solve(puzzle, is_too_much) {
        Verdict::Solved(moves) => Some(puzzle_targets(moves.len() as u64)),
        Verdict::Impossible(_) => Some(Stage::NO_TARGETS),
        Verdict::Undecided => None,
    }
}

/// Like `solve`, from any position of a puzzle.
fn solve_from(game: &GameState, mut is_time_up: impl FnMut() -> bool) -> Verdict {
    if game.position().outcome.is_some() {
        return Verdict::Solved(Vec::new());
    }
    let mut game = game.clone();
    let estimator = match Estimator::new(game.position()) {
        Ok(estimator) => estimator,
        Err(obstruction) => return Verdict::Impossible(obstruction),
    };
    let mut search = AStar::default();
    search.reach(Arrangement::of(game.position()), None, &estimator);
    let mut tried = 0;
    while let Some(Queued { node, .. }) = search.queue.pop() {
        tried += 1;
        if search.bytes > MEMORY_BUDGET_MB * 1_000_000
            || (tried % TIME_CHECK_INTERVAL == 0 && is_time_up())
        {
            return Verdict::Undecided;
        }
        let successors = game.successors(&search.nodes[node].arrangement);
        for (way, successor) in Direction::ALL.into_iter().zip(successors) {
            match successor {
                Successor::Refused => {}
                Successor::Reached(next) => search.reach(next, Some((node, way)), &estimator),
                // No estimate is below one move, so nothing in the queue can do better.
                Successor::Cleared => {
                    return Verdict::Solved([search.moves_to(node), vec![way]].concat());
                }
            }
        }
    }
    Verdict::Impossible(search.obstruction())
}

/// A position, and a way to it.
struct Node {
    arrangement: Arrangement,
    /// The node before this one, and the move from there.
    origin: Option<(usize, Direction)>,
    moves: u32,
}

/// A node that waits to be tried. The greatest goes first, and fields are compared in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Queued {
    /// No solution through the node has fewer moves.
    least_total: Reverse<u32>,
    moves_made: u32,
    node: usize,
}

#[derive(Default)]
struct AStar {
    nodes: Vec<Node>,
    /// The fewest moves in which each position has been reached.
    fewest_moves: ArrangementMap<u32>,
    queue: BinaryHeap<Queued>,
    bytes: usize,
}

impl AStar {
    /// Queues a position, unless it has been reached as quickly before.
    fn reach(
        &mut self,
        arrangement: Arrangement,
        origin: Option<(usize, Direction)>,
        estimator: &Estimator,
    ) {
        let moves = origin.map_or(0, |(node, _)| self.nodes[node].moves + 1);
        match self.fewest_moves.entry(arrangement.clone()) {
            Entry::Occupied(known) if *known.get() <= moves => return,
            entry => entry.insert_entry(moves),
        };
        self.bytes += BYTES_PER_POSITION + arrangement.heap_size();
        let least_total = Reverse(moves + estimator.least_moves(&arrangement));
        self.queue.push(Queued { least_total, moves_made: moves, node: self.nodes.len() });
        self.nodes.push(Node { arrangement, origin, moves });
    }

    /// How far one can get, once every position has been tried.
    fn obstruction(&self) -> Obstruction {
        let apples = |node: usize| self.nodes[node].arrangement.apples();
        let mut eaten: HashSet<Point> = HashSet::new();
        for (node, Node { origin, .. }) in self.nodes.iter().enumerate() {
            if let &Some((before, _)) = origin {
                // Apples keep their order, so a meal is the first place where the lists differ.
                let kept = apples(before).iter().zip(apples(node)).take_while(|(a, b)| a == b);
                eaten.extend(apples(before).get(kept.count()));
            }
        }
        if let Some(&apple) = apples(0).iter().find(|&apple| !eaten.contains(apple)) {
            return Obstruction::Apple(apple);
        }
        let fewest = (0..self.nodes.len()).map(apples).min_by_key(|left| left.len());
        match fewest.unwrap_or_default() {
            [] => Obstruction::DoorAfterApples,
            all @ &[left, ..] => {
                Obstruction::ApplesTogether { most: apples(0).len() - all.len(), left }
            }
        }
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
