//! How people spell a value, which is the same in a flag, a config file and a stage.

use std::ffi::OsStr;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::error::FileError;
use super::printable::excerpt;
use super::suggest::did_you_mean;
use crate::game::{Named, Twists};

pub const NONE: &str = "none";

/// Why a value was refused.
#[derive(Debug)]
pub enum Refusal {
    NotAccepted,
    /// This item of a list is not accepted.
    PartNotAccepted(String),
    NoneAmongTwists,
    /// The value names a file, in which something is wrong.
    File(FileError),
}

impl Refusal {
    /// The message for a person who has `typed` this as the value of `name`.
    pub fn explain(&self, name: &str, typed: &str, accepted: &str, known: &[&str]) -> String {
        let wrong = match self {
            Self::NotAccepted => excerpt(typed),
            Self::PartNotAccepted(part) => excerpt(part),
            Self::NoneAmongTwists => return "the twist none cannot go together with others".into(),
            Self::File(error) => return error.to_string(),
        };
        format!("{name} accepts {accepted}, not '{wrong}'{}", did_you_mean(&wrong, known, ""))
    }
}

/// Gives `parse` the value in lower case.
pub fn read<T>(value: &OsStr, parse: impl FnOnce(&str) -> Option<T>) -> Result<T, Refusal> {
    value.to_str().and_then(|value| parse(&value.to_ascii_lowercase())).ok_or(Refusal::NotAccepted)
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

/// Names separated by commas or spaces, or `none`. Quotes and brackets are skipped, so that a
/// list may also be written as in TOML or JSON.
pub fn twists(value: &OsStr) -> Result<Twists, Refusal> {
    let list = value.to_str().ok_or(Refusal::NotAccepted)?;
    let separates = |character: char| character.is_whitespace() || ",[]\"'“”‘’".contains(character);
    let names: Vec<_> = list.split(separates).filter(|name| !name.is_empty()).collect();
    match Twists::parse(&names.join(",")) {
        Ok(twists) => Ok(twists),
        Err(name) if name.eq_ignore_ascii_case(NONE) => Err(Refusal::NoneAmongTwists),
        Err(name) => Err(Refusal::PartNotAccepted(name.to_owned())),
    }
}
