//! A person plays. This is the only activity that has anything to store.

use std::time::Duration;

use super::Presentation;
use super::play_screen::PlayScreen;
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::overlay::Overlay;
use crate::app::round::{Pause, Phase, Round};
use crate::app::series::{self, NextRound, Series};
use crate::app::wording::Names;
use crate::game::Report;
use crate::options::{Action, Hand};
use crate::saves::{Achievement, EndedGame, OpenFor, Recording, StoreRequest, StoredGame};

/// A move or two short of the ten seconds that a player may lose at most.
const SAVE_INTERVAL: Duration = Duration::from_secs(8);

pub struct Play {
    pub(super) round: Round,
    series: Box<dyn Series>,
    at_start_screen: bool,
    /// How many moves the game had when it was opened, last filed and last saved.
    opened_moves: u64,
    filed_moves: u64,
    saved_moves: u64,
    /// When the oldest move that is not saved was made.
    unsaved_since: Option<Duration>,
}

impl Play {
    pub fn new(NextRound { series, round, at_start_screen }: NextRound, cx: &Context) -> Self {
        let (game, moves) = (round.session().recording(), round.session().position().moves);
        // A game that was killed has been saved, but what it had earned was never filed.
        let was_killed = cx.saves.iter().any(|save| save.id == game.id)
            && Achievement::of(game, None, 0).is_some_and(|earned| cx.records.lacks(&earned));
        Self {
            round,
            series,
            at_start_screen,
            opened_moves: moves,
            filed_moves: if was_killed { 0 } else { moves },
            saved_moves: moves,
            unsaved_since: None,
        }
    }

    /// Whether a player who walked away now would want the game back.
    pub fn is_in_progress(&self) -> bool {
        self.series.is_in_progress(self.round.session())
    }

    /// The game that such a player would come back to: this one, or the next round of its match.
    pub fn game_to_resume(&self) -> Option<Recording> {
        let session = self.round.session();
        if session.is_over() {
            return self.series.sequel(session).map(|sequel| sequel.snapshot());
        }
        self.is_in_progress().then(|| session.snapshot())
    }

    /// Whether a change of rules shows on the board at once.
    pub fn takes_new_rules(&self) -> bool {
        self.series.follows_settings() && !self.is_in_progress()
    }

