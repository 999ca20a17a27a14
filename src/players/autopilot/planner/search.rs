//! Finds routes to the food, and picks the best of those that are safe.

use std::collections::VecDeque;

use super::beam::{Beam, Destination};
use super::fallback::Fallback;
use super::meal_times::MealTimes;
use super::value::{Shape, mean_wait};
use crate::game::{Grid, Point, Position, Size};
use crate::players::autopilot::cycle::Cycle;
use crate::players::autopilot::growth::body_after_meal;
use crate::players::autopilot::job::{self, Meter};
use crate::players::autopilot::lanes::Lanes;
use crate::players::autopilot::timetable::{Time, Timetable};

/// How many moves later than estimated a route may arrive: in the first search, and in the last.
const FIRST_SLACK: u32 = 12;
const LAST_SLACK: u32 = 60;
/// How many moves longer than the shortest route the others may be.
const DETOUR: u32 = 10;

/// How many moves a unit of a route's outline is worth: for the shortlist, and in the final choice.
const SHORTLIST_OUTLINE_COST: f32 = 1.2;
const FINAL_OUTLINE_COST: f32 = 0.05;

/// A fork needs room, so the allowance is limited to this share of the free cells.
const ALLOWANCE_SHARE: f32 = 0.4;
/// Beyond this, the cells that stay sealed off cost more than the earlier meal saves.
const MAX_ALLOWANCE: u32 = 85;

// Limits on the work for one meal, which keep a move quick on a large board.
const LONGEST_ROUTE: Time = 4000;
const STEPS_PER_BEAM: usize = 16_000;
/// On a board of this many cells a step costs twice as much, since its visited cells are copied.
const DOUBLE_COST_AREA: usize = 8000;
/// On a small board, a step of a route costs about as much as a visit to this many cells.
const STEP_COST: usize = 4;
const MIN_WIDTH: usize = 3;
const CELLS_RATED: usize = 12_000;
const MAX_RATED: usize = 30;

struct Route {
    cells: Vec<Point>,
    outline: f32,
}

/// A route that ends with a meal, and what makes it safe.
pub struct Plan {
    pub route: Vec<Point>,
    pub fallback: Fallback,
}

pub struct PlanSearch<'a> {
    position: &'a Position,
    centrality: &'a Grid<f32>,
    /// The snake where the search starts, and the growth that it then still has to come.
    body: Vec<Point>,
    growth: u32,
    timetable: Timetable<'a>,
}

impl<'a> PlanSearch<'a> {
    /// A search from the end of some first moves, none of which is a meal.
    pub fn new(
        lanes: &'a Lanes,
        centrality: &'a Grid<f32>,
        position: &'a Position,
        first_moves: &[Point],
    ) -> Self {
        let mut body = lanes.floor.body(position);
        let grown = position.snakes[0].growth().min(first_moves.len() as u32);
        body.extend(first_moves);
        body.drain(..first_moves.len() - grown as usize);
        let growth = position.snakes[0].growth() - grown;
        let timetable = Timetable::new(lanes, &body, growth);
        Self { position, centrality, body, growth, timetable }
    }

    pub async fn best(&self, meter: &Meter) -> Option<Plan> {
        let allowance = self.allowance();
        let with_allowance = (allowance > 0).then_some((allowance, FIRST_SLACK));
        for (allowance, slack) in
            with_allowance.into_iter().chain([(0, FIRST_SLACK), (0, LAST_SLACK)])
        {
            if let Some(plan) = self.best_within(allowance, slack, meter).await {
                return Some(plan);
            }
        }
        None
    }

    /// For how many moves after the meal a conflict may go on.
    fn allowance(&self) -> u32 {
        // Two foods could block both branches of a fork. On a large board it takes too long to find
        // one.
        if self.position.food.len() > 1
            || self.growth > 0
            || job::is_large(self.timetable.lanes.size)
        {
            return 0;
        }
        MAX_ALLOWANCE.min((ALLOWANCE_SHARE * self.position.free_cells() as f32) as u32)
    }

    async fn best_within(&self, allowance: u32, slack: u32, meter: &Meter) -> Option<Plan> {
        let lanes = self.timetable.lanes;
        let destination = self.destination(allowance, slack, meter).await?;
        let mut rated = Vec::new();
        for route in self.routes(destination, meter).await {
            // A rating looks at the whole board, which takes too long on a large one.
            let cost = if job::is_large(lanes.size) { 0.0 } else { self.rate(&route) };
            rated.push((cost, route.cells));
        }
        rated.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (_, route) in rated {
            meter.count(lanes.cells.len()).await;
            let body = self.body_after(&route);
            let fallback = match Cycle::through(lanes, &body) {
                Some(cycle) => Some(Fallback::Cycle(cycle)),
                None if allowance > 0 => Fallback::fork(lanes, &body, self.centrality),
                None => None,
            };
            if let Some(fallback) = fallback {
                return Some(Plan { route, fallback });
            }
        }
        None
    }

