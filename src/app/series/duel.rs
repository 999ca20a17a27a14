//! A match: rounds between two snakes, until one has won three.

use super::{NextRound, RulesFrom, Series, ordinary};
use crate::app::context::Context;
use crate::app::round::Round;
use crate::app::session::Session;
use crate::app::status;
use crate::app::wording::{self, Names};
use crate::game::{Duel, Named, Rival};
use crate::options::Action;
use crate::saves::Achievement;
use crate::view::{Bars, Dialog, Line, Row, Tone};

pub struct Match {
    pub(super) rules: RulesFrom,
}

impl Series for Match {
    fn again(&self, last: &Round, cx: &mut Context) -> Result<NextRound, String> {
        match next_round(last.session()) {
            Some(session) => Ok(ordinary(session, Round::waiting, self.rules.clone(), cx)),
            None => self.rules.new_game(last.session(), cx),
        }
    }

    fn follows_settings(&self) -> bool {
        true
    }

    fn is_in_progress(&self, session: &Session) -> bool {
        let is_mid_round = session.position().moves > 0 && !session.is_over();
        undecided(session).is_some_and(|duel| duel.has_score() || is_mid_round)
    }

    /// Once a round has been decided, giving up is no way out of a defeat.
    fn penalty_for_giving_up(&self, session: &Session) -> Option<Achievement> {
        let duel = session.standing().filter(|duel| duel.has_score())?;
        let Rival::Computer(skill) = duel.rival else { return None };
        Some(Achievement::MatchEnded { skill, won: false })
    }

    fn sequel(&self, last: &Session) -> Option<Session> {
        next_round(last).filter(|_| self.is_in_progress(last))
    }

    fn status(&self, round: &Round, names: &Names, _: &Context) -> Bars {
        status::duel(
            round.shown(),
            names,
            round.session().standing().map(|duel| duel.wins.map(u32::from)),
        )
    }

    fn advice(&self, session: &Session, cx: &Context) -> Option<Line> {
        let goal = format!("First to {} wins", Duel::ROUNDS_TO_WIN);
        Some(Line::plain(
            record(session, cx).map_or(goal.clone(), |record| format!("{goal}. {record}")),
        ))
    }

    fn ending(&self, round: &Round, names: &Names, cx: &Context) -> Dialog {
        let session = round.session();
        let mut dialog = wording::round_ending(session, names);
        dialog
            .rows
            .push(Row::Centred(Line::bold(wording::result_line(session, names), Tone::Plain)));
        if let Some(champion) = session.standing().and_then(Duel::champion) {
            dialog.title = format!("{} won the match!", names.of(champion));
            dialog.rows.extend(record(session, cx).map(Row::centred));
        }
        dialog
    }

    fn next_keys(&self, last: &Session, cx: &Context) -> Vec<Line> {
        vec![cx.hint(
            Action::Restart,
            if undecided(last).is_some() { "next round" } else { "play again" },
        )]
    }
}

fn undecided(session: &Session) -> Option<Duel> {
    session.standing().filter(|duel| duel.champion().is_none())
}

/// The round after one that has ended, while the match is undecided.
fn next_round(last: &Session) -> Option<Session> {
    let duel = undecided(last).filter(|_| last.is_over())?;
    let recording = last.recording();
    let mut setup = recording.setup.clone().with_seed(recording.setup.seed.wrapping_add(1));
    if !setup.is_symmetric() {
        setup.starts.reverse();
    }
    Some(Session::new(recording.title.clone(), recording.id, setup, Some(duel)))
}

/// All matches so far against this round's skill, once there has been one.
fn record(session: &Session, cx: &Context) -> Option<String> {
    let Rival::Computer(skill) = session.standing()?.rival else { return None };
    let record = cx.records.progress.matches(skill);
    (record.won > 0 || record.lost > 0).then(|| format!("Against {}: {record}", skill.name()))
}
