//! What a player has achieved, across games.

mod achievement;
mod best;
mod carry_over;
mod ledger;

pub use achievement::{Achievement, began_on};
pub use best::BestOf;
pub use ledger::{Progress, StageResult};

use crate::saves::{Score, ScoreBook};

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
            Achievement::StageCleared { stage, result } => self
                .progress
                .stage(stage)
                .is_none_or(|old| old.moves > result.moves || old.stars < result.stars),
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
