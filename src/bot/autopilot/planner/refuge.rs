//! The proof that a meal is safe: a way to go on that works wherever the next food appears.

use std::collections::VecDeque;

use super::beam::{Beam, Goal};
use super::{Cycle, Grid, Lanes, Timetable};
use crate::game::Point;

const ESCAPE_WIDTH: usize = 4;
/// Moves that an escape may take beyond those that pay the present debts.
const ESCAPE_SLACK: u32 = 10;
/// Places at which a pair of escapes is sought.
const FORKS_TRIED: usize = 4;
const LONGEST_STEM: usize = 40;
const BOTH: usize = 1;

pub enum Refuge {
    /// The body lies along this cycle.
    Cycle(Cycle),
    /// The body is in debt. The stem is safe even with a meal on every cell, and the two escapes
    /// from its end share no cell, so a single food can lie on only one of them.
    Fork { stem: VecDeque<Point>, escapes: [Escape; 2] },
}

/// Moves that put the body along a cycle, provided that none of them is a meal.
pub struct Escape {
    route: Vec<Point>,
    cycle: Cycle,
}

impl Refuge {
    pub fn find(lanes: &Lanes, body: &[Point], centrality: &Grid<f32>) -> Option<Self> {
        let mut timetable = Timetable::new(lanes, body, 0);
        if timetable.paid_at == 0 {
            return Cycle::through(lanes, body).map(Self::Cycle);
        }
        let deadline = timetable.paid_at + ESCAPE_SLACK;
        let (mut stem, mut forks_tried) = (Vec::new(), 0);
        while stem.len() <= LONGEST_STEM && forks_tried < FORKS_TRIED {
            let open = lanes.exits(timetable.head).filter(|&exit| {
                timetable.free_at[exit.to] == 0 && timetable.debt(exit, 1) <= deadline
            });
            let next = match open.map(|exit| exit.to).collect::<Vec<_>>()[..] {
                [only] => only,
                [a, b] => {
                    forks_tried += 1;
                    let escape = |avoid: &[Point]| escape(&timetable, centrality, deadline, avoid);
                    let mut alive = None;
                    for other in [b, a].into_iter().take(BOTH + 1) {
                        let Some(first) = escape(&[other][..BOTH]) else { continue };
                        alive = alive.or(Some(first[0]));
                        if let Some(second) = escape(&first) {
                            let grown = [body, &stem].concat();
                            let checked = |route: Vec<Point>| {
                                let cycle = Cycle::through(
                                    lanes,
                                    &[&grown[..], &route].concat()[route.len()..],
                                )?;
                                Some(Escape { route, cycle })
                            };
                            let escapes = [checked(first)?, checked(second)?];
                            return Some(Self::Fork { stem: stem.into(), escapes });
                        }
                    }
                    alive?
                }
                _ => return None,
            };
            stem.push(next);
            timetable.grow(next);
        }
        None
    }

    /// Safe moves for when no route to the food was found. Only the last can be a meal.
    pub fn retreat(&mut self, head: Point, has_food: impl Fn(Point) -> bool) -> Vec<Point> {
        match self {
            // Part of the way is enough: from there a search may succeed.
            Self::Cycle(cycle) => {
                let on_the_way = |&cell: &Point| cell != head && !has_food(cell);
                let moves = 1 + cycle.after(head).take_while(on_the_way).count();
                cycle.after(head).take(moves.div_ceil(4)).collect()
            }
            Self::Fork { stem, escapes: [first, second] } => {
                if let Some(cell) = stem.pop_front() {
                    return vec![cell];
                }
                let escape =
                    if first.route.iter().any(|&cell| has_food(cell)) { second } else { first };
                let route = std::mem::take(&mut escape.route);
                *self = Self::Cycle(escape.cycle.clone());
                route
            }
        }
    }
}

/// A route that pays every debt, its own included.
fn escape(
    timetable: &Timetable,
    centrality: &Grid<f32>,
    deadline: u32,
    avoid: &[Point],
) -> Option<Vec<Point>> {
    let mut distance = Grid::filled(timetable.lanes.size, 1);
    avoid.iter().for_each(|&cell| distance[cell] = u32::MAX);
    let goal = Goal { distance, deadline, paid_at: timetable.paid_at, credit: 0, off_lane: false };
    let mut beam = Beam::new(timetable, centrality, goal, ESCAPE_WIDTH);
    while beam.advance().is_some() {
        if let Some(&tip) = beam.live().iter().find(|tip| tip.paid_at <= beam.time + 1) {
            return Some(beam.route(tip));
        }
    }
    None
}
