//! The proof that a meal is safe: a way to go on that works wherever the next food appears.

use std::collections::VecDeque;

use super::beam::{Beam, Destination};
use crate::game::{Grid, Point};
use crate::players::autopilot::cycle::Cycle;
use crate::players::autopilot::lanes::{Lanes, Move};
use crate::players::autopilot::timetable::Timetable;

const BRANCH_WIDTH: usize = 4;
/// How many moves a branch may go on after the present conflicts have ended.
const BRANCH_SLACK: u32 = 10;
/// At how many places a pair of branches is sought.
const FORKS_TRIED: usize = 4;
const LONGEST_STEM: usize = 40;

#[derive(Clone)]
pub enum Fallback {
    /// The body lies along this cycle.
    Cycle(Cycle),
    /// The body has a conflict. The stem is safe even with a meal on every cell, and the two
    /// branches from its end share no cell, so a single food can lie on only one of them.
    Fork { stem: VecDeque<Point>, branches: [Branch; 2] },
}

/// Moves that put the body along a cycle, provided that none of them is a meal.
#[derive(Clone)]
pub struct Branch {
    route: Vec<Point>,
    cycle: Cycle,
}

impl Branch {
    fn checked(lanes: &Lanes, body: &[Point], route: Vec<Point>) -> Option<Self> {
        let cycle = Cycle::through(lanes, &[body, &route].concat()[route.len()..])?;
        Some(Self { route, cycle })
    }
}

impl Fallback {
    /// A fork for a body that has a conflict.
    pub fn fork(lanes: &Lanes, body: &[Point], centrality: &Grid<f32>) -> Option<Self> {
        let mut timetable = Timetable::new(lanes, body, 0);
        let deadline = timetable.conflicts_end + BRANCH_SLACK;
        let mut stem = Vec::new();
        let mut forks_tried = 0;
        while stem.len() <= LONGEST_STEM && forks_tried < FORKS_TRIED {
            let is_open = |exit: &Move| {
                timetable.free_at[exit.to] == 0 && timetable.conflict(*exit, 1) <= deadline
            };
            let mut exits: Vec<Point> =
                lanes.exits(timetable.head).filter(is_open).map(|exit| exit.to).collect();
            if let [a, b] = exits[..] {
                forks_tried += 1;
                exits.clear();
                // The first branch may take the room that the second needs, so try both orders.
                let avoiding = |cells: &[Point]| branch(&timetable, centrality, deadline, cells);
                for first in [b, a].into_iter().filter_map(|other| avoiding(&[other])) {
                    if let Some(second) = avoiding(&first) {
                        let grown = [body, &stem].concat();
                        let checked = |route| Branch::checked(lanes, &grown, route);
                        let branches = [checked(first)?, checked(second)?];
                        return Some(Self::Fork { stem: stem.into(), branches });
                    }
                    exits.push(first[0]);
                }
            }
            stem.push(*exits.first()?);
            timetable.grow(exits[0]);
        }
        None
    }

    /// Safe moves for when no route to the food was found. Only the last can be a meal.
    pub fn follow(
        &mut self,
        head: Point,
        most_moves: usize,
        has_food: impl Fn(Point) -> bool,
    ) -> Vec<Point> {
        match self {
            // A quarter of the way is enough, since a search from there may succeed.
            Self::Cycle(cycle) => {
                let on_the_way = |&cell: &Point| cell != head && !has_food(cell);
                let ahead = cycle.after(head).take(most_moves.saturating_mul(4));
                let moves_to_food = 1 + ahead.take_while(on_the_way).count();
                cycle.after(head).take(moves_to_food.div_ceil(4).min(most_moves)).collect()
            }
            Self::Fork { stem, branches: [first, second] } => {
                if let Some(cell) = stem.pop_front() {
                    return vec![cell];
                }
                let branch =
                    if first.route.iter().any(|&cell| has_food(cell)) { second } else { first };
                let route = std::mem::take(&mut branch.route);
                *self = Self::Cycle(branch.cycle.clone());
                route
            }
        }
    }
}

/// A route after which no conflict is left, not even one of its own.
fn branch(
    timetable: &Timetable,
    centrality: &Grid<f32>,
    deadline: u32,
    avoid: &[Point],
) -> Option<Vec<Point>> {
    // No cell is the destination, so none is at distance 0.
    let mut distance = Grid::filled(timetable.lanes.size, 1);
    avoid.iter().for_each(|&cell| distance[cell] = u32::MAX);
    let destination = Destination {
        distance,
        deadline,
        conflicts_end: timetable.conflicts_end,
        allowance: 0,
        off_lane: false,
    };
    let mut beam = Beam::new(timetable, centrality, destination, BRANCH_WIDTH);
    while beam.advance().is_some() {
        // Without a meal the tail moves once more, so a conflict ends a move sooner.
        if let Some(&end) = beam.live().iter().find(|end| end.conflicts_end <= beam.time + 1) {
            return Some(beam.route(end));
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::game::{GameState, Report, Tile};
    use crate::levels::Preset;
    use crate::players::autopilot::job;
    use crate::players::autopilot::planner::Planner;
    use crate::players::autopilot::testing::open_game;
    use crate::players::autopilot::tiling::Tiling;

    fn enter(game: &mut GameState, cell: Point) -> Report {
        let position = game.position();
        let turn = position.board.direction(position.snakes[0].head(), cell);
        let report = game.step([turn, None]);
        assert_eq!(game.position().snakes[0].head(), cell, "the move was not legal");
        report
    }

    /// Follows a fork with food on a cell, and then on any cell again after each meal.
    fn follow_with_food_anywhere(game: &GameState, lanes: &Lanes, fork: &Fallback, meals: u32) {
        let is_free = |&&cell: &&Point| game.position().tile(cell) != Tile::Snake(0);
        for food in lanes.cells.iter().filter(is_free) {
            let mut game = game.clone().with_food(&[(food.x, food.y)]);
            let mut fallback = fork.clone();
            let mut has_eaten = false;
            while !has_eaten && matches!(fallback, Fallback::Fork { .. }) {
                for cell in fallback
                    .follow(game.position().snakes[0].head(), usize::MAX, |cell| cell == *food)
                {
                    has_eaten = enter(&mut game, cell).has_meal();
                }
            }
            if let Fallback::Cycle(cycle) = &fallback {
                let body = lanes.floor.body(game.position());
                assert!(body.windows(2).all(|step| cycle.next(step[0]) == step[1]));
            } else if meals > 1 {
                follow_with_food_anywhere(&game, lanes, &fallback, meals - 1);
            }
        }
    }

    #[test]
    fn a_fork_leads_to_a_cycle_wherever_the_next_three_foods_appear() {
        let mut forks = 0;
        for seed in 1..=6 {
            let mut game = open_game(Preset::STANDARD, 8, 8, seed);
            let tiling = Tiling::all(game.position()).flatten().next().unwrap();
            let lanes = job::finish(async |meter| Lanes::new(game.position(), tiling, meter).await);
            let lanes = Rc::new(lanes);
            let cycle = Cycle::through(&lanes, &lanes.floor.body(game.position())).unwrap();
            let mut planner = Planner::new(Rc::clone(&lanes), cycle, game.position());
            while game.position().outcome.is_none() {
                let next = planner.next(game.position());
                let ate = enter(&mut game, next).has_meal();
                if ate && matches!(planner.fallback, Fallback::Fork { .. }) {
                    follow_with_food_anywhere(&game, &lanes, &planner.fallback, 3);
                    forks += 1;
                }
            }
        }
        assert!(forks >= 50, "{forks}");
    }
}
