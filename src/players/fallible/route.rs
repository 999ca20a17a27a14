//! Where a person would steer: to the nearest food that they have seen, with few turns.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use crate::game::{Direction, Grid, OnCrash, Point, Position, Tail, Twist};

const MOVE_COST: u32 = 2;
const TURN_COST: u32 = 2;
/// The extra cost of a turn that is fatal if it comes a move early or late.
const TIGHT_TURN_COST: u32 = 5;
/// The extra cost of a cell that the rival may be about to enter.
const RIVAL_COST: u32 = 12;
/// The extra cost, to a hasty player, of a move through a portal or an edge.
const JUMP_COST: u32 = 30;
/// How many moves of a route are checked against what has changed since it was made.
const LOOKAHEAD: usize = 6;
/// How far ahead of itself the rival is expected to go straight on.
const RIVAL_LOOKAHEAD: usize = 3;
const NEVER: u32 = u32::MAX;

/// The things on the screen that a player cannot foresee.
pub struct Sight {
    moves: u64,
    /// Food, or the door once it is open for the first snake.
    goals: Vec<Point>,
    warnings: Vec<Point>,
    /// The rival's body, tail first, and its heading.
    rival: Option<(Vec<Point>, Direction)>,
}

impl Sight {
    pub fn of(position: &Position) -> Self {
        let rival = position.snakes.get(1);
        Self {
            moves: position.moves,
            goals: position.targets(0).to_vec(),
            warnings: position.warnings().collect(),
            rival: rival.map(|snake| (snake.body().iter().copied().collect(), snake.heading())),
        }
    }

    pub fn is_news_after(&self, earlier: &Self) -> bool {
        self.goals != earlier.goals || self.warnings != earlier.warnings
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Care {
    Careful,
    /// Overlooks most shortcuts through portals and edges, and never asks whether there is a way
    /// back.
    Hasty,
}

/// A cell, and the direction in which the head entered it.
type Pose = (Point, Direction);

/// The board as the player believes it to be. They know the walls and their own snake as they
/// are now, and everything else as they last took it in.
pub struct Planner<'a> {
    position: &'a Position,
    goals: Vec<Point>,
    /// The first move, counted from now, on which each cell can be entered.
    opens_at: Grid<u32>,
    near_rival: Vec<Point>,
}

impl<'a> Planner<'a> {
    pub fn new(position: &'a Position, sight: &Sight) -> Self {
        let board = &position.board;
        let snake = &position.snakes[0];
        let mut opens_at = Grid::filled(board.size(), 0);
        let tail_opens_at = 1 + snake.growth() + u32::from(position.rules.tail == Tail::Fatal);
        for (opens, &cell) in (tail_opens_at..).zip(snake.body()) {
            opens_at[cell] = opens;
        }
        let mut near_rival = Vec::new();
        if let Some((body, heading)) = &sight.rival {
            let age = (position.moves - sight.moves) as usize;
            let ahead = |&cell: &Point| board.floor_toward(cell, *heading);
            let path = std::iter::successors(body.last().and_then(ahead), ahead);
            let path: Vec<Point> = path.take(age + RIVAL_LOOKAHEAD).collect();
            for (opens, &cell) in (2..).zip(body.iter().chain(&path[..path.len().min(age + 1)])) {
                opens_at[cell] = opens_at[cell].max(opens);
            }
            near_rival.extend(body.last().into_iter().chain(&path).flat_map(|&at| board.exits(at)));
        }
        let shut_door = position.door().filter(|_| !position.may_leave(0));
        for cell in sight.warnings.iter().copied().chain(shut_door.map(|door| door.at)) {
            opens_at[cell] = NEVER;
        }
        // Players know at once what they have eaten themselves.
        let is_eaten = |goal: &Point| snake.body().contains(goal) && !position.food.contains(goal);
        let goals = sight.goals.iter().copied().filter(|goal| !is_eaten(goal)).collect();
        Self { position, goals, opens_at, near_rival }
    }

    /// The moves to the nearest goal. Without one, or if a careful look shows a trap there, it is
    /// a single move towards open ground.
    pub fn route(&self, care: Care) -> VecDeque<Direction> {
        let route = self
            .cheapest_route(care)
            .filter(|route| care == Care::Hasty || self.leaves_room(route));
        route.or_else(|| self.roomiest_move().map(|way| vec![way])).unwrap_or_default().into()
    }

    /// Whether a route has moves left, and the next few of them still look safe.
    pub fn is_clear(&self, route: &VecDeque<Direction>) -> bool {
        let next: Vec<Direction> = route.iter().copied().take(LOOKAHEAD).collect();
        let avoids_rival = |cells: Vec<Point>| !cells.iter().any(|at| self.near_rival.contains(at));
        !next.is_empty() && self.cells(&next).is_some_and(avoids_rival)
    }

    pub fn can_enter(&self, way: Direction) -> bool {
        self.cells(&[way]).is_some()
    }

    /// Whether one move too many in `heading`, after `moves`, ends the game.
    pub fn is_overshoot_fatal(&self, moves: &[Direction], heading: Direction) -> bool {
        !self.has_grace() && self.cells(&[moves, &[heading]].concat()).is_none()
    }

