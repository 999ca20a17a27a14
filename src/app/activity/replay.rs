//! A recording is played back.

use super::Presentation;
use crate::app::context::Context;
use crate::app::round::{Pause, Phase, Round};
use crate::app::session::Session;
use crate::app::status;
use crate::app::wording::{self, Names};
use crate::game::Direction;
use crate::options::Action;
use crate::saves::Playback;
use crate::view::Line;

pub struct Replay {
    pub(super) round: Round,
    playback: Box<Playback>,
    /// Whether it was opened from within the game, which Esc returns to.
    has_way_back: bool,
}

impl Replay {
    pub fn new(playback: Playback, has_way_back: bool, cx: &Context) -> Self {
        let round = Round::running(Session::replay(&playback), None, cx.now);
        Self { round, playback: playback.into(), has_way_back }
    }

    pub fn act(&mut self, action: Action, cx: &Context) {
        let made = self.round.session().position().moves as usize;
        let total = self.playback.recording().moves.len();
        let leap = (total / 20).max(10);
        let was_under_way = self.round.is_under_way();
        let (target, plays_on) = match (action, self.round.phase()) {
            (Action::Pause, _) if was_under_way => return self.round.pause(Pause::Asked),
            (Action::Pause | Action::Confirm | Action::Continue, Phase::Paused(_)) => {
                return self.round.start(cx.now);
            }
            (Action::Faster | Action::Steer(_, Direction::Up), _) => {
                return self.round.change_speed(true, cx.now);
            }
            (Action::Slower | Action::Steer(_, Direction::Down), _) => {
                return self.round.change_speed(false, cx.now);
            }
            (Action::Pause | Action::Confirm, Phase::Over { .. }) | (Action::Restart, _) => {
                (0, true)
            }
            (Action::Steer(_, Direction::Left), _) => (made.saturating_sub(leap), was_under_way),
            (Action::Steer(_, Direction::Right), _) => (made + leap, was_under_way),
            (Action::Jump(tenths), _) => (total * tenths as usize / 10, was_under_way),
            (Action::StepBack, _) => (made.saturating_sub(1), false),
            (Action::StepOn, _) => (made + 1, false),
            _ => return,
        };
        self.round.seek(&self.playback, target, cx.now);
        if !plays_on {
            self.round.pause(Pause::Asked);
        }
    }

    pub fn present(&self, names: &Names, cx: &Context) -> Presentation {
        let (round, position) = (&self.round, self.round.shown());
        let recording = self.playback.recording();
        let mut bars = match round.session().standing() {
            Some(duel) => status::duel(
                position,
                names,
                recording.occasion.is_none().then_some(duel.wins.map(u32::from)),
            ),
            None => status::solo(position, cx),
        };
        bars.extras
            .push(Line::figure("Move", format!("{}/{}", position.moves, recording.moves.len())));
        bars.hints.extend(self.has_way_back.then(|| Line::hint("Esc", "back")));
        bars.hints.extend([
            status::pause_hint(round, cx),
            Line::hint("left/right", "seek"),
            status::speed_hint(round),
            cx.hint(Action::Help, "help"),
            Line::hint(", .", "step"),
        ]);
        Presentation {
            bars: Some(bars),
            dialog: wording::spectator_dialog(round, names),
            ..Presentation::default()
        }
    }
}
