//! What our formats share: a first line `snake KIND VERSION`, then `name value` lines in order.

use std::iter::Peekable;
use std::str::{FromStr, Lines};

use crate::text::Fault;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// Written by a later release, in this version of the format.
    Newer(u64),
    Damaged(Fault),
}

impl From<Fault> for Unreadable {
    fn from(fault: Fault) -> Self {
        Self::Damaged(fault)
    }
}

impl Unreadable {
    pub fn fault(self) -> Fault {
        match self {
            Self::Newer(version) => {
                Fault::new(format!("from a newer version of snake (format {version})"))
            }
            Self::Damaged(fault) => fault,
        }
    }
}

pub struct Fields<'a> {
    lines: Peekable<Lines<'a>>,
    lines_read: usize,
}

impl<'a> Fields<'a> {
    pub fn open(text: &'a str, kind: &str, known_version: u64) -> Result<Self, Unreadable> {
        let mut fields = Self { lines: text.lines().peekable(), lines_read: 0 };
        match fields.optional(&format!("snake {kind}")).and_then(number) {
            Some(version) if version == known_version => Ok(fields),
            Some(version) if version > known_version => Err(Unreadable::Newer(version)),
            _ => Err(Fault::at(1, format!("not a snake {kind} file")).into()),
        }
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

    pub fn required<T>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<T, Fault> {
        let value = self.optional(name);
        let value =
            value.ok_or_else(|| Fault::at(self.lines_read + 1, format!("expected '{name}'")))?;
        parse(value).ok_or_else(|| self.invalid(name))
    }

    /// Blames the line that was read last.
    pub fn fault(&self, cause: impl Into<String>) -> Fault {
        Fault::at(self.lines_read, cause)
    }

    pub fn invalid(&self, name: &str) -> Fault {
        self.fault(format!("'{name}' is malformed or out of range"))
    }

    pub fn finish(mut self) -> Result<(), Fault> {
        match self.lines.position(|line| !line.trim().is_empty()) {
            Some(skipped) => Err(Fault::at(self.lines_read + skipped + 1, "text after the end")),
            None => Ok(()),
        }
    }
}

pub fn number<T: FromStr>(word: &str) -> Option<T> {
    word.parse().ok()
}

pub fn hex(word: &str) -> Option<u64> {
    u64::from_str_radix(word, 16).ok()
}

/// Exactly `N` words, of which the last takes whatever is left.
pub fn words<const N: usize>(value: &str) -> Option<[&str; N]> {
    value.splitn(N, ' ').collect::<Vec<_>>().try_into().ok()
}
