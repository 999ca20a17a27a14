//! Text that comes from outside: reading it, saying what is wrong with it and showing it safely.

mod base64;
mod date;
mod decode;
mod field;
mod file;
mod hash;
mod invisible;
pub mod json;
mod suggest;
pub mod value;
mod width;

use std::path::{Path, PathBuf};
use std::{fmt, io};

pub use base64::base64;
pub use date::{Date, clock_time};
#[cfg(test)]
pub use decode::decode;
pub use field::Field;
pub use file::{read, read_stored};
pub use hash::fnv1a;
pub use invisible::{as_seen, revealed};
pub use suggest::{did_you_mean, one_of};
pub use width::{columns, cropped, padded, width, wrap};

/// Why a file was refused, with the line of the mistake if there is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    pub line: Option<usize>,
    pub cause: String,
}

impl ParseError {
    pub fn new(cause: impl Into<String>) -> Self {
        Self { line: None, cause: cause.into() }
    }

    pub fn at(line: usize, cause: impl Into<String>) -> Self {
        Self { line: Some(line), cause: cause.into() }
    }

    pub fn in_file(self, path: &Path) -> FileError {
        FileError { path: path.to_owned(), error: self }
    }
}

impl From<io::Error> for ParseError {
    fn from(error: io::Error) -> Self {
        Self::new(error.to_string())
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

/// A `ParseError` with the file that it is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    pub path: PathBuf,
    pub error: ParseError,
}

/// `file:line: cause`, the form that editors can jump to.
impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.error.line.map(|line| format!(":{line}")).unwrap_or_default();
        f.write_str(&printable(&format!("{}{line}: {}", self.path.display(), self.error.cause)))
    }
}

impl std::error::Error for FileError {}

/// Each line with its number, counted from 1.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines())
}

/// The text with everything that could command a terminal, or reorder a line, replaced.
pub fn printable(text: &str) -> String {
    let changes_layout = |c| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if c.is_control() || changes_layout(c) { '?' } else { c }).collect()
}

/// Text from outside, made printable and short enough for a title or a message.
pub fn excerpt(text: &str) -> String {
    const MAX_CHARS: usize = 80;
    match text.char_indices().nth(MAX_CHARS) {
        Some(_) => printable(&text.chars().take(MAX_CHARS - 3).collect::<String>()) + "...",
        None => printable(text),
    }
}

/// The text in quotes, if a part of it would otherwise be read as a quote or a comment.
pub fn quoted(text: &str) -> String {
    if text.contains('"') {
        format!("'{text}'")
    } else if text.contains(['#', ';', '\'']) {
        format!("\"{text}\"")
    } else {
        text.to_owned()
    }
}

/// The text without one pair of quotes around it.
pub fn unquoted(text: &str) -> &str {
    let inside = |(open, close)| text.strip_prefix(open)?.strip_suffix(close);
    [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')].into_iter().find_map(inside).unwrap_or(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_never_pass_and_scripts_do() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}\n迷路 é"), "a?[2J???迷路 é");
        assert_eq!(excerpt(&"ы".repeat(81)), "ы".repeat(77) + "...");
        assert_eq!(excerpt(&"ы".repeat(80)), "ы".repeat(80));
    }
}
