//! A closed path through every cell. A snake that lies along it cannot lose by following it.

use super::groups::Groups;
use super::lanes::Lanes;
use crate::game::{Grid, Point};

#[derive(Clone)]
pub struct Cycle {
    next: Grid<Point>,
}

impl Cycle {
    /// A cycle on the lanes that the body lies along.
    ///
    /// Crossing at a switch merges the two rings that meet there, so any spanning tree of the
    /// blocks gives a cycle. The tree takes the switches that the body has crossed, and avoids
    /// those that it has passed by.
    pub fn through(lanes: &Lanes, body: &[Point]) -> Option<Self> {
        let mut crossed = Vec::new();
        let mut passed = Grid::filled(lanes.size, false);
        for step in body.windows(2) {
            let lane = lanes.lane(step[0]);
            if step[1] != lane.stay {
                crossed.push(step[0]);
            } else if let Some(partner) = lane.partner {
                (passed[step[0]], passed[partner]) = (true, true);
            }
        }
        let mut cycle = Self { next: Grid::from_fn(lanes.size, |cell| lanes.lane(cell).stay) };
        let mut merged = Groups::new(lanes.rings);
        for &cell in crossed.iter().chain(&lanes.cells).filter(|&&cell| !passed[cell]) {
            if let Some(partner) = lanes.lane(cell).partner
                && merged.join(lanes.lane(cell).block, lanes.lane(partner).block)
            {
                cycle.exchange(cell, partner);
            }
        }

        // Every promise of a win rests on this check, whatever proposed the body.
        let length = 1 + cycle.after(body[0]).take_while(|&cell| cell != body[0]).count();
        let holds_body = body.windows(2).all(|step| cycle.next(step[0]) == step[1]);
        (length == lanes.cells.len() && holds_body).then_some(cycle)
    }

    pub fn next(&self, cell: Point) -> Point {
        self.next[cell]
    }

    /// The cells that follow one, round and round.
    pub fn after(&self, cell: Point) -> impl Iterator<Item = Point> {
        std::iter::successors(Some(self.next[cell]), |&cell| Some(self.next[cell]))
    }

    /// Gives each of two cells the other's successor, which splits one ring or merges two.
    pub fn exchange(&mut self, first: Point, second: Point) {
        (self.next[first], self.next[second]) = (self.next[second], self.next[first]);
    }
}
