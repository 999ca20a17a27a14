//! The keys that work alike in several activities.

use std::time::Duration;

use crate::app::phase::{Pause, Phase};
use crate::app::runner::Runner;
use crate::options::Action::{self, Confirm, Continue, Faster, Restart, Slower};

/// In moves a second.
const SPEEDS: [u32; 14] = [1, 2, 5, 10, 20, 30, 60, 120, 250, 500, 1000, 2000, 5000, 10_000];

/// `action` is `None` for a key that has no meaning.
pub fn pause_or_change_speed(action: Option<Action>, runner: &mut Runner, now: Duration) {
    let has_free_speed = !runner.session().controllers.is_steered_by_keys();
    match (action, runner.phase()) {
        (Some(Action::Pause), _) if runner.is_under_way() => runner.pause(Pause::Asked),
        (Some(Action::Pause | Confirm | Continue), Phase::Paused(_)) => runner.start(now),
        (Some(Faster), _) if has_free_speed => speed_up(runner, now),
        (Some(Slower), _) if has_free_speed => slow_down(runner, now),
        // A player who did not ask for the pause need not know which key ends it.
        (_, Phase::Paused(reason)) if reason != Pause::Asked => runner.start(now),
        _ => {}
    }
}

pub fn speed_up(runner: &mut Runner, now: Duration) {
    if let Some(speed) = SPEEDS.into_iter().find(|&speed| speed > runner.moves_per_second()) {
        runner.set_speed(speed, now);
    }
}

pub fn slow_down(runner: &mut Runner, now: Duration) {
    if let Some(speed) = SPEEDS.into_iter().rfind(|&speed| speed < runner.moves_per_second()) {
        runner.set_speed(speed, now);
    }
}

/// Whether this key starts over in a game that is only watched.
pub fn starts_over(action: Action, runner: &Runner) -> bool {
    action == Restart || (runner.is_over() && matches!(action, Action::Pause | Confirm))
}
