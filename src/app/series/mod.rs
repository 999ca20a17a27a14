//! A series is what a game belongs to. It decides what follows the game, what counts as being in
//! progress, and what is said about it. A new kind needs one file here and a way to start it.

pub mod daily;
mod duel;
pub mod race;
mod solo;
pub mod stage;

use super::command::Command;
use super::context::Context;
use super::round::Round;
use super::wording::Names;
use crate::app::session::Session;
use crate::game::{Duel, Rival, Setup};
use crate::options::{Action, Settings};
use crate::saves::{Achievement, Occasion, Playback, Recording};
use crate::view::{Bars, Dialog, Line};

pub trait Series {
    /// What the restart key leads to, after `last` has ended or been given up.
    fn again(&self, last: &Round, cx: &mut Context) -> Result<NextRound, String>;

    /// The status line, without hints.
    fn status(&self, round: &Round, names: &Names, cx: &Context) -> Bars;

    fn ending(&self, round: &Round, names: &Names, cx: &Context) -> Dialog;

    /// The keys that lead on from a game that has ended, the most likely first.
    fn next_keys(&self, _last: &Session, cx: &Context) -> Vec<Line> {
        vec![cx.hint(Action::Restart, "play again")]
    }

    /// What Enter leads to after a game has ended. With `None` it does as the restart key does.
    fn onward(&self, _last: &Session, _cx: &Context) -> Option<Command> {
        None
    }

    /// Whether a player who walked away now would want the game back.
    fn is_in_progress(&self, session: &Session) -> bool {
        session.position().moves > 0 && !session.is_over()
    }

    /// The game to save in place of one that has ended, while the series is still in progress.
    fn sequel(&self, _last: &Session) -> Option<Session> {
        None
    }

    /// Whether its games are made from the settings.
    fn follows_settings(&self) -> bool {
        false
    }

    /// Whether the restart key works without a pause first. That suits only short games.
    fn restarts_in_flight(&self) -> bool {
        false
    }

    /// A line to read before the first move.
    fn advice(&self, _session: &Session, _cx: &Context) -> Option<Line> {
        None
    }

    /// A box to read before the first move.
    fn briefing(&self, _session: &Session, _cx: &Context) -> Option<Dialog> {
        None
    }

    /// Whether a game that has not begun must make way for the one that `again` gives.
    fn has_expired(&self, _cx: &Context) -> bool {
        false
    }

    fn first_move(&self, _round: &Round, _cx: &mut Context) {}

    /// What goes into the records when the player restarts a game that was not over.
    fn penalty_for_giving_up(&self, _session: &Session) -> Option<Achievement> {
        None
    }
}

/// A game that is ready to be played, and the series that it belongs to.
pub struct NextRound {
    pub series: Box<dyn Series>,
    pub round: Round,
    pub at_start_screen: bool,
}

impl NextRound {
    fn new(series: impl Series + 'static, round: Round) -> Self {
        Self { series: Box::new(series), round, at_start_screen: false }
    }
}

pub fn at_start_screen(cx: &mut Context) -> Result<NextRound, String> {
    Ok(NextRound { at_start_screen: true, ..from_settings(cx)? })
}

pub fn from_settings(cx: &mut Context) -> Result<NextRound, String> {
    let seed = cx.new_seed();
    let setup = cx.settings.setup(cx.window, seed)?;
    let session =
        Session::new(cx.settings.title(&setup), cx.new_game_id(), setup, cx.settings.duel());
    Ok(ordinary(session, Round::waiting, RulesFrom::Settings, cx))
}

pub fn resume(saved: &Playback, cx: &mut Context) -> Result<NextRound, String> {
    let needs_program = saved.recording().duel.is_some_and(|duel| duel.rival == Rival::Program);
    if needs_program && cx.settings.programs.rival.is_none() {
        return Err("that match is against a program: resume it with --rival-program".into());
    }
    let session = Session::resume(saved);
    Ok(match saved.recording().occasion {
        None => ordinary(session, Round::resumed, RulesFrom::Save(cx.settings.clone().into()), cx),
        Some(Occasion::Stage { .. }) => stage::enter(Round::resumed(session), cx),
        Some(Occasion::Daily(date)) => daily::resume(date, Round::resumed(session), cx),
        Some(Occasion::Race) => race::resume(Round::resumed(session), cx),
    })
}

/// A solo game or a match.
fn ordinary(
    mut session: Session,
    open: fn(Session) -> Round,
    rules: RulesFrom,
    cx: &Context,
) -> NextRound {
    session.seat_rival_program(&cx.settings);
    if session.standing().is_some() {
        NextRound::new(duel::Match { rules }, open(session))
    } else {
        NextRound::new(solo::Solo::new(rules, &session), open(session))
    }
}

/// Where the next solo game or match gets its rules.
#[derive(Clone)]
enum RulesFrom {
    Settings,
    /// The game that was resumed, for as long as the settings stay as they were then.
    Save(Box<Settings>),
}

impl RulesFrom {
    fn new_game(&self, last: &Session, cx: &mut Context) -> Result<NextRound, String> {
        if !matches!(self, Self::Save(then) if then.has_same_rules(&cx.settings)) {
            return from_settings(cx);
        }
        let setup = last.recording().setup.clone().with_seed(cx.new_seed());
        Ok(ordinary(repeat(last.recording(), setup, cx), Round::waiting, self.clone(), cx))
    }
}

/// A new game with the title, rival and occasion of another.
fn repeat(other: &Recording, setup: Setup, cx: &mut Context) -> Session {
    let duel = other.duel.map(|duel| Duel { wins: [0; 2], ..duel });
    Session::new(other.title.clone(), cx.new_game_id(), setup, duel).on(other.occasion.clone())
}
