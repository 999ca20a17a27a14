//! Which recordings are worth keeping.

use std::fmt::{self, Display, Formatter};

use crate::game::Setup;
use crate::record::{Date, Occasion, Recording, RulesKey, fnv1a};

/// Stands for one board, set of rules and seed: all that two runs must share to race each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameKey(u64);

impl GameKey {
    pub fn of(setup: &Setup) -> Self {
        Self(fnv1a(format!("{} {}", RulesKey::of(setup), setup.seed).bytes()))
    }
}

impl Display for GameKey {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// A set of games of which the best one's recording is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BestOf {
    Table(RulesKey),
    /// A stage that is edited becomes another set, since its old runs no longer fit it.
    Stage(GameKey),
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
        let campaign = match &game.occasion {
            Some(Occasion::Stage { campaign, .. }) => campaign,
            _ => "",
        };
        Self::Stage(GameKey(fnv1a(format!("{campaign} {}", GameKey::of(&game.setup)).bytes())))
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
            Self::Stage(key) => write!(f, "stage-{key}"),
            Self::Day(date) => write!(f, "daily-{date}"),
        }
    }
}
