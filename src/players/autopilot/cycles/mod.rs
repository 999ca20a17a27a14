//! Plays on a floor without lanes, by keeping the body on the longest cycle that can be found.
//!
//! If that cycle has every cell, the win is certain. If not, it still keeps the snake alive until
//! the cycle is full, and it is rebuilt whenever food appears off it.

mod links;
mod no_cycle;
mod search;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use super::cycle::Cycle;
use super::floor::Floor;
use super::growth::{body_after_meal, full_length};
use super::job::{self, Meter};
use super::kind::AutopilotKind;
use super::outlook::{Outlook, RECOVERY_LAPS};
use super::reach::{Reach, shuffled_directions};
use super::shortcut::Shortcut;
use super::survival::Survival;
use crate::game::{Direction, Point, Position, Random, Stream, Tile};
pub use no_cycle::why_no_cycle;
use search::{Request, find_cycle};

// Limits on the cells that a search may visit.
/// The first search on a small board, which has to fit into one move.
const FIRST_SEARCH_WORK: usize = 250_000;
/// The first search on a large board, for each cell. It is spread over moves.
const LARGE_SEARCH_WORK_PER_CELL: usize = 300;
/// A search that starts from an earlier cycle: for each cell, and in all.
const REBUILD_WORK_PER_CELL: usize = 12;
const REBUILD_WORK: usize = 50_000;

/// Where no win is promised, a cycle may give up this share of its free cells to reach a meal.
/// The share grows while the snake waits. The cells are taken back in as the tail moves on.
const FIRST_SHARE_GIVEN_UP: f32 = 0.125;

/// `skip_ahead` is for food that is at least this many lengths of the snake away along the cycle.
const SKIP_LENGTHS: usize = 4;

pub struct CyclePilot {
    kind: AutopilotKind,
    floor: Floor,
    /// The longest cycle that was found, wherever the body was then.
    longest: Option<Cycle>,
    /// The cycle that the body lies along, or will lie along at the end of `route`.
    held: Option<Shortcut>,
    /// The rest of a direct route to a meal.
    route: VecDeque<Point>,
    retries: Retries,
    recovery_moves_left: usize,
    random: Random,
}

/// When each kind of search is next tried. They start afresh with every meal.
#[derive(Default)]
struct Retries {
    /// The snake's full length since that meal.
    full_length: usize,
    route: Retry,
    take_in_food: Retry,
    lengthen: Retry,
}

impl CyclePilot {
    /// `None` where a cycle would be of no use. On a large board one cannot be rebuilt within a
    /// move, so it has to be complete.
    pub async fn new(kind: AutopilotKind, position: &Position, meter: &Meter) -> Option<Self> {
        let is_large = job::is_large(position.board.size());
        let floor = Floor::new(position, None, meter).await;
        meter.count(floor.size.area()).await;
        let cells = floor.cells.len();
        let work_limit =
            if is_large { LARGE_SEARCH_WORK_PER_CELL * cells } else { FIRST_SEARCH_WORK };
        let mut random = Random::new(0, Stream::Bot);
        let body = floor.body(position);
        // The head alone comes first, since a tangled body may lie along no cycle for now.
        let head = &body[body.len() - 1..];
        let request =
            Request { body: head, food: None, similar: None, work_limit, is_thorough: true };
        let mut longest = find_cycle(&floor, request, &mut random, meter).await;
        if let Some(similar) = longest.as_ref().filter(|c| c.length() == cells && !c.holds(&body)) {
            let similar = Some(similar);
            let work_limit = work_limit / 4;
            let request =
                Request { body: &body, food: None, similar, work_limit, is_thorough: true };
            let cycle = find_cycle(&floor, request, &mut random, meter).await;
            longest = cycle.filter(|cycle| cycle.length() == cells).or(longest);
        }
        let pilot = Self {
            kind,
            floor,
            longest,
            held: None,
            route: VecDeque::new(),
            retries: Retries::default(),
            recovery_moves_left: RECOVERY_LAPS * cells,
            random,
        };
        (!is_large || pilot.longest_length() == cells).then_some(pilot)
    }

    /// Follows a flip, and puts the body on a longer cycle when it can.
    pub fn observe(&mut self, position: &Position) -> Outlook {
        if self.retries.full_length != full_length(position) {
            self.retries = Retries { full_length: full_length(position), ..Retries::default() };
            self.follow_flip(position);
        }
        if self.route.is_empty() && !self.holds_complete_cycle() {
            self.join_longest(position);
        }
        if self.route.is_empty() && !self.holds_complete_cycle() && self.can_rebuild() {
            self.lengthen(position);
        }
        if self.holds_complete_cycle() {
            Outlook::Certain
        } else if self.is_recovering() {
            Outlook::Recovering
        } else {
            Outlook::NoPromise
        }
    }

