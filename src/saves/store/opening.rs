//! The stored games that a running game opens.

use std::path::PathBuf;

use super::{Store, StoredGame};
use crate::saves::progress::BestOf;
use crate::saves::recording::{GameId, Playback};

impl Store {
    /// A save changes its name when another takes its place, and another window may play it on.
    pub fn open_save(&mut self, game: &StoredGame) -> Option<Playback> {
        let states = self.saves().into_iter().filter(|save| save.id == game.id);
        let path = states.min_by_key(|save| save.state != game.state).map(|save| save.path);
        self.open_at(path)
    }

    pub fn open_replay(&mut self, game: &StoredGame) -> Option<Playback> {
        self.load(&game.path)
    }

    pub fn open_best(&mut self, best_of: BestOf) -> Option<Playback> {
        self.open_at(self.best_path(best_of))
    }

    /// The run that a saved race is against.
    pub fn open_challenge(&mut self, race: GameId) -> Option<Playback> {
        self.open_at(self.challenge_path(race))
    }

    fn open_at(&mut self, path: Option<PathBuf>) -> Option<Playback> {
        self.load(&path?)
    }
}
