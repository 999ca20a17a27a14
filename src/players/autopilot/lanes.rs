//! Gives each cell of the floor one or two moves, which are called its lanes.
//!
//! ```text
//! a ← b ← e ← f
//! ↓   ↑   ↓   ↑
//! c → d → g → h
//! ```
//!
//! `a c d b` is a block, and so is `e g h f`. Where they touch, `d` and `e` form a *switch*: each
//! may stay in its block (`d → b`, `e → g`) or cross to the other (`d → g`, `e → b`).
//!
//! Never crossing leads round a block. Always crossing leads round a *gap*: the point where four
//! blocks meet, or a whole wall. Blocks and gaps are the *rings*, and a cell lies on one of each.

use super::floor::Floor;
use super::groups::Groups;
use super::job::Meter;
use super::tiling::Tiling;
use crate::game::{Grid, Point, Position, Size};

/// The number of a block or gap.
pub type Ring = u32;

/// A cell's place among the lanes.
#[derive(Clone, Copy)]
pub struct Lane {
    /// The next cell round the block.
    pub stay: Point,
    /// The next cell round the gap. Without a switch it is `stay`.
    pub cross: Point,
    /// The other cell of the switch.
    pub partner: Option<Point>,
    pub block: Ring,
    pub gap: Ring,
}

impl Lane {
    pub fn rings(&self) -> [Ring; 2] {
        [self.block, self.gap]
    }
}

/// Two cells of different blocks, each of which may cross into the other's block.
#[derive(Clone, Copy)]
pub struct Switch {
    pub cells: [Point; 2],
    pub blocks: [Ring; 2],
}

/// A move to a neighbouring cell.
#[derive(Clone, Copy)]
pub struct Move {
    pub from: Point,
    pub to: Point,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// The one exit of a cell that has no switch.
    Only,
    /// Joins this ring: crossing a switch joins another block, and staying joins another gap.
    Joins(Ring),
    OffLane,
}

pub struct Lanes {
    pub size: Size,
    /// The cells that have lanes: all of the floor but the spare.
    pub cells: Vec<Point>,
    pub rings: usize,
    pub floor: Floor,
    pub switches: Vec<Switch>,
    lanes: Grid<Lane>,
    exits: Grid<[Option<Move>; 2]>,
}

impl Lanes {
    pub async fn new(position: &Position, tiling: Tiling, meter: &Meter) -> Self {
        let size = position.board.size();
        let floor = Floor::new(position, tiling.spare, meter).await;
        let unused = |cell| Lane { stay: cell, cross: cell, partner: None, block: 0, gap: 0 };
        let mut lanes = Self {
            size,
            cells: tiling.blocks.concat(),
            rings: tiling.blocks.len(),
            floor,
            switches: Vec::new(),
            lanes: Grid::from_fn(size, unused),
            exits: Grid::filled(size, [None; 2]),
        };
        meter.count(size.area()).await;
        for (block, cells) in (0..).zip(&tiling.blocks) {
            for (&cell, &next) in cells.iter().zip(cells.iter().cycle().skip(1)) {
                lanes.lanes[cell] = Lane { block, ..unused(next) };
            }
        }
        meter.count(size.area()).await;
        lanes.add_switches(meter).await;
        lanes.number_gaps();
        meter.count(size.area()).await;
        lanes.list_exits(meter).await;
        lanes
    }

    /// On a board that wraps, one pair of edges, the seam, gets no more switches than it takes to
    /// connect the blocks. The board then acts like a tube, on which every loop seals something
    /// off. With all four edges open some loops do not, and the planner would avoid them
    /// needlessly.
    async fn add_switches(&mut self, meter: &Meter) {
        let Size { width, height } = self.size;
        let keeps_columns = height > width && self.size.area().is_multiple_of(2);
        let on_seam = |a: Point, b: Point| {
            if keeps_columns { a.x.abs_diff(b.x) > 1 } else { a.y.abs_diff(b.y) > 1 }
        };
        let mut others = Vec::new();
        let mut seam = Vec::new();
        for &cell in &self.cells {
            if let Some(other) = self.oncoming(cell) {
                if on_seam(cell, other) {
                    seam.push((cell, other))
                } else {
                    others.push((cell, other))
                }
            }
            meter.count(1).await;
        }
        let mut connected = Groups::new(self.rings);
        for (a, b) in others.into_iter().chain(seam) {
            let first = self.lanes[a];
            let second = self.lanes[b];
            if first.partner.is_none()
                && second.partner.is_none()
                && (connected.join(first.block, second.block) || !on_seam(a, b))
            {
                self.lanes[a] = Lane { cross: second.stay, partner: Some(b), ..first };
                self.lanes[b] = Lane { cross: first.stay, partner: Some(a), ..second };
                self.switches.push(Switch { cells: [a, b], blocks: [first.block, second.block] });
            }
            meter.count(1).await;
        }
    }

    /// The cell of another block whose move runs beside this cell's, the opposite way.
    fn oncoming(&self, cell: Point) -> Option<Point> {
        let Lane { stay, block, .. } = self.lanes[cell];
        let sides = self.floor.sides(stay).into_iter().zip(self.floor.sides(cell));
        let mut beside = sides.filter_map(|(from, to)| from.zip(to));
        let found = beside
            .find(|&(from, to)| self.lanes[from].stay == to && self.lanes[from].block != block);
        found.map(|(from, _)| from)
    }

    /// Blocks have the first numbers, so 0 marks a cell whose gap has none yet.
    fn number_gaps(&mut self) {
        for &first in &self.cells {
            let mut cell = first;
            let gap = self.rings as Ring;
            self.rings += usize::from(self.lanes[first].gap == 0);
            while self.lanes[cell].gap == 0 {
                self.lanes[cell].gap = gap;
                cell = self.lanes[cell].cross;
            }
        }
    }

    async fn list_exits(&mut self, meter: &Meter) {
        for &cell in &self.cells {
            meter.count(1).await;
            let Lane { stay, cross, partner, .. } = self.lanes[cell];
            let exit = |to, kind| Some(Move { from: cell, to, kind });
            self.exits[cell] = match partner.map(|partner| self.lanes[partner]) {
                Some(Lane { block, gap, .. }) => {
                    [exit(stay, Kind::Joins(gap)), exit(cross, Kind::Joins(block))]
                }
                None => [exit(stay, Kind::Only), None],
            };
        }
    }

    pub fn lane(&self, cell: Point) -> &Lane {
        &self.lanes[cell]
    }

    /// The moves from a cell that keep to the lanes.
    pub fn exits(&self, cell: Point) -> impl Iterator<Item = Move> {
        self.exits[cell].iter().flatten().copied()
    }

    pub fn classify(&self, from: Point, to: Point) -> Move {
        let off_lane = Move { from, to, kind: Kind::OffLane };
        self.exits(from).find(|exit| exit.to == to).unwrap_or(off_lane)
    }
}
