//! When the body gets out of the way, and when it will lie along a cycle again.
//!
//! A body on the lanes lies along a cycle if it never comes back to a ring other than through the
//! switch by which it left. Coming back any other way seals off some cells. That is a *conflict*,
//! and so is a move off the lanes. A conflict ends when the tail leaves the place.

use super::lanes::{Kind, Lanes, Move};
use crate::game::{Grid, Point};

/// A number of moves from now: the next move is 1.
pub type Time = u32;

pub struct Timetable<'a> {
    pub lanes: &'a Lanes,
    pub head: Point,
    /// The length of the snake, with the growth that it still has to come.
    pub length: u32,
    /// The first move that may enter each cell. It is 0 where there is no body.
    pub free_at: Grid<Time>,
    /// The first move on which a meal leaves none of the present conflicts, or 0 if there are none.
    pub conflicts_end: Time,
    /// The segment nearest the head on each ring.
    newest: Vec<Option<Point>>,
}

impl<'a> Timetable<'a> {
    pub fn new(lanes: &'a Lanes, body: &[Point], growth: u32) -> Self {
        let free_at = Grid::filled(lanes.size, 0);
        let newest = vec![None; lanes.rings];
        let mut timetable =
            Self { lanes, head: body[0], length: growth, free_at, conflicts_end: 0, newest };
        timetable.occupy(body[0]);
        body[1..].iter().for_each(|&cell| timetable.grow(cell));
        timetable
    }

    /// Moves the head while the tail stays.
    pub fn grow(&mut self, to: Point) {
        self.conflicts_end =
            self.conflicts_end.max(self.conflict(self.lanes.classify(self.head, to), 1));
        self.occupy(to);
    }

    fn occupy(&mut self, cell: Point) {
        self.head = cell;
        self.length += 1;
        // The tail leaves on move 1, and under either tail rule its cell is safe on move 2.
        self.free_at[cell] = self.length + 1;
        for ring in self.lanes.lane(cell).rings() {
            self.newest[ring as usize] = Some(cell);
        }
    }

    /// When the conflict between the present body and a move made at `time` ends, or 0 if there is
    /// none.
    pub fn conflict(&self, step: Move, time: Time) -> Time {
        match step.kind {
            Kind::Only => 0,
            Kind::OffLane => time + self.length,
            Kind::Joins(ring) => self.newest[ring as usize]
                .filter(|&cell| Some(cell) != self.lanes.lane(step.from).partner)
                .map_or(0, |cell| self.free_at[cell]),
        }
    }
}
