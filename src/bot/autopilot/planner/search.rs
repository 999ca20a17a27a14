//! Finds routes to the food, and picks the best of those that are safe.

use std::collections::VecDeque;

use super::beam::{Beam, Goal};
use super::forecast::Forecast;
use super::refuge::Refuge;
use super::value::{Shape, mean_wait};
use super::{Grid, Lanes, Time, Timetable};
use crate::game::{Point, Position};

/// How much longer than the forecast a route may be, at first and if there is none.
const FIRST_SLACK: u32 = 10;
const LAST_SLACK: u32 = 60;
/// How much longer than the shortest route the others may be.
const DETOUR: u32 = 8;
const UNTIDY: f32 = 0.3;
const PER_MOVE: f32 = 0.25;
const MU: f32 = 0.0;

/// Two escapes need room, so credit is limited to this share of the free cells.
const CREDIT_SHARE: f32 = 0.35;
const CREDIT_AREA: f32 = 0.2;
const MAX_CREDIT: u32 = 200;
const HOPE: f32 = 0.5;
const OFF_EXTRA: f32 = 0.0;
/// Routes in debt for which a refuge is sought.
const DEBTORS_TRIED: usize = 3;

// Limits on the work for one meal, which keep a move quick on a large board.
const MAX_WIDTH: usize = 200;
const TIPS_PER_BEAM: usize = 20_000;
const CELLS_RATED: usize = 50_000;
const MAX_RATED: usize = 30;

pub struct Search<'a> {
    position: &'a Position,
    centrality: &'a Grid<f32>,
    body: Vec<Point>,
    timetable: Timetable<'a>,
}

impl<'a> Search<'a> {
    pub fn new(lanes: &'a Lanes, centrality: &'a Grid<f32>, position: &'a Position) -> Self {
        let body = lanes.body(position);
        let timetable = Timetable::new(lanes, &body, position.snakes[0].growth());
        Self { position, centrality, body, timetable }
    }

    /// A route that ends with a meal, and the refuge that makes it safe.
    pub fn best(&self) -> Option<(Vec<Point>, Refuge)> {
        let credit = self.credit();
        let on_credit = || self.best_within(credit, FIRST_SLACK);
        (credit > 0)
            .then(on_credit)
            .flatten()
            .or_else(|| self.best_within(0, FIRST_SLACK))
            .or_else(|| self.best_within(0, LAST_SLACK))
    }

    /// How many moves it may take to pay the debts that the meal leaves.
    fn credit(&self) -> u32 {
        // Two escapes are no defence against two foods.
        if self.position.food.len() > 1 || self.position.snakes[0].growth() > 0 {
            return 0;
        }
        ((CREDIT_SHARE * self.position.free_cells() as f32)
            .min(CREDIT_AREA * self.position.floor_cells as f32) as u32)
            .min(MAX_CREDIT)
    }

    fn best_within(&self, credit: u32, slack: u32) -> Option<(Vec<Point>, Refuge)> {
        let lanes = self.timetable.lanes;
        let routes = self.routes(self.goal(credit, slack)?);
        let mut rated: Vec<_> = routes
            .into_iter()
            .map(|(u, route)| {
                let (c, d) = self.rate(&route);
                (c + MU * u, d, route)
            })
            .collect();
        rated.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut debtors = 0;
        rated.into_iter().find_map(|(_, in_debt, route)| {
            debtors += usize::from(in_debt);
            if in_debt && (credit == 0 || debtors > DEBTORS_TRIED) {
                return None;
            }
            let refuge = Refuge::find(lanes, &self.body_after(&route), self.centrality)?;
            Some((route, refuge))
        })
    }

    fn goal(&self, credit: u32, slack: u32) -> Option<Goal> {
        let Timetable { lanes, length, mut paid_at, .. } = self.timetable;
        if lanes.spare.is_some() {
            // The last lap needs a tail that moves, so pending growth is used up first.
            paid_at = paid_at.max(self.position.snakes[0].growth() + 1);
        }
        let mut forecast = Forecast::new(&self.timetable, credit, lanes.cells.len() as Time);
        let (_, soonest) = forecast.find(|&(cell, _)| lanes.has_food(cell, self.position))?;
        let deadline = soonest.max(paid_at.saturating_sub(credit)) + slack;
        let off_lane = (length as f32) < credit as f32 * (1.0 + OFF_EXTRA);
        Some(Goal {
            distance: self.distances(deadline, off_lane),
            deadline,
            paid_at,
            credit,
            off_lane,
        })
    }

    /// Moves from each cell to the nearest food, over cells that are free in time.
    fn distances(&self, deadline: Time, off_lane: bool) -> Grid<Time> {
        let Timetable { lanes, free_at, .. } = &self.timetable;
        let mut distance = Grid::filled(lanes.size, Time::MAX);
        let mut queue: VecDeque<_> =
            self.position.food.iter().map(|&cell| lanes.stand_in(cell)).collect();
        queue.iter().for_each(|&cell| distance[cell] = 0);
        while let Some(cell) = queue.pop_front() {
            let moves = distance[cell] + 1;
            for from in lanes.neighbours(cell) {
                if distance[from] == Time::MAX
                    && free_at[from] + moves <= deadline
                    && (off_lane || lanes.exits(from).any(|exit| exit.to == cell))
                {
                    distance[from] = moves;
                    queue.push_back(from);
                }
            }
        }
        distance
    }

    /// As many routes as there is time to rate, the most promising first.
    fn routes(&self, goal: Goal) -> Vec<(f32, Vec<Point>)> {
        let area = self.timetable.lanes.size.area();
        let width = (TIPS_PER_BEAM / goal.deadline as usize).clamp(2, MAX_WIDTH);
        let mut beam = Beam::new(&self.timetable, self.centrality, goal, width);
        let mut found = Vec::new();
        while let Some(arrived) = beam.advance() {
            for tip in arrived {
                beam.goal.deadline = beam.goal.deadline.min(beam.time + DETOUR);
                found.push((PER_MOVE * beam.time as f32 + UNTIDY * tip.untidiness, tip));
            }
        }
        found.sort_by(|a, b| a.0.total_cmp(&b.0));
        found.truncate((CELLS_RATED / area).clamp(1, MAX_RATED));
        found.into_iter().map(|(_, tip)| (tip.untidiness, beam.route(tip))).collect()
    }

    /// What a route costs, now and later, and whether it ends in debt.
    fn rate(&self, route: &[Point]) -> (f32, bool) {
        let (lanes, body) = (self.timetable.lanes, self.body_after(route));
        let after = Timetable::new(lanes, &body, 0);
        let has_food = |cell| cell != after.head && lanes.has_food(cell, self.position);
        let wait = mean_wait(&after, (HOPE * self.credit() as f32) as u32, has_food);
        let cost = route.len() as f32 + Shape::new(&after, &body, self.centrality, wait).cost();
        (cost, after.paid_at > 0)
    }

    fn body_after(&self, route: &[Point]) -> Vec<Point> {
        let shed = (route.len() - 1).saturating_sub(self.position.snakes[0].growth() as usize);
        [&self.body, route].concat().split_off(shed)
    }
}
