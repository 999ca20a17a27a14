//! `--record` and `--record-dir`: recordings in files of the player's choice.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use super::recording::Recording;
use super::store::{Unreadable, disk, files, recordings};
use crate::text::{FileError, ParseError};

/// Finds out before a game, not after it, that writing would fail or is not wanted.
pub fn check_target(path: &Path) -> Result<(), FileError> {
    let in_file = |error: io::Error| ParseError::from(error).in_file(path);
    if holds_something(path).map_err(in_file)?
        && let Err(Unreadable(mut problem)) = recordings::read::<Recording>(path)
    {
        problem.error.cause += "; --record replaces only a recording";
        return Err(problem);
    }
    let target = files::real_path(path).map_err(in_file)?;
    let (_, draft) = files::create_draft(&target).map_err(in_file)?;
    disk::delete(&draft).map_err(in_file)
}

/// Makes the directory if it is missing, and finds out before a game whether it takes a file.
pub fn prepare_directory(directory: &Path) -> Result<(), FileError> {
    let in_directory = |error: io::Error| ParseError::from(error).in_file(directory);
    if directory.exists() && !directory.is_dir() {
        return Err(ParseError::new("not a folder").in_file(directory));
    }
    fs::create_dir_all(directory).map_err(in_directory)?;
    let (_, draft) = files::create_draft(&directory.join("game")).map_err(in_directory)?;
    disk::delete(&draft).map_err(in_directory)
}

/// Whatever the file holds is kept under a numbered name, unless this recording outdates it.
pub fn write(path: &Path, recording: &Recording) -> io::Result<()> {
    let path = files::real_path(path)?;
    let directory = path.parent().unwrap_or(&path);
    // Two games may share one file. A directory that cannot be opened is written to unlocked.
    let _lock = File::open(directory).ok().map(|file| files::lock(file, directory)).transpose()?;
    let is_outdated =
        || recordings::read(&path).is_ok_and(|old: Recording| recording.outdates(&old));
    if holds_something(&path)? && !is_outdated() {
        disk::rename(&path, &files::free_name(&path, "."))?;
    }
    recordings::write(&path, recording)
}

/// Fails for what must not be replaced.
fn holds_something(path: &Path) -> io::Result<bool> {
    let Ok(existing) = fs::metadata(path) else { return Ok(false) };
    if !existing.is_file() {
        return Err(io::Error::other("not a file that a recording can replace"));
    }
    // A rename would replace the file whatever its permissions are, so they are checked here.
    if existing.permissions().readonly() || File::options().append(true).open(path).is_err() {
        return Err(io::Error::other("the file is write-protected"));
    }
    Ok(existing.len() > 0)
}
