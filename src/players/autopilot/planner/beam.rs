//! A beam search: routes grow a move at a time, and only the most promising are kept.

use std::rc::Rc;

use crate::game::{Grid, Point};
use crate::players::autopilot::lanes::{Kind, Lanes, Move, Ring};
use crate::players::autopilot::timetable::{Time, Timetable};

/// Routes kept for each cell, and as many again of those that come too early to eat.
const ROUTES_PER_CELL: u8 = 2;

// A move adds this much to the outline of the body, less an amount for each thing beside it.
const OPEN_MOVE: f32 = 2.2;
const BESIDE_WALL: f32 = 1.15;
const BESIDE_ROUTE: f32 = 1.2;
// A segment of the body counts between these two. The tail counts against a move, since it will
// soon be gone and leave a gap.
const BESIDE_NECK: f32 = 1.6;
const BESIDE_TAIL: f32 = -0.45;
const OFF_LANE: f32 = 1.1;
/// What the outline counts in a corner of the board, as a share of what it counts in the middle.
const IN_CORNER: f32 = 0.42;

/// Where a search is going.
pub struct Destination {
    /// The fewest moves from each cell to it, or `Time::MAX` where a route must not go.
    pub distance: Grid<Time>,
    pub deadline: Time,
    /// When the conflicts that the body already has will end.
    pub conflicts_end: Time,
    /// For how many moves after the destination is reached a conflict may go on.
    pub allowance: u32,
    /// Whether a route may leave the lanes.
    pub off_lane: bool,
}

/// The end of a route.
#[derive(Clone, Copy)]
pub struct RouteEnd {
    pub cell: Point,
    /// When the conflicts of the body and of this route will have ended.
    pub conflicts_end: Time,
    /// How much the route adds to the outline of the body, roughly.
    pub outline: f32,
    /// The index in `Beam::history` of the cell before.
    before: u32,
}

pub struct Beam<'a> {
    pub destination: Destination,
    pub time: Time,
    timetable: &'a Timetable<'a>,
    centrality: &'a Grid<f32>,
    width: usize,
    /// Every route end that was kept. The first is the head.
    history: Vec<RouteEnd>,
    /// One for each route that is still growing. Their ends are the last items of `history`.
    visited: Vec<Visited<'a>>,
    /// How many routes end on each cell: on time, and too early to eat. All 0 between moves.
    ends_on_cell: Grid<[u8; 2]>,
}

impl<'a> Beam<'a> {
    pub fn new(
        timetable: &'a Timetable,
        centrality: &'a Grid<f32>,
        destination: Destination,
        width: usize,
    ) -> Self {
        let head = RouteEnd {
            cell: timetable.head,
            conflicts_end: destination.conflicts_end,
            outline: 0.0,
            before: 0,
        };
        let mut visited = Visited::empty(timetable.lanes);
        visited.add(head.cell);
        let history = vec![head];
        let visited = vec![visited];
        let ends_on_cell = Grid::filled(timetable.lanes.size, [0; 2]);
        Self { destination, time: 0, timetable, centrality, width, history, visited, ends_on_cell }
    }

    /// Makes every route one move longer, and returns those that have arrived. `None`
    /// once no route is left.
    pub fn advance(&mut self) -> Option<Vec<RouteEnd>> {
        self.time += 1;
        let lanes = self.timetable.lanes;
        let mut ends = Vec::with_capacity(2 * self.visited.len());
        for (index, visited) in (self.first_live()..).zip(&self.visited) {
            let from = self.history[index].cell;
            let mut offer = |step| ends.extend(self.extend(index, visited, step));
            if self.destination.off_lane {
                lanes.floor.neighbours(from).for_each(|to| offer(lanes.classify(from, to)));
            } else {
                lanes.exits(from).for_each(offer);
            }
        }
        if ends.is_empty() {
            return None;
        }
        let arrived = ends.extract_if(.., |end| self.destination.distance[end.cell] == 0).collect();
        self.keep_best(ends);
        Some(arrived)
    }

    /// The ends of the routes that are still growing, the most promising first.
    pub fn live(&self) -> &[RouteEnd] {
        &self.history[self.first_live()..]
    }

    /// The cells from the head, which is left out, to the end of a route.
    pub fn route(&self, end: RouteEnd) -> Vec<Point> {
        let mut route: Vec<Point> = self.backwards(end).collect();
        route.reverse();
        route
    }

    fn backwards(&self, end: RouteEnd) -> impl Iterator<Item = Point> {
        let ends = std::iter::successors(Some(end), |end| Some(self.history[end.before as usize]));
        ends.map(|end| end.cell).take_while(|&cell| cell != self.timetable.head)
    }

    fn first_live(&self) -> usize {
        self.history.len() - self.visited.len()
    }

