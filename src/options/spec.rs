//! How an option is described.

use std::ffi::OsStr;

use super::parse::Refusal;
use super::value::Value;
use super::{Command, Options};
use crate::game::Named;
use crate::options::settings::Settings;
use crate::text;

/// How code refers to an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    Mode,
    Size,
    Maze,
    Twist,
    Edges,
    Tail,
    Food,
    Speed,
    Boost,
    Seed,
    Opponent,
    Skill,
    Bot,
    Theme,
    Guides,
    Ghost,
    Bell,
    Config,
    Record,
    Date,
    Share,
    Program,
    RivalProgram,
    MoveTime,
    Screensaver,
    Games,
    Jobs,
    Json,
    Trace,
    Help,
    Version,
}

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

impl Spec {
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
