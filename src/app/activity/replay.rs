//! A recording is played back.

use std::time::Duration;

use super::common_keys::{pause_or_change_speed, slow_down, speed_up, starts_over};
use crate::app::captions::{Captions, ending, status};
use crate::app::context::Context;
use crate::app::names::Names;
use crate::app::phase::Pause;
use crate::app::runner::Runner;
use crate::app::session::Session;
use crate::app::wording::{bracketed_hint, hint};
use crate::game::Direction;
use crate::options::Action;
use crate::saves::{Occasion, Playback};
use crate::view::Line;

pub struct Replay {
    playback: Box<Playback>,
    /// Whether it was opened from within the game, which Esc returns to.
    pub has_way_back: bool,
}

impl Replay {
    pub fn start(playback: Playback, has_way_back: bool, now: Duration) -> (Self, Runner) {
        let runner = Runner::running(Session::replay(&playback), None, now);
        (Self { playback: playback.into(), has_way_back }, runner)
    }

    pub fn act(&self, action: Action, runner: &mut Runner, now: Duration) {
        let made = runner.session().position().moves as usize;
        let total = self.playback.recording().moves.len();
        let leap = (total / 20).max(10);
        let was_under_way = runner.is_under_way();
        let (target, plays_on) = match action {
            _ if starts_over(action, runner) => (0, true),
            Action::Steer(_, Direction::Up) => return speed_up(runner, now),
            Action::Steer(_, Direction::Down) => return slow_down(runner, now),
            Action::Steer(_, Direction::Left) => (made.saturating_sub(leap), was_under_way),
            Action::Steer(_, Direction::Right) => (made + leap, was_under_way),
            Action::Jump(tenths) => (total * tenths as usize / 10, was_under_way),
            Action::StepBack => (made.saturating_sub(1), false),
            Action::StepOn => (made + 1, false),
            _ => return pause_or_change_speed(Some(action), runner, now),
        };
        runner.seek(&self.playback, target, now);
        if !plays_on {
            runner.pause(Pause::Asked);
        }
    }

    pub fn captions(&self, runner: &Runner, names: &Names, cx: &Context) -> Captions {
        let (keys, charset) = (&cx.settings.bindings, cx.charset(runner));
        let position = runner.shown();
        let recording = self.playback.recording();
        let mut bars = match runner.session().standing() {
            // The duel of a stage has one round, so there are no wins to count.
            Some(_) if recording.occasion != Occasion::Ordinary => {
                status::duel(position, names, None)
            }
            Some(duel) => status::duel(position, names, Some(duel.wins.map(u32::from))),
            None => status::solo(position, charset),
        };
        bars.extras
            .push(Line::figure("Move", format!("{}/{}", position.moves, recording.moves.len())));
        if self.has_way_back {
            bars.hints.push(Line::hint("Esc", "back"));
        }
        bars.hints.push(status::pause_hint(runner, keys));
        if runner.is_under_way() {
            bars.hints.push(Line::hint("left/right", "skip"));
        } else {
            bars.hints.push(bracketed_hint(keys, Action::StepBack, "step back"));
            bars.hints.push(bracketed_hint(keys, Action::StepOn, "step on"));
        }
        bars.hints.extend([status::speed_hint(runner, keys), hint(keys, Action::Help, "help")]);
        Captions {
            bars: Some(bars),
            dialog: ending::spectator_dialog(runner, names),
            ..Captions::default()
        }
    }
}
