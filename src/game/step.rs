//! How a game begins, and the order in which the rules apply on each move.

use std::sync::Arc;

use super::board::Board;
use super::cell_set::CellSet;
use super::geometry::Point;
use super::position::{Bonus, Outcome, Position, Tile, Turns};
use super::random::{Random, Stream};
use super::report::{BoardChange, Meal, MealKind, Report, SnakeMove};
use super::rules::OnCrash;
use super::setup::Setup;
use super::snake::Snake;
use super::state::GameState;
use super::twist::portals;

// Recordings hold scores, so these numbers are part of their format.
pub const MEAL_POINTS: u64 = 10;
const BONUS_POINTS_PER_MOVE_LEFT: u64 = 2;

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
        };
        state.position.floor_cells = floor.len();
        floor.iter().for_each(|&cell| state.set_tile(cell, Tile::Empty));
        portals.into_iter().for_each(|cell| state.set_tile(cell, Tile::Portal));
        state.place_pieces();
        state.start_life(&mut Report::default());
        state
    }

    /// Moves every snake one cell, at the same instant. A crash leaves them all where they were.
    pub fn step(&mut self, turns: Turns) -> Report {
        self.step_showing_lost_life(turns, |_| {})
    }

    /// Like `step`. Where a crash restarts the game, `show` first sees the end of the lost life.
    pub fn step_showing_lost_life(&mut self, turns: Turns, show: impl FnOnce(&Position)) -> Report {
        if self.position.outcome.is_some() {
            return Report { outcome: self.position.outcome, ..Report::default() };
        }
        if !self.position.rules.is_puzzle() {
            return self.make_move(turns, show);
        }
        match self.position.safe_landing(turns[0]) {
            Ok(landing) => {
                let report = self.make_move(turns, show);
                self.land(landing);
                report
            }
            Err(crash) => Report { refused: Some(crash), ..Report::default() },
        }
    }

    /// The part of a move that every game has.
    pub(super) fn make_move(&mut self, turns: Turns, show: impl FnOnce(&Position)) -> Report {
        let mut report = Report::default();
        self.position.moves += 1;
        self.position.flipped = [false; 2];
        let mut heads = [None; 2];
        for (index, snake) in self.position.snakes.iter().enumerate() {
            let destination = self.position.destination(index, turns);
            let (heading, crash) = (snake.course(turns[index]), destination.err());
            heads[index] = destination.ok();
            self.position.crashes[index] = crash;
            report.snakes[index] = Some(SnakeMove {
                heading,
                entered: None,
                meal: None,
                flipped_to: None,
                missed_flip: false,
                crash,
            });
        }
        if report.has_crash() {
            self.position.outcome = Some(Outcome::Crashed);
            if self.position.rules.on_crash == OnCrash::Restart {
                show(&self.position);
                self.restart(&mut report);
            }
        } else {
            self.advance(heads, &mut report);
        }
        if self.position.outcome.is_none() {
            self.position.outcome = self.ending();
        }
        report.outcome = self.position.outcome;
        report
    }

    /// Everything that a move without a crash does. Recordings depend on this order.
    fn advance(&mut self, heads: [Option<Point>; 2], report: &mut Report) {
        let level = self.position.level();
        self.move_snakes(heads, level, report);
        let ate = report.ate_food();
        self.position.update_streaks(ate);
        if (0..self.starts.len()).any(|index| self.position.has_left(index)) {
            // The door now counts as floor, since a snake covers it.
            self.position.floor_cells += 1;
            self.position.outcome = Some(Outcome::Cleared);
            return;
        }
        self.update_door(report);
        self.close_walls(report);
        self.position.flip_snakes(ate, report);
        self.age_bonus();
        self.refill_food(report);
        self.offer_bonus(ate, report);
        self.lay_bricks(ate, report);
        if self.position.level() > level {
            report.board.push(BoardChange::LevelRose);
        }
    }

    /// Moves each snake onto its new head, and scores what lies there.
    fn move_snakes(&mut self, heads: [Option<Point>; 2], level: u32, report: &mut Report) {
        for (index, (head, moved)) in heads.into_iter().zip(&mut report.snakes).enumerate() {
            let (Some(head), Some(moved)) = (head, moved) else { continue };
            moved.entered = Some(head);
            moved.meal = self.take_meal(index, head, level);
            let snake = &mut self.position.snakes[index];
            snake.advance(moved.heading, head, moved.ate_food());
            snake.score += moved.meal.map_or(0, |meal| meal.points);
            if let Some(vacated) = snake.vacated() {
                self.vacate(vacated);
            }
        }
        // Heads are placed after every tail has moved: one may take the cell that the other left.
        for (index, head) in heads.into_iter().flatten().enumerate() {
            self.set_tile(head, Tile::Snake(index as u8));
        }
    }

    /// Takes the food or the bonus off a cell that a snake enters.
    fn take_meal(&mut self, snake: usize, at: Point, level: u32) -> Option<Meal> {
        let level = u64::from(level);
        if self.position.tile(at) == Tile::Food {
            self.remove_food(at);
            let points = MEAL_POINTS * level * u64::from(self.position.multiplier(snake));
            return Some(Meal { at, kind: MealKind::Food, points });
        }
        let Bonus { moves_left, .. } = self.position.bonus.take_if(|bonus| bonus.at == at)?;
        let points = BONUS_POINTS_PER_MOVE_LEFT * u64::from(moves_left) * level;
        Some(Meal { at, kind: MealKind::Bonus, points })
    }

    /// The outcomes that need no crash and no door.
    fn ending(&self) -> Option<Outcome> {
        // A snake that fills a puzzle has still to leave it.
        if self.position.free_cells() == 0 && !self.position.rules.is_puzzle() {
            return Some(Outcome::Filled);
        }
        (self.position.moves_left() == Some(0)).then_some(Outcome::TimeUp)
    }

    fn restart(&mut self, report: &mut Report) {
        self.position.outcome = None;
        self.position.best_earlier_life = self.position.tally();
        self.position.bonus = None;
        while let Some(snake) = self.position.snakes.pop() {
            snake.body().iter().for_each(|&cell| self.set_tile(cell, Tile::Empty));
        }
        self.clear_bricks();
        self.start_life(report);
    }

    fn start_life(&mut self, report: &mut Report) {
        for index in 0..self.starts.len() {
            let snake = Snake::new(&self.starts[index], &self.position.board);
            for &cell in snake.body() {
                self.remove_food(cell);
                self.set_tile(cell, Tile::Snake(index as u8));
            }
            self.position.snakes.push(snake);
        }
        self.update_door(report);
        self.refill_food(report);
    }
}
