//! The seed places pairs of portals. `Board::neighbour` leads through them.

use super::site::{Site, is_just_ahead};
use crate::game::{Board, Direction, Point, Random, Setup, Start, Stream, Twist};

const FLOOR_CELLS_PER_PAIR: usize = 300;
const TRIES_PER_PAIR: usize = 1000;
/// A portal in the open can be entered from every side, so the first tries take nothing less.
const TRIES_IN_THE_OPEN: usize = 500;

/// Adds portals if the rules ask for them and the board has none of its own. A cramped board may
/// get fewer pairs than its size calls for, or none.
pub fn place(setup: &Setup, mut board: Board) -> Board {
    if !setup.rules.twists.contains(Twist::Portals) || !board.portals().is_empty() {
        return board;
    }
    let floor = board.floor_in_row_order(&setup.heads());
    let mut random = Random::new(setup.seed, Stream::Portals);
    // Where two snakes have equal sides, a pair of mirror images keeps them equal.
    let is_mirrored = setup.is_symmetric();
    for _ in 0..(floor.len() / FLOOR_CELLS_PER_PAIR).clamp(1, Board::MAX_PORTAL_PAIRS) {
        let found = (0..TRIES_PER_PAIR).find_map(|tried| {
            let first = random.pick(&floor);
            let second = if is_mirrored { board.size().mirror(first) } else { random.pick(&floor) };
            let pair = [first, second];
            fits(setup, &board, pair, tried < TRIES_IN_THE_OPEN).then_some(pair)
        });
        let pairs: Vec<_> = board.portals().iter().copied().chain(found).collect();
        board = board.with_portals(pairs);
    }
    board
}

fn fits(setup: &Setup, board: &Board, [first, second]: [Point; 2], in_the_open: bool) -> bool {
    let site = Site { board, door: setup.rules.goal.map(|goal| goal.door), reserved: &[] };
    let size = board.size();
    let is_far = first.distance(second) >= (size.width + size.height) / 3;
    let is_in_the_way = |start: &Start, cell: Point| {
        start.cells.contains(&cell) || is_just_ahead(board, start.head(), start.heading, cell)
    };
    let suits = |cell: Point| {
        (!in_the_open || site.is_in_the_open(cell))
            && !setup.starts.iter().any(|start| is_in_the_way(start, cell))
    };
    let beside_first = Site { reserved: &[first], ..site };
    // Every way in must have floor at its way out.
    let leads_to_floor = |side: Direction| {
        site.has_floor_toward(first, side) == beside_first.has_floor_toward(second, side.opposite())
            && board.adjacent(first, side) != Some(second)
    };
    is_far
        && suits(first)
        && suits(second)
        && site.can_spare(first)
        && beside_first.can_spare(second)
        && Direction::ALL.into_iter().all(leads_to_floor)
}
