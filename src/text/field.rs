//! A `key = value` line, as people type one in a config file, a maze or a stage.

use std::ffi::OsStr;

use super::error::ParseError;
use super::quotes::unquoted;
use super::value::Refusal;

/// A line that is neither blank nor a comment.
#[derive(Clone, Debug)]
pub struct Field {
    pub line: usize,
    /// In lower case. On a line without a value it is the first word.
    pub key: String,
    /// As it was typed, with any quotes and comment. `None` on a line without a separator.
    pub value: Option<String>,
}

impl Field {
    /// The key ends at the first of the `separators`.
    pub fn parse(line: usize, text: &str, separators: &[char]) -> Option<Self> {
        let text = text.trim();
        if text.is_empty() || text.starts_with(['#', ';']) || text.starts_with("//") {
            return None;
        }
        let (key, value) = match text.split_once(separators) {
            Some((key, value)) => (key.trim(), Some(value.trim().to_owned())),
            None => (text.split([' ', '\t', ':']).next()?, None),
        };
        Some(Self { line, key: key.to_lowercase(), value })
    }

    /// The value as free text, in which `#` and `;` are ordinary characters.
    pub fn text(&self) -> &str {
        unquoted(self.value.as_deref().unwrap_or_default())
    }

    /// The value as a list with spaces or commas between its words. A comment may follow it.
    pub fn words(&self) -> Vec<&str> {
        let list = self.value.as_deref().unwrap_or_default().split(['#', ';']).next();
        let words = unquoted(list.unwrap_or_default().trim()).split([' ', '\t', ',']);
        words.filter(|word| !word.is_empty()).collect()
    }

    /// Reads the value's words with one of the readers in `value`. An error says what is
    /// `accepted`, and suggests the nearest of the `known` words.
    pub fn read<T>(
        &self,
        accepted: &str,
        known: &[&str],
        reader: impl FnOnce(&OsStr) -> Result<T, Refusal>,
    ) -> Result<T, ParseError> {
        reader(self.words().join(" ").as_ref())
            .map_err(|refusal| self.error(refusal.explain(&self.key, self.text(), accepted, known)))
    }

    pub fn error(&self, cause: impl Into<String>) -> ParseError {
        ParseError::at(self.line, cause)
    }

    /// The error for a value that is not what this key accepts.
    pub fn expected(&self, accepted: &str) -> ParseError {
        self.error(Refusal::NotAccepted.explain(&self.key, self.text(), accepted, &[]))
    }
}
