use std::sync::Arc;

use super::cell_set::CellSet;
use super::position::Bonus;
use super::{
    Board, Direction, OnCrash, Outcome, Point, Position, Random, Rules, Snake, Start, Stream,
    Tally, Tile,
};

// Recordings hold scores, so these numbers are part of their format.
const MEAL_POINTS: u64 = 10;
const BONUS_POINTS_PER_MOVE_LEFT: u64 = 2;
const MEALS_PER_BONUS: u32 = 5;

/// A turn, or none, for each snake.
pub type Turns = [Option<Direction>; 2];

/// Everything that decides a game apart from the turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub board: Arc<Board>,
    pub rules: Rules,
    /// One or two.
    pub starts: Vec<Start>,
    pub seed: u64,
}

impl Setup {
    /// Whether turning the board by half a circle swaps the snakes and changes nothing else.
    pub fn is_symmetric(&self) -> bool {
        let mirror = |cell| self.board.size().mirror(cell);
        let opposite = |a: &Start, b: &Start| {
            mirror(a.head()) == b.head() && a.heading.opposite() == b.heading
        };
        matches!(&self.starts[..], [first, second] if opposite(first, second))
            && self.board.walls().all(|wall| self.board.is_wall(mirror(wall)))
    }
}

/// What a step did. Where several things happened, the one listed last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Event {
    Moved,
    Ate,
    AteBonus,
    LevelledUp,
    Crashed,
    Filled,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameState {
    position: Position,
    starts: Vec<Start>,
    empty: CellSet,
    random: Random,
    new_food: usize,
}

impl GameState {
    pub fn new(setup: &Setup) -> Self {
        let Setup { board, rules, starts, seed } = setup.clone();
        let area = board.size().area();
        let floor = board.reachable(&starts.iter().map(Start::head).collect::<Vec<_>>());
        let position = Position {
            board,
            rules,
            snakes: Vec::new(),
            food: Vec::new(),
            bonus: None,
            moves: 0,
            crashes: [None; 2],
            outcome: None,
            floor_cells: floor.len(),
            best_earlier_life: Tally::default(),
            tiles: vec![Tile::Blocked; area],
        };
        let random = Random::new(seed, Stream::Food);
        let mut state = Self { position, starts, empty: CellSet::empty(area), random, new_food: 0 };
        floor.into_iter().for_each(|cell| state.set(cell, Tile::Empty));
        state.place_snakes();
        state.refill_food();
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
        match self.position.outcome {
            Some(Outcome::Crashed) => return Event::Crashed,
            Some(Outcome::Filled) => return Event::Filled,
            None => {}
        }
        self.position.moves += 1;
        self.new_food = 0;
        let mut heads = [None; 2];
        for (index, head) in heads.iter_mut().enumerate().take(self.starts.len()) {
            let destination = self.position.destination(index, turns);
            *head = destination.ok();
            self.position.crashes[index] = destination.err();
        }
        if self.position.crashes.iter().any(Option::is_some) {
            self.crash();
            return Event::Crashed;
        }
        let event = self.advance(heads, turns);
        if self.position.free_cells() == 0 {
            self.position.outcome = Some(Outcome::Filled);
            return Event::Filled;
        }
        event
    }

    fn advance(&mut self, heads: [Option<Point>; 2], turns: Turns) -> Event {
        let level = self.position.level();
        let (mut event, mut bonus_due) = (Event::Moved, false);
        for (index, head) in heads.into_iter().flatten().enumerate() {
            let eats = self.position.tile(head) == Tile::Food;
            let snake = &mut self.position.snakes[index];
            snake.advance(snake.course(turns[index]), head, eats);
            if eats {
                snake.score += MEAL_POINTS * u64::from(level);
                bonus_due |= snake.meals.is_multiple_of(MEALS_PER_BONUS);
                self.position.food.retain(|&food| food != head);
                event = event.max(Event::Ate);
            }
            if let Some(Bonus { moves_left, .. }) = self.position.bonus.take_if(|b| b.at == head) {
                snake.score +=
                    BONUS_POINTS_PER_MOVE_LEFT * u64::from(moves_left) * u64::from(level);
                event = event.max(Event::AteBonus);
            }
            if let Some(vacated) = snake.vacated() {
                self.set(vacated, Tile::Empty);
            }
        }
        // Heads go down after every tail is up: one may take the cell that the other has left.
        for (index, head) in heads.into_iter().flatten().enumerate() {
            self.set(head, Tile::Snake(index as u8));
        }
        if let Some(bonus) = self.position.bonus.take().filter(|bonus| bonus.moves_left > 1) {
            self.position.bonus = Some(Bonus { moves_left: bonus.moves_left - 1, ..bonus });
        }
        self.refill_food();
        if bonus_due && self.position.rules.bonus_moves > 0 {
            self.place_bonus(self.position.rules.bonus_moves);
        }
        if self.position.level() > level { Event::LevelledUp } else { event }
    }

    fn crash(&mut self) {
        if self.position.rules.on_crash != OnCrash::Restart {
            self.position.outcome = Some(Outcome::Crashed);
            return;
        }
        self.position.best_earlier_life = self.position.tally();
        self.position.bonus = None;
        for snake in std::mem::take(&mut self.position.snakes) {
            snake.body().iter().for_each(|&cell| self.set(cell, Tile::Empty));
        }
        self.place_snakes();
        self.refill_food();
    }

    fn place_snakes(&mut self) {
        for index in 0..self.starts.len() {
            let snake = Snake::new(&self.starts[index], &self.position.board);
            for &cell in snake.body() {
                if self.position.tile(cell) == Tile::Food {
                    self.position.food.retain(|&food| food != cell);
                }
                self.set(cell, Tile::Snake(index as u8));
            }
            self.position.snakes.push(snake);
        }
    }

    fn refill_food(&mut self) {
        let free_cells = self.position.free_cells();
        let wanted = self.position.rules.food.wanted(free_cells).min(free_cells);
        while self.position.food.len() < wanted
            && let Some(cell) = self.random_empty_cell()
        {
            self.set(cell, Tile::Food);
            self.position.food.push(cell);
            self.new_food += 1;
            // The bonus gives way, so that food stays uniform over the free cells.
            if let Some(bonus) = self.position.bonus.take_if(|bonus| bonus.at == cell) {
                self.place_bonus(bonus.moves_left);
            }
        }
    }

    fn place_bonus(&mut self, moves_left: u16) {
        self.position.bonus = self.random_empty_cell().map(|at| Bonus { at, moves_left });
    }

    /// The k-th empty cell in row order: it depends on the board alone, not on how it came about.
    fn random_empty_cell(&mut self) -> Option<Point> {
        let index = self.empty.nth(self.random.below(self.empty.len()))?;
        Some(self.position.board.size().point(index))
    }

    fn set(&mut self, cell: Point, tile: Tile) {
        let index = self.position.board.size().index(cell);
        self.position.tiles[index] = tile;
        self.empty.set(index, tile == Tile::Empty);
    }

    /// Replaces the food, to stage a position.
    #[cfg(test)]
    pub fn with_food(mut self, food: &[(u16, u16)]) -> Self {
        for cell in std::mem::replace(&mut self.position.food, super::testing::points(food)) {
            self.set(cell, Tile::Empty);
        }
        self.position.food.clone().into_iter().for_each(|cell| self.set(cell, Tile::Food));
        self.new_food = 0;
        self
    }
}
