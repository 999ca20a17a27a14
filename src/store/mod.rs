//! The player's data on disk. Trouble here never stops a game: it becomes a notice.

mod files;
mod places;

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::SystemTime;
use std::{fs, io};

pub use files::{check_recording_target, read};
pub use places::config_file;

use crate::record::{Choices, GameId, LoadError, Playback, Recording, RulesKey, Score, ScoreBook};
use files::Found;

const SCORES: &str = "scores";
const CHOICES: &str = "choices";
const SAVED: &str = "saved.snake";

const LAST: &str = "last.snake";
const NO_HOME: &str = "neither HOME nor XDG_DATA_HOME names a directory";

/// What can be read from a file of ours.
pub trait Format: FromStr<Err = LoadError> {}
impl<T: FromStr<Err = LoadError>> Format for T {}

#[derive(Clone)]
pub struct Store {
    directory: Option<PathBuf>,
    notices: Vec<String>,
    /// What has been said, so that it is said once.
    said: Vec<String>,
    has_exported: bool,
}

impl Store {
    pub fn open() -> Self {
        Self {
            directory: places::data_directory(),
            notices: Vec::new(),
            said: Vec::new(),
            has_exported: false,
        }
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    pub fn scores(&mut self) -> ScoreBook {
        self.load(SCORES).unwrap_or_default()
    }

    pub fn saved(&mut self) -> Option<Playback> {
        self.load(SAVED)
    }

    /// The menu's choices, and when the last was made.
    pub fn choices(&mut self) -> Option<(Choices, SystemTime)> {
        Some((self.load(CHOICES)?, fs::metadata(self.path(CHOICES)?).ok()?.modified().ok()?))
    }

    pub fn last_path(&self) -> Option<PathBuf> {
        self.path(LAST).filter(|path| path.exists())
    }

    pub fn best_path(&self, table: RulesKey) -> Option<PathBuf> {
        self.path(&best_name(table)).filter(|path| path.exists())
    }

    /// Files a game as the last one, and its score, if it has one, with the others.
    pub fn keep(&mut self, recording: &Recording, unix_seconds: u64) {
        if let Some(score) = Score::of(recording, unix_seconds) {
            self.change("your score", |store, directory| {
                let mut book: ScoreBook = store.claim(&directory.join(SCORES))?.unwrap_or_default();
                let best = directory.join(best_name(score.table));
                let is_best = book.enter(score);
                files::replace(&directory.join(SCORES), &book)?;
                if is_best { store.replace_recording(&best, recording) } else { Ok(()) }
            });
        }
        self.change("the recording", |store, directory| {
            store.replace_recording(&directory.join(LAST), recording)
        });
    }

    /// Returns whether it worked. A different game that was saved is moved aside, not lost.
    pub fn save(&mut self, recording: &Recording) -> bool {
        self.change("the game", |store, directory| {
            let path = directory.join(SAVED);
            if let Some(other) =
                store.claim::<Recording>(&path)?.filter(|old| old.id != recording.id)
            {
                store.replace_recording(
                    &directory.join(format!("saved-{}.snake", other.id)),
                    &other,
                )?;
            }
            write_recording(&path, recording)
        })
    }

    pub fn drop_save(&mut self, game: GameId) {
        let is_this_game = |path: &Path| matches!(files::find::<Recording>(path), Ok(Found::Whole(old)) if old.id == game);
        // The first look spares the lock, and the second is the one that counts.
        if let Some(path) = self.path(SAVED).filter(|path| is_this_game(path)) {
            self.change("the game's end", |_, _| {
                if is_this_game(&path) { fs::remove_file(&path) } else { Ok(()) }
            });
        }
    }

    pub fn remember(&mut self, name: &str, value: &str) {
        self.change("your menu choices", |store, directory| {
            let mut choices: Choices = store.claim(&directory.join(CHOICES))?.unwrap_or_default();
            choices.set(name, value);
            files::replace(&directory.join(CHOICES), &choices)
        });
    }

    /// Writes a recording to a file of the player's choice. One that this run wrote there before
    /// gets a numbered name.
    pub fn export(&mut self, recording: &Recording, path: &Path) {
        let has_exported = std::mem::replace(&mut self.has_exported, true);
        let made_way = if has_exported && path.exists() {
            files::set_aside(path, ".").map(drop)
        } else {
            Ok(())
        };
        if let Err(error) = made_way.and_then(|()| write_recording(path, recording)) {
            self.say(format!("Could not write {}: {error}", path.display()), path.display());
        }
    }

    fn path(&self, name: &str) -> Option<PathBuf> {
        Some(self.directory.as_ref()?.join(name))
    }

    fn load<T: Format>(&mut self, name: &str) -> Option<T> {
        let path = self.path(name)?;
        let loaded = self.claim(&path);
        loaded.unwrap_or_else(|error| {
            self.say(format!("Could not read {error}"), error);
            None
        })
    }

    /// Reads a file that may be about to be replaced. `Ok` means that replacing it loses nothing:
    /// a damaged one has been set aside, and one that cannot be understood is an error.
    fn claim<T: Format>(&mut self, path: &Path) -> io::Result<Option<T>> {
        match files::find(path)? {
            Found::Nothing => Ok(None),
            Found::Whole(content) => Ok(Some(content)),
            Found::Damaged(error) => {
                let aside = files::set_aside(path, ".damaged-")?;
                self.notices.push(format!(
                    "{} is damaged ({error}); it is now {}",
                    path.display(),
                    aside.display()
                ));
                Ok(None)
            }
        }
    }

    fn replace_recording(&mut self, path: &Path, recording: &Recording) -> io::Result<()> {
        self.claim::<Recording>(path)?;
        write_recording(path, recording)
    }

    /// Runs `write` while no other game can, and returns whether it worked.
    fn change(
        &mut self,
        what: &str,
        write: impl FnOnce(&mut Self, &Path) -> io::Result<()>,
    ) -> bool {
        let result =
            self.directory.clone().ok_or_else(|| io::Error::other(NO_HOME)).and_then(|directory| {
                let _lock = files::lock(&directory)?;
                write(self, &directory)
            });
        if let Err(error) = &result {
            // The system's errors name no path; ours do.
            let place = self.directory.as_ref().filter(|_| error.raw_os_error().is_some());
            let place =
                place.map(|directory| format!(" in {}", directory.display())).unwrap_or_default();
            self.say(format!("Could not save {what}{place}: {error}"), error);
        }
        result.is_ok()
    }

    fn say(&mut self, notice: String, cause: impl Display) {
        if !self.said.contains(&cause.to_string()) {
            self.said.push(cause.to_string());
            self.notices.push(notice);
        }
    }
}

fn best_name(table: RulesKey) -> String {
    format!("best-{table}.snake")
}

fn write_recording(path: &Path, recording: &Recording) -> io::Result<()> {
    if recording.result.moves > Recording::MAX_MOVES as u64 {
        return Err(io::Error::other(format!("it is longer than {} moves", Recording::MAX_MOVES)));
    }
    files::replace(path, recording)
}
