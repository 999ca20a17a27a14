//! What a player has achieved, across games.

mod achievement;
mod best;
mod ledger;

pub use achievement::{Achievement, began_on};
pub use best::BestOf;
pub use ledger::{Progress, StageResult};

use crate::record::{Score, ScoreBook};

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
            Achievement::StageCleared { campaign, stage, result } => self
                .progress
                .stage(campaign, stage)
                .is_none_or(|old| old.moves > result.moves || old.stars < result.stars),
            &Achievement::DailyScore { date, score, .. } => {
                self.progress.day(date).is_none_or(|day| day.best < score)
            }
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