    /// The saved game, while the board holds no game that the player has chosen to go on with.
    pub fn resumable_save<'a>(&self, cx: &'a Context) -> Option<&'a StoredGame> {
        let this_game = self.round.session().recording().id;
        cx.saves.iter().find(|save| save.id != this_game).filter(|_| self.takes_new_rules())
    }

    pub fn act(&mut self, action: Option<Action>, cx: &mut Context) -> Option<Command> {
        use Action::{Autopilot, Confirm, Continue, Faster, Restart, Slower, Steer};
        let (session, phase) = (self.round.session(), self.round.phase());
        let is_under_way = self.round.is_under_way();
        match (action, phase) {
            (Some(Action::Pause), _) if is_under_way => self.pause(Pause::Asked, cx),
            (Some(Action::Campaign), _) if !is_under_way => {
                return Some(Command::Show(Overlay::campaign_map(Some(session.recording()), cx)));
            }
            (Some(Action::Daily), _) if !is_under_way => return Some(Command::PlayDaily),
            (Some(Continue), _) if self.resumable_save(cx).is_some() => {
                let save = self.resumable_save(cx)?.clone();
                return Some(Command::Ask(StoreRequest::Open(save, OpenFor::Resuming)));
            }
            (Some(Action::Pause | Confirm), Phase::Over { .. }) => {
                match self.series.onward(session, cx) {
                    None => self.again(cx),
                    command => return command,
                }
            }
            (Some(Action::Replay), Phase::Over { .. }) => return Some(Command::ReplayThisGame),
            (Some(Restart), Phase::Over { .. } | Phase::Paused(_)) => self.again(cx),
            (Some(Restart), _) if is_under_way && self.series.restarts_in_flight() => {
                self.again(cx)
            }
            (_, Phase::Over { .. }) => {}
            (_, Phase::Waiting) if self.series.has_expired(cx) => self.again(cx),
            (Some(Steer(hand, turn)), _) => {
                let player = usize::from(hand == Hand::Letters && session.has_two_people());
                self.round.steer(player, turn, cx.now);
            }
            (Some(Autopilot), _) if session.has_autopilot() => self.round.release_autopilot(cx.now),
            (Some(Autopilot), _) if session.standing().is_none() => {
                // The points that were earned by hand count, and they are all that will.
                self.file(cx);
                self.round.engage_autopilot(cx.settings.bot, cx.now);
            }
            (Some(Faster | Slower), _) if session.has_autopilot() => {
                self.round.change_speed(action == Some(Faster), cx.now);
            }
            (Some(Action::Pause | Confirm), Phase::Waiting) if session.has_two_people() => {
                self.round.start(cx.now)
            }
            (Some(Action::Pause | Confirm | Continue), Phase::Paused(_)) => {
                self.round.start(cx.now)
            }
            // The player did not ask for this pause, so need not know which key ends it.
            (_, Phase::Paused(reason)) if reason != Pause::Asked => self.round.start(cx.now),
            _ => {}
        }
        if self.round.is_under_way() && !is_under_way {
            cx.notices.clear();
        }
        None
    }

    pub fn tick(&mut self, cx: &mut Context) -> Option<Report> {
        let was_over = self.round.is_over();
        let report = self.round.tick(cx.now);
        if report.is_some() {
            self.unsaved_since.get_or_insert(cx.now);
            if self.moves() == 1 {
                self.series.first_move(&self.round, cx);
            }
        }
        if self.round.is_over() && !was_over {
            self.end(None, cx);
        } else if self.unsaved_since.is_some_and(|since| cx.now >= since + SAVE_INTERVAL)
            || !self.round.is_under_way()
        {
            self.save(cx);
        }
        report
    }

    pub fn pause(&mut self, reason: Pause, cx: &mut Context) {
        self.round.pause(reason);
        self.save(cx);
    }

    pub fn resized(&mut self, cx: &mut Context) {
        self.pause(Pause::Resized, cx);
        if cx.settings.fills_window() && self.round.phase() == Phase::Waiting {
            self.rules_changed(cx);
        }
    }

    /// A game in progress keeps its rules, and the change waits for the next.
    pub fn rules_changed(&mut self, cx: &mut Context) {
        if self.takes_new_rules() {
            let at_start_screen = self.at_start_screen;
            let next = series::from_settings(cx).map(|next| NextRound { at_start_screen, ..next });
            self.go_to(next, cx);
        }
    }

    pub fn leave(&mut self, cx: &mut Context) {
        // An earlier save may have failed, and the store skips one that it already holds.
        self.saved_moves = self.opened_moves;
        self.pause(Pause::Asked, cx);
        self.file(cx);
    }

    pub fn present(&self, names: &Names, cx: &Context) -> Presentation {
        let screen = PlayScreen {
            round: &self.round,
            series: &*self.series,
            at_start_screen: self.at_start_screen,
            resumable_save: self.resumable_save(cx),
            names,
            cx,
        };
        screen.present()
    }

    /// Gives this game up if it is not over, and goes on to what the series has next.
    fn again(&mut self, cx: &mut Context) {
        // A save that was only looked at stays as it is.
        if !self.round.is_over() && self.moves() != self.opened_moves {
            self.end(self.series.penalty_for_giving_up(self.round.session()), cx);
        } else {
            self.file(cx);
        }
        cx.notices.clear();
        let next = self.series.again(&self.round, cx);
        self.go_to(next, cx);
    }

    fn go_to(&mut self, next: Result<NextRound, String>, cx: &mut Context) {
        match next {
            Ok(next) => *self = Self::new(next, cx),
            Err(problem) => cx.notices.push(problem),
        }
    }

    fn moves(&self) -> u64 {
        self.round.session().position().moves
    }

    /// Files a game that is over or given up, in place of its saves.
    fn end(&mut self, penalty: Option<Achievement>, cx: &mut Context) {
        let (recording, achievement) = self.enter_result(penalty, cx);
        let sequel = self.series.sequel(self.round.session()).map(|sequel| sequel.snapshot());
        cx.request(StoreRequest::End(EndedGame { recording, achievement, sequel }.into()));
        cx.request(StoreRequest::ListSaves);
    }

    /// Files the recording and what it has earned, unless nothing has happened since the last time.
    fn file(&mut self, cx: &mut Context) {
        if self.filed_moves != self.moves() {
            let (recording, achievement) = self.enter_result(None, cx);
            cx.request(StoreRequest::Keep(recording.into(), achievement));
        }
    }

    /// Enters the game into the records on the screen, and returns the same for the store.
    fn enter_result(
        &mut self,
        penalty: Option<Achievement>,
        cx: &mut Context,
    ) -> (Recording, Option<Achievement>) {
        self.filed_moves = self.moves();
        let (recording, winner) = (self.round.session().snapshot(), self.round.session().winner());
        let achievement =
            penalty.or_else(|| Achievement::of(&recording, winner, cx.unix_seconds()));
        if let Some(achievement) = &achievement {
            cx.records.enter(achievement);
        }
        (recording, achievement)
    }

    fn save(&mut self, cx: &mut Context) {
        let moves = self.moves();
        self.unsaved_since = None;
        if !self.round.is_over() && std::mem::replace(&mut self.saved_moves, moves) != moves {
            cx.request(StoreRequest::Save(self.round.session().snapshot().into()));
        }
    }
}
