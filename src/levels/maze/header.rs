//! The `key = value` lines around a maze's drawing.

use crate::text::{self, ParseError};

/// A line outside the drawing that is neither blank nor a comment.
#[derive(Clone, Debug)]
pub struct Field {
    pub line: usize,
    /// In lower case. On a line without `=` it is the first word.
    pub key: String,
    /// `None` on a line without `=`.
    value: Option<String>,
}

impl Field {
    fn parse(line: usize, text: &str) -> Option<Self> {
        let text = text.trim();
        if text.is_empty() || text.starts_with(['#', ';']) || text.starts_with("//") {
            return None;
        }
        let (key, value) = match text.split_once('=') {
            Some((key, value)) => (key.trim(), Some(value.trim().to_owned())),
            None => (text.split([' ', '\t', ':']).next()?, None),
        };
        Some(Self { line, key: key.to_lowercase(), value })
    }

    pub fn has_value(&self) -> bool {
        self.value.is_some()
    }

    /// The value as free text, in which `#` and `;` are ordinary characters.
    pub fn text(&self) -> &str {
        text::unquoted(self.value.as_deref().unwrap_or_default())
    }

    /// The value as a list with spaces or commas between its words. A comment may follow it.
    pub fn words(&self) -> Vec<&str> {
        let list = self.value.as_deref().unwrap_or_default().split(['#', ';']).next();
        let words = text::unquoted(list.unwrap_or_default().trim()).split([' ', '\t', ',']);
        words.filter(|word| !word.is_empty()).collect()
    }

    pub fn error(&self, cause: impl Into<String>) -> ParseError {
        ParseError::at(self.line, cause)
    }

    /// The error for a value that is not what this key takes.
    pub fn expected(&self, what: &str) -> ParseError {
        self.error(format!("{} takes {what}, not '{}'", self.key, text::excerpt(self.text())))
    }
}

#[derive(Clone, Debug)]
pub struct Header {
    pub fields: Vec<Field>,
}

impl Header {
    pub(super) fn parse<'a>(lines: impl Iterator<Item = &'a (usize, &'a str)>) -> Self {
        Self { fields: lines.filter_map(|&(line, text)| Field::parse(line, text)).collect() }
    }

    /// The first line that gives this key a value.
    pub fn get(&self, key: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.key == key && field.has_value())
    }

    /// A value that is meant for people, made safe to print. An empty one counts as missing.
    pub fn text(&self, key: &str) -> Option<String> {
        self.get(key).map(|field| text::excerpt(field.text())).filter(|text| !text.is_empty())
    }
}
