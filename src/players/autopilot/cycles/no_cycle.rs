//! Proofs that a floor has no Hamiltonian cycle.

use std::fmt;

use super::links::Links;
use crate::game::{Grid, Point, Position};
use crate::players::autopilot::floor::Floor;
use crate::players::autopilot::job;

/// Why no closed path can visit every cell of the floor exactly once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoCycle {
    /// This cell has fewer than two neighbours.
    DeadEnd(Point),
    /// This cell is the only way between two parts of the floor.
    OneCellDoor(Point),
    /// Every move changes colour on a chessboard, so a cycle needs as many cells of each.
    UnequalColours { more: usize, fewer: usize },
    /// Cells around this one need more neighbours than there are to go round.
    TooFewNeighbours(Point),
}

/// Columns and rows count from 1 at the top left, inside the border.
impl fmt::Display for NoCycle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = |cell: Point| format!("column {}, row {}", cell.x + 1, cell.y + 1);
        match *self {
            Self::DeadEnd(cell) => write!(f, "there is a dead end at {}", place(cell)),
            Self::OneCellDoor(cell) => write!(
                f,
                "the only way between two parts of the floor is one cell wide, at {}",
                place(cell)
            ),
            Self::UnequalColours { more, fewer } => write!(
                f,
                "coloured like a chessboard, the floor has {more} cells of one colour and {fewer} \
                 of the other, and every move changes colour"
            ),
            Self::TooFewNeighbours(cell) => write!(
                f,
                "the cells cannot each have a way in and a way out: they run short at {}",
                place(cell)
            ),
        }
    }
}

/// A proof that the floor has no Hamiltonian cycle. `None` does not mean that it has one.
pub fn why_no_cycle(position: &Position) -> Option<NoCycle> {
    let floor = job::finish(async |meter| Floor::new(position, None, meter).await);
    if let Some(&cell) = floor.cells.iter().find(|&&cell| floor.neighbours(cell).count() < 2) {
        return Some(NoCycle::DeadEnd(cell));
    }
    if let Some(cell) = one_cell_door(&floor) {
        return Some(NoCycle::OneCellDoor(cell));
    }
    // The other two proofs hold only where the floor can be coloured like a chessboard.
    let dark = dark_cells(&floor)?;
    let light = floor.cells.len() - dark;
    if dark != light {
        return Some(NoCycle::UnequalColours { more: dark.max(light), fewer: dark.min(light) });
    }
    let mut links = Links::new(&floor);
    for &cell in &floor.cells {
        while links.missing(cell) > 0 {
            if !job::finish(async |meter| links.add_link(cell, meter).await) {
                return Some(NoCycle::TooFewNeighbours(cell));
            }
        }
    }
    None
}

/// A cut vertex, by Hopcroft and Tarjan's depth-first search. A maze is too deep for recursion.
fn one_cell_door(floor: &Floor) -> Option<Point> {
    let root = *floor.cells.first()?;
    // The depth of each cell in the search, from 1, and the least depth that its branch touches.
    let mut depth = Grid::filled(floor.size, 0);
    let mut least = Grid::filled(floor.size, 0);
    let mut path = vec![root];
    while let Some(&cell) = path.last() {
        if depth[cell] == 0 {
            depth[cell] = path.len();
            least[cell] = path.len();
        }
        if let Some(unseen) = floor.neighbours(cell).find(|&side| depth[side] == 0) {
            if cell == root && floor.neighbours(root).any(|side| depth[side] > 0) {
                return Some(root);
            }
            path.push(unseen);
            continue;
        }
        path.pop();
        least[cell] = floor.neighbours(cell).map(|side| depth[side]).fold(least[cell], usize::min);
        let &parent = path.last()?;
        if parent != root && least[cell] >= depth[parent] {
            return Some(parent);
        }
        least[parent] = least[parent].min(least[cell]);
    }
    None
}

/// How many cells are dark when all neighbours differ in colour. `None` if they cannot.
fn dark_cells(floor: &Floor) -> Option<usize> {
    let mut is_dark = Grid::filled(floor.size, None);
    let mut pending = vec![(*floor.cells.first()?, true)];
    while let Some((cell, wanted)) = pending.pop() {
        match is_dark[cell].replace(wanted) {
            None => pending.extend(floor.neighbours(cell).map(|side| (side, !wanted))),
            Some(earlier) if earlier != wanted => return None,
            Some(_) => {}
        }
    }
    Some(floor.cells.iter().filter(|&&cell| is_dark[cell] == Some(true)).count())
}
