//! Links between neighbouring cells, at most two to a cell.
//!
//! Once every cell has two, the links form closed loops. A single loop is a Hamiltonian cycle.

use crate::game::{Grid, Point};
use crate::players::autopilot::floor::Floor;
use crate::players::autopilot::job::Meter;

/// How the search for a new link came to a cell: `from` links to `via`, which lets go of the cell.
#[derive(Clone, Copy)]
struct Step {
    from: Point,
    via: Point,
}

pub struct Links<'a> {
    pub floor: &'a Floor,
    /// How many cells have been visited so far. Callers add their own visits.
    pub work: usize,
    /// The index in `Direction::ALL` of the side that is tried first for a new link.
    pub first_side: usize,
    cells: Grid<Cell>,
    /// The cells that the latest call of `add_link` came to, nearest first.
    reached: Vec<Point>,
}

#[derive(Clone, Copy, Default)]
struct Cell {
    links: [Option<Point>; 2],
    /// Which of the links must stay.
    is_pinned: [bool; 2],
    is_left_out: bool,
    reached_by: Option<Step>,
}

impl<'a> Links<'a> {
    pub fn new(floor: &'a Floor) -> Self {
        // Trying left and right first gives long straight rows, which are easy to cut across.
        const LEFT: usize = 2;
        let cells = Grid::filled(floor.size, Cell::default());
        Self { floor, work: 0, first_side: LEFT, cells, reached: Vec::new() }
    }

    /// The cells that a cell is linked to.
    pub fn of(&self, cell: Point) -> impl Iterator<Item = Point> + use<> {
        self.cells[cell].links.into_iter().flatten()
    }

    /// Like `of`, without the pinned links.
    pub fn loose(&self, cell: Point) -> impl Iterator<Item = Point> + use<> {
        let Cell { links, is_pinned, .. } = self.cells[cell];
        links.into_iter().zip(is_pinned).filter_map(|(link, is_pinned)| link.filter(|_| !is_pinned))
    }

    pub fn are_linked(&self, cell: Point, other: Point) -> bool {
        self.cells[cell].links.contains(&Some(other))
    }

    /// How many more links a cell needs.
    pub fn missing(&self, cell: Point) -> usize {
        if self.is_left_out(cell) { 0 } else { 2 - self.of(cell).count() }
    }

    pub fn is_left_out(&self, cell: Point) -> bool {
        self.cells[cell].is_left_out
    }

    /// Both cells must be missing a link.
    pub fn link(&mut self, first: Point, second: Point) {
        self.replace(first, None, Some(second));
        self.replace(second, None, Some(first));
    }

    pub fn unlink(&mut self, first: Point, second: Point) {
        self.replace(first, Some(second), None);
        self.replace(second, Some(first), None);
    }

    fn replace(&mut self, cell: Point, old: Option<Point>, new: Option<Point>) {
        let slot = self.slot(cell, old);
        self.cells[cell].links[slot] = new;
    }

    fn slot(&self, cell: Point, link: Option<Point>) -> usize {
        let links = self.cells[cell].links;
        links.iter().position(|&other| other == link).expect("the cell has this link or this room")
    }

    /// Says whether `add_link` has to leave a link alone.
    pub fn set_pinned(&mut self, first: Point, second: Point, is_pinned: bool) {
        for (cell, other) in [(first, second), (second, first)] {
            let slot = self.slot(cell, Some(other));
            self.cells[cell].is_pinned[slot] = is_pinned;
        }
    }

    /// Gives up on a cell, and takes its links away.
    pub fn leave_out(&mut self, cell: Point) {
        self.of(cell).for_each(|other| self.unlink(cell, other));
        self.cells[cell].is_left_out = true;
    }

    /// Undoes `leave_out`. The cell is then missing both of its links.
    pub fn take_back(&mut self, cell: Point) {
        self.cells[cell].is_left_out = false;
    }

    /// Gives one more link to a cell, and to some other cell that is missing one. Other links may
    /// move to make room, but no cell ends up with fewer. This is an augmenting path, as in the
    /// search for a maximum matching.
    ///
    /// On a floor that can be coloured like a chessboard, failure proves that the cells cannot all
    /// have two links. With portals or an odd side that wraps, a way may be overlooked.
    pub async fn add_link(&mut self, start: Point, meter: &Meter) -> bool {
        for cell in self.reached.drain(..) {
            self.cells[cell].reached_by = None;
        }
        self.reach(start, Step { from: start, via: start });
        let mut visited = 0;
        while let Some(&from) = self.reached.get(visited) {
            visited += 1;
            self.work += 2;
            meter.count(2).await;
            let mut sides = self.floor.sides(from);
            sides.rotate_left(self.first_side);
            for via in sides.into_iter().flatten() {
                if self.are_linked(from, via) {
                    continue;
                }
                if self.missing(via) > usize::from(via == start) && self.relink(from, via) {
                    return true;
                }
                for cell in self.loose(via) {
                    if self.cells[cell].reached_by.is_none() {
                        self.reach(cell, Step { from, via });
                    }
                }
            }
        }
        false
    }

    /// After `add_link` has failed, the cells that could give up a link to its cell, nearest first.
    pub fn competitors(&self) -> &[Point] {
        &self.reached[1..]
    }

    fn reach(&mut self, cell: Point, step: Step) {
        self.cells[cell].reached_by = Some(step);
        self.reached.push(cell);
    }

    /// Links `last` to `end`, and moves the links along the way that led to `last`. Fails if the
    /// way uses a pair of cells twice, which takes a floor with loops of odd length.
    fn relink(&mut self, last: Point, end: Point) -> bool {
        let mut added = vec![[last, end]];
        let mut removed = Vec::new();
        let mut cell = last;
        while let Some(Step { from, via }) = self.cells[cell].reached_by.filter(|s| s.from != cell)
        {
            removed.push([via, cell]);
            added.push([from, via]);
            cell = from;
        }
        if !removed.is_empty() && self.has_repeat(added.iter().chain(&removed)) {
            return false;
        }
        removed.into_iter().for_each(|[first, second]| self.unlink(first, second));
        added.into_iter().for_each(|[first, second]| self.link(first, second));
        true
    }

    fn has_repeat<'p>(&self, pairs: impl Iterator<Item = &'p [Point; 2]>) -> bool {
        let indices = pairs.map(|pair| pair.map(|cell| self.floor.size.index(cell)));
        let mut pairs: Vec<_> = indices.map(|[a, b]| (a.min(b), a.max(b))).collect();
        pairs.sort_unstable();
        pairs.windows(2).any(|pair| pair[0] == pair[1])
    }

    /// The cells of a closed loop, beginning with two that are linked.
    pub fn around(&self, first: Point, second: Point) -> impl Iterator<Item = Point> {
        let onward = move |&(cell, next): &(Point, Point)| {
            let after = self.of(next).find(|&after| after != cell)?;
            (next != first).then_some((next, after))
        };
        std::iter::successors(Some((first, second)), onward).map(|(cell, _)| cell)
    }
}
