//! How soon the snake could eat on each cell.

use super::{Grid, Time, Timetable};
use crate::game::Point;

/// Cells in the order of the first move on which the snake could eat there.
///
/// It is an estimate, and mostly a hopeful one: the snake can always mark time until a cell is
/// free or a debt is small enough, and is never in its own way.
pub struct Forecast<'a> {
    timetable: &'a Timetable<'a>,
    credit: u32,
    now: Time,
    seen: Grid<bool>,
    /// A bucket queue: for each time, the latest of a chain of `entries`.
    due: Vec<Option<u32>>,
    entries: Vec<Entry>,
}

#[derive(Clone, Copy)]
struct Entry {
    cell: Point,
    /// When the head can be there, which may be long before it can eat there.
    arrival: Time,
    earlier: Option<u32>,
}

impl<'a> Forecast<'a> {
    /// Looks as far as `horizon`. A meal may leave debts that take `credit` more moves to pay.
    pub fn new(timetable: &'a Timetable, credit: u32, horizon: Time) -> Self {
        let lanes = timetable.lanes;
        let (seen, due) = (Grid::filled(lanes.size, false), vec![None; horizon as usize + 1]);
        let entries = Vec::with_capacity(2 * lanes.cells.len());
        let mut forecast = Self { timetable, credit, now: 0, seen, due, entries };
        forecast.schedule(timetable.head, 0, 0);
        forecast
    }

    fn schedule(&mut self, cell: Point, arrival: Time, meal: Time) {
        if let Some(latest) = self.due.get_mut(meal as usize) {
            let earlier = latest.replace(self.entries.len() as u32);
            self.entries.push(Entry { cell, arrival, earlier });
        }
    }

    fn next_unseen(&mut self) -> Option<Entry> {
        loop {
            let latest = self.due.get_mut(self.now as usize)?;
            let Some(entry) = latest.map(|index| self.entries[index as usize]) else {
                self.now += 1;
                continue;
            };
            *latest = entry.earlier;
            if !std::mem::replace(&mut self.seen[entry.cell], true) {
                return Some(entry);
            }
        }
    }
}

impl Iterator for Forecast<'_> {
    type Item = (Point, Time);

    fn next(&mut self) -> Option<Self::Item> {
        let (Entry { cell, arrival, .. }, timetable) = (self.next_unseen()?, self.timetable);
        for exit in timetable.lanes.exits(cell) {
            if !self.seen[exit.to] {
                let arrival = timetable.free_at[exit.to].max(arrival + 1);
                let affordable = timetable.debt(exit, arrival).saturating_sub(self.credit);
                self.schedule(exit.to, arrival, self.now.max(arrival).max(affordable));
            }
        }
        Some((cell, self.now))
    }
}
