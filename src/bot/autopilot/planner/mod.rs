//! Plans one meal at a time. Nothing random happens between meals, so a whole route can be
//! checked before its first move: it is taken only if a [`Refuge`] waits at its end.

mod beam;
mod footprint;
mod forecast;
mod refuge;
mod search;
mod value;

use std::collections::VecDeque;

use super::cycle::Cycle;
use super::lanes::Lanes;
use super::timetable::{Time, Timetable};
use crate::game::{Grid, Point, Position};
use refuge::Refuge;
use search::Search;

/// Whether planning beats cutting across a cycle. Where food lies thick, routes are too short to
/// keep the body in shape, and a cycle finds a meal every few moves anyway.
pub fn pays(position: &Position) -> bool {
    const FEW_FOODS: usize = 16;
    const CELLS_PER_FOOD: usize = 40;
    position.food.len() <= FEW_FOODS.max(position.floor_cells / CELLS_PER_FOOD)
}

pub struct Planner {
    route: VecDeque<Point>,
    /// What makes the end of the route safe.
    refuge: Refuge,
    centrality: Grid<f32>,
}

impl Planner {
    pub fn new(lanes: &Lanes, cycle: Cycle, position: &Position) -> Self {
        let centrality = value::centrality(lanes.size);
        let mut planner = Self { route: VecDeque::new(), refuge: Refuge::Cycle(cycle), centrality };
        planner.plan(lanes, position);
        planner
    }

    pub fn next(&mut self, lanes: &Lanes, position: &Position) -> Point {
        if self.route.is_empty() {
            self.plan(lanes, position);
        }
        self.route.pop_front().expect("a plan has at least one move")
    }

    /// How many of the next moves are sure not to be meals.
    pub fn moves_without_meal(&self) -> usize {
        self.route.len().saturating_sub(1)
    }

    fn plan(&mut self, lanes: &Lanes, position: &Position) {
        let route = match Search::new(lanes, &self.centrality, position).best() {
            Some((route, refuge)) => {
                self.refuge = refuge;
                route
            }
            None => {
                let head = lanes.stand_in(position.snakes[0].head());
                self.refuge.retreat(head, |cell| lanes.has_food(cell, position))
            }
        };
        self.route = route.into();
    }
}
