//! A game as text: its rules, its seed and its moves (see docs/formats.md).

mod occasion;
pub(super) mod playback;
mod read;
mod read_setup;
#[cfg(test)]
mod tests;
pub(super) mod trace;
mod write;

use std::time::Duration;

pub use occasion::Occasion;

use crate::game::{Duel, Named, Outcome, Position, Setup, Tally, Turns, named};
use crate::players::program::Forfeit;
use crate::text::{Date, fnv1a};

/// Holds the longest recording of two snakes on the largest maze.
pub const FILE_LIMIT_MIB: u64 = 32;

const FORFEITED: &str = "forfeited";

/// When a game was set up, in microseconds of Unix time. It tells one game from another.
pub type GameId = u64;

/// A game, finished or not. It names no mode, maze or bot to look up, so those may change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    /// For people only. Safe to print.
    pub title: String,
    pub id: GameId,
    pub played: Duration,
    /// Whether the autopilot had a hand in it.
    pub assisted: bool,
    pub hints: Hints,
    /// Whether it is drawn in ASCII unless the player picks a theme.
    pub plain_look: bool,
    pub duel: Option<Duel>,
    /// The two bots of a match in which no person takes part. For people only. Safe to print.
    pub names: Option<[String; 2]>,
    pub occasion: Occasion,
    /// The day on which a daily puzzle was solved, which may be long after it was begun.
    pub solved_on: Option<Date>,
    pub setup: Setup,
    /// The way that each snake went, move by move.
    pub moves: Vec<Turns>,
    /// For each snake, how its program failed when it was asked for the move after these.
    pub forfeits: [Option<Forfeit>; 2],
    /// Where the moves lead.
    pub result: Summary,
}

/// The most help that the player of a puzzle has had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hints {
    None,
    /// Words, or the way back from a lost position. These cost no star.
    Advice,
    /// The game has made a move, so the try earns one star.
    Moves,
}

named!(Hints { None => "none", Advice => "advice", Moves => "moves" });

impl Recording {
    pub const MAX_MOVES: usize = 10_000_000;

    /// A game before its first move.
    pub fn new(title: String, id: GameId, setup: Setup, start: &Position) -> Self {
        Self {
            title,
            id,
            played: Duration::ZERO,
            assisted: false,
            hints: Hints::None,
            plain_look: false,
            duel: None,
            names: None,
            occasion: Occasion::Ordinary,
            solved_on: None,
            setup,
            moves: Vec::new(),
            forfeits: [None; 2],
            result: Summary::of(start),
        }
    }

    /// When the game was set up, in seconds of Unix time.
    pub fn began_at(&self) -> u64 {
        Duration::from_micros(self.id).as_secs()
    }

    /// Whether this is the same game as `earlier`, with the same moves and perhaps more.
    pub fn outdates(&self, earlier: &Self) -> bool {
        self.is_same_game(earlier)
            && self.moves.starts_with(&earlier.moves)
            && (!earlier.is_forfeited() || self.forfeits == earlier.forfeits)
    }

    /// Whether a player who left `earlier` would be content to come back to this. A puzzle must
    /// have no more moves, because its player may have undone them.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.outdates(earlier)
            && self.hints >= earlier.hints
            && (!self.setup.rules.is_puzzle() || self.moves.len() == earlier.moves.len())
    }

    pub(super) fn is_same_game(&self, other: &Self) -> bool {
        (self.id, self.duel, &self.setup) == (other.id, other.duel, &other.setup)
    }

    pub fn is_forfeited(&self) -> bool {
        self.forfeits != [None; 2]
    }

    pub fn is_over(&self) -> bool {
        self.result.outcome.is_some() || self.is_forfeited()
    }

    /// Like `Position::winner`, but a forfeit counts. `end` is the position after the last move.
    pub fn winner(&self, end: &Position) -> Option<usize> {
        match self.forfeits {
            [None, None] => end.winner(),
            [None, Some(_)] => Some(0),
            [Some(_), None] => self.duel.is_some().then_some(1),
            [Some(_), Some(_)] => None,
        }
    }

    /// The word for how the game ended.
    fn outcome_name(&self) -> &'static str {
        if self.is_forfeited() { FORFEITED } else { self.result.outcome.name() }
    }

    /// Only an ordinary game by one person does.
    pub fn belongs_in_score_table(&self) -> bool {
        !self.assisted && self.duel.is_none() && self.occasion == Occasion::Ordinary
    }
}

/// Enough of a position to notice when a recording leads somewhere else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub outcome: Option<Outcome>,
    pub moves: u64,
    pub tally: Tally,
    digest: u64,
}

impl Summary {
    pub fn of(position: &Position) -> Self {
        let cells = position.digest_cells();
        let digest = fnv1a(cells.flat_map(|cell| [cell.x, cell.y]).flat_map(u16::to_le_bytes));
        Self { outcome: position.outcome, moves: position.moves, tally: position.tally(), digest }
    }
}

named!(Option<Outcome> {
    None => "unfinished",
    Some(Outcome::Crashed) => "crashed",
    Some(Outcome::Filled) => "won",
    Some(Outcome::Cleared) => "cleared",
    Some(Outcome::TimeUp) => "time-up",
});
