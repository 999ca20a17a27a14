//! The data directory, through which every kind of file is read and changed.
//! Trouble here never stops a game: it becomes a notice, or one of the `Losses`.

pub(super) mod disk;
pub(super) mod files;
pub(super) mod recordings;
mod rows;
#[cfg(test)]
mod testing;

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::{env, fs, io};

#[cfg(test)]
pub use disk::faults;
pub use recordings::{Unreadable, read};

use super::fields::LoadError;
use crate::saves::losses::{Cause, Losses, Part};
use crate::saves::recording::Recording;
use crate::text::ParseError;
use recordings::Found;
pub use rows::Rows;
pub(super) use rows::Salvaged;
#[cfg(test)]
pub use testing::assert_other_rows_survive;

const NO_HOME: &str = "neither HOME nor XDG_DATA_HOME names a directory";

#[derive(Clone, Default)]
pub struct Store {
    directory: Option<PathBuf>,
    /// The player's own mazes are in a directory beside it.
    config_file: Option<PathBuf>,
    /// The file that `--record` names.
    pub(super) record_to: Option<PathBuf>,
    pub(super) losses: Losses,
    /// The game as this window last opened or saved it.
    pub(super) own_save: Option<Recording>,
    /// Rounds that have ended, but whose saves stay because the next round could not be saved.
    pub(super) unreplaced_rounds: Vec<Recording>,
    notices: Vec<String>,
    /// The causes of earlier notices, so that each is told once.
    told: Vec<String>,
}

impl Store {
    pub fn open() -> Self {
        Self {
            directory: ours_under("XDG_DATA_HOME", ".local/share"),
            config_file: ours_under("XDG_CONFIG_HOME", ".config").map(|ours| ours.join("config")),
            ..Self::default()
        }
    }

    #[cfg(test)]
    pub fn under(home: &Path) -> Self {
        Self {
            directory: Some(home.join("data")),
            config_file: Some(home.join("config")),
            ..Self::default()
        }
    }

