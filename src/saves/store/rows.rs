//! Files made of rows that each stand alone, so that damage to one costs no other.

use std::fmt::Display;
use std::str::FromStr;

use crate::saves::fields::LoadError;
use crate::text::{self, ParseError};

/// The content of a file with a line `snake NAME VERSION`, rows, and a line `end`.
pub trait Rows: Default + Display {
    const NAME: &str;
    const VERSION: u64;

    /// Takes in one row of a file. `None` if it cannot be read.
    fn add_row(&mut self, row: &str) -> Option<()>;

    fn to_file(&self) -> String {
        // The last line tells a whole file from one that was cut short.
        format!("snake {} {}\n{self}end\n", Self::NAME, Self::VERSION)
    }
}

/// Every row that could be read, and the first sign of damage.
pub struct Salvaged<T> {
    pub content: T,
    pub damage: Option<ParseError>,
}

/// Fails only for a file from a newer version.
impl<T: Rows> FromStr for Salvaged<T> {
    type Err = LoadError;

    fn from_str(text: &str) -> Result<Self, LoadError> {
        let lines = text::numbered_lines(text).map(|(number, line)| (number, line.trim()));
        let mut lines: Vec<_> = lines.filter(|(_, line)| !line.is_empty()).collect();
        let mut errors = Vec::new();
        let header = format!("snake {} ", T::NAME);
        match lines.first().and_then(|(_, line)| line.strip_prefix(&header)?.parse().ok()) {
            Some(version) if version > T::VERSION => return Err(LoadError::Newer(version)),
            Some(1..) => _ = lines.remove(0),
            _ => errors.push(ParseError::at(1, format!("not a snake {} file", T::NAME))),
        }
        let has_end = lines.pop_if(|(_, line)| *line == "end").is_some();
        let mut content = T::default();
        for (number, row) in lines {
            if content.add_row(row).is_none() {
                errors.push(ParseError::at(number, "this row cannot be read"));
            }
        }
        if !has_end {
            errors.push(ParseError::new("it was cut short"));
        }
        Ok(Self { content, damage: errors.into_iter().next() })
    }
}
