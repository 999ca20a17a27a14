use std::time::Duration;

use super::Named;

/// Everything about a game apart from its board, snakes and seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub tail: Tail,
    pub food: Food,
    /// How many moves a bonus lasts. With 0 none appears.
    pub bonus_moves: u16,
    pub levels: Levels,
    pub pace: Pace,
    /// Whether holding the key of the heading hurries the snake.
    pub boost: bool,
    pub on_crash: OnCrash,
}

/// What it is to enter the cell that a tail is leaving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tail {
    Safe,
    Fatal,
}

impl Named for Tail {
    const NAMES: &'static [(&'static str, Self)] = &[("safe", Self::Safe), ("fatal", Self::Fatal)];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnCrash {
    End,
    /// Like `End`, but the fatal move is held back for one move's time.
    Grace,
    Restart,
}

impl Named for OnCrash {
    const NAMES: &'static [(&'static str, Self)] =
        &[("end", Self::End), ("grace", Self::Grace), ("restart", Self::Restart)];
}

/// How much food lies on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Food {
    Fixed(u16),
    /// One, and one more for every 512 cells that no snake covers.
    ByArea,
}

impl Food {
    pub const MAX: u16 = 1000;

    pub fn wanted(self, free_cells: usize) -> usize {
        match self {
            Self::Fixed(count) => count.into(),
            Self::ByArea => free_cells / 512 + 1,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Levels {
    Never,
    EveryMeals(u16),
    EveryLength(u16),
}

impl Levels {
    pub fn level(self, meals: u32, length: usize) -> u32 {
        1 + match self {
            Self::Never => 0,
            Self::EveryMeals(step) => meals / u32::from(step),
            Self::EveryLength(step) => length as u32 / u32::from(step),
        }
    }
}

/// Speed by level, in moves a minute, which makes every mode's speed a whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    pub first: u32,
    pub gain: u32,
    pub limit: u32,
}

impl Pace {
    pub const MAX_PER_SECOND: u16 = 1000;
    pub const MAX_PER_MINUTE: u32 = Self::MAX_PER_SECOND as u32 * 60;

    pub const fn constant(per_minute: u32) -> Self {
        Self { first: per_minute, gain: 0, limit: per_minute }
    }

    /// The time that one move takes.
    pub fn period(self, level: u32) -> Duration {
        let per_minute = self.gain.saturating_mul(level - 1).saturating_add(self.first);
        Duration::from_secs(60) / per_minute.min(self.limit)
    }
}