    fn has_grace(&self) -> bool {
        self.position.rules.on_crash == OnCrash::Grace
    }

    /// The cell that a move enters, if it is free by the time of that move.
    fn step(&self, from: Point, way: Direction, on_move: u32) -> Option<Point> {
        self.position.board.floor_toward(from, way).filter(|&to| self.opens_at[to] <= on_move)
    }

    /// The cells that the head passes on a route, unless it hits something.
    fn cells(&self, route: &[Direction]) -> Option<Vec<Point>> {
        let snake = &self.position.snakes[0];
        let mut cells: Vec<Point> = Vec::new();
        for (on_move, &way) in (1..).zip(route) {
            let to = self.step(cells.last().copied().unwrap_or(snake.head()), way, on_move)?;
            let is_on_itself = cells.iter().rev().take(snake.length()).any(|&cell| cell == to);
            if is_on_itself || (on_move == 1 && snake.neck() == Some(way)) {
                return None;
            }
            cells.push(to);
        }
        Some(cells)
    }

    /// Dijkstra's search over poses, so that turns can have a cost.
    fn cheapest_route(&self, care: Care) -> Option<Vec<Direction>> {
        let snake = &self.position.snakes[0];
        let start = (snake.head(), snake.heading());
        // Each visit holds its pose, the moves made so far and the index of the visit before it.
        let mut visits: Vec<(Pose, u32, usize)> = vec![(start, 0, 0)];
        let mut lowest = Grid::filled(self.position.board.size(), [NEVER; 4]);
        let mut queue = BinaryHeap::from([Reverse((0, 0))]);
        while let Some(Reverse((cost, index))) = queue.pop().filter(|_| !self.goals.is_empty()) {
            let ((cell, heading), moves, before) = visits[index];
            if moves > 0 && self.goals.contains(&cell) {
                let back = std::iter::successors(Some(index), |&index| Some(visits[index].2));
                let mut route: Vec<_> = back.take(moves as usize).map(|i| visits[i].0.1).collect();
                route.reverse();
                return Some(route);
            }
            let neck = if moves == 0 { snake.neck() } else { Some(heading.opposite()) };
            for way in Direction::ALL.into_iter().filter(|&way| Some(way) != neck) {
                let Some(to) = self.step(cell, way, moves + 1) else { continue };
                let mut cost = cost + MOVE_COST;
                if way != heading {
                    let early_is_fatal = self.step(visits[before].0.0, way, moves).is_none();
                    let late_is_fatal =
                        !self.has_grace() && self.step(cell, heading, moves + 1).is_none();
                    cost +=
                        TURN_COST + TIGHT_TURN_COST * u32::from(early_is_fatal || late_is_fatal);
                }
                if care == Care::Hasty && to.distance(cell) > 1 {
                    cost += JUMP_COST;
                }
                if (moves as usize) < LOOKAHEAD && self.near_rival.contains(&to) {
                    cost += RIVAL_COST;
                }
                if cost < lowest[to][way as usize] {
                    lowest[to][way as usize] = cost;
                    queue.push(Reverse((cost, visits.len())));
                    visits.push(((to, way), moves + 1, index));
                }
            }
        }
        None
    }

    fn leaves_room(&self, route: &[Direction]) -> bool {
        let ends_at_door = self.position.door().is_some_and(|door| self.goals == [door.at]);
        // After a flip the snake leaves by the way that it came.
        let needs_no_room = ends_at_door || self.position.rules.twists.contains(Twist::Flip);
        self.cells(route).is_some_and(|cells| needs_no_room || self.room(&cells) >= self.needed())
    }

    /// Straight on where there is room, and else the way with the most.
    fn roomiest_move(&self) -> Option<Direction> {
        let heading = self.position.snakes[0].heading();
        let rate = |way: Direction| {
            let cells = self.cells(&[way])?;
            let has_run = self.cells(&[way, way]).is_some();
            Some((self.room(&cells), !self.near_rival.contains(&cells[0]), has_run, way == heading))
        };
        Direction::ALL.into_iter().filter(|&way| self.can_enter(way)).max_by_key(|&way| rate(way))
    }

    fn needed(&self) -> usize {
        self.position.snakes[0].length() + 2
    }

    /// How many cells the head can reach after passing `cells`, counted as far as it needs.
    fn room(&self, cells: &[Point]) -> usize {
        let length = self.position.snakes[0].length() as u32;
        let mut opens_at = self.opens_at.clone();
        for (on_move, &cell) in (1..).zip(cells) {
            opens_at[cell] = on_move + length + 1;
        }
        let mut found = vec![(cells[cells.len() - 1], cells.len() as u32)];
        let mut visited = 0;
        while visited < found.len() && found.len() < self.needed() {
            let (cell, moves) = found[visited];
            for exit in self.position.board.exits(cell) {
                if opens_at[exit] <= moves + 1 {
                    opens_at[exit] = NEVER;
                    found.push((exit, moves + 1));
                }
            }
            visited += 1;
        }
        found.len().min(self.needed())
    }
}
