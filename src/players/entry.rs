//! The bots of a game in which no person takes part.

use super::autopilot::AutopilotKind;
use super::program::ProgramCommand;
use crate::game::{Named, Rival, Skill};

/// A bot, with the one name that screens, recordings and tables give it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub name: String,
    pub player: Player,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    /// Only in a game of one snake.
    Autopilot(AutopilotKind),
    /// Only in a game of two.
    Computer(Skill),
    Program(ProgramCommand),
}

impl Entry {
    /// A bot that nobody has named is called what it is.
    pub fn unnamed(player: Player) -> Self {
        Self { name: player.kind().to_owned(), player }
    }
}

impl Player {
    /// The autopilot's name, the skill, or "program".
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Autopilot(kind) => kind.name(),
            Self::Computer(skill) => skill.name(),
            Self::Program(_) => Rival::Program.name(),
        }
    }

    pub fn as_rival(&self) -> Rival {
        match self {
            Self::Autopilot(_) => unreachable!("the autopilot plays alone"),
            Self::Computer(skill) => Rival::Computer(*skill),
            Self::Program(_) => Rival::Program,
        }
    }
}
