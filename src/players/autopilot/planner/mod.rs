//! Plans one meal at a time. Nothing random happens between meals, so a whole route can be
//! checked before its first move: it is taken only if it has a [`Fallback`] at its end.

mod beam;
mod fallback;
mod meal_times;
mod search;
mod value;

use std::collections::VecDeque;
use std::rc::Rc;

use super::cycle::Cycle;
use super::job::{self, Job};
use super::lanes::Lanes;
use crate::game::{Grid, Point, Position};
use fallback::Fallback;
use search::{Plan, PlanSearch};

/// Whether planning beats cutting across a cycle. Where there is much food, routes are too short
/// to keep the body in shape, and a cycle finds a meal every few moves anyway.
pub fn is_worthwhile(position: &Position) -> bool {
    const FEW_FOODS: usize = 16;
    const CELLS_PER_FOOD: usize = 40;
    position.food.len() <= FEW_FOODS.max(position.floor_cells / CELLS_PER_FOOD)
}

pub struct Planner {
    lanes: Rc<Lanes>,
    route: VecDeque<Point>,
    /// What makes the end of the route safe.
    fallback: Fallback,
    centrality: Rc<Grid<f32>>,
    /// On a large board, the search for a plan that starts where `route` ends.
    search: Option<Job<Option<Plan>>>,
    /// How many moves such a search is given.
    search_moves: usize,
}

impl Planner {
    pub fn new(lanes: Rc<Lanes>, cycle: Cycle, position: &Position) -> Self {
        let mut planner = Self {
            centrality: Rc::new(value::centrality(lanes.size)),
            lanes,
            route: VecDeque::new(),
            fallback: Fallback::Cycle(cycle),
            search: None,
            search_moves: 1,
        };
        planner.plan(position);
        planner
    }

    pub fn next(&mut self, position: &Position) -> Point {
        if self.route.is_empty() {
            self.plan(position);
        }
        if let Some(result) = self.search.as_mut().and_then(Job::advance) {
            self.search = None;
            if let Some(plan) = result {
                self.adopt(plan);
            }
        }
        self.route.pop_front().expect("a plan has at least one move")
    }

    /// How many of the next moves are sure not to be meals.
    pub fn moves_without_meal(&self) -> usize {
        self.route.len().saturating_sub(1)
    }

    fn adopt(&mut self, plan: Plan) {
        self.route.extend(plan.route);
        self.fallback = plan.fallback;
    }

    fn plan(&mut self, position: &Position) {
        if job::is_large(self.lanes.size) {
            return self.start_search(position);
        }
        let search = PlanSearch::new(&self.lanes, &self.centrality, position, &[]);
        match job::finish(async |meter| search.best(meter).await) {
            Some(plan) => self.adopt(plan),
            None => self.route = self.fallback_moves(position, usize::MAX).into(),
        }
    }

    /// Keeps to the cycle for some moves, and meanwhile searches from the place where they end.
    fn start_search(&mut self, position: &Position) {
        let was_too_slow = self.search.take().is_some();
        if was_too_slow {
            self.search_moves += self.search_moves / 2 + 1;
        }
        let meanwhile = self.fallback_moves(position, self.search_moves);
        self.route = meanwhile.iter().copied().collect();
        if meanwhile.len() < self.search_moves
            || meanwhile.iter().any(|&cell| self.lanes.floor.has_food(cell, position))
        {
            // The cycle is about to pass some food anyway.
            return;
        }
        let lanes = Rc::clone(&self.lanes);
        let centrality = Rc::clone(&self.centrality);
        let position = position.clone();
        self.search = Some(Job::new(async move |meter| {
            PlanSearch::new(&lanes, &centrality, &position, &meanwhile).best(meter).await
        }));
    }

    fn fallback_moves(&mut self, position: &Position, most_moves: usize) -> Vec<Point> {
        let floor = &self.lanes.floor;
        self.fallback
            .follow(floor.head(position), most_moves, |cell| floor.has_food(cell, position))
    }
}
