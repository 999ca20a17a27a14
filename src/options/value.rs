//! Describes a value for help, errors and completion. `parse` reads it.

/// What an option takes as its value, or a command as its operand.
#[derive(Clone, Copy, Debug)]
pub struct Value {
    pub placeholder: &'static str,
    pub words: fn() -> Vec<&'static str>,
    /// What it accepts beside its words, such as "1 to 1000".
    pub other: Option<&'static str>,
    pub completion: Completion,
    /// Whether help lists what it accepts.
    pub is_listed: bool,
}

/// What a shell offers for a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Completion {
    /// One of its words.
    Word,
    /// Several of its words, separated by commas.
    List,
    /// One of its words, or a file.
    Files,
}

impl Value {
    pub const fn word(placeholder: &'static str, words: fn() -> Vec<&'static str>) -> Self {
        Self { placeholder, words, other: None, completion: Completion::Word, is_listed: true }
    }

    /// A value that has no words.
    pub const fn described(placeholder: &'static str, description: &'static str) -> Self {
        Self::word(placeholder, Vec::new).or(description)
    }

    pub const fn or(self, other: &'static str) -> Self {
        Self { other: Some(other), ..self }
    }

    pub const fn completing(self, completion: Completion) -> Self {
        Self { completion, ..self }
    }

    /// For a value whose placeholder says enough.
    pub const fn unlisted(self) -> Self {
        Self { is_listed: false, ..self }
    }
}
