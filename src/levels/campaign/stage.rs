//! One stage, and the stars that it gives.

use crate::game::{Setup, Skill, named};

#[derive(Clone, Debug)]
pub struct Stage {
    /// One word that names this stage in a recording. It comes from the file's name.
    pub id: String,
    /// An index into `Campaign::worlds`.
    pub world: usize,
    /// Safe to print, as are `idea` and `hint`.
    pub name: String,
    /// One line that is shown before the first move. It may be empty.
    pub idea: String,
    /// The trick of a puzzle, which is shown only when asked for. It may be empty.
    pub hint: String,
    /// The most moves that earn two stars, and three. A draft may have `NO_TARGETS`.
    pub targets: [u64; 2],
    pub setup: Setup,
    /// The skill of the computer's snake, in a duel.
    pub rival: Option<Skill>,
    /// Sentences about what its author may not have meant.
    pub remarks: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StageKind {
    Timed,
    Duel,
    Puzzle,
}

named!(StageKind { Timed => "timed", Duel => "duel", Puzzle => "puzzle" });

impl Stage {
    /// The most columns that the name of a stage or a world takes.
    pub const NAME_WIDTH: u16 = 18;
    pub const IDEA_WIDTH: u16 = 60;
    /// No clear meets these, and no `stars` line can give them.
    pub const NO_TARGETS: [u64; 2] = [0; 2];

    pub fn kind(&self) -> StageKind {
        match self.rival {
            Some(_) => StageKind::Duel,
            None if self.setup.rules.is_puzzle() => StageKind::Puzzle,
            None => StageKind::Timed,
        }
    }
}

/// The stars for clearing a stage that has these targets in so many moves. A duel can be won
/// without the door, but the third star cannot.
pub fn stars(targets: [u64; 2], moves: u64, has_missed_door: bool) -> u8 {
    let by_moves = 1 + targets.iter().filter(|&&target| moves <= target).count() as u8;
    if has_missed_door { by_moves.min(2) } else { by_moves }
}

/// The targets of a puzzle with these fewest moves. Two stars allow a quarter more.
pub fn puzzle_targets(fewest: u64) -> [u64; 2] {
    [fewest + fewest.div_ceil(4).max(2), fewest]
}
