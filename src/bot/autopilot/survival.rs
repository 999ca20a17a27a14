//! Play without a cycle: keep a way to the tail open, and eat when that allows.

use std::cmp::Reverse;
use std::collections::VecDeque;

use crate::game::{Direction, Grid, Point, Position, Random, Stream, Tail, Tile};

/// How many of the nearest foods are tried for a safe route.
const FOODS_TRIED: usize = 3;
/// How long to wait for a safe meal, in moves for each cell of the floor.
const PATIENCE_LAPS: usize = 5;

pub struct Survival {
    route: VecDeque<Point>,
    moves_since_meal: usize,
    /// Breaks ties, so that a waiting snake does not repeat one lap.
    random: Random,
}

impl Survival {
    pub fn new() -> Self {
        Self { route: VecDeque::new(), moves_since_meal: 0, random: Random::new(0, Stream::Bot) }
    }

    /// The next cell on the hunt for food. `None` gives up.
    ///
    /// Waiting may never make a meal safe, or even possible, and the game has to end. So once its
    /// patience is spent any meal will do, and a lap later the snake stops waiting.
    pub fn forage(&mut self, position: &Position) -> Option<Point> {
        let laps = self.moves_since_meal / position.floor_cells;
        if self.route.is_empty() {
            let will_do = |route: &[Point]| {
                laps >= PATIENCE_LAPS || Reach::after(position, route).room().is_none()
            };
            // Of the shortest routes, often only one that keeps to a certain side leaves a way back.
            let mut ways = Direction::ALL;
            ways.rotate_left(self.random.below(Direction::ALL.len()));
            self.route = route_to_food(position, ways, will_do).unwrap_or_default().into();
        }
        let next = match self.route.pop_front() {
            None if laps <= PATIENCE_LAPS => self.roam(position),
            next => next,
        }?;
        let eats = position.tile(next) == Tile::Food;
        self.moves_since_meal = if eats { 0 } else { self.moves_since_meal + 1 };
        Some(next)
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
        let (board, snake) = (&position.board, &position.snakes[0]);
        let is_legal = |&cell: &Point| {
            let turn = board.direction(snake.head(), cell);
            turn != snake.neck() && position.destination(0, [turn, None]).is_ok()
        };
        board.exits(snake.head()).filter(is_legal).min_by_key(|&cell| {
            let room = Reach::after(position, &[cell]).room().unwrap_or(usize::MAX);
            // A cell with few free neighbours is the one that would be left as a hole.
            let open = board.exits(cell).filter(|&side| position.tile(side) == Tile::Empty).count();
            (Reverse(room), cost(cell), open, self.random.bits())
        })
    }
}

fn route_to_food(
    position: &Position,
    ways: [Direction; 4],
    will_do: impl Fn(&[Point]) -> bool,
) -> Option<Vec<Point>> {
    let mut reach = Reach { ways, ..Reach::after(position, &[]) };
    for _ in 0..FOODS_TRIED.min(position.food.len()) {
        let food = reach.find(|&cell| position.tile(cell) == Tile::Food)?;
        let route = reach.route_to(food);
        if will_do(&route) {
            return Some(route);
        }
    }
    None
}

/// The cells that the head can get to as the body moves out of the way, nearest first.
struct Reach<'a> {
    position: &'a Position,
    head: Point,
    /// The order in which neighbours are tried.
    ways: [Direction; 4],

    /// How often the tail must have moved before each cell may be entered; 0 off the body.
    free_after: Grid<u32>,
    came_from: Grid<Option<Point>>,
    /// Cells, each with how often the tail moves on the way there.
    queue: VecDeque<(Point, u32)>,
}

impl<'a> Reach<'a> {
    /// The reach once the snake has followed a route.
    fn after(position: &'a Position, route: &[Point]) -> Self {
        let (size, snake) = (position.board.size(), &position.snakes[0]);
        let meals = route.iter().filter(|&&cell| position.tile(cell) == Tile::Food).count();
        let length = (snake.length() + meals) as u32 + snake.growth();
        // In a snake of two the tail is also the neck, which is never safe.
        let lag = u32::from(position.rules.tail == Tail::Fatal || length == 2);
        let mut free_after = Grid::filled(size, 0);
        for (moves, &cell) in (1..=length).rev().zip(snake.body().iter().chain(route).rev()) {
            free_after[cell] = moves + lag;
        }
        let head = route.last().copied().unwrap_or(snake.head());
        let (came_from, queue) = (Grid::filled(size, None), VecDeque::from([(head, 0)]));
        Self { position, head, ways: Direction::ALL, free_after, came_from, queue }
    }

    /// How many cells the head is shut in with. `None` if it can get onto the trail of its own
    /// tail, which it can follow for ever.
    fn room(mut self) -> Option<usize> {
        let mut cells = 0;
        while let Some(cell) = self.next() {
            if self.free_after[cell] > 0 && cell != self.head {
                return None;
            }
            cells += 1;
        }
        Some(cells)
    }

    fn route_to(&self, cell: Point) -> Vec<Point> {
        let backwards = std::iter::successors(Some(cell), |&cell| self.came_from[cell]);
        let mut route: Vec<Point> = backwards.take_while(|&cell| cell != self.head).collect();
        route.reverse();
        route
    }
}

impl Iterator for Reach<'_> {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        let (cell, tail_moves) = self.queue.pop_front()?;
        let exits =
            self.ways.into_iter().filter_map(|way| self.position.board.floor_toward(cell, way));
        for next in exits.filter(|&next| next != self.head) {
            let eats = self.position.tile(next) == Tile::Food && self.free_after[next] == 0;
            let tail_moves = tail_moves + u32::from(!eats);
            if self.free_after[next] <= tail_moves && self.came_from[next].is_none() {
                self.came_from[next] = Some(cell);
                self.queue.push_back((next, tail_moves));
            }
        }
        Some(cell)
    }
}
