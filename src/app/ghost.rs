//! An earlier run of the same game, played beside this one move for move.

use crate::game::{GameState, Outcome, Position, Snake, Turns};
use crate::record::Recording;

/// How the player stands against the ghost. A positive number is ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    Points(i64),
    /// In a game with a door, where time is what counts.
    Moves(i64),
}

pub struct Ghost {
    moves: Vec<Turns>,
    final_score: u64,
    game: GameState,
    /// The move on which the ghost ate each meal.
    meals: Vec<u64>,
    /// The same for the player, so far.
    player_meals: Vec<u64>,
}

impl Ghost {
    /// `player` is the game so far, which may have been resumed.
    pub fn new(run: &Recording, player: &Recording) -> Self {
        let mut game = GameState::new(&run.setup);
        run.moves.iter().take(player.moves.len()).for_each(|&turns| _ = game.step(turns));
        Self {
            moves: run.moves.clone(),
            final_score: run.result.tally.score,
            game,
            meals: meal_moves(run),
            player_meals: meal_moves(player),
        }
    }

    /// Follows a move of the player's.
    pub fn keep_up(&mut self, player: &Position) {
        if let Some(&turns) = self.moves.get(self.game.position().moves as usize) {
            self.game.step(turns);
        }
        note_meal(&mut self.player_meals, player);
    }

    /// `None` once its run has ended.
    pub fn snake(&self) -> Option<&Snake> {
        let position = self.game.position();
        (position.moves < self.moves.len() as u64).then(|| &position.snakes[0])
    }

    /// What there is to beat: its moves where there is a door, and otherwise its score.
    pub fn result(&self) -> u64 {
        if self.game.position().rules.goal.is_some() {
            self.moves.len() as u64
        } else {
            self.final_score
        }
    }

    /// How a game that has ended stands against the ghost's whole run.
    pub fn final_lead(&self, player: &Position) -> Lead {
        match player.rules.goal {
            Some(_) => Lead::Moves(self.result() as i64 - player.moves as i64),
            None => Lead::Points(player.tally().score as i64 - self.result() as i64),
        }
    }

    pub fn lead(&self, player: &Position) -> Lead {
        if player.outcome == Some(Outcome::Cleared) {
            return self.final_lead(player);
        }
        let Some(goal) = player.rules.goal else {
            return Lead::Points(
                player.tally().score as i64 - self.game.position().tally().score as i64,
            );
        };
        let lead_on = |ghost: u64, player: u64| ghost as i64 - player as i64;
        let eaten = self.player_meals.len().min(goal.quota as usize);
        let at_last_meal = self.meals.iter().zip(&self.player_meals).take(eaten).next_back();
        let so_far = at_last_meal.map_or(0, |(&ghost, &player)| lead_on(ghost, player));
        // Once the ghost is past the next meal or the door, every move loses more ground.
        let next_meal = self.meals.get(eaten).filter(|_| eaten < goal.quota as usize);
        let at_next = lead_on(next_meal.copied().unwrap_or(self.moves.len() as u64), player.moves);
        Lead::Moves(so_far.min(at_next))
    }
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
