//! What each key does on each screen.

use std::time::Duration;

use super::{App, MenuItem, Overlay, Pause, Phase, Purpose};
use crate::game::Direction;
use crate::input::{Action, Hand, Input, Key};

const SPEEDS: [u32; 14] = [1, 2, 5, 10, 20, 30, 60, 120, 250, 500, 1000, 2000, 5000, 10_000];

impl App {
    pub fn handle(&mut self, input: Input, now: Duration) {
        match input {
            Input::Key(_) if matches!(self.purpose, Purpose::Screensaver) => {
                self.wants_to_quit = true
            }
            Input::Key(key) => {
                if key == Key::Escape {
                    self.overlay_before_escape = self.overlay;
                }
                self.act(self.settings.bindings.action(key), now);
            }
            Input::EscapeWithdrawn => self.overlay = self.overlay_before_escape,
            Input::FocusLost => self.interrupt(Pause::FocusLost),
            Input::StatusReport => {}
        }
    }

    fn act(&mut self, action: Option<Action>, now: Duration) {
        match (action, self.overlay) {
            (Some(Action::Quit), _) => self.wants_to_quit = true,
            (Some(Action::Redraw), _) => self.wants_redraw = true,
            (_, Some(Overlay::Help)) => self.overlay = None,
            (_, Some(Overlay::Scores)) => self.overlay = Some(Overlay::Menu(MenuItem::Scores)),
            (Some(Action::Help), _) => self.show(Overlay::Help),
            (Some(action), Some(Overlay::Menu(item))) => self.act_in_menu(action, item, now),
            (Some(Action::Menu), None) => self.show(Overlay::Menu(MenuItem::Continue)),
            (Some(action), None) => self.act_in_game(action, now),
            // The player did not ask for this pause, so need not know which key ends it.
            (None, None) if matches!(self.phase, Phase::Paused(why) if why != Pause::Asked) => {
                self.run(now)
            }
            (None, _) => {}
        }
    }

    fn show(&mut self, overlay: Overlay) {
        self.pause(Pause::Asked);
        self.overlay = Some(overlay);
    }

    pub(super) fn act_in_game(&mut self, action: Action, now: Duration) {
        use Action::{Autopilot, Confirm, Continue, Faster, Pause as Hold, Restart, Slower, Steer};
        match (action, self.phase) {
            (Hold, Phase::Running) => self.pause(Pause::Asked),
            (Hold | Confirm, Phase::Paused(_)) => self.run(now),
            (Hold | Confirm | Restart, Phase::Over { .. }) => {
                match self.session.next_round().filter(|_| self.is_played()) {
                    Some(round) => self.begin(round, now),
                    None => self.restart(now),
                }
            }
            (Restart, phase) if matches!(phase, Phase::Paused(_)) || !self.is_played() => {
                self.restart(now)
            }
            (Faster | Slower, _) if !self.is_played() || self.session.outlook().is_some() => {
                self.change_speed(action == Faster, now);
            }
            _ if !self.is_played() => self.act_in_replay(action, now),
            (Continue, _) if self.offer().is_some() => self.resume(now),
            (_, Phase::Over { .. }) => {}
            (Steer(hand, turn), _) if self.board_fits => self.steer(hand, turn, now),
            (Autopilot, _) if self.session.standing().is_none() => self.toggle_autopilot(now),
            _ => {}
        }
    }

    fn steer(&mut self, hand: Hand, turn: Direction, now: Duration) {
        let player = usize::from(hand == Hand::Letters && self.session.has_two_people());
        if self.session.outlook().is_some() {
            self.take_back(now);
        }
        // After a pause, or a turn into a wall, the newest key is what the player means.
        if self.phase != Phase::Running || self.pacer.in_grace() {
            self.session.forget_turns(player);
        }
        self.run(now);
        let repeats_heading = self.session.steer(player, turn);
        if self.pacer.in_grace() {
            if !self.session.needs_grace() {
                self.pacer.hurry(now, self.period());
            }
        } else if repeats_heading && self.session.position().rules.boost {
            self.pacer.heading_key(now);
        } else {
            self.pacer.end_boost();
        }
    }

    fn toggle_autopilot(&mut self, now: Duration) {
        if self.session.outlook().is_some() {
            self.take_back(now);
        } else {
            self.session.engage_autopilot(self.settings.bot);
            self.run(now);
        }
    }

    fn take_back(&mut self, now: Duration) {
        self.session.release_autopilot();
        self.speed = None;
        self.pacer = super::Pacer::starting(now);
    }

    fn change_speed(&mut self, faster: bool, now: Duration) {
        let current = self.moves_per_second();
        let mut speeds = SPEEDS.into_iter();
        let next = if faster {
            speeds.find(|&speed| speed > current)
        } else {
            speeds.rfind(|&speed| speed < current)
        };
        self.speed = next.or(self.speed);
        self.pacer.hurry(now, self.period());
    }

    pub fn moves_per_second(&self) -> u32 {
        self.period().as_secs_f64().recip().round() as u32
    }

    fn act_in_replay(&mut self, action: Action, now: Duration) {
        let Purpose::Replay(playback) = self.purpose.clone() else { return };
        let (made, total) =
            (self.session.position().moves as usize, playback.recording().moves.len());
        let leap = (total / 20).max(10);
        let target = match action {
            Action::Steer(_, Direction::Up) => return self.change_speed(true, now),
            Action::Steer(_, Direction::Down) => return self.change_speed(false, now),
            Action::Steer(_, Direction::Left) => made.saturating_sub(leap),
            Action::Steer(_, Direction::Right) => made + leap,
            Action::StepBack => made.saturating_sub(1),
            Action::StepOn => made + 1,
            Action::Jump(tenths) => total * tenths as usize / 10,
            _ => return,
        };
        self.session.seek(&playback, target);
        let plays_on =
            self.phase == Phase::Running && !matches!(action, Action::StepBack | Action::StepOn);
        self.open(now);
        if !plays_on {
            self.pause(Pause::Asked);
        }
    }
}
