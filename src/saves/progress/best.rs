//! Which recordings are worth keeping.

use std::fmt::{self, Display, Formatter};

use crate::levels::campaign::StageKey;
use crate::saves::RulesKey;
use crate::saves::recording::{Occasion, Recording};
use crate::text::{Date, fnv1a};

/// A set of games of which the best one's recording is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BestOf {
    Table(RulesKey),
    /// A hash of the stage's board and rules, since a run fits no other.
    Stage(u64),
    Day(Date),
}

impl BestOf {
    /// The set that a game competes in.
    pub fn game(game: &Recording) -> Option<Self> {
        match game.occasion {
            None => game.duel.is_none().then(|| Self::Table(RulesKey::of(&game.setup))),
            Some(Occasion::Stage { .. }) => Some(Self::stage(game)),
            Some(Occasion::Daily(date)) => Some(Self::Day(date)),
            Some(Occasion::Race) => None,
        }
    }

    pub fn stage(game: &Recording) -> Self {
        if let Some(StageKey::Own(hash)) = StageKey::of(game) {
            return Self::Stage(hash);
        }
        let (rules, seed) = (RulesKey::of(&game.setup), game.setup.seed);
        Self::Stage(fnv1a(format!("built-in {rules} {seed}").bytes()))
    }

    pub fn prefers(self, new: &Recording, old: &Recording) -> bool {
        match self {
            Self::Stage(_) => new.result.moves < old.result.moves,
            // A game that goes on without another point still replaces its own beginning.
            Self::Table(_) | Self::Day(_) => {
                new.result.tally > old.result.tally
                    || (new.result.tally == old.result.tally && new.continues(old))
            }
        }
    }
}

/// The part of a file's name that tells the set.
impl Display for BestOf {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Table(table) => table.fmt(f),
            Self::Stage(key) => write!(f, "stage-{key:016x}"),
            Self::Day(date) => write!(f, "daily-{date}"),
        }
    }
}
