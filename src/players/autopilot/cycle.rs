//! A closed path. If it passes through every cell, a snake that lies along it wins by following it.

use super::floor::Floor;
use super::groups::Groups;
use super::lanes::{Lanes, Switch};
use crate::game::{Grid, Point};

#[derive(Clone)]
pub struct Cycle {
    /// A cell that is not on the cycle leads to itself.
    next: Grid<Point>,
    length: usize,
}

impl Cycle {
    /// A cycle on the lanes that the body lies along.
    ///
    /// Crossing at a switch merges the two rings that meet there, so any spanning tree of the
    /// blocks gives a cycle. The tree takes the switches that the body has crossed, and avoids
    /// those that it has passed by.
    pub fn through(lanes: &Lanes, body: &[Point]) -> Option<Self> {
        let is_on_lane = |step: &[Point]| lanes.exits(step[0]).any(|exit| exit.to == step[1]);
        if !body.windows(2).all(is_on_lane) {
            return None;
        }
        let mut crossed = Vec::new();
        let mut is_passed = Grid::filled(lanes.size, false);
        for step in body.windows(2) {
            let lane = lanes.lane(step[0]);
            let Some(partner) = lane.partner else { continue };
            if step[1] == lane.stay {
                is_passed[step[0]] = true;
                is_passed[partner] = true;
            } else {
                let blocks = [lane.block, lanes.lane(partner).block];
                crossed.push(Switch { cells: [step[0], partner], blocks });
            }
        }
        let next = Grid::from_fn(lanes.size, |cell| lanes.lane(cell).stay);
        let mut cycle = Self { next, length: lanes.cells.len() };
        let mut merged = Groups::new(lanes.rings);
        for Switch { cells, blocks } in crossed.iter().chain(&lanes.switches) {
            if !is_passed[cells[0]] && merged.join(blocks[0], blocks[1]) {
                cycle.exchange(cells[0], cells[1]);
            }
        }

        // Every promise of a win rests on this check, whatever proposed the body.
        let length = 1 + cycle.after(body[0]).take_while(|&cell| cell != body[0]).count();
        (length == cycle.length && cycle.holds(body)).then_some(cycle)
    }

    /// The cycle through these cells in this order, if it is one and the body lies along it.
    pub fn checked(floor: &Floor, cells: &[Point], body: &[Point]) -> Option<Self> {
        let mut cycle = Self { next: Grid::from_fn(floor.size, |cell| cell), length: cells.len() };
        for (&cell, &next) in cells.iter().zip(cells.iter().cycle().skip(1)) {
            if cycle.contains(cell) || !floor.are_neighbours(cell, next) {
                return None;
            }
            cycle.next[cell] = next;
        }
        cycle.holds(body).then_some(cycle)
    }

    pub fn length(&self) -> usize {
        self.length
    }

    pub fn contains(&self, cell: Point) -> bool {
        self.next[cell] != cell
    }

    /// Whether a body, given tail first, lies along the cycle and faces the same way.
    pub fn holds(&self, body: &[Point]) -> bool {
        self.contains(body[0]) && body.windows(2).all(|step| self.next(step[0]) == step[1])
    }

    /// Turns the cycle round. Any cell of it will do as the start.
    pub fn reverse(&mut self, start: Point) {
        let mut cell = start;
        let mut next = self.next[start];
        for _ in 0..self.length {
            let after = std::mem::replace(&mut self.next[next], cell);
            cell = next;
            next = after;
        }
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
        let after_first = self.next[first];
        self.next[first] = self.next[second];
        self.next[second] = after_first;
    }
}
