//! Keeps a program that never answers from costing the long wait for a first answer in every game.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use crate::players::program::Program;

/// The time for the first answer, once the whole wait has been in vain.
const RETRY_TIME: Duration = Duration::from_secs(2);
/// After so many games without an answer, the program is not started any more.
const MOST_SILENT_GAMES: u64 = 3;

/// How one program has begun its games so far. The games that run at once share it.
#[derive(Default)]
pub struct Silence {
    has_ever_answered: AtomicBool,
    silent_games: AtomicU64,
}

impl Silence {
    /// Call this before the program's first question.
    pub fn limit(&self, program: &mut Program) {
        // One that has answered does work, and may only hang on some boards.
        if self.has_ever_answered.load(Relaxed) {
            return;
        }
        match self.silent_games.load(Relaxed) {
            0 => {}
            1..MOST_SILENT_GAMES => program.limit_first_answer(RETRY_TIME),
            MOST_SILENT_GAMES.. => program.give_up(),
        }
    }

    pub fn note_answer(&self) {
        self.has_ever_answered.store(true, Relaxed);
    }

    pub fn note_silent_game(&self) {
        self.silent_games.fetch_add(1, Relaxed);
    }
}
