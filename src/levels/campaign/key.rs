//! What the result of a stage belongs to.

use crate::game::{Named, Rival, Setup};
use crate::levels::conditions::RulesKey;
use crate::text::{Date, fnv1a};

/// The name of the built-in campaign, in recordings and in stored progress.
pub const BUILT_IN: &str = "built-in";
/// Stands for the campaign of a daily puzzle, whose name in it is its date.
pub const DAILY_PUZZLE: &str = "daily-puzzle";
/// Stands in stored progress for every folder of the player's.
const OWN: &str = "own";
const LONGEST_ID: usize = 255;

/// Whether recordings and stored progress can hold this as the id of a campaign or a stage.
pub fn is_id(text: &str) -> bool {
    (1..=LONGEST_ID).contains(&text.len())
        && !text.chars().any(|c| c.is_whitespace() || c.is_control())
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum StageKey {
    /// By its name, which keeps its board in every release.
    BuiltIn(String),
    DailyPuzzle(Date),
    /// By a hash of what is played. Names, star targets and the file's place are no part of it.
    Own(u64),
}

impl StageKey {
    /// Results are stored under this hash, so it must never change for the same stage.
    pub fn own(setup: &Setup, rival: Option<Rival>) -> Self {
        let (rules, seed) = (RulesKey::of(setup), setup.seed);
        let rival = rival.map_or("none", |rival| rival.name());
        Self::Own(fnv1a(format!("{rules} {seed} {rival}").bytes()))
    }

    /// Reads the two words that `Display` writes.
    pub fn parse(campaign: &str, stage: &str) -> Option<Self> {
        match campaign {
            BUILT_IN => Some(Self::BuiltIn(stage.to_owned())),
            DAILY_PUZZLE => Date::parse(stage).map(Self::DailyPuzzle),
            OWN => u64::from_str_radix(stage, 16).ok().map(Self::Own),
            _ => None,
        }
    }
}

impl std::fmt::Display for StageKey {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::BuiltIn(name) => write!(f, "{BUILT_IN} {name}"),
            Self::DailyPuzzle(date) => write!(f, "{DAILY_PUZZLE} {date}"),
            Self::Own(hash) => write!(f, "{OWN} {hash:016x}"),
        }
    }
}
