//! What is stored of a game that a person plays, and when.

use std::time::Duration;

use super::context::Context;
use super::runner::Runner;
use super::series::Series;
use super::session::Session;
use crate::game::{Duel, Rival};
use crate::saves::{Achievement, BestOf, Hints, Recording, StoreWorker, Subject};
use crate::text::Date;

/// A move or two short of the ten seconds that a player may lose at most.
const SAVE_INTERVAL: Duration = Duration::from_secs(8);

pub struct Bookkeeper {
    /// The session's revision when its result was last written. `None` if it has to be in any case.
    result_written: Option<u64>,
    /// The same for its save.
    save_written: u64,
    /// When the oldest move that is not saved was made.
    unsaved_since: Option<Duration>,
}

impl Bookkeeper {
    pub fn open(series: &Series, runner: &Runner, cx: &mut Context) -> Self {
        load_ghost(series, runner, &mut cx.store);
        let game = runner.session().recording();
        if !game.moves.is_empty() {
            let resumed = game.clone();
            cx.store.write(move |store| store.note_resumed(resumed));
        }
        // A game that was killed has been saved, but what it had earned was never written.
        let was_killed = cx.saves.iter().any(|save| save.id == game.id)
            && Achievement::of(game, None, 0).is_some_and(|earned| cx.records.lacks(&earned));
        Self {
            result_written: (!was_killed).then_some(Session::UNCHANGED),
            save_written: Session::UNCHANGED,
            unsaved_since: None,
        }
    }

    pub fn note_move(&mut self, series: &Series, runner: &Runner, cx: &mut Context) {
        self.unsaved_since.get_or_insert(cx.now);
        if runner.session().position().moves == 1 {
            note_first_move(series, runner, cx);
        }
    }

    pub fn is_save_due(&self, now: Duration) -> bool {
        self.unsaved_since.is_some_and(|since| now >= since + SAVE_INTERVAL)
    }

    /// Saves the game so that it can be resumed, unless it has not moved since the last time.
    pub fn write_save(&mut self, session: &Session, store: &mut StoreWorker) {
        self.unsaved_since = None;
        if session.is_over() || self.save_written == session.revision() {
            return;
        }
        self.save_written = session.revision();
        let game = session.snapshot();
        let subject = Subject::Save(game.id);
        if game.moves.is_empty() {
            // Every move of a puzzle has been undone, which leaves nothing to come back to.
            store.write_latest(subject, move |store| {
                store.replace_save_with_result(game, None, None)
            });
            store.reload_saves();
        } else {
            store.write_latest(subject, move |store| store.write_save(&game));
        }
    }

    /// Writes what the game has earned so far, unless it has not moved since the last time.
    pub fn write_result_so_far(&mut self, session: &Session, cx: &mut Context) {
        if self.result_written != Some(session.revision()) && session.position().moves > 0 {
            let (game, earned) = self.enter_in_records(session, None, cx);
            cx.store.write(move |store| store.write_result(&game, earned.as_ref()));
        }
    }

    /// Stores what would be lost if the player did not come back.
    pub fn write_save_and_result(&mut self, session: &Session, cx: &mut Context) {
        // An earlier save may have failed, and the store skips one that it already holds.
        self.save_written = Session::UNCHANGED;
        self.write_save(session, &mut cx.store);
        self.write_result_so_far(session, cx);
    }

    /// Stores the result of a game that is over or given up, in place of its saves.
    pub fn replace_save_with_result(
        &mut self,
        series: &Series,
        session: &Session,
        cx: &mut Context,
    ) {
        let (penalty, next_round) = if session.is_over() {
            (None, series.game_to_resume(session))
        } else {
            (penalty_for_giving_up(series, session), None)
        };
        let (game, earned) = self.enter_in_records(session, penalty, cx);
        // The next game must not offer this save while the disk is still at work.
        cx.saves.retain(|save| save.id != game.id);
        cx.store.write(move |store| store.replace_save_with_result(game, earned, next_round));
        cx.store.reload_saves();
    }

    /// Enters the game into the records on the screen, and returns the same for the store.
    fn enter_in_records(
        &mut self,
        session: &Session,
        penalty: Option<Achievement>,
        cx: &mut Context,
    ) -> (Recording, Option<Achievement>) {
        self.result_written = Some(session.revision());
        let game = session.snapshot();
        let earned =
            penalty.or_else(|| Achievement::of(&game, session.winner(), cx.unix_seconds()));
        if let Some(earned) = &earned {
            cx.records.enter(earned);
        }
        (game, earned)
    }
}

/// Whether the game would be given up if the player asked for another in its place.
pub fn is_given_up_by_restart(series: &Series, session: &Session) -> bool {
    // The save of an ordinary game stays if it was only looked at, unless the key says "give up".
    let is_at_stake = if series.is_a_challenge() {
        series.is_in_progress(session)
    } else {
        series.undecided_match(session).is_some_and(Duel::has_score)
    };
    !session.is_over() && (is_at_stake || session.revision() != Session::UNCHANGED)
}

/// Remembers a hint in a daily puzzle beyond this try, which may never be finished.
pub fn write_daily_hint(puzzle_of: Date, session: &Session, cx: &mut Context) {
    let (game, hint) = (session.recording(), Achievement::DailyHint(puzzle_of));
    if game.hints != Hints::None && cx.records.lacks(&hint) {
        cx.records.enter(&hint);
        let game = game.clone();
        cx.store.write(move |store| store.write_achievement(&game, &hint));
    }
}

fn load_ghost(series: &Series, runner: &Runner, store: &mut StoreWorker) {
    let game = runner.session().recording();
    let best_of = match series {
        Series::Stage(_) => BestOf::stage(game),
        Series::Daily(run) => BestOf::Day(run.date),
        Series::Race if runner.ghost().is_none() => {
            let race = game.id;
            return store.load_ghost(move |store| store.open_ghost(race));
        }
        Series::Race | Series::Solo(..) | Series::Match(_) => return,
        // A ghost would give the solution away.
        Series::Puzzle(..) => return,
    };
    store.load_ghost(move |store| store.open_best(best_of));
}

fn note_first_move(series: &Series, runner: &Runner, cx: &mut Context) {
    let game = runner.session().recording();
    match (series, runner.ghost()) {
        (Series::Daily(run), _) if !game.assisted => {
            let (attempt, game) = (Achievement::daily_try(run.date, game), game.clone());
            cx.records.enter(&attempt);
            cx.store.write(move |store| store.write_achievement(&game, &attempt));
        }
        // A race that is resumed needs a copy of the run that it is against.
        (Series::Race, Some(ghost)) => {
            let (race, run) = (game.clone(), Recording::clone(ghost.run()));
            cx.store.write(move |store| store.write_ghost(&race, &run));
        }
        _ => {}
    }
}

/// Once a round of a match has been decided, giving up is no way out of a defeat.
fn penalty_for_giving_up(series: &Series, session: &Session) -> Option<Achievement> {
    let duel = series.undecided_match(session).filter(|duel| duel.has_score())?;
    let Rival::Computer(skill) = duel.rival else { return None };
    Some(Achievement::MatchEnded { game: session.recording().id, skill, won: false })
}
