//! What a game earns, and whether that goes into the scores or the progress.

use std::io;
use std::path::Path;

use super::losses::Part;
use super::progress::{Progress, StageResult};
use super::recording::{GameId, Occasion, Recording};
use super::scores::{Score, ScoreBook};
use super::store::Store;
use crate::game::{Rival, Skill};
use crate::levels::campaign::StageKey;
use crate::text::Date;

/// What a game adds to the player's records.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Achievement {
    Score(Score),
    StageCleared {
        stage: StageKey,
        result: StageResult,
        /// The date, if this is a daily puzzle that was solved on its own day.
        on_time: Option<Date>,
    },
    /// A hint was taken in the puzzle of this day.
    DailyHint(Date),
    /// `is_on_time` says that the game began on its own day, which is what a streak needs.
    DailyTry {
        date: Date,
        is_on_time: bool,
    },
    DailyScore {
        date: Date,
        is_on_time: bool,
        score: u64,
    },
    MatchEnded {
        game: GameId,
        skill: Skill,
        won: bool,
    },
}

impl Achievement {
    /// What a game has earned so far. `now` is in seconds of Unix time.
    pub fn of(game: &Recording, winner: Option<usize>, now: u64) -> Option<Self> {
        match (&game.occasion, game.duel) {
            _ if game.assisted => None,
            (Occasion::Ordinary, None) => Score::of(game, now).map(Self::Score),
            (Occasion::Ordinary, Some(duel)) => {
                let Rival::Computer(skill) = duel.rival else { return None };
                let won = duel.after(winner).champion()? == 0;
                Some(Self::MatchEnded { game: game.id, skill, won })
            }
            (Occasion::Stage { .. }, _) => {
                let result = StageResult::of(game, winner)?;
                let stage = StageKey::of(game)?;
                let on_time = game.solved_on.filter(|&day| stage == StageKey::DailyPuzzle(day));
                Some(Self::StageCleared { stage, result, on_time })
            }
            (&Occasion::Daily(date), _) => {
                let score = game.result.tally.score;
                Some(Self::DailyScore { date, is_on_time: began_on(game) == date, score })
            }
            (Occasion::Race, _) => None,
        }
    }

    pub fn daily_try(date: Date, game: &Recording) -> Self {
        Self::DailyTry { date, is_on_time: began_on(game) == date }
    }
}

impl Progress {
    /// A score belongs in the score book, and changes nothing here.
    fn enter(&mut self, achievement: &Achievement) {
        match *achievement {
            Achievement::Score(_) => {}
            Achievement::StageCleared { ref stage, result, on_time } => {
                self.enter_stage(stage.clone(), result);
                self.puzzles_on_time.extend(on_time);
            }
            Achievement::DailyHint(date) => _ = self.hinted_puzzles.insert(date),
            Achievement::DailyTry { date, is_on_time } => self.enter_try(date, is_on_time),
            Achievement::DailyScore { date, is_on_time, score } => {
                self.enter_day(date, is_on_time, score)
            }
            Achievement::MatchEnded { game, skill, won } => self.enter_match(game, skill, won),
        }
    }
}

pub fn began_on(game: &Recording) -> Date {
    Date::of(game.began_at())
}

/// The app and the store each hold one, and enter the same achievements into it. So the screen
/// never waits for the disk.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    pub scores: ScoreBook,
    pub progress: Progress,
}

impl Records {
    /// Whether entering the achievement would change anything.
    pub fn lacks(&self, achievement: &Achievement) -> bool {
        match achievement {
            Achievement::Score(score) => {
                let is_covered = |old: &Score| old.game == score.game && old.tally >= score.tally;
                !self.scores.table(score.table).iter().any(is_covered)
            }
            Achievement::StageCleared { stage, result, on_time } => {
                self.progress.stage(stage).is_none_or(|old| old.merged(*result) != old)
                    || on_time.is_some_and(|day| !self.progress.was_solved_on_time(day))
            }
            &Achievement::DailyHint(date) => !self.progress.has_taken_a_hint(date),
            &Achievement::DailyScore { date, is_on_time, score } => self
                .progress
                .day(date)
                .is_none_or(|day| day.best < score || (is_on_time && !day.is_on_time)),
            Achievement::DailyTry { .. } | Achievement::MatchEnded { .. } => true,
        }
    }

    pub fn enter(&mut self, achievement: &Achievement) {
        match achievement {
            Achievement::Score(score) => self.scores.enter(score.clone()),
            other => self.progress.enter(other),
        }
    }
}

impl Store {
    pub fn write_achievement(&mut self, game: &Recording, achievement: &Achievement) -> bool {
        let part = match achievement {
            Achievement::DailyTry { .. } => Part::Try,
            Achievement::DailyHint(_) => Part::Hint,
            Achievement::Score(_)
            | Achievement::StageCleared { .. }
            | Achievement::DailyScore { .. }
            | Achievement::MatchEnded { .. } => Part::Result,
        };
        self.write_part(game, part, |store, directory| store.edit_records(directory, achievement))
    }

    /// The caller holds the lock.
    pub(super) fn edit_records(
        &mut self,
        directory: &Path,
        achievement: &Achievement,
    ) -> io::Result<()> {
        match achievement {
            Achievement::Score(score) => {
                self.edit_rows(directory, |scores: &mut ScoreBook| scores.enter(score.clone()))
            }
            other => self.edit_rows(directory, |progress: &mut Progress| progress.enter(other)),
        }
    }
}
