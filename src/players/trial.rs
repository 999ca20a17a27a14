//! How a timed stage or a duel goes for the fallible player. `snake check` and the measurement of
//! the built-in stages both ask here.

use std::time::Duration;

use super::fallible::{self, Attempt};
use super::opponent;
use crate::game::{Direction, Outcome, Pace, Position, Setup, Skill, Twist};

pub const TRIES: u64 = 100;
/// How often `careful_clears` tries.
const CAREFUL_TRIES: u64 = 30;
/// At one move a second, the fallible player has always reacted in time and never slips.
const CAREFUL_PACE: Pace = Pace::constant(60);
const LEAST_PATIENCE: u64 = 2000;

/// The clears among some tries.
pub struct Clears {
    /// The one with the fewest moves comes first.
    pub attempts: Vec<Attempt>,
    pub tries: u64,
}

impl Clears {
    pub fn median_time(&self) -> Option<Duration> {
        let mut times: Vec<Duration> = self.attempts.iter().map(|attempt| attempt.time).collect();
        times.sort();
        times.get(times.len() / 2).copied()
    }
}

/// The clears of `TRIES` tries at the stage's own speed, or of as many as there is time for.
pub fn clears(stage: &Setup, rival: Option<Skill>, is_time_up: &dyn Fn() -> bool) -> Clears {
    clears_of(TRIES, stage, rival, is_time_up)
}

/// The clears of a player who has all the time in the world: the game is slow, and no clock runs.
/// Their moves lead to the same end at any speed, if the clock allows so many.
pub fn careful_clears(
    stage: &Setup,
    rival: Option<Skill>,
    is_time_up: &dyn Fn() -> bool,
) -> Clears {
    let mut slow = stage.clone();
    slow.rules.pace = CAREFUL_PACE;
    slow.rules.twists = slow.rules.twists.without(Twist::Clock);
    clears_of(CAREFUL_TRIES, &slow, rival, is_time_up)
}

fn clears_of(
    most_tries: u64,
    stage: &Setup,
    rival: Option<Skill>,
    is_time_up: &dyn Fn() -> bool,
) -> Clears {
    let mut clears = Clears { attempts: Vec::new(), tries: 0 };
    while clears.tries < most_tries {
        match clear(stage, rival, clears.tries, is_time_up) {
            Some(attempt) => clears.attempts.push(attempt),
            // A try that was cut short is no failure.
            None if is_time_up() => break,
            None => {}
        }
        clears.tries += 1;
    }
    clears.attempts.sort_by_key(|attempt| attempt.moves.len());
    clears
}

/// The fallible player's try with this seed, if it clears the stage.
pub fn clear(
    stage: &Setup,
    rival: Option<Skill>,
    seed: u64,
    is_time_up: &dyn Fn() -> bool,
) -> Option<Attempt> {
    let patience = patience(stage);
    let gives_up = |position: &Position| position.moves >= patience || is_time_up();
    let steer = |position: &Position| rival_move(rival, position).expect("a duel has a rival");
    let attempt = fallible::attempt_until(stage, seed, gives_up, steer);
    let end = attempt.game.position();
    let is_cleared = match rival {
        Some(_) => end.winner() == Some(0),
        None => matches!(end.outcome, Some(Outcome::Cleared | Outcome::Filled)),
    };
    is_cleared.then_some(attempt)
}

pub fn rival_move(rival: Option<Skill>, position: &Position) -> Option<Direction> {
    rival.map(|skill| position.snakes[1].course(Some(opponent::steer(position, 1, skill))))
}

/// A try that takes this many moves has lost its way: it could have crossed the board for each meal.
fn patience(stage: &Setup) -> u64 {
    let size = stage.board.size();
    let legs = stage.rules.goal.map_or(0, |goal| u64::from(goal.quota) + 1);
    LEAST_PATIENCE.max(legs * u64::from(size.width + size.height))
}
