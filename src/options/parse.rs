//! How the value of an option is read.

use std::ffi::{OsStr, OsString};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use crate::game::{Board, Named, Size, Twists};
use crate::levels::maze::Maze;
use crate::options::settings::{Seed, Terrain};
use crate::text::Date;

/// Leaves a setting to the mode.
pub const AUTO: &str = "auto";
pub const NONE: &str = "none";

/// Why a value was refused.
pub enum Refusal {
    /// It is none of those that the option accepts.
    NotAccepted,
    /// This item of a list is not accepted.
    PartNotAccepted(String),
    /// This is the whole message, such as what is wrong in a file that the value names.
    Explained(String),
}

fn read<T>(value: &OsStr, parse: impl FnOnce(&str) -> Option<T>) -> Result<T, Refusal> {
    value.to_str().and_then(|value| parse(&value.to_ascii_lowercase())).ok_or(Refusal::NotAccepted)
}

/// Reads `auto` as `None`.
pub fn optional<T>(
    value: &OsStr,
    parse: fn(&OsStr) -> Result<T, Refusal>,
) -> Result<Option<T>, Refusal> {
    if value.eq_ignore_ascii_case(AUTO) { Ok(None) } else { parse(value).map(Some) }
}

pub fn named<T: Named>(value: &OsStr) -> Result<T, Refusal> {
    read(value, T::from_name)
}

pub fn number<T: FromStr + PartialOrd>(
    value: &OsStr,
    range: RangeInclusive<T>,
) -> Result<T, Refusal> {
    read(value, |value| value.parse().ok().filter(|number| range.contains(number)))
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

/// Names separated by commas or spaces, or `none`. Quotes and brackets are skipped, so that a
/// list may also be written as in TOML or JSON.
pub fn twists(value: &OsStr) -> Result<Twists, Refusal> {
    let list = value.to_str().ok_or(Refusal::NotAccepted)?;
    let separates = |character: char| character.is_whitespace() || ",[]\"'“”‘’".contains(character);
    let names: Vec<_> = list.split(separates).filter(|name| !name.is_empty()).collect();
    Twists::parse(&names.join(",")).map_err(|name| match name.eq_ignore_ascii_case(NONE) {
        true => Refusal::Explained("the twist none cannot go together with others".to_owned()),
        false => Refusal::PartNotAccepted(name.to_owned()),
    })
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
    let maze =
        Maze::load(Path::new(value)).map_err(|error| Refusal::Explained(error.to_string()))?;
    Ok(Terrain::Drawn(Arc::new(maze)))
}