    fn extend(&self, index: usize, visited: &Visited, step: Move) -> Option<RouteEnd> {
        let end = self.history[index];
        let cell = step.to;
        let destination = &self.destination;
        if destination.distance[cell].saturating_add(self.time) > destination.deadline
            || self.timetable.free_at[cell] > self.time
            || visited.has_cell(cell)
        {
            return None;
        }
        let conflicts_end = end.conflicts_end.max(self.conflict(end, visited, step));
        let latest_arrival =
            if destination.distance[cell] == 0 { self.time } else { destination.deadline };
        (conflicts_end <= latest_arrival + destination.allowance).then(|| {
            let outline = end.outline + self.outline(visited, step);
            RouteEnd { cell, conflicts_end, outline, before: index as u32 }
        })
    }

    /// Like [`Timetable::conflict`], but the route may have been on the ring since the body was.
    fn conflict(&self, end: RouteEnd, visited: &Visited, step: Move) -> Time {
        let Timetable { lanes, length, .. } = *self.timetable;
        match step.kind {
            Kind::Joins(ring) if visited.has_ring(ring) => {
                if lanes.lane(step.from).partner.is_some_and(|cell| visited.has_cell(cell)) {
                    0
                } else if length >= self.destination.deadline + self.destination.allowance {
                    // Wherever the conflict began, it would last too long.
                    Time::MAX
                } else {
                    let elsewhere = |&cell: &Point| !lanes.lane(cell).rings().contains(&ring);
                    self.time + length - self.backwards(end).take_while(elsewhere).count() as Time
                }
            }
            _ => self.timetable.conflict(step, self.time),
        }
    }

    /// A body that keeps beside walls and its own newest part leaves the free space in one piece.
    fn outline(&self, visited: &Visited, step: Move) -> f32 {
        let Timetable { lanes, free_at, length, .. } = self.timetable;
        let mut walls = 4.0;
        let mut contact = 0.0;
        for side in lanes.floor.neighbours(step.to) {
            walls -= 1.0;
            if side == step.from {
                continue;
            } else if visited.has_cell(side) {
                contact += BESIDE_ROUTE;
            } else if free_at[side] > self.time {
                let life = (free_at[side] - self.time) as f32 / *length as f32;
                contact += BESIDE_NECK * life + BESIDE_TAIL * (1.0 - life);
            }
        }
        let off_lane = if step.kind == Kind::OffLane { OFF_LANE } else { 0.0 };
        let place = IN_CORNER + (1.0 - IN_CORNER) * self.centrality[step.to];
        place * (OPEN_MOVE - BESIDE_WALL * walls - contact) + off_lane
    }

    fn keep_best(&mut self, mut ends: Vec<RouteEnd>) {
        let destination = &self.destination;
        let time = self.time;
        let arrival = |end: &RouteEnd| time + destination.distance[end.cell];
        let early_by =
            |end: &RouteEnd| end.conflicts_end.saturating_sub(arrival(end) + destination.allowance);
        ends.sort_by_cached_key(|end| {
            let cost = (arrival(end) + early_by(end)) as f32 + end.outline;
            (cost * 1024.0) as i32
        });
        // Without a limit for each cell, near copies of one route would fill the beam.
        ends.retain(|end| {
            let count = &mut self.ends_on_cell[end.cell][usize::from(early_by(end) > 0)];
            *count = count.saturating_add(1);
            *count <= ROUTES_PER_CELL
        });
        ends.iter().for_each(|end| self.ends_on_cell[end.cell] = [0; 2]);
        ends.truncate(self.width);

        let first_live = self.first_live();
        let copy_visited = |end: &RouteEnd| self.visited[end.before as usize - first_live].clone();
        self.visited = ends.iter().map(copy_visited).collect();
        self.visited.iter_mut().zip(&ends).for_each(|(visited, end)| visited.add(end.cell));
        self.history.extend(ends);
    }
}

/// The cells and rings that a route has touched. Routes share one set until they part.
#[derive(Clone)]
pub struct Visited<'a> {
    lanes: &'a Lanes,
    bits: Rc<[u64]>,
}

impl<'a> Visited<'a> {
    pub fn empty(lanes: &'a Lanes) -> Self {
        Self { lanes, bits: vec![0; (lanes.size.area() + lanes.rings).div_ceil(64)].into() }
    }

    pub fn add(&mut self, cell: Point) {
        let [block, gap] = self.lanes.lane(cell).rings().map(|ring| self.ring_bit(ring));
        let bits = Rc::make_mut(&mut self.bits);
        for bit in [self.lanes.size.index(cell), block, gap] {
            bits[bit / 64] |= 1 << (bit % 64);
        }
    }

    pub fn has_cell(&self, cell: Point) -> bool {
        self.has(self.lanes.size.index(cell))
    }

    pub fn has_ring(&self, ring: Ring) -> bool {
        self.has(self.ring_bit(ring))
    }

    fn ring_bit(&self, ring: Ring) -> usize {
        self.lanes.size.area() + ring as usize
    }

    fn has(&self, bit: usize) -> bool {
        self.bits[bit / 64] & (1 << (bit % 64)) != 0
    }
}
