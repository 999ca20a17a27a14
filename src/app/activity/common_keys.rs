//! The keys that work alike in several activities.

use std::time::Duration;

use crate::app::phase::{Pause, Phase};
use crate::app::round::Round;
use crate::options::Action::{self, Confirm, Continue, Faster, Restart, Slower};

/// In moves a second.
const SPEEDS: [u32; 14] = [1, 2, 5, 10, 20, 30, 60, 120, 250, 500, 1000, 2000, 5000, 10_000];

/// `action` is `None` for a key that has no meaning.
pub fn pause_or_change_speed(action: Option<Action>, round: &mut Round, now: Duration) {
    let has_free_speed = !round.session().controllers.is_steered_by_keys();
    match (action, round.phase()) {
        (Some(Action::Pause), _) if round.is_under_way() => round.pause(Pause::Asked),
        (Some(Action::Pause | Confirm | Continue), Phase::Paused(_)) => round.start(now),
        (Some(Faster), _) if has_free_speed => speed_up(round, now),
        (Some(Slower), _) if has_free_speed => slow_down(round, now),
        // A player who did not ask for the pause need not know which key ends it.
        (_, Phase::Paused(reason)) if reason != Pause::Asked => round.start(now),
        _ => {}
    }
}

pub fn speed_up(round: &mut Round, now: Duration) {
    if let Some(speed) = SPEEDS.into_iter().find(|&speed| speed > round.moves_per_second()) {
        round.set_speed(speed, now);
    }
}

pub fn slow_down(round: &mut Round, now: Duration) {
    if let Some(speed) = SPEEDS.into_iter().rfind(|&speed| speed < round.moves_per_second()) {
        round.set_speed(speed, now);
    }
}

/// Whether this key starts over in a game that is only watched.
pub fn starts_over(action: Action, round: &Round) -> bool {
    action == Restart || (round.is_over() && matches!(action, Action::Pause | Confirm))
}
