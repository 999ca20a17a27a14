//! How games ended for one bot, and why it lost those that it lost.

use crate::game::{Named, Obstacle, named};
use crate::players::program::Forfeit;
use crate::text::json;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Won,
    Lost(Cause),
    Drawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Wall,
    Itself,
    OtherSnake,
    HeadOn,
    Late,
    BadAnswer,
    Exit,
    /// The clock ran out: for one snake before the board was full, for two with fewer points.
    TimeUp,
    /// It was the shorter snake when the board was full.
    Shorter,
    /// One snake went on for too long without a meal.
    Stalled,
}

named!(Cause {
    Wall => "wall",
    Itself => "itself",
    OtherSnake => "other-snake",
    HeadOn => "head-on",
    Late => "late",
    BadAnswer => "bad-answer",
    Exit => "exit",
    TimeUp => "time-up",
    Shorter => "shorter",
    Stalled => "stalled",
});

impl From<Obstacle> for Cause {
    fn from(obstacle: Obstacle) -> Self {
        match obstacle {
            Obstacle::Border | Obstacle::Wall => Self::Wall,
            Obstacle::Spikes | Obstacle::Crate | Obstacle::Fall => Self::Wall,
            Obstacle::Itself => Self::Itself,
            Obstacle::Rival => Self::OtherSnake,
            Obstacle::HeadOn => Self::HeadOn,
        }
    }
}

impl From<Forfeit> for Cause {
    fn from(forfeit: Forfeit) -> Self {
        match forfeit {
            Forfeit::Late => Self::Late,
            Forfeit::BadAnswer => Self::BadAnswer,
            Forfeit::Exit => Self::Exit,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Results {
    pub wins: u64,
    pub draws: u64,
    /// These are among the losses or, where both sides forfeited, among the draws.
    pub forfeits: u64,
    losses_by_cause: [u64; Cause::NAMES.len()],
}

impl Results {
    pub fn add(&mut self, result: GameResult, has_forfeited: bool) {
        match result {
            GameResult::Won => self.wins += 1,
            GameResult::Lost(cause) => self.losses_by_cause[cause as usize] += 1,
            GameResult::Drawn => self.draws += 1,
        }
        self.forfeits += u64::from(has_forfeited);
    }

    pub fn losses(&self) -> u64 {
        self.losses_by_cause.iter().sum()
    }

    pub fn losses_by(&self, cause: Cause) -> u64 {
        self.losses_by_cause[cause as usize]
    }

    pub fn games(&self) -> u64 {
        self.wins + self.losses() + self.draws
    }

    /// The share of the games that were won, with a draw as half a win. 0 without any game.
    pub fn score(&self) -> f64 {
        (self.wins as f64 + self.draws as f64 / 2.0) / self.games().max(1) as f64
    }

    /// "itself 12, wall 3", with the commonest cause first. `None` without any loss.
    pub fn causes_in_words(&self) -> Option<String> {
        let mut causes: Vec<_> = Cause::all().filter(|&cause| self.losses_by(cause) > 0).collect();
        causes.sort_by_key(|&cause| std::cmp::Reverse(self.losses_by(cause)));
        let words = |&cause: &Cause| format!("{} {}", cause.name(), self.losses_by(cause));
        (!causes.is_empty()).then(|| causes.iter().map(words).collect::<Vec<_>>().join(", "))
    }

    pub fn causes_as_json(&self) -> String {
        json::object(Cause::all().map(|cause| (cause.name(), self.losses_by(cause).to_string())))
    }
}