    async fn destination(&self, allowance: u32, slack: u32, meter: &Meter) -> Option<Destination> {
        let Timetable { lanes, length, mut conflicts_end, .. } = self.timetable;
        if lanes.floor.spare.is_some() {
            // The last lap needs a tail that moves, so pending growth is used up first.
            conflicts_end = conflicts_end.max(self.growth + 1);
        }
        let soonest = self.soonest_meal(allowance, meter).await?;
        let deadline = with_margin(soonest.max(conflicts_end.saturating_sub(allowance)), slack);
        // A move off the lanes is a conflict for as many moves as the snake is long.
        let off_lane = length < soonest + allowance;
        let distance = self.distances(deadline, off_lane, meter).await;
        Some(Destination { distance, deadline, conflicts_end, allowance, off_lane })
    }

    async fn soonest_meal(&self, allowance: u32, meter: &Meter) -> Option<Time> {
        let lanes = self.timetable.lanes;
        let horizon = LONGEST_ROUTE.min(lanes.cells.len() as Time);
        for (cell, time) in MealTimes::new(&self.timetable, allowance, horizon) {
            if lanes.floor.has_food(cell, self.position) {
                return Some(time);
            }
            meter.count(1).await;
        }
        None
    }

    /// Moves from each cell to the nearest food, over cells that are free in time.
    async fn distances(&self, deadline: Time, off_lane: bool, meter: &Meter) -> Grid<Time> {
        let Timetable { lanes, free_at, head, .. } = &self.timetable;
        let mut distance = Grid::filled(lanes.size, Time::MAX);
        let food = self.position.food.iter().map(|&cell| lanes.floor.without_spare(cell));
        let is_near = |&cell: &Point| fewest_moves(lanes.size, *head, cell) <= deadline;
        let mut queue: VecDeque<_> = food.filter(is_near).collect();
        queue.iter().for_each(|&cell| distance[cell] = 0);
        while let Some(cell) = queue.pop_front() {
            meter.count(1).await;
            let moves = distance[cell] + 1;
            for from in lanes.floor.neighbours(cell) {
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
    async fn routes(&self, destination: Destination, meter: &Meter) -> Vec<Route> {
        let area = self.timetable.lanes.size.area();
        let ends = STEPS_PER_BEAM * DOUBLE_COST_AREA / (DOUBLE_COST_AREA + area);
        let width = (ends / destination.deadline as usize).max(MIN_WIDTH);
        let mut beam = Beam::new(&self.timetable, self.centrality, destination, width);
        let mut found = Vec::new();
        while let Some(arrived) = beam.advance() {
            meter
                .count(beam.live().len() * STEP_COST * (DOUBLE_COST_AREA + area) / DOUBLE_COST_AREA)
                .await;
            for end in arrived {
                beam.destination.deadline =
                    beam.destination.deadline.min(with_margin(beam.time, DETOUR));
                found.push((beam.time as f32 + SHORTLIST_OUTLINE_COST * end.outline, end));
            }
        }
        found.sort_by(|a, b| a.0.total_cmp(&b.0));
        found.truncate((CELLS_RATED / area).clamp(2, MAX_RATED));
        found
            .into_iter()
            .map(|(_, end)| Route { cells: beam.route(end), outline: end.outline })
            .collect()
    }

    /// What a route costs in moves, now and later.
    fn rate(&self, route: &Route) -> f32 {
        let lanes = self.timetable.lanes;
        let body = self.body_after(&route.cells);
        let after = Timetable::new(lanes, &body, 0);
        let has_food = |cell| cell != after.head && lanes.floor.has_food(cell, self.position);
        // A fork is not always found, so the next meal can count on only part of the allowance.
        let wait = mean_wait(&after, self.allowance() / 2, has_food);
        let shape = Shape::new(&after, &body, self.centrality, wait);
        route.cells.len() as f32 + FINAL_OUTLINE_COST * route.outline + shape.cost()
    }

    fn body_after(&self, route: &[Point]) -> Vec<Point> {
        body_after_meal(&self.body, route, self.growth)
    }
}

/// No route between two cells is shorter than this, even if the edges wrap.
fn fewest_moves(size: Size, from: Point, to: Point) -> Time {
    let along = |from: u16, to: u16, side: u16| from.abs_diff(to).min(side - from.abs_diff(to));
    Time::from(along(from.x, to.x, size.width) + along(from.y, to.y, size.height))
}

/// A time with some moves to spare, and more of them if it is far off.
fn with_margin(time: Time, moves: u32) -> Time {
    time + moves + time / 8
}
