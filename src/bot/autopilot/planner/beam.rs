//! A beam search: routes grow a move at a time, and only the most promising are kept.

use super::footprint::Footprint;
use super::{Grid, Time, Timetable};
use crate::bot::autopilot::lanes::{Kind, Move};
use crate::game::Point;

/// Routes kept for each cell, and as many again of those that come too early to eat.
const ROUTES_PER_CELL: u8 = 2;

// A move is untidy by this much, less what it gains from each thing that it runs alongside.
const OPEN_MOVE: f32 = 2.2;
const BESIDE_WALL: f32 = 1.15;
const BESIDE_ROUTE: f32 = 1.2;
// For the body, between these two by age: the tail will soon be gone and leave a gap.
const BESIDE_NECK: f32 = 1.6;
const BESIDE_TAIL: f32 = -0.45;
const OFF_LANE: f32 = 1.1;
/// Untidiness in a corner of the board, as a share of the same in the middle.
const IN_CORNER: f32 = 0.42;

/// Where a search is going.
pub struct Goal {
    /// The fewest moves from each cell to the goal; `Time::MAX` where a route must not go.
    pub distance: Grid<Time>,
    pub deadline: Time,
    /// The first move that may reach the goal without credit, whatever the route.
    pub paid_at: Time,
    /// How many moves after reaching the goal the last debt may be paid.
    pub credit: u32,
    /// Whether a route may leave the lanes.
    pub off_lane: bool,
}

/// The end of a route.
#[derive(Clone, Copy)]
pub struct Tip {
    pub cell: Point,
    pub paid_at: Time,
    /// How much the route adds to the outline of the body, roughly.
    pub untidiness: f32,
    /// The index in `Beam::history` of the cell before.
    before: u32,
}

pub struct Beam<'a> {
    pub goal: Goal,
    pub time: Time,
    timetable: &'a Timetable<'a>,
    centrality: &'a Grid<f32>,
    width: usize,
    /// Every tip that was kept. The first is the head.
    history: Vec<Tip>,
    /// One for each of the latest tips, which end `history`.
    footprints: Vec<Footprint<'a>>,
    /// Scratch space to count the tips on each cell; all 0 between moves.
    crowd: Grid<[u8; 2]>,
}

impl<'a> Beam<'a> {
    pub fn new(
        timetable: &'a Timetable,
        centrality: &'a Grid<f32>,
        goal: Goal,
        width: usize,
    ) -> Self {
        let head = Tip { cell: timetable.head, paid_at: goal.paid_at, untidiness: 0.0, before: 0 };
        let mut footprint = Footprint::empty(timetable.lanes);
        footprint.add(head.cell);
        let (history, footprints) = (vec![head], vec![footprint]);
        let crowd = Grid::filled(timetable.lanes.size, [0; 2]);
        Self { goal, time: 0, timetable, centrality, width, history, footprints, crowd }
    }

    /// Makes every route one move longer, and returns those that have reached the goal. `None`
    /// once no route is left.
    pub fn advance(&mut self) -> Option<Vec<Tip>> {
        self.time += 1;
        let lanes = self.timetable.lanes;
        let mut tips = Vec::with_capacity(2 * self.footprints.len());
        for (index, footprint) in (self.first_live()..).zip(&self.footprints) {
            let from = self.history[index].cell;
            let mut offer = |step| tips.extend(self.extend(index, footprint, step));
            if self.goal.off_lane {
                lanes.floor.neighbours(from).for_each(|to| offer(lanes.classify(from, to)));
            } else {
                lanes.exits(from).for_each(offer);
            }
        }
        if tips.is_empty() {
            return None;
        }
        let arrived = tips.extract_if(.., |tip| self.goal.distance[tip.cell] == 0).collect();
        self.keep_best(tips);
        Some(arrived)
    }

    /// The tips that are still growing, the most promising first.
    pub fn live(&self) -> &[Tip] {
        &self.history[self.first_live()..]
    }

    /// The cells from the head, which is left out, to a tip.
    pub fn route(&self, tip: Tip) -> Vec<Point> {
        let mut route: Vec<Point> = self.backwards(tip).collect();
        route.reverse();
        route
    }

