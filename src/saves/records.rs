use super::{Progress, StageResult};
use crate::game::{Rival, Skill};
use crate::levels::campaign::StageKey;
use crate::saves::Score;
use crate::saves::recording::{Occasion, Recording};
use crate::text::Date;

/// What a game adds to the player's records.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Achievement {
    Score(Score),
    StageCleared {
        stage: StageKey,
        result: StageResult,
    },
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
        skill: Skill,
        won: bool,
    },
}

impl Achievement {
    /// What a game has earned so far. `now` is in seconds of Unix time.
    pub fn of(game: &Recording, winner: Option<usize>, now: u64) -> Option<Self> {
        match (&game.occasion, game.duel) {
            _ if game.assisted => None,
            (None, None) => Score::of(game, now).map(Self::Score),
            (None, Some(duel)) => {
                let Rival::Computer(skill) = duel.rival else { return None };
                Some(Self::MatchEnded { skill, won: duel.after(winner).champion()? == 0 })
            }
            (Some(Occasion::Stage { .. }), _) => {
                let result = StageResult::of(game, winner)?;
                Some(Self::StageCleared { stage: StageKey::of(game)?, result })
            }
            (&Some(Occasion::Daily(date)), _) => {
                let score = game.result.tally.score;
                Some(Self::DailyScore { date, is_on_time: began_on(game) == date, score })
            }
            (Some(Occasion::Race), _) => None,
        }
    }

    pub fn daily_try(date: Date, game: &Recording) -> Self {
        Self::DailyTry { date, is_on_time: began_on(game) == date }
    }
}

impl Progress {
    /// A score belongs in the score book, and changes nothing here.
    pub(in crate::saves) fn enter(&mut self, achievement: &Achievement) {
        match *achievement {
            Achievement::Score(_) => {}
            Achievement::StageCleared { ref stage, result } => {
                self.enter_stage(stage.clone(), result)
            }
            Achievement::DailyTry { date, is_on_time } => self.enter_try(date, is_on_time),
            Achievement::DailyScore { date, is_on_time, score } => {
                self.enter_day(date, is_on_time, score)
            }
            Achievement::MatchEnded { skill, won } => self.enter_match(skill, won),
        }
    }
}

pub fn began_on(game: &Recording) -> Date {
    Date::of(game.id / 1_000_000)
}
