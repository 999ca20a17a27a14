//! How a timed stage or a duel goes for the fallible player. `snake check` and the measurement of
//! the built-in stages both ask here.

use std::time::Duration;

use super::fallible::{self, Attempt};
use super::opponent;
use crate::game::{Direction, GameState, Pace, Position, Setup, Skill, Turns, Twist};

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
    clears_of(TRIES, |seed| clear(stage, rival, seed, is_time_up), is_time_up)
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
    let careful_clear = |seed| {
        // The expert's moves depend on the pace and the clock, so the rival looks at a copy of the
        // game under the stage's own rules, until that copy runs out of time.
        let mut real = GameState::new(stage);
        let steer = |slow: &Position, moves: &[Turns]| {
            if let Some(&last) = moves.last() {
                real.step(last);
            }
            let seen = if real.position().outcome.is_none() { real.position() } else { slow };
            rival_move(rival, seen).expect("a duel has a rival")
        };
        try_to_clear(&slow, seed, steer, is_time_up)
    };
    clears_of(CAREFUL_TRIES, careful_clear, is_time_up)
}

fn clears_of(
    most_tries: u64,
    clear_with_seed: impl Fn(u64) -> Option<Attempt>,
    is_time_up: &dyn Fn() -> bool,
) -> Clears {
    let mut clears = Clears { attempts: Vec::new(), tries: 0 };
    while clears.tries < most_tries {
        match clear_with_seed(clears.tries) {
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
    let steer =
        |position: &Position, _: &[Turns]| rival_move(rival, position).expect("a duel has a rival");
    try_to_clear(stage, seed, steer, is_time_up)
}

fn try_to_clear(
    stage: &Setup,
    seed: u64,
    steer_rival: impl FnMut(&Position, &[Turns]) -> Direction,
    is_time_up: &dyn Fn() -> bool,
) -> Option<Attempt> {
    let patience = patience(stage);
    let gives_up = |position: &Position| position.moves >= patience || is_time_up();
    let attempt = fallible::attempt_until(stage, seed, gives_up, steer_rival);
    (attempt.game.position().winner() == Some(0)).then_some(attempt)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::twisted;
    use crate::game::{Board, Edges, Goal, Point, Size};
    use crate::levels::Mode;

    #[test]
    fn a_careful_clear_can_be_repeated_against_the_stages_own_rival() {
        let board = Board::open(Size::new(12, 8), Edges::Walls);
        let rival = Some(Skill::Expert);
        let mut repeated = 0;
        for seed in 0..4 {
            let mut stage =
                twisted(Mode::Arcade, &[Twist::Clock]).duel(board.clone(), None, seed).unwrap();
            stage.rules.pace = Pace::constant(Pace::MAX_PER_MINUTE);
            stage.rules.goal = Some(Goal { quota: 1, door: Point::new(0, 0) });
            for attempt in careful_clears(&stage, rival, &|| false).attempts {
                let mut game = GameState::new(&stage);
                for [player, _] in attempt.moves {
                    game.step([player, rival_move(rival, game.position())]);
                }
                assert_eq!(game.position().winner(), Some(0), "seed {seed}");
                let rival_body = |game: &GameState| game.position().snakes[1].body().clone();
                assert_eq!(rival_body(&game), rival_body(&attempt.game), "seed {seed}");
                repeated += 1;
            }
        }
        assert!(repeated > 0);
    }
}
