use std::sync::Arc;

use super::cell_set::CellSet;
use super::position::Bonus;
use super::twist::portals;
use super::{
    Board, OnCrash, Outcome, Point, Position, Random, Setup, Snake, Start, Stream, Tile, Turns,
};

// Recordings hold scores, so these numbers are part of their format.
const MEAL_POINTS: u64 = 10;
const BONUS_POINTS_PER_MOVE_LEFT: u64 = 2;

/// What a step did. Where several things happened, the one listed last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Event {
    Moved,
    Ate,
    AteBonus,
    LevelledUp,
    Crashed,
    Filled,
    Cleared,
    TimeUp,
}

impl From<Outcome> for Event {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Crashed => Self::Crashed,
            Outcome::Filled => Self::Filled,
            Outcome::Cleared => Self::Cleared,
            Outcome::TimeUp => Self::TimeUp,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameState {
    pub(super) position: Position,
    starts: Vec<Start>,
    /// The cells that a snake could reach at the start, in row order.
    pub(super) first_floor: Arc<[Point]>,
    /// The cells on which food may appear.
    pub(super) empty: CellSet,
    pub(super) food_random: Random,
    pub(super) bonus_random: Random,
    pub(super) brick_seeds: Random,
    /// How many items at the end of `position.food` appeared with the last step.
    pub(super) new_food: usize,
}

impl GameState {
    pub fn new(setup: &Setup) -> Self {
        let mut board = Board::clone(&setup.board);
        if let Some(goal) = setup.rules.goal {
            board.set_wall(goal.door, true);
        }
        let board = portals::place(setup, board);
        let floor: Arc<[Point]> = board.floor_in_row_order(&setup.heads()).into();
        let portals = board.portals().concat();
        let mut state = Self {
            empty: CellSet::empty(board.size().area()),
            position: Position::new(board, setup.rules),
            starts: setup.starts.clone(),
            first_floor: Arc::clone(&floor),
            food_random: Random::new(setup.seed, Stream::Food),
            bonus_random: Random::new(setup.seed, Stream::Bonus),
            brick_seeds: Random::new(setup.seed, Stream::Bricks),
            new_food: 0,
        };
        state.position.floor_cells = floor.len();
        floor.iter().for_each(|&cell| state.set_tile(cell, Tile::Empty));
        portals.into_iter().for_each(|cell| state.set_tile(cell, Tile::Portal));
        state.start_life();
        state
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The food that appeared with the last step, or at the start.
    pub fn new_food(&self) -> &[Point] {
        let food = &self.position.food;
        &food[food.len() - self.new_food..]
    }

    /// Moves every snake one cell, at the same instant. A crash leaves them all where they were.
    pub fn step(&mut self, turns: Turns) -> Event {
        if let Some(outcome) = self.position.outcome {
            return outcome.into();
        }
        self.position.moves += 1;
        self.position.flipped = [false; 2];
        self.new_food = 0;
        let mut heads = [None; 2];
        for (index, head) in heads.iter_mut().enumerate().take(self.starts.len()) {
            let destination = self.position.destination(index, turns);
            *head = destination.ok();
            self.position.crashes[index] = destination.err();
        }
        let event = if self.position.crashes == [None; 2] {
            self.advance(heads, turns)
        } else {
            self.crash()
        };
        self.position.outcome = self.position.outcome.or_else(|| self.ending());
        self.position.outcome.map_or(event, Event::from)
    }

    /// Everything that a move without a crash does. Recordings depend on this order.
    fn advance(&mut self, heads: [Option<Point>; 2], turns: Turns) -> Event {
        let level = self.position.level();
        let ate = heads.map(|head| head.is_some_and(|head| self.position.tile(head) == Tile::Food));
        let event = self.move_snakes(heads, turns, level);
        self.position.update_streaks(ate);
        if (0..self.starts.len()).any(|index| self.position.has_left(index)) {
            // The door now counts as floor, since a snake covers it.
            self.position.floor_cells += 1;
            self.position.outcome = Some(Outcome::Cleared);
            return event;
        }
        self.update_door();
        self.close_walls();
        self.position.flip_snakes(ate);
        self.age_bonus();
        self.refill_food();
        self.offer_bonus(ate);
        self.lay_bricks(ate);
        if self.position.level() > level { Event::LevelledUp } else { event }
    }

    /// Moves each snake onto its new head, and scores what lies there.
    fn move_snakes(&mut self, heads: [Option<Point>; 2], turns: Turns, level: u32) -> Event {
        let mut event = Event::Moved;
        for (index, head) in heads.into_iter().flatten().enumerate() {
            let eats = self.position.tile(head) == Tile::Food;
            let multiplier = self.position.multiplier(index);
            let snake = &mut self.position.snakes[index];
            snake.advance(snake.course(turns[index]), head, eats);
            if eats {
                snake.score += MEAL_POINTS * u64::from(level) * u64::from(multiplier);
                self.position.food.retain(|&food| food != head);
                event = event.max(Event::Ate);
            }
            if let Some(Bonus { moves_left, .. }) = self.position.bonus.take_if(|b| b.at == head) {
                snake.score +=
                    BONUS_POINTS_PER_MOVE_LEFT * u64::from(moves_left) * u64::from(level);
                event = event.max(Event::AteBonus);
            }
            if let Some(vacated) = snake.vacated() {
                self.vacate(vacated);
            }
        }
        // Heads are placed after every tail has moved: one may take the cell that the other left.
        for (index, head) in heads.into_iter().flatten().enumerate() {
            self.set_tile(head, Tile::Snake(index as u8));
        }
        event
    }

    fn ending(&self) -> Option<Outcome> {
        if self.position.free_cells() == 0 {
            return Some(Outcome::Filled);
        }
        (self.position.moves_left() == Some(0)).then_some(Outcome::TimeUp)
    }

    fn crash(&mut self) -> Event {
        if self.position.rules.on_crash == OnCrash::Restart {
            self.position.best_earlier_life = self.position.tally();
            self.position.bonus = None;
            while let Some(snake) = self.position.snakes.pop() {
                snake.body().iter().for_each(|&cell| self.set_tile(cell, Tile::Empty));
            }
            self.clear_bricks();
            self.start_life();
        } else {
            self.position.outcome = Some(Outcome::Crashed);
        }
        Event::Crashed
    }

    fn start_life(&mut self) {
        for index in 0..self.starts.len() {
            let snake = Snake::new(&self.starts[index], &self.position.board);
            for &cell in snake.body() {
                self.remove_food(cell);
                self.set_tile(cell, Tile::Snake(index as u8));
            }
            self.position.snakes.push(snake);
        }
        self.update_door();
        self.refill_food();
    }

    /// Turns a floor cell into a wall. A snake that lies on it keeps the cell until it moves on.
    pub(super) fn build_wall(&mut self, cell: Point) {
        self.position.set_wall(cell, true);
        self.position.pending_bricks.retain(|brick| brick.at != cell);
        self.position.bonus.take_if(|bonus| bonus.at == cell);
        self.remove_food(cell);
        if !matches!(self.position.tile(cell), Tile::Snake(_)) {
            self.vacate(cell);
        }
    }

    /// Gives a cell back to the floor, or to the wall that has been built on it.
    fn vacate(&mut self, cell: Point) {
        if self.position.board.is_wall(cell) {
            self.position.floor_cells -= 1;
            self.position.bricks.push(cell);
            self.set_tile(cell, Tile::Blocked);
        } else {
            self.set_tile(cell, Tile::Empty);
        }
    }

    fn remove_food(&mut self, cell: Point) {
        if self.position.tile(cell) == Tile::Food {
            self.position.food.retain(|&food| food != cell);
        }
    }

    /// Changes a tile, and keeps `empty` in step with it and with the pending bricks.
    pub(super) fn set_tile(&mut self, cell: Point, tile: Tile) {
        let index = self.position.board.size().index(cell);
        self.position.tiles[index] = tile;
        let is_reserved = self.position.pending_bricks().any(|brick| brick == cell);
        self.empty.set(index, tile == Tile::Empty && !is_reserved);
    }

    /// Replaces the food, to stage a position.
    #[cfg(test)]
    pub fn with_food(mut self, food: &[(u16, u16)]) -> Self {
        for cell in std::mem::replace(&mut self.position.food, super::testing::points(food)) {
            self.set_tile(cell, Tile::Empty);
        }
        self.position.food.clone().into_iter().for_each(|cell| self.set_tile(cell, Tile::Food));
        self.new_food = 0;
        self
    }
}
