//! Play without a cycle: keep a way to the tail open, and eat whenever that allows.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::growth::full_length;
use super::reach::{Reach, shuffled_directions};
use crate::game::{Direction, Point, Position, Random, Stream, Tile};

/// How many of the nearest foods are tried for a safe route.
const FOODS_TRIED: usize = 3;
/// How long to wait for a safe meal, in laps. A lap is one move for each cell of the floor.
pub const PATIENCE_LAPS: usize = 5;

pub struct Survival {
    /// The rest of the way to a meal or to the door.
    route: VecDeque<Point>,
    /// Whether the last move was chosen by `seek`. If it was not, `route` is out of date.
    was_seeking: bool,
    moves_since_meal: usize,
    /// The snake's full length before the last move.
    full_length: usize,
    /// Breaks ties, so that a waiting snake does not repeat one lap.
    random: Random,
}

impl Survival {
    pub fn new() -> Self {
        Self {
            route: VecDeque::new(),
            was_seeking: false,
            moves_since_meal: 0,
            full_length: 0,
            random: Random::new(0, Stream::Bot),
        }
    }

    /// Takes in the position before each move, whoever steers.
    pub fn observe(&mut self, position: &Position) {
        let has_eaten = self.full_length != full_length(position);
        self.full_length = full_length(position);
        self.moves_since_meal = if has_eaten { 0 } else { self.moves_since_meal + 1 };
        // Only a second snake, or the walls that close in on two, can block a route under way.
        if !self.was_seeking || position.snakes.len() > 1 {
            self.route.clear();
        }
        self.was_seeking = false;
    }

    /// How much of the wait for a safe meal is over. From 1 on, any meal will do.
    pub fn patience_used(&self, position: &Position) -> f32 {
        self.moves_since_meal as f32 / (PATIENCE_LAPS * position.floor_cells) as f32
    }

    /// Whether `seek` can go on without a search.
    pub fn has_route(&self) -> bool {
        !self.route.is_empty()
    }

    /// The next cell on the way to an open door, or else to food. `None` gives up.
    ///
    /// Waiting may never make a meal safe, or even possible, and the game has to end. So once its
    /// patience is spent any meal will do, and a lap later the snake stops waiting.
    pub fn seek(&mut self, position: &Position) -> Option<Point> {
        self.was_seeking = true;
        let laps = self.moves_since_meal / position.floor_cells;
        if self.route.is_empty() {
            let will_do = |route: &[Point]| {
                laps >= PATIENCE_LAPS || Reach::after(position, route).room().is_none()
            };
            // Of the shortest routes, often only one that keeps to a certain side leaves a way
            // back.
            let ways = shuffled_directions(&mut self.random);
            self.route = best_route(position, ways, will_do).unwrap_or_default().into();
        }
        match self.route.pop_front().filter(|&cell| is_legal(position, cell)) {
            None if laps <= PATIENCE_LAPS => self.roam(position),
            next => next,
        }
    }

    /// Waits, turning at random now and then to come at the food from a new side.
    fn roam(&mut self, position: &Position) -> Option<Point> {
        let way = Direction::ALL.get(self.random.below(2 * Direction::ALL.len()));
        let preferred =
            way.and_then(|&way| position.board.neighbour(position.snakes[0].head(), way));
        self.wait(position, |cell| u32::from(Some(cell) != preferred))
    }

    /// The cheapest next cell among the safest. `None` if every move is fatal.
    pub fn wait(&mut self, position: &Position, cost: impl Fn(Point) -> u32) -> Option<Point> {
        let board = &position.board;
        let snake = &position.snakes[0];
        board.exits(snake.head()).filter(|&cell| is_legal(position, cell)).min_by_key(|&cell| {
            let room = Reach::after(position, &[cell]).room().unwrap_or(usize::MAX);
            let is_warning = position.warnings().any(|warning| warning == cell);
            // A cell with few free neighbours is the one that would be left as a hole.
            let open = board.exits(cell).filter(|&side| position.tile(side) == Tile::Empty).count();
            (Reverse(room), is_warning, cost(cell), open, self.random.bits())
        })
    }
}

/// Whether the snake survives a move to a neighbouring cell, if a second snake goes straight on.
fn is_legal(position: &Position, cell: Point) -> bool {
    let snake = &position.snakes[0];
    let turn = position.board.direction(snake.head(), cell);
    turn != snake.neck() && position.destination(0, [turn, None]).is_ok()
}

/// A shortest route to the open door, or else to one of the nearest foods that will do.
fn best_route(
    position: &Position,
    ways: [Direction; 4],
    will_do: impl Fn(&[Point]) -> bool,
) -> Option<Vec<Point>> {
    if position.may_leave(0) {
        let mut reach = Reach::new(position, ways);
        if let Some(door) = reach.find(|&cell| position.tile(cell) == Tile::Door) {
            return Some(reach.route_to(door));
        }
    }
    let mut reach = Reach::new(position, ways);
    for _ in 0..FOODS_TRIED.min(position.food.len()) {
        let food = reach.find(|&cell| position.tile(cell) == Tile::Food)?;
        let route = reach.route_to(food);
        if will_do(&route) {
            return Some(route);
        }
    }
    None
}
