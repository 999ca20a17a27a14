//! How soon the snake could eat on each cell.

use crate::game::{Grid, Point};
use crate::players::autopilot::timetable::{Time, Timetable};

/// Cells in the order of the first move on which the snake could eat there.
///
/// It is an estimate, and mostly too low. It assumes that the snake can always wait until a cell
/// is free or a conflict is nearly over, and that the route never gets in its own way.
pub struct MealTimes<'a> {
    timetable: &'a Timetable<'a>,
    allowance: u32,
    now: Time,
    seen: Grid<bool>,
    /// A bucket queue: for each time, the latest of a chain of `visits`.
    due: Vec<Option<u32>>,
    visits: Vec<Visit>,
}

#[derive(Clone, Copy)]
struct Visit {
    cell: Point,
    /// When the head can be there, which may be long before it can eat there.
    arrival: Time,
    earlier: Option<u32>,
}

impl<'a> MealTimes<'a> {
    /// Looks as far as `horizon`. A conflict may go on for `allowance` moves after a meal.
    pub fn new(timetable: &'a Timetable, allowance: u32, horizon: Time) -> Self {
        let lanes = timetable.lanes;
        let seen = Grid::filled(lanes.size, false);
        let due = vec![None; horizon as usize + 1];
        let visits = Vec::with_capacity(2 * lanes.cells.len());
        let mut meal_times = Self { timetable, allowance, now: 0, seen, due, visits };
        meal_times.schedule(timetable.head, 0, 0);
        meal_times
    }

    fn schedule(&mut self, cell: Point, arrival: Time, meal: Time) {
        if let Some(latest) = self.due.get_mut(meal as usize) {
            let earlier = latest.replace(self.visits.len() as u32);
            self.visits.push(Visit { cell, arrival, earlier });
        }
    }

    fn next_unseen(&mut self) -> Option<Visit> {
        loop {
            let latest = self.due.get_mut(self.now as usize)?;
            let Some(entry) = latest.map(|index| self.visits[index as usize]) else {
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

impl Iterator for MealTimes<'_> {
    type Item = (Point, Time);

    fn next(&mut self) -> Option<Self::Item> {
        let Visit { cell, arrival, .. } = self.next_unseen()?;
        let timetable = self.timetable;
        for exit in timetable.lanes.exits(cell) {
            if !self.seen[exit.to] {
                let arrival = timetable.free_at[exit.to].max(arrival + 1);
                let allowed = timetable.conflict(exit, arrival).saturating_sub(self.allowance);
                self.schedule(exit.to, arrival, self.now.max(arrival).max(allowed));
            }
        }
        Some((cell, self.now))
    }
}