    pub fn next_cell(&mut self, position: &Position, survival: &mut Survival) -> Option<Point> {
        let patience_used = survival.patience_used(position);
        if self.route.is_empty() && self.can_rebuild() {
            let least = self.least_length(position, patience_used);
            self.plan_route(position, least);
            self.take_in_food(position, least);
        } else if self.route.is_empty()
            && self.kind == AutopilotKind::Planner
            && self.retries.route.is_due(position.moves)
        {
            self.skip_ahead(position);
        }
        if !self.holds_complete_cycle() {
            self.recovery_moves_left = self.recovery_moves_left.saturating_sub(1);
        }
        if let Some(cell) = self.route.pop_front() {
            return Some(cell);
        }
        if self.should_leave_cycle(position, patience_used) {
            self.held = None;
        }
        let head = self.floor.head(position);
        let is_recovering = self.is_recovering();
        match (&mut self.held, &self.longest) {
            (Some(held), _) if self.kind == AutopilotKind::Cycle => Some(held.cycle().next(head)),
            (Some(held), _) => Some(held.next(&self.floor, position)),
            (None, Some(longest)) if is_recovering => {
                survival.wait(position, |cell| u32::from(cell != longest.next(head)))
            }
            (None, _) => survival.seek(position),
        }
    }

    fn can_rebuild(&self) -> bool {
        !job::is_large(self.floor.size)
    }

    fn held_length(&self) -> usize {
        self.held.as_ref().map_or(0, |held| held.cycle().length())
    }

    fn longest_length(&self) -> usize {
        self.longest.as_ref().map_or(0, Cycle::length)
    }

    fn holds_complete_cycle(&self) -> bool {
        self.held_length() == self.floor.cells.len()
    }

    /// Whether a complete cycle is known, and it is still worth trying to get onto one.
    fn is_recovering(&self) -> bool {
        let is_known = self.longest_length() == self.floor.cells.len();
        is_known && self.recovery_moves_left > 0
    }

    /// Whether to leave a cycle that has gaps.
    fn should_leave_cycle(&self, position: &Position, patience_used: f32) -> bool {
        let is_full = self.held_length() < length_for_a_meal(position);
        // A cycle that is still not complete halfway through recovery probably passes between
        // the rooms of the maze in the wrong places.
        let is_late = 2 * self.recovery_moves_left < RECOVERY_LAPS * self.floor.cells.len();
        let is_stuck = is_late && self.is_recovering();
        !self.holds_complete_cycle() && (is_full || is_stuck || patience_used >= 1.0)
    }

    fn food_on_cycle(&self, position: &Position) -> Option<Point> {
        let cycle = self.held.as_ref()?.cycle();
        position.food.iter().copied().find(|&food| cycle.contains(food))
    }

    fn hold(&mut self, cycle: Cycle) {
        if cycle.length() > self.longest_length() {
            self.longest = Some(cycle.clone());
        }
        self.held = Some(Shortcut::new(&self.floor, cycle));
    }

    /// A snake that has flipped lies along the same cycle, the other way round.
    fn follow_flip(&mut self, position: &Position) {
        if let Some(held) = &mut self.held
            && position.has_just_flipped(0)
        {
            held.reverse(position.snakes[0].head());
        }
    }

    /// Takes the longest cycle if it is better and the body happens to lie along it.
    fn join_longest(&mut self, position: &Position) {
        if let Some(longest) = &self.longest
            && longest.length() > self.held_length()
            && longest.holds(&self.floor.body(position))
        {
            self.hold(longest.clone());
        }
    }

    /// Tries for a longer cycle. One of the same length is taken too, since its gaps lie elsewhere.
    fn lengthen(&mut self, position: &Position) {
        if !self.retries.lengthen.is_due(position.moves) {
            return;
        }
        let length = self.held_length();
        let cycle = self.search(&self.floor.body(position), self.food_on_cycle(position));
        if cycle.as_ref().is_none_or(|cycle| cycle.length() <= length) {
            self.retries.lengthen.fail(position.moves, 0, position.free_cells() / 4);
        }
        if let Some(cycle) = cycle.filter(|cycle| cycle.length() >= length) {
            self.hold(cycle);
        }
    }

