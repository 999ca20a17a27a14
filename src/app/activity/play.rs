//! A person plays. This is the only activity that has anything to store.

use super::common_keys::pause_or_change_speed;
use crate::app::bookkeeper::Bookkeeper;
use crate::app::captions::play::PlayScreen;
use crate::app::captions::share::Share;
use crate::app::captions::{Captions, start_screen};
use crate::app::celebration::{Celebration, LAST_STEERING};
use crate::app::context::Context;
use crate::app::names::Names;
use crate::app::phase::Phase;
use crate::app::request::{Panel, Request};
use crate::app::round::Round;
use crate::app::series::{self, NextRound, Onward, Series};
use crate::game::Report;
use crate::levels::SetupError;
use crate::options::{Action, Hand};
use crate::saves::StoredGame;

pub struct Play {
    pub series: Series,
    pub(super) bookkeeper: Bookkeeper,
    pub(super) at_start_screen: bool,
    celebration: Option<Celebration>,
}

impl Play {
    pub fn new(series: Series, round: &Round, cx: &mut Context) -> Self {
        Self {
            bookkeeper: Bookkeeper::open(&series, round, cx),
            series,
            at_start_screen: false,
            celebration: None,
        }
    }

    /// The save that the continue key opens. None is offered during a game or a challenge.
    pub fn resumable_save<'a>(&self, round: &Round, cx: &'a Context) -> Option<&'a StoredGame> {
        if !self.series.takes_new_rules(round.session()) {
            return None;
        }
        cx.saves
            .iter()
            .find(|save| !save.is_old_attempt && save.id != round.session().recording().id)
    }

    pub fn act(
        &mut self,
        action: Option<Action>,
        round: &mut Round,
        cx: &mut Context,
    ) -> Option<Request> {
        use Action::{
            Autopilot, Campaign, Confirm, Continue, Daily, Pause, Replay, Restart, Steer,
        };
        if self.celebration_takes_key(action, round) {
            return None;
        }
        let (session, was_under_way) = (round.session(), round.is_under_way());
        let is_puzzle = session.position().rules.is_puzzle();
        match (action, round.phase()) {
            (Some(Campaign), _) if !was_under_way => return Some(Request::Open(Panel::Map)),
            (Some(Daily), _) if !was_under_way => return Some(Request::PlayDaily),
            (Some(Continue), _) if self.resumable_save(round, cx).is_some() => {
                return self.resumable_save(round, cx).cloned().map(Request::Resume);
            }
            (Some(Pause | Confirm), Phase::Over { .. }) => {
                match self.series.onward(session, &cx.campaign) {
                    Some(Onward::Stage(index)) => return Some(Request::PlayStage(index)),
                    Some(Onward::Finale) => return Some(Request::Finale),
                    Some(Onward::Map) => return Some(Request::Open(Panel::Map)),
                    None => self.restart(round, cx),
                }
            }
            (Some(Action::Copy), Phase::Over { .. }) => return self.copy_result(round, cx),
            (Some(Replay), Phase::Over { .. }) => return Some(Request::ReplayThisGame),
            (Some(Restart), _) if self.may_restart(round, cx) => self.restart(round, cx),
            (_, Phase::Over { .. }) => {}
            _ if is_puzzle => return self.act_in_puzzle(action?, round, cx),
            (_, Phase::Waiting) if self.series.has_expired(cx.today()) => self.restart(round, cx),
            (Some(Steer(hand, turn)), _) => {
                let player = if hand == Hand::Letters && session.has_two_people() { 1 } else { 0 };
                round.steer(player, turn, cx.now);
            }
            (Some(Autopilot), _) if session.has_autopilot() => round.release_autopilot(cx.now),
            (Some(Autopilot), _) if session.standing().is_none() => {
                // The points earned by hand count. Once the autopilot has steered, no others do.
                self.bookkeeper.credit_so_far(session, cx);
                round.engage_autopilot(cx.settings.bot, cx.now);
            }
            (Some(Pause | Confirm), Phase::Waiting) if session.has_two_people() => {
                round.start(cx.now)
            }
            _ => pause_or_change_speed(action, round, cx.now),
        }
        if !round.is_under_way() {
            self.bookkeeper.save_to_resume(round.session(), &mut cx.store);
        } else if !was_under_way {
            cx.notices.clear();
        }
        None
    }

    /// A key cuts a celebration short. Returns whether it must do nothing else.
    fn celebration_takes_key(&self, action: Option<Action>, round: &mut Round) -> bool {
        let (Some(celebration), Some(age)) =
            (self.celebration, round.animations().celebration_age())
        else {
            return false;
        };
        if matches!(action, Some(Action::Steer(..))) && age < LAST_STEERING {
            return true;
        }
        round.skip_celebration();
        matches!(action, Some(Action::Pause | Action::Confirm)) && celebration.is_unfolding(age)
    }

    /// A long game must be paused first, so that a slip of the finger cannot end it.
    fn may_restart(&self, round: &Round, cx: &Context) -> bool {
        match round.phase() {
            Phase::Over { .. } | Phase::Paused(_) | Phase::Thinking => true,
            Phase::Countdown { .. } | Phase::Running | Phase::Setback { .. } => {
                self.series.is_a_challenge()
            }
            Phase::Waiting => {
                round.session().position().rules.is_puzzle() || self.series.is_a_draft(&cx.campaign)
            }
        }
    }

    /// A puzzle has no pause and no autopilot, and is saved after every change.
    fn act_in_puzzle(
        &mut self,
        action: Action,
        round: &mut Round,
        cx: &mut Context,
    ) -> Option<Request> {
        let mut rings = false;
        match action {
            Action::Steer(_, way) => {
                let report = round.try_move(way, cx.now);
                rings = round.is_worth_a_bell(&report);
            }
            Action::Undo => round.undo(),
            _ => return None,
        }
        cx.notices.clear();
        if round.is_over() {
            self.end(round, cx);
        } else {
            self.bookkeeper.save_to_resume(round.session(), &mut cx.store);
        }
        rings.then_some(Request::Bell)
    }

    pub fn tick(&mut self, round: &mut Round, cx: &mut Context) -> Option<Report> {
        let was_over = round.is_over();
        let report = round.tick(cx.now);
        if report.is_some() {
            self.bookkeeper.note_move(&self.series, round, cx);
        }
        if round.is_over() && !was_over {
            self.end(round, cx);
        } else if self.bookkeeper.is_save_due(cx.now) || !round.is_under_way() {
            self.bookkeeper.save_to_resume(round.session(), &mut cx.store);
        }
        report
    }

    fn end(&mut self, round: &mut Round, cx: &mut Context) {
        self.bookkeeper.close(&self.series, round.session(), cx);
        self.celebration = Celebration::of(&self.series, round.session(), cx);
        if let Some(celebration) = self.celebration {
            round.celebrate(celebration.length());
        }
    }

    /// A game in progress keeps its rules, and the change waits for the next.
    pub fn rules_changed(&mut self, round: &mut Round, cx: &mut Context) {
        if self.series.takes_new_rules(round.session()) {
            self.go_to(series::from_settings(cx), round, cx);
        }
    }

    pub fn captions(&self, round: &Round, names: &Names, cx: &Context) -> Captions {
        let screen = PlayScreen {
            round,
            series: &self.series,
            celebration: self.celebration,
            at_start_screen: self.at_start_screen,
            names,
            cx,
        };
        let mut captions = screen.captions();
        if self.at_start_screen && round.is_waiting() {
            let save = self.resumable_save(round, cx);
            captions.start_screen = Some(start_screen::build(round.session(), save, cx));
        }
        captions
    }

    /// The daily game's cards count the minutes to the next one.
    pub fn shows_time_of_day(&self, round: &Round) -> bool {
        let Series::Daily(run) = &self.series else { return false };
        round.is_over() || (run.has_briefing && round.is_waiting())
    }

    fn copy_result(&mut self, round: &Round, cx: &Context) -> Option<Request> {
        let Series::Daily(run) = &mut self.series else { return None };
        let share = Share::after(round, run.date, &cx.records.progress, cx.charset(round))?;
        run.was_sent_to_clipboard = true;
        Some(Request::Copy(share.text().trim_end().to_owned()))
    }

    /// Gives this game up if it is not over, and goes on to what the series has next.
    fn restart(&mut self, round: &mut Round, cx: &mut Context) {
        self.bookkeeper.give_up(&self.series, round.session(), cx);
        self.at_start_screen = false;
        cx.notices.clear();
        self.go_to(self.series.restart(round, cx), round, cx);
    }

    fn go_to(&mut self, next: Result<NextRound, SetupError>, round: &mut Round, cx: &mut Context) {
        match next {
            Ok((series, next_round)) => {
                *round = next_round;
                *self =
                    Self { at_start_screen: self.at_start_screen, ..Self::new(series, round, cx) };
            }
            Err(problem) => cx.notices.push(problem.to_string()),
        }
    }
}
