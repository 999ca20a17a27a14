//! The run that a saved race is against, in `ghost-ID.snake`.

use std::path::PathBuf;

use super::recording::playback::Playback;
use super::recording::{GameId, Recording};
use super::store::{Store, recordings};

impl Store {
    pub fn open_ghost(&mut self, race: GameId) -> Option<Playback> {
        self.load(&self.ghost_path(race)?)
    }

    pub fn write_ghost(&mut self, race: GameId, run: &Recording) {
        self.change("the ghost", |_, directory| {
            recordings::write(&directory.join(name(race)), run)
        });
    }

    pub(super) fn ghost_path(&self, race: GameId) -> Option<PathBuf> {
        self.path(&name(race))
    }
}

fn name(race: GameId) -> String {
    format!("ghost-{race}.snake")
}
