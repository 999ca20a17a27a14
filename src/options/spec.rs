//! How an option is described.

use std::ffi::OsStr;

use super::command::Command;
use super::menu_row::MenuRow;
use super::parsed::Options;
use super::settings::Settings;
use super::value::Value;
use crate::game::Named;
use crate::text::{self, value::Refusal};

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
    Graphics,
    Guides,
    Ghost,
    Bell,
    Config,
    Record,
    RecordDir,
    Puzzle,
    Date,
    Share,
    Print,
    Program,
    RivalProgram,
    MoveTime,
    Screensaver,
    Games,
    Jobs,
    Json,
    Trace,
    BotInput,
    Snake,
    Help,
    Version,
}

/// One option.
#[derive(Debug)]
pub struct Spec {
    pub flag: Flag,
    pub name: &'static str,
    /// `None` for a switch.
    pub value: Option<Value>,
    /// The commands that take it. An empty list means every command.
    pub commands: &'static [Command],
    pub group: Group,
    pub help: &'static str,
    pub set: fn(&mut Options, &OsStr) -> Result<(), Refusal>,
    /// Spells its current value. Only an option that has this may stand in a config file.
    pub get: Option<fn(&Settings) -> String>,
    pub menu: Option<MenuRow>,
}

/// The heading under which help lists an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    General,
    Rules,
    Look,
    Bots,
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

    /// Its value in these settings, as one would type it. `None` if it holds for one run only.
    pub fn spelled(&self, settings: &Settings) -> Option<String> {
        self.get.map(|get| get(settings))
    }

    /// Why a value was refused. `dashes` are what stood before the option's name.
    pub fn explain(&self, refusal: &Refusal, dashes: &str, value: &OsStr) -> String {
        let name = format!("{dashes}{}", self.name);
        refusal.explain(&name, &value.to_string_lossy(), &self.accepts(), &self.words())
    }
}
