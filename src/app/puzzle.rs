//! What a puzzle has beyond what any stage has.

use crate::levels::campaign::{Puzzle, Stage, StageKey};
use crate::saves::{Progress, Recording};

pub struct PuzzleRun {
    /// `None` for one of the player's own.
    pub listed: Option<Puzzle>,
    /// As in `Stage`. It is empty if the puzzle's file is not at hand.
    pub idea: String,
}

impl PuzzleRun {
    /// `own` is the stage of the campaign at hand that the game is played on, if there is one.
    pub fn new(game: &Recording, own: Option<&Stage>) -> Self {
        let listed = listed(game);
        let stage = listed.map(Puzzle::stage).or_else(|| own.cloned());
        Self { listed, idea: stage.map(|stage| stage.idea).unwrap_or_default() }
    }
}

/// The puzzle of the page that a game is played on.
pub fn listed(game: &Recording) -> Option<Puzzle> {
    match StageKey::of(game)? {
        StageKey::BuiltIn(id) => Puzzle::with_id(&id),
        StageKey::Own(_) => None,
    }
}

pub fn first_to_play(progress: &Progress) -> Puzzle {
    progress.first_unsolved_puzzle().unwrap_or(Puzzle { chapter: 0, place: 0 })
}

/// The next puzzle that is open or, after the last, the first that was left behind.
pub fn after(solved: Puzzle, progress: &Progress) -> Option<Puzzle> {
    let mut later = Puzzle::all().filter(|&puzzle| puzzle > solved);
    later
        .find(|&puzzle| progress.is_puzzle_open(puzzle))
        .or_else(|| progress.first_unsolved_puzzle())
}
