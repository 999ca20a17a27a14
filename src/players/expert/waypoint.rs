//! Where to head for on a board so large that the food or the door may be outside the window.

use super::bitboard::Cell;
use super::window::Window;
use crate::game::{Direction, Grid, Point, Position};

/// Bounds the work of finding a way. On an open field, these are the cells within 45 moves.
const MOST_CELLS: usize = 4000;

/// The last cell in the window on the way to a target, which may be the target itself.
///
/// Where the target is not found, the way leads to the cell that looks closest to it.
pub fn toward(position: &Position, head: Point, target: Point, window: &Window) -> Cell {
    if !window.is_partial() {
        return window.cell(target);
    }
    let board = &position.board;
    let mut seen = Grid::filled(board.size(), false);
    seen[head] = true;
    let mut found = vec![Reached { point: head, waypoint: window.cell(head), has_left: false }];
    let mut visited = 0;
    while let Some(&from) = found.get(visited)
        && found.len() < MOST_CELLS
        && from.point != target
    {
        // A way through a portal is of no use, as the search cannot see where it comes out.
        for point in Direction::ALL.into_iter().filter_map(|way| board.adjacent(from.point, way)) {
            let is_floor = !position.tile(point).is_solid();
            if (is_floor || point == target) && !seen[point] {
                seen[point] = true;
                let cell = window.cell(point);
                let has_left = from.has_left || cell == Cell::BEYOND;
                let waypoint = if has_left { from.waypoint } else { cell };
                found.push(Reached { point, waypoint, has_left });
            }
        }
        visited += 1;
    }
    let closest = found.iter().min_by_key(|found| board.distance(found.point, target));
    closest.expect("the head has been found").waypoint
}

#[derive(Clone, Copy)]
struct Reached {
    point: Point,
    waypoint: Cell,
    /// Whether the way to this point has been outside the window.
    has_left: bool,
}
