//! What our formats share: a first line `snake KIND VERSION`, then `name value` lines in order.

use std::iter::Peekable;
use std::ops::RangeInclusive;
use std::str::{FromStr, Lines};

use crate::text::ParseError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LoadError {
    /// Written by a later release, in this version of the format.
    Newer(u64),
    Damaged(ParseError),
}

impl From<ParseError> for LoadError {
    fn from(error: ParseError) -> Self {
        Self::Damaged(error)
    }
}

impl LoadError {
    pub fn into_parse_error(self) -> ParseError {
        match self {
            Self::Newer(version) => {
                ParseError::new(format!("from a newer version of snake (format {version})"))
            }
            Self::Damaged(error) => error,
        }
    }
}

pub struct Fields<'a> {
    lines: Peekable<Lines<'a>>,
    lines_read: usize,
    version: u64,
}

impl<'a> Fields<'a> {
    /// Reads the first line, and accepts every version from 1 to `latest_version`.
    pub fn open(text: &'a str, kind: &str, latest_version: u64) -> Result<Self, LoadError> {
        let mut fields = Self { lines: text.lines().peekable(), lines_read: 0, version: 0 };
        match fields.optional(&format!("snake {kind}")).and_then(number) {
            Some(version) if version > latest_version => Err(LoadError::Newer(version)),
            Some(version @ 1..) => Ok(Self { version, ..fields }),
            _ => Err(ParseError::at(1, format!("not a snake {kind} file")).into()),
        }
    }

    pub fn version(&self) -> u64 {
        self.version
    }

    /// The value of the next line, if that line has this name.
    pub fn optional(&mut self, name: &str) -> Option<&'a str> {
        while self.lines.next_if(|line| line.trim().is_empty()).is_some() {
            self.lines_read += 1;
        }
        let rest = self.lines.peek()?.trim().strip_prefix(name)?;
        let value = if rest.is_empty() { rest } else { rest.strip_prefix(' ')? };
        self.lines.next();
        self.lines_read += 1;
        Some(value)
    }

    /// Like `required`, for a line that may be left out.
    pub fn if_present<T>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<Option<T>, ParseError> {
        self.optional(name).map(|value| parse(value).ok_or_else(|| self.invalid(name))).transpose()
    }

    pub fn required<T>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<T, ParseError> {
        let value = self.optional(name);
        let value = value
            .ok_or_else(|| ParseError::at(self.lines_read + 1, format!("expected '{name}'")))?;
        parse(value).ok_or_else(|| self.invalid(name))
    }

    /// An error at the line that was read last.
    pub fn error(&self, cause: impl Into<String>) -> ParseError {
        ParseError::at(self.lines_read, cause)
    }

    pub fn invalid(&self, name: &str) -> ParseError {
        self.error(format!("'{name}' is malformed or out of range"))
    }

    pub fn finish(mut self) -> Result<(), ParseError> {
        match self.lines.position(|line| !line.trim().is_empty()) {
            Some(skipped) => {
                Err(ParseError::at(self.lines_read + skipped + 1, "text after the end"))
            }
            None => Ok(()),
        }
    }
}

pub fn number<T: FromStr>(word: &str) -> Option<T> {
    word.parse().ok()
}

pub fn within<T: FromStr + PartialOrd>(word: &str, range: RangeInclusive<T>) -> Option<T> {
    number(word).filter(|value| range.contains(value))
}

pub fn hex(word: &str) -> Option<u64> {
    u64::from_str_radix(word, 16).ok()
}

/// Exactly `N` words, of which the last takes whatever is left.
pub fn words<const N: usize>(value: &str) -> Option<[&str; N]> {
    value.splitn(N, ' ').collect::<Vec<_>>().try_into().ok()
}