    fn backwards(&self, tip: Tip) -> impl Iterator<Item = Point> {
        let tips = std::iter::successors(Some(tip), |tip| Some(self.history[tip.before as usize]));
        tips.map(|tip| tip.cell).take_while(|&cell| cell != self.timetable.head)
    }

    fn first_live(&self) -> usize {
        self.history.len() - self.footprints.len()
    }

    fn extend(&self, index: usize, footprint: &Footprint, step: Move) -> Option<Tip> {
        let (tip, cell, goal) = (self.history[index], step.to, &self.goal);
        if goal.distance[cell].saturating_add(self.time) > goal.deadline
            || self.timetable.free_at[cell] > self.time
            || footprint.has_cell(cell)
        {
            return None;
        }
        let paid_at = tip.paid_at.max(self.debt(tip, footprint, step));
        let latest_arrival = if goal.distance[cell] == 0 { self.time } else { goal.deadline };
        (paid_at <= latest_arrival + goal.credit).then(|| {
            let untidiness = tip.untidiness + self.untidiness(footprint, step);
            Tip { cell, paid_at, untidiness, before: index as u32 }
        })
    }

    /// Like [`Timetable::debt`], but the route may have been on the ring since the body was.
    fn debt(&self, tip: Tip, footprint: &Footprint, step: Move) -> Time {
        let Timetable { lanes, length, .. } = *self.timetable;
        match step.kind {
            Kind::Joins(ring) if footprint.has_ring(ring) => {
                if lanes.lane(step.from).partner.is_some_and(|cell| footprint.has_cell(cell)) {
                    0
                } else if length >= self.goal.deadline + self.goal.credit {
                    // Too late whenever it was, so there is no need to look.
                    Time::MAX
                } else {
                    let elsewhere = |&cell: &Point| !lanes.lane(cell).rings().contains(&ring);
                    self.time + length - self.backwards(tip).take_while(elsewhere).count() as Time
                }
            }
            _ => self.timetable.debt(step, self.time),
        }
    }

    /// A body that keeps beside walls and its own newest part leaves the free space in one piece.
    fn untidiness(&self, footprint: &Footprint, step: Move) -> f32 {
        let Timetable { lanes, free_at, length, .. } = self.timetable;
        let (mut walls, mut snugness) = (4.0, 0.0);
        for side in lanes.floor.neighbours(step.to) {
            walls -= 1.0;
            if side == step.from {
                continue;
            } else if footprint.has_cell(side) {
                snugness += BESIDE_ROUTE;
            } else if free_at[side] > self.time {
                let life = (free_at[side] - self.time) as f32 / *length as f32;
                snugness += BESIDE_NECK * life + BESIDE_TAIL * (1.0 - life);
            }
        }
        let off_lane = if step.kind == Kind::OffLane { OFF_LANE } else { 0.0 };
        let place = IN_CORNER + (1.0 - IN_CORNER) * self.centrality[step.to];
        place * (OPEN_MOVE - BESIDE_WALL * walls - snugness) + off_lane
    }

    fn keep_best(&mut self, mut tips: Vec<Tip>) {
        let (goal, time) = (&self.goal, self.time);
        let arrival = |tip: &Tip| time + goal.distance[tip.cell];
        let overdue = |tip: &Tip| tip.paid_at.saturating_sub(arrival(tip) + goal.credit);
        tips.sort_by_cached_key(|tip| {
            let cost = (arrival(tip) + overdue(tip)) as f32 + tip.untidiness;
            (cost * 1024.0) as i32
        });
        // Without a limit for each cell, near copies of one route would fill the beam.
        tips.retain(|tip| {
            let rivals = &mut self.crowd[tip.cell][usize::from(overdue(tip) > 0)];
            *rivals = rivals.saturating_add(1);
            *rivals <= ROUTES_PER_CELL
        });
        tips.iter().for_each(|tip| self.crowd[tip.cell] = [0; 2]);
        tips.truncate(self.width);

        let first_live = self.first_live();
        let inherit = |tip: &Tip| self.footprints[tip.before as usize - first_live].clone();
        self.footprints = tips.iter().map(inherit).collect();
        self.footprints.iter_mut().zip(&tips).for_each(|(footprint, tip)| footprint.add(tip.cell));
        self.history.extend(tips);
    }
}
