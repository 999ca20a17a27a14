//! Readers for the values that only options have. `text::value` has the common ones.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::parsed::MoveNumber;
use super::settings::{Seed, Terrain};
use crate::game::{Board, Size};
use crate::levels::maze::Maze;
use crate::text::value::{NONE, Refusal, read};
use crate::text::{self, Date};

/// Leaves a setting to the mode.
pub const AUTO: &str = "auto";

/// Reads `auto` as `None`.
pub fn optional<T>(
    value: &OsStr,
    parse: fn(&OsStr) -> Result<T, Refusal>,
) -> Result<Option<T>, Refusal> {
    if value.eq_ignore_ascii_case(AUTO) { Ok(None) } else { parse(value).map(Some) }
}

pub fn yes_or_no(value: &OsStr) -> Result<bool, Refusal> {
    read(value, |value| match value {
        "on" | "yes" | "y" | "true" | "1" => Some(true),
        "off" | "no" | "n" | "false" | "0" => Some(false),
        _ => None,
    })
}

pub fn size(value: &OsStr) -> Result<Size, Refusal> {
    let fits = |side| (Board::MIN_SIDE..=Board::MAX_SIDE).contains(&side);
    read(value, |value| Size::parse(value).filter(|size| fits(size.width) && fits(size.height)))
}

pub fn seed(value: &OsStr) -> Result<Seed, Refusal> {
    read(value, |value| match value {
        "random" => Some(Seed::Random),
        "today" => Some(Seed::Today),
        number => number.parse().ok().map(Seed::Fixed),
    })
}

pub fn move_number(value: &OsStr) -> Result<MoveNumber, Refusal> {
    read(value, |value| match value {
        "last" => Some(MoveNumber::Last),
        number => number.parse().ok().map(MoveNumber::After),
    })
}

/// A bot's name. Two that look the same are the same.
pub fn name(value: &OsStr) -> String {
    text::as_seen(&value.to_string_lossy()).trim().to_owned()
}

pub fn date(value: &OsStr) -> Result<Date, Refusal> {
    read(value, Date::parse)
}

/// A number of seconds, or one with the unit `s` or `ms`.
pub fn seconds(value: &OsStr) -> Result<Duration, Refusal> {
    read(value, |value| {
        let seconds: f64 = match value.strip_suffix("ms") {
            Some(milliseconds) => milliseconds.parse::<f64>().ok()? / 1000.0,
            None => value.strip_suffix('s').unwrap_or(value).parse().ok()?,
        };
        (0.001..=86_400.0).contains(&seconds).then(|| Duration::from_secs_f64(seconds))
    })
}

pub fn command(value: &OsStr) -> Result<OsString, Refusal> {
    path(value).map(OsString::from)
}

pub fn path(value: &OsStr) -> Result<PathBuf, Refusal> {
    if value.is_empty() { Err(Refusal::NotAccepted) } else { Ok(value.into()) }
}

pub fn terrain(value: &OsStr) -> Result<Terrain, Refusal> {
    let known = read(value, |name| match name {
        NONE => Some(Terrain::Open),
        "random" => Some(Terrain::Random),
        name => Maze::built_in(name).map(Arc::new).map(Terrain::Drawn),
    });

    if known.is_ok() || !Maze::is_file_name(value) {
        return known;
    }
    let maze = Maze::load(Path::new(value)).map_err(Refusal::File)?;
    Ok(Terrain::Drawn(Arc::new(maze)))
}
