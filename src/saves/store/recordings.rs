//! Recordings as files.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::str::FromStr;

use super::files;
use crate::saves::fields::LoadError;
use crate::saves::recording::{FILE_LIMIT_MIB, Recording};
use crate::text::{self, FileError, ParseError};

pub enum Found<T> {
    Nothing,
    Whole(T),
    Damaged(ParseError),
}

/// A file of ours that cannot be used: it is missing, damaged or from a newer version.
#[derive(Debug)]
pub struct Unreadable(pub FileError);

/// Fails where the file cannot be read or is from a newer version.
pub fn find<T: FromStr<Err = LoadError>>(path: &Path) -> Result<Found<T>, FileError> {
    // A recording that was pasted from a chat may have gained characters that nobody can see.
    let parse = |stored: String| stored.parse().or_else(|_| text::as_seen(&stored).parse());
    match text::read_stored(path, FILE_LIMIT_MIB).map(parse) {
        Ok(Ok(content)) => Ok(Found::Whole(content)),
        Ok(Err(LoadError::Damaged(error))) => Ok(Found::Damaged(error)),
        Ok(Err(newer)) => Err(newer.into_parse_error().in_file(path)),
        Err(error) => match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(Found::Nothing),
            ErrorKind::FileTooLarge => Ok(Found::Damaged(error.into())),
            _ => Err(ParseError::from(error).in_file(path)),
        },
    }
}

/// Reads a file that the player named, and leaves it as it is whatever it holds.
pub fn read<T: FromStr<Err = LoadError>>(path: &Path) -> Result<T, Unreadable> {
    match find(path).map_err(Unreadable)? {
        Found::Whole(content) => Ok(content),
        Found::Damaged(error) => Err(Unreadable(error.in_file(path))),
        Found::Nothing => Err(Unreadable(ParseError::new("no such file").in_file(path))),
    }
}

pub fn write(path: &Path, recording: &Recording) -> io::Result<()> {
    if recording.result.moves > Recording::MAX_MOVES as u64 {
        return Err(io::Error::other(format!("it is longer than {} moves", Recording::MAX_MOVES)));
    }
    files::replace(path, recording.to_string())
}
