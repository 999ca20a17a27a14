//! Recordings as files.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::str::FromStr;

use super::files;
use crate::saves::LoadError;
use crate::saves::recording::{FILE_LIMIT_MIB, Recording};
use crate::text::{self, ParseError};

pub enum Found<T> {
    Nothing,
    Whole(T),
    Damaged(ParseError),
}

/// Fails, naming the file, where it cannot be read or is from a newer version.
pub fn find<T: FromStr<Err = LoadError>>(path: &Path) -> io::Result<Found<T>> {
    let refuse = |error: ParseError| Err(io::Error::other(error.in_file(path)));
    match text::read(path, FILE_LIMIT_MIB).map(|text| text.parse()) {
        Ok(Ok(content)) => Ok(Found::Whole(content)),
        Ok(Err(LoadError::Damaged(error))) => Ok(Found::Damaged(error)),
        Ok(Err(newer)) => refuse(newer.into_parse_error()),
        Err(error) => match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(Found::Nothing),
            ErrorKind::FileTooLarge => Ok(Found::Damaged(error.into())),
            _ => refuse(error.into()),
        },
    }
}

/// Reads a file that the player named, and leaves it as it is whatever it holds.
pub fn read<T: FromStr<Err = LoadError>>(path: &Path) -> Result<T, String> {
    match find(path).map_err(|error| error.to_string())? {
        Found::Whole(content) => Ok(content),
        Found::Damaged(error) => Err(error.in_file(path)),
        Found::Nothing => Err(ParseError::new("no such file").in_file(path)),
    }
}

pub fn write(path: &Path, recording: &Recording) -> io::Result<()> {
    if recording.result.moves > Recording::MAX_MOVES as u64 {
        return Err(io::Error::other(format!("it is longer than {} moves", Recording::MAX_MOVES)));
    }
    files::replace(path, recording.to_string())
}
