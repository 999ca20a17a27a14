//! What no move of the snakes changes: where each move leads, and when each cell turns solid.

use std::collections::VecDeque;

use super::bitboard::{Bitboard, Cell, Jumps};
use super::waypoint;
use super::window::Window;
use crate::game::{Direction, Point, Position};

// The expert numbers the snakes from its own side, whichever one it steers.
pub const ME: usize = 0;
pub const RIVAL: usize = 1;
pub const SIDES: [usize; 2] = [ME, RIVAL];

/// Moves are counted from the position at hand. What happens after this one is too far off to matter.
pub const HORIZON: u16 = 200;
const NEVER: u16 = u16::MAX;

/// The cell that each of `Direction::ALL` leads to, if it leads anywhere.
pub type Exits = [Option<Cell>; 4];

/// Whether both snakes can enter a cell on their next move.
pub fn is_contested(cell: Cell, exits: &[Exits; 2]) -> bool {
    cell != Cell::BEYOND && exits[ME].contains(&Some(cell)) && exits[RIVAL].contains(&Some(cell))
}

pub struct Map {
    pub window: Window,
    pub jumps: Jumps,
    /// With a waypoint in place of food that is outside the window.
    pub food: Vec<Cell>,
    /// `None` where there is none in the window.
    pub door: Option<Cell>,
    exits: Vec<Exits>,
    /// For each cell, the last move that may enter it.
    last_entries: Vec<u16>,
    /// The floor as it shrinks, earliest first.
    floors: Vec<Floor>,
    moves_to_goal: Vec<u16>,
}

/// The cells that may be entered up to a certain move. The door is not among them.
pub struct Floor {
    pub cells: Bitboard,
    pub until: u16,
}

impl Map {
    pub fn new(position: &Position, me: usize) -> Self {
        let head = position.snakes[me].head();
        // A head may still lie in the ring that closed last.
        let rings_left_out = position.rings_closed().saturating_sub(1);
        let window = Window::new(&position.board, head, rings_left_out);
        let door = position.door().map(|door| window.cell(door.at));
        let mut map = Self {
            jumps: Jumps::default(),
            food: food_cells(position, head, &window),
            door: door.filter(|&door| door != Cell::BEYOND),
            exits: vec![[None; 4]; window.table_length()],
            last_entries: vec![0; window.table_length()],
            floors: Vec::new(),
            moves_to_goal: Vec::new(),
            window,
        };
        map.list_exits(position);
        map.list_last_entries(position);
        map.list_floors();
        if let Some(door) = position.door() {
            map.measure_moves_to(waypoint::toward(position, head, door.at, &map.window));
        } else if let (Some(_), &[food]) = (position.moves_left(), &map.food[..]) {
            map.measure_moves_to(food);
        }
        map
    }

    fn list_exits(&mut self, position: &Position) {
        let is_floor = |point: Point| !position.tile(point).is_solid() || position.is_door(point);
        for point in self.window.points().filter(|&point| is_floor(point)) {
            let from = self.window.cell(point);
            for (exit, way) in self.exits[from.index()].iter_mut().zip(Direction::ALL) {
                let to = position.board.neighbour(point, way).filter(|&to| is_floor(to));
                *exit = to.map(|to| self.window.cell(to));
                if let Some(to) = *exit
                    && to != Cell::BEYOND
                {
                    self.jumps.add(from, to);
                }
            }
        }
        // A snake that is outside the window is taken to live on there.
        self.exits[Cell::BEYOND.index()][0] = Some(Cell::BEYOND);
    }

    fn list_last_entries(&mut self, position: &Position) {
        for point in self.window.points() {
            let is_wall = position.tile(point).is_solid() || position.board.is_wall(point);
            let last_entry = if position.is_door(point) {
                NEVER
            } else if is_wall {
                0
            } else {
                match position.cell_closes_in(point) {
                    Some(moves) if moves < HORIZON.into() => moves as u16,
                    _ => NEVER,
                }
            };
            self.last_entries[self.window.cell(point).index()] = last_entry;
        }
        // A brick waits for a head that is beside it, but not for one that is further off.
        for brick in position.pending_bricks() {
            let last_entry = &mut self.last_entries[self.window.cell(brick).index()];
            *last_entry = 1.min(*last_entry);
        }
        self.last_entries[Cell::BEYOND.index()] = if self.window.is_partial() { NEVER } else { 0 };
    }

    fn list_floors(&mut self) {
        let cells = self.window.points().map(|point| self.window.cell(point));
        let is_floor = |&cell: &Cell| self.last_entry(cell) > 0 && self.door != Some(cell);
        let mut cells: Vec<Cell> = cells.filter(is_floor).collect();
        while self.floors.last().is_none_or(|floor| floor.until < NEVER) {
            let until = cells.iter().map(|&cell| self.last_entry(cell)).min().unwrap_or(NEVER);
            let mut floor = Floor { cells: self.empty_bitboard(), until };
            cells.iter().for_each(|&cell| floor.cells.insert(cell));
            self.floors.push(floor);
            cells.retain(|&cell| self.last_entry(cell) > until);
        }
    }

    fn measure_moves_to(&mut self, goal: Cell) {
        self.moves_to_goal = vec![u16::MAX; self.window.table_length()];
        self.moves_to_goal[goal.index()] = 0;
        let mut queue = VecDeque::from([goal]);
        while let Some(cell) = queue.pop_front() {
            for exit in self.exits(cell).into_iter().flatten() {
                if self.moves_to_goal[exit.index()] == u16::MAX {
                    self.moves_to_goal[exit.index()] = self.moves_to_goal[cell.index()] + 1;
                    queue.push_back(exit);
                }
            }
        }
    }

    pub fn empty_bitboard(&self) -> Bitboard {
        Bitboard::empty(self.window.words())
    }

    pub fn exits(&self, cell: Cell) -> Exits {
        self.exits[cell.index()]
    }

    pub fn last_entry(&self, cell: Cell) -> u16 {
        self.last_entries[cell.index()]
    }

    /// The floor that this move may enter.
    pub fn floor(&self, on_move: u16) -> &Floor {
        self.floors.iter().find(|floor| on_move <= floor.until).expect("the last floor has no end")
    }

    /// With no snake in the way. The goal is the door, or else the only food of a game with the
    /// clock. There must be one, though it may be outside the window.
    pub fn moves_to_goal(&self, cell: Cell) -> u16 {
        self.moves_to_goal[cell.index()]
    }
}

fn food_cells(position: &Position, head: Point, window: &Window) -> Vec<Cell> {
    let cells = position.food.iter().map(|&food| window.cell(food));
    let mut cells: Vec<Cell> = cells.filter(|&cell| cell != Cell::BEYOND).collect();
    let nearest = position.food.iter().min_by_key(|&&food| position.board.distance(head, food));
    if let Some(&nearest) = nearest {
        let waypoint = waypoint::toward(position, head, nearest, window);
        if !cells.contains(&waypoint) {
            cells.push(waypoint);
        }
    }
    cells
}
