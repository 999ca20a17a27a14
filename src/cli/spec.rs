//! How an option and its value are described.

use std::ffi::OsStr;

use super::table::{Flag, SPECS};
use super::values::Refusal;
use super::{Command, Options};
use crate::game::Named;
use crate::settings::Settings;
use crate::text;

/// One option.
pub struct Spec {
    pub flag: Flag,
    pub name: &'static str,
    /// `None` for a switch.
    pub value: Option<Value>,
    /// The commands that take it. An empty list means every command.
    pub commands: &'static [Command],
    pub group: Group,
    pub help: &'static str,
    pub set: Setter,
    /// Spells its current value. Only an option that has this may stand in a config file.
    pub get: Option<fn(&Settings) -> String>,
}

pub type Setter = fn(&mut Options, &OsStr) -> Result<(), Refusal>;

/// The heading under which help lists an option.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Group {
    General,
    Rules,
    Look,
    Bots,
}

/// Where an option was given, which decides how an error names it.
#[derive(Clone, Copy)]
pub enum Source {
    CommandLine,
    File,
}

/// What an option takes as its value, or a command as its operand.
#[derive(Clone, Copy)]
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
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Completion {
    /// One of its words.
    Word,
    /// Several of its words, separated by commas.
    List,
    /// One of its words, or a file.
    Files,
    Directories,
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

impl Spec {
    pub fn named(name: &str) -> Option<&'static Self> {
        SPECS.iter().find(|spec| spec.name == name)
    }

    /// The options that a command takes.
    pub fn all_of(command: Command) -> impl Iterator<Item = &'static Self> {
        SPECS.iter().filter(move |spec| spec.goes_with(command))
    }

    pub fn goes_with(&self, command: Command) -> bool {
        self.commands.is_empty() || self.commands.contains(&command)
    }

    pub fn command_names(&self) -> Vec<&'static str> {
        Command::all().filter(|&command| self.goes_with(command)).map(Named::name).collect()
    }

    pub fn words(&self) -> Vec<&'static str> {
        self.value.map(|value| (value.words)()).unwrap_or_default()
    }

    /// The values that it accepts, as a phrase.
    pub fn accepts(&self) -> String {
        let other = self.value.and_then(|value| value.other);
        text::one_of(&other.into_iter().chain(self.words()).collect::<Vec<_>>())
    }

    pub fn apply(&self, options: &mut Options, value: &OsStr, from: Source) -> Result<(), String> {
        let typed = match (self.set)(options, value) {
            Ok(()) => return Ok(()),
            Err(Refusal::Explained(message)) => return Err(message),
            Err(Refusal::NotAccepted) => text::excerpt(&value.to_string_lossy()),
            Err(Refusal::PartNotAccepted(part)) => text::excerpt(&part),
        };
        let dashes = match from {
            Source::CommandLine => "--",
            Source::File => "",
        };
        let guess = text::did_you_mean(&typed, &self.words(), "");
        Err(format!("{dashes}{} accepts {}, not '{typed}'{guess}", self.name, self.accepts()))
    }
}
