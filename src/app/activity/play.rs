//! A person plays. This is the only activity that has anything to store.

use std::time::Duration;

use super::common_keys::pause_or_change_speed;
use crate::app::bookkeeper::{self, Bookkeeper};
use crate::app::captions::play::PlayScreen;
use crate::app::captions::share::Share;
use crate::app::captions::{Captions, start_screen};
use crate::app::celebration::{Celebration, LAST_STEERING};
use crate::app::context::Context;
use crate::app::names::Names;
use crate::app::phase::Phase;
use crate::app::request::{MenuPage, Panel, Request};
use crate::app::runner::Runner;
use crate::app::series::{self, NextGame, Onward, Series};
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
    pub fn new(series: Series, runner: &Runner, cx: &mut Context) -> Self {
        Self {
            bookkeeper: Bookkeeper::open(&series, runner, cx),
            series,
            at_start_screen: false,
            celebration: None,
        }
    }

    /// The save that the continue key opens. None is offered during a game, and before a challenge
    /// only an attempt at the same one.
    pub fn resumable_save<'a>(&self, runner: &Runner, cx: &'a Context) -> Option<&'a StoredGame> {
        let game = runner.session().recording();
        if self.series.takes_new_rules(runner.session()) {
            cx.saves.iter().find(|save| !save.is_old_attempt && save.id != game.id)
        } else if runner.is_waiting() {
            cx.saves.iter().find(|save| save.is_attempt_at(game))
        } else {
            None
        }
    }

    pub fn act(
        &mut self,
        action: Option<Action>,
        runner: &mut Runner,
        cx: &mut Context,
    ) -> Option<Request> {
        use Action::{
            Autopilot, Campaign, Confirm, Continue, Daily, Pause, Replay, Restart, Steer,
        };
        if self.celebration_takes_key(action, runner) {
            return None;
        }
        let (session, was_under_way) = (runner.session(), runner.is_under_way());
        let is_puzzle = matches!(self.series, Series::Puzzle(..));
        match (action, runner.phase()) {
            (Some(Campaign), _) if !was_under_way => return Some(Request::Open(Panel::Map)),
            (Some(Action::Puzzles), _) if !was_under_way => {
                return Some(Request::Open(Panel::Puzzles));
            }
            (Some(Daily), _) if !was_under_way => return Some(Request::PlayDaily),
            (Some(Continue), _) if self.resumable_save(runner, cx).is_some() => {
                return self.resumable_save(runner, cx).cloned().map(Request::Resume);
            }
            (Some(Pause | Confirm), Phase::Over { .. }) => match self.series.onward(session, cx) {
                Some(Onward::Stage(index)) => return Some(Request::PlayStage(index)),
                Some(Onward::Finale) => return Some(Request::Finale),
                Some(Onward::Puzzle(next)) => return Some(Request::PlayPuzzle(next)),
                Some(Onward::PuzzlePage) => return Some(Request::Open(Panel::Puzzles)),
                None => self.restart(runner, cx),
            },
            (Some(Action::Copy), Phase::Over { .. }) => return self.copy_result(runner, cx),
            (Some(Replay), Phase::Over { .. }) => return Some(Request::ReplayThisGame),
            (Some(Restart), _) if self.may_restart(runner, cx) => self.restart(runner, cx),
            (_, Phase::Over { .. }) => {}
            _ if is_puzzle => return self.act_in_puzzle(action?, runner, cx),
            (_, Phase::Waiting) if self.series.has_expired(cx.today()) => self.restart(runner, cx),
            (Some(Steer(hand, turn)), _) => {
                let player = if hand == Hand::Letters && session.has_two_people() { 1 } else { 0 };
                runner.steer(player, turn, cx.now);
            }
            (Some(Autopilot), _) if session.has_autopilot() => runner.release_autopilot(cx.now),
            (Some(Autopilot), _) if session.standing().is_none() => {
                // The points earned by hand count. Once the autopilot has steered, no others do.
                self.bookkeeper.write_result_so_far(session, cx);
                runner.engage_autopilot(cx.settings.autopilot, cx.now);
            }
            (Some(Pause | Confirm), Phase::Waiting) if session.has_two_people() => {
                runner.start(cx.now)
            }
            (Some(Confirm), Phase::Waiting) if self.at_start_screen => {
                return Some(Request::Open(Panel::Menu(MenuPage::Main)));
            }
            _ => pause_or_change_speed(action, runner, cx.now),
        }
        if !runner.is_under_way() {
            self.bookkeeper.write_save(runner.session(), &mut cx.store);
        } else if !was_under_way {
            cx.notices.clear();
        }
        None
    }

    /// A key cuts a celebration short. Returns whether it must do nothing else.
    fn celebration_takes_key(&self, action: Option<Action>, runner: &mut Runner) -> bool {
        let (Some(celebration), Some(age)) =
            (self.celebration, runner.animations().celebration_age())
        else {
            return false;
        };
        if matches!(action, Some(Action::Steer(..))) && age < LAST_STEERING {
            return true;
        }
        runner.skip_celebration();
        matches!(action, Some(Action::Pause | Action::Confirm)) && celebration.is_unfolding(age)
    }

    /// A long game must be paused first, so that a slip of the finger cannot end it.
    fn may_restart(&self, runner: &Runner, cx: &Context) -> bool {
        match runner.phase() {
            Phase::Over { .. } | Phase::Paused(_) | Phase::Thinking => true,
            Phase::Countdown { .. } | Phase::Running | Phase::Setback { .. } => {
                self.series.is_a_challenge()
            }
            Phase::Waiting => {
                matches!(self.series, Series::Puzzle(..)) || self.series.has_a_file(&cx.campaign)
            }
        }
    }

    /// A puzzle has no pause and no autopilot, and is saved after every change.
    fn act_in_puzzle(
        &mut self,
        action: Action,
        runner: &mut Runner,
        cx: &mut Context,
    ) -> Option<Request> {
        let Series::Puzzle(_, puzzle) = &mut self.series else { return None };
        let report = puzzle.act(action, runner, cx.now);
        if let Some(date) = puzzle.date() {
            bookkeeper::write_daily_hint(date, runner.session(), cx);
        }
        let rings = report.is_some_and(|report| runner.is_worth_a_bell(&report));
        cx.notices.clear();
        if runner.is_over() {
            self.end(runner, cx);
        } else {
            self.bookkeeper.write_save(runner.session(), &mut cx.store);
        }
        rings.then_some(Request::Bell)
    }

    pub fn tick(&mut self, runner: &mut Runner, cx: &mut Context) -> Option<Report> {
        let was_over = runner.is_over();
        let mut report = runner.tick(cx.now);
        // Time moves no puzzle's snake, but a hint that has been found may.
        if let Series::Puzzle(_, puzzle) = &mut self.series {
            report = puzzle.poll_search(runner, cx.now);
        }
        if report.is_some() {
            self.bookkeeper.note_move(&self.series, runner, cx);
        }
        if runner.is_over() && !was_over {
            self.end(runner, cx);
        } else if self.bookkeeper.is_save_due(cx.now) || !runner.is_under_way() {
            self.bookkeeper.write_save(runner.session(), &mut cx.store);
        }
        report
    }

    fn end(&mut self, runner: &mut Runner, cx: &mut Context) {
        if let Series::Puzzle(_, puzzle) = &self.series {
            puzzle.complete_recording(runner, cx);
        }
        self.bookkeeper.replace_save_with_result(&self.series, runner.session(), cx);
        self.celebration = Celebration::of(&self.series, runner.session(), cx);
        if let Some(celebration) = self.celebration {
            runner.celebrate(celebration.length());
        }
    }

    /// A game in progress keeps its rules, and the change waits for the next.
    pub fn rules_changed(&mut self, runner: &mut Runner, cx: &mut Context) {
        if self.series.takes_new_rules(runner.session()) {
            self.go_to(series::from_settings(cx), runner, cx);
        }
    }

    pub fn captions(&self, runner: &Runner, names: &Names, cx: &Context) -> Captions {
        let at_start_screen = self.at_start_screen && runner.is_waiting();
        let screen = PlayScreen {
            runner,
            series: &self.series,
            celebration: self.celebration,
            at_start_screen,
            has_saved_attempt: self.series.is_a_challenge()
                && self.resumable_save(runner, cx).is_some(),
            names,
            cx,
        };
        let mut captions = screen.captions();
        if at_start_screen {
            let save = self.resumable_save(runner, cx);
            captions.start_screen = Some(start_screen::build(runner.session(), save, cx));
        }
        captions
    }

    /// When there is something to do that the runner does not know of.
    pub fn deadline(&self, runner: &Runner, cx: &Context) -> Option<Duration> {
        match &self.series {
            // The daily game's cards count the minutes to the next one.
            Series::Daily(run) if runner.is_over() || (run.has_briefing && runner.is_waiting()) => {
                Some(cx.next_minute())
            }
            Series::Puzzle(_, puzzle) => puzzle.deadline(cx.now),
            _ => None,
        }
    }

    fn copy_result(&mut self, runner: &Runner, cx: &Context) -> Option<Request> {
        let (progress, charset) = (&cx.records.progress, cx.charset(runner));
        let (share, was_sent) = match &mut self.series {
            Series::Daily(run) => {
                (Share::after(runner, run.date, progress, charset)?, &mut run.was_sent_to_clipboard)
            }
            Series::Puzzle(stage, run) => {
                let share = Share::of_puzzle(run.date()?, stage.targets[1], progress, charset)?;
                (share, &mut run.was_sent_to_clipboard)
            }
            Series::Solo(..) | Series::Match(_) | Series::Stage(_) | Series::Race => return None,
        };
        *was_sent = true;
        Some(Request::Copy(share.text().trim_end().to_owned()))
    }

    /// Gives this game up if it is not over, and goes on to what the series has next.
    fn restart(&mut self, runner: &mut Runner, cx: &mut Context) {
        if bookkeeper::is_given_up_by_restart(&self.series, runner.session()) {
            self.bookkeeper.replace_save_with_result(&self.series, runner.session(), cx);
        } else {
            self.bookkeeper.write_result_so_far(runner.session(), cx);
        }
        self.at_start_screen = false;
        cx.notices.clear();
        let mut next = self.series.restart(runner, cx);
        // The file of a puzzle may have been read again, and moves fit only their own board.
        if let (Series::Puzzle(_, last), Ok((Series::Puzzle(_, puzzle), fresh))) =
            (&mut self.series, &mut next)
            && fresh.session().recording().setup == runner.session().recording().setup
        {
            puzzle.inherit_tries(last, &runner.session().snapshot());
        }
        self.go_to(next, runner, cx);
    }

    fn go_to(&mut self, next: Result<NextGame, SetupError>, runner: &mut Runner, cx: &mut Context) {
        match next {
            Ok((series, next_runner)) => {
                *runner = next_runner;
                *self =
                    Self { at_start_screen: self.at_start_screen, ..Self::new(series, runner, cx) };
            }
            Err(problem) => cx.notices.push(problem.to_string()),
        }
    }
}
