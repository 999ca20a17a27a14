//! Files made of rows that each stand alone, so that damage to one costs no other.

use std::fmt::Display;
use std::str::FromStr;

use crate::saves::LoadError;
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
        errors.extend((!has_end).then(|| ParseError::new("it was cut short")));
        Ok(Self { content, damage: errors.into_iter().next() })
    }
}

#[cfg(test)]
pub mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::testing::seeded;
    use crate::saves::{Progress, ScoreBook};

    const SCORES: &str = include_str!("../../../tests/fixtures/v1/scores");
    const PROGRESS: &str = "snake progress 1\nstage built-in a 120 3\nday 2026-12-25 340 2 on\nmatches 3 1 easy\nmatches 2 12 hard\nend\n";

    /// Damages one line in place. Every other row must survive, and no escape may come through.
    pub fn assert_other_rows_survive<T: Rows>(file: &str, place: prop::sample::Index, noise: &str) {
        let mut lines: Vec<String> = file.lines().map(String::from).collect();
        let hit = place.index(lines.len());
        lines[hit] = format!("{}{noise}", &lines[hit][..place.index(5).min(3)]);
        let read = lines.join("\n").parse::<Salvaged<T>>().unwrap();
        let written = read.content.to_file();
        let mut others = file.lines().enumerate().filter(|&(index, _)| index != hit);
        assert!(others.all(|(_, row)| written.contains(row)), "{written}");
        assert!(read.damage.is_some() && !written.contains('\x1b'));
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn damage_to_one_line_costs_no_other(place: prop::sample::Index, noise in "#[0-9a-z \n\x1b\0]{0,30}") {
            assert_other_rows_survive::<ScoreBook>(SCORES, place, &noise);
            assert_other_rows_survive::<Progress>(PROGRESS, place, &noise);
        }
    }

    #[test]
    fn a_file_cut_short_anywhere_is_noticed_and_keeps_its_whole_rows() {
        for length in 0..SCORES.len() - 1 {
            let read: Salvaged<ScoreBook> = SCORES[..length].parse().unwrap();
            let whole_rows = SCORES[..length].matches('\n').count().saturating_sub(1);
            assert!(read.damage.is_some() && read.content.tables().len() >= whole_rows);
        }
        let read: Salvaged<ScoreBook> = SCORES.parse().unwrap();
        assert_eq!((read.damage, read.content.to_file().as_str()), (None, SCORES));
    }
}
