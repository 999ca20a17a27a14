//! An earlier run of the same game, played beside this one move for move.

use std::rc::Rc;

use crate::game::{GameState, Outcome, Position, Snake};
use crate::saves::Recording;

/// How the player stands against the ghost. A positive number is ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    Points(i64),
    /// Against a run that cleared a stage, where time is what counts.
    Moves(i64),
}

pub struct Ghost {
    run: Rc<Recording>,
    game: GameState,
    /// The move on which the ghost ate each meal.
    meals: Vec<u64>,
    /// The same for the player, so far.
    player_meals: Vec<u64>,
}

impl Ghost {
    /// `player` is the game so far, which may have been resumed.
    pub fn new(run: Rc<Recording>, player: &Recording) -> Self {
        let mut game = GameState::new(&run.setup);
        for &turns in run.moves.iter().take(player.moves.len()) {
            game.step(turns);
        }
        Self { game, meals: meal_moves(&run), player_meals: meal_moves(player), run }
    }

    pub fn run(&self) -> &Rc<Recording> {
        &self.run
    }

    /// Follows a move of the player's.
    pub fn keep_up(&mut self, player: &Position) {
        if let Some(&turns) = self.run.moves.get(self.game.position().moves as usize) {
            self.game.step(turns);
        }
        note_meal(&mut self.player_meals, player);
    }

    /// `None` once its run has ended.
    pub fn snake(&self) -> Option<&Snake> {
        let position = self.game.position();
        (position.moves < self.run.result.moves).then(|| &position.snakes[0])
    }

    /// The quota of the stage that the run cleared, if it did. Of duels, only won ones are kept.
    fn cleared_quota(&self) -> Option<usize> {
        let is_cleared =
            self.run.result.outcome == Some(Outcome::Cleared) || self.run.duel.is_some();
        self.run.setup.rules.goal.filter(|_| is_cleared).map(|goal| goal.quota as usize)
    }

    /// What there is to beat: its moves if it cleared a stage, and otherwise its score.
    pub fn result(&self) -> u64 {
        let result = self.run.result;
        if self.cleared_quota().is_some() { result.moves } else { result.tally.score }
    }

    /// How a game that has ended stands against the ghost's whole run.
    pub fn final_lead(&self, player: &Position) -> Lead {
        match self.cleared_quota() {
            Some(_) => Lead::Moves(difference(self.result(), player.moves)),
            None => Lead::Points(difference(player.tally().score, self.result())),
        }
    }

    /// Compares the two runs at the same move, and once the player's has ended, the whole runs.
    /// `None` for a stage that the player has lost, which has no time to compare.
    pub fn lead(&self, player: &Position) -> Option<Lead> {
        if player.outcome.is_some() {
            let is_comparable = self.cleared_quota().is_none() || player.winner() == Some(0);
            return is_comparable.then(|| self.final_lead(player));
        }
        let Some(quota) = self.cleared_quota() else {
            let ghost = self.game.position();
            return Some(Lead::Points(difference(player.tally().score, ghost.tally().score)));
        };
        Some(Lead::Moves(self.lead_in_moves(quota, player.moves)))
    }

    /// How much sooner the player ate their last meal than the ghost ate the same one.
    fn lead_in_moves(&self, quota: usize, moves: u64) -> i64 {
        let eaten = self.player_meals.len().min(quota);
        let at_last_meal = match self.meals.iter().zip(&self.player_meals).take(eaten).next_back() {
            Some((&ghost, &player)) => difference(ghost, player),
            None => 0,
        };
        // Once the ghost is past the next meal or the door, every move loses more ground.
        let next_goal = match self.meals.get(eaten) {
            Some(&meal) if eaten < quota => meal,
            Some(_) | None => self.result(),
        };
        at_last_meal.min(difference(next_goal, moves))
    }
}

fn difference(first: u64, second: u64) -> i64 {
    first as i64 - second as i64
}

fn meal_moves(run: &Recording) -> Vec<u64> {
    let (mut game, mut meals) = (GameState::new(&run.setup), Vec::new());
    for &turns in &run.moves {
        game.step(turns);
        note_meal(&mut meals, game.position());
    }
    meals
}

fn note_meal(meals: &mut Vec<u64>, position: &Position) {
    if position.snakes[0].meals() as usize > meals.len() {
        meals.push(position.moves);
    }
}
