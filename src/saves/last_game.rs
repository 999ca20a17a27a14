//! The game that was played last, in `last.snake`.

use std::path::PathBuf;

use super::listing::StoredGame;
use super::losses::Part;
use super::recording::Recording;
use super::store::{Store, recordings};

const LAST: &str = "last.snake";

impl StoredGame {
    pub fn is_last_game(&self) -> bool {
        self.path.ends_with(LAST)
    }
}

impl Store {
    pub fn last_path(&self) -> Option<PathBuf> {
        self.path(LAST).filter(|path| path.exists())
    }

    pub(super) fn write_last_game(&mut self, recording: &Recording) -> bool {
        self.write_part(recording, Part::Replay, |store, directory| {
            let path = directory.join(LAST);
            // Another window may have played the same game further.
            let is_behind = |old: Recording| old.continues(recording) && old != *recording;
            if store.load_to_replace(&path)?.is_some_and(is_behind) {
                return Ok(());
            }
            recordings::write(&path, recording)
        })
    }
}