    /// Tries for a cycle with food on it, if the present one has none.
    fn take_in_food(&mut self, position: &Position, least: usize) {
        let is_needed = self.held.is_some() && self.food_on_cycle(position).is_none();
        if !is_needed || !self.route.is_empty() || !self.retries.take_in_food.is_due(position.moves)
        {
            return;
        }
        let snake = &position.snakes[0];
        let is_open = |&side: &Point| {
            position.tile(side) != Tile::Snake(0) || side == snake.head() || side == snake.tail()
        };
        let Some(&food) = position.food.get(self.random.below(position.food.len())) else { return };
        if self.floor.neighbours(food).filter(is_open).count() < 2 {
            return;
        }
        // The body is clear of the food for only part of each lap, so the waits have to be short.
        match self.search(&self.floor.body(position), Some(food)) {
            Some(cycle) if cycle.length() >= least => self.hold(cycle),
            _ => self.retries.take_in_food.fail(position.moves, 0, position.free_cells() / 16),
        }
    }

    /// Takes a shortest route to the food, if the body then lies along a long enough cycle.
    fn plan_route(&mut self, position: &Position, least: usize) {
        if self.kind != AutopilotKind::Planner || !self.retries.route.is_due(position.moves) {
            return;
        }
        let mut reach = Reach::new(position, shuffled_directions(&mut self.random));
        if let Some(food) = reach.find(|&cell| position.tile(cell) == Tile::Food)
            && let route = reach.route_to(food)
            && let body =
                body_after_meal(&self.floor.body(position), &route, position.snakes[0].growth())
            && let Some(cycle) = self.search(&body, None)
            && cycle.length() >= least
        {
            self.hold(cycle);
            self.route = route.into();
        } else {
            // The longer the snake, the less often a shortest route leaves a cycle.
            self.retries.route.fail(position.moves, full_length(position) / 4, usize::MAX);
        }
    }

    /// Leaves the cycle, and comes back to it just early enough to lie along it at the next meal.
    /// The cycle itself stays as it is, so this works on a large board too.
    fn skip_ahead(&mut self, position: &Position) {
        let Some(held) = &mut self.held else { return };
        // One attempt for each meal is enough.
        self.retries.route.fail(position.moves, self.floor.cells.len(), usize::MAX);
        let onward = held.cycle().after(self.floor.head(position)).take(position.free_cells());
        let mut ahead = Vec::new();
        for cell in onward {
            ahead.push(cell);
            if position.tile(cell) == Tile::Food {
                break;
            }
        }
        // A long snake gains more by shortcuts, which do not make it run its own length first.
        let length = full_length(position) + 1;
        if ahead.len() < SKIP_LENGTHS * length {
            return;
        }
        let body = &ahead[ahead.len() - length..];
        let mut reach = Reach::new(position, Direction::ALL).avoiding(&body[1..]);
        if reach.any(|cell| cell == body[0]) {
            self.route = [&reach.route_to(body[0]), &body[1..]].concat().into();
            held.forget_way_ahead();
        }
    }

    /// The shortest cycle that the snake accepts for the sake of a meal.
    fn least_length(&self, position: &Position, patience_used: f32) -> usize {
        if self.holds_complete_cycle() || self.is_recovering() {
            return self.floor.cells.len();
        }
        let needed = length_for_a_meal(position);
        let surplus = self.longest_length().saturating_sub(needed);
        let given_up = (FIRST_SHARE_GIVEN_UP + 2.0 * patience_used).min(1.0);
        needed + (surplus as f32 * (1.0 - given_up)) as usize
    }

    /// A cycle through a body, made from the one that is held.
    fn search(&mut self, body: &[Point], food: Option<Point>) -> Option<Cycle> {
        let similar = self.held.as_ref().map(Shortcut::cycle).or(self.longest.as_ref());
        let work_limit = REBUILD_WORK.min(REBUILD_WORK_PER_CELL * self.floor.cells.len());
        let request = Request { body, food, similar, work_limit, is_thorough: false };
        job::finish(async |meter| find_cycle(&self.floor, request, &mut self.random, meter).await)
    }
}

/// The shortest cycle on which the snake can eat, and still have a free cell ahead.
fn length_for_a_meal(position: &Position) -> usize {
    full_length(position) + 2
}

/// Spaces out the attempts at something that keeps failing.
#[derive(Default)]
struct Retry {
    wait: usize,
    /// The move from which the next attempt may be made.
    due: u64,
}

impl Retry {
    fn is_due(&self, now: u64) -> bool {
        now >= self.due
    }

    /// Waits half as long again as last time, within limits that are given in moves.
    fn fail(&mut self, now: u64, shortest_wait: usize, longest_wait: usize) {
        self.wait = (self.wait + self.wait / 2 + 1).max(shortest_wait).min(longest_wait);
        self.due = now + self.wait as u64;
    }
}