    pub fn recording_to(self, record_to: Option<PathBuf>) -> Self {
        Self { record_to, ..self }
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    pub fn add_notice(&mut self, notice: String) {
        self.notices.push(notice);
    }

    pub fn config_file(&self) -> Option<&Path> {
        self.config_file.as_deref()
    }

    /// Like `load_rows`, where failure is only a notice.
    pub fn read_rows<T: Rows>(&mut self) -> T {
        self.load_rows().unwrap_or_else(|error| {
            self.tell(format!("Could not read {error}"), error);
            T::default()
        })
    }

    /// Takes the lock and changes a file of rows. `what` names the loss if that fails.
    pub fn change_rows<T: Rows>(&mut self, what: &str, edit: impl FnOnce(&mut T)) {
        self.change(what, |store, directory| store.edit_rows(directory, edit));
    }

    pub fn path(&self, name: &str) -> Option<PathBuf> {
        Some(self.directory.as_ref()?.join(name))
    }

    /// The files of the data directory whose names begin like this and that are recordings.
    pub(super) fn recordings_named(&self, prefix: &str) -> Vec<PathBuf> {
        let names = self.directory.iter().flat_map(|directory| files::names_in(directory));
        let wanted = names.filter(|name| name.starts_with(prefix) && name.ends_with(".snake"));
        wanted.filter_map(|name| self.path(&name)).collect()
    }

    /// Like `load_to_replace`, where nothing will be written and so failure is only a notice.
    pub(super) fn load<T: FromStr<Err = LoadError>>(&mut self, path: &Path) -> Option<T> {
        self.load_to_replace(path).unwrap_or_else(|error| {
            self.tell(format!("Could not read {error}"), error);
            None
        })
    }

    /// Reads a file that may be about to be replaced. `Ok` means that replacing it loses nothing:
    /// a damaged one has been set aside, and one that cannot be understood is an error.
    pub(super) fn load_to_replace<T: FromStr<Err = LoadError>>(
        &mut self,
        path: &Path,
    ) -> io::Result<Option<T>> {
        match recordings::find(path).map_err(io::Error::other)? {
            Found::Nothing => Ok(None),
            Found::Whole(content) => Ok(Some(content)),
            Found::Damaged(error) => {
                let aside = files::free_name(path, ".damaged-");
                if disk::rename(path, &aside).is_err() {
                    return Err(io::Error::other(error.in_file(path)));
                }
                self.tell_damage(path, &error, &aside);
                Ok(None)
            }
        }
    }

    /// Reads a file of rows. A damaged one is repaired if the directory can be written to.
    pub(super) fn load_rows<T: Rows>(&mut self) -> io::Result<T> {
        let Some(path) = self.path(T::NAME) else { return Ok(T::default()) };
        let Some(Salvaged { content, damage }) = self.load_to_replace(&path)? else {
            return Ok(T::default());
        };
        if damage.is_some() {
            self.change(T::NAME, |store, directory| store.edit_rows(directory, |_: &mut T| {}));
        }
        Ok(content)
    }

    /// Changes a file of rows. The caller holds the lock.
    pub(super) fn edit_rows<T: Rows>(
        &mut self,
        directory: &Path,
        edit: impl FnOnce(&mut T),
    ) -> io::Result<()> {
        let path = directory.join(T::NAME);
        let nothing = || Salvaged { content: T::default(), damage: None };
        let Salvaged { mut content, damage } = self.load_to_replace(&path)?.unwrap_or_else(nothing);
        if let Some(error) = damage {
            // A copy, so that the rows which can be read are never absent from the file.
            let aside = files::free_name(&path, ".damaged-");
            files::replace(&aside, fs::read(&path)?)?;
            self.tell_damage(&path, &error, &aside);
        }
        edit(&mut content);
        files::replace(&path, content.to_file())
    }

    /// Changes something that belongs to no game. `what` names the loss if that fails.
    pub(super) fn change(
        &mut self,
        what: &str,
        write: impl FnOnce(&mut Self, &Path) -> io::Result<()>,
    ) {
        if let Err(cause) = self.while_locked(write) {
            self.notices.extend(self.losses.add_other(what, cause));
        }
    }

    /// Writes a part of a game, and returns whether it could.
    pub(super) fn write_part(
        &mut self,
        game: &Recording,
        part: Part,
        write: impl FnOnce(&mut Self, &Path) -> io::Result<()>,
    ) -> bool {
        match self.while_locked(write) {
            Ok(()) => self.losses.remove(game.id, part),
            Err(cause) => self.losses.add(game.id, &game.title, part, cause),
        }
        !self.losses.has(game.id, part)
    }

    /// Runs `write` while no other game can.
    fn while_locked(
        &mut self,
        write: impl FnOnce(&mut Self, &Path) -> io::Result<()>,
    ) -> Result<(), Cause> {
        let Some(directory) = self.directory.clone() else {
            return Err(Cause { place: String::new(), error: NO_HOME.into() });
        };
        let result =
            files::lock_data_directory(&directory).and_then(|_lock| write(self, &directory));
        result.map_err(|error| {
            // The system's errors name no path; ours do.
            let place = error.raw_os_error().map(|_| format!(" in {}", directory.display()));
            Cause { place: place.unwrap_or_default(), error: error.to_string() }
        })
    }

    fn tell_damage(&mut self, path: &Path, error: &ParseError, aside: &Path) {
        let (path, aside) = (path.display(), aside.file_name().unwrap_or_default().display());
        self.notices.push(format!("{path} was damaged ({error}); it is kept as {aside}"));
    }

    pub(super) fn tell(&mut self, notice: String, cause: impl Display) {
        if !self.told.contains(&cause.to_string()) {
            self.told.push(cause.to_string());
            self.notices.push(notice);
        }
    }
}

/// Where files go, after the XDG Base Directory Specification.
fn ours_under(variable: &str, in_home: &str) -> Option<PathBuf> {
    let absolute = |name| env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
    Some(absolute(variable).or_else(|| Some(absolute("HOME")?.join(in_home)))?.join("snake"))
}
