//! The `key = value` lines around a maze's drawing.

use crate::text::{self, Field};

#[derive(Clone, Debug)]
pub struct Header {
    pub fields: Vec<Field>,
}

impl Header {
    pub(super) fn parse<'a>(lines: impl Iterator<Item = &'a (usize, &'a str)>) -> Self {
        Self {
            fields: lines.filter_map(|&(line, text)| Field::parse(line, text, &['='])).collect(),
        }
    }

    /// The first line that gives this key a value.
    pub fn get(&self, key: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.key == key && field.value.is_some())
    }

    /// A value that is meant for people, made safe to print. An empty one counts as missing.
    pub fn text(&self, key: &str) -> Option<String> {
        self.get(key).map(|field| text::excerpt(field.text())).filter(|text| !text.is_empty())
    }
}
