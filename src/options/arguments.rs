//! Reads the command line.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;

use super::command::Command;
use super::entries;
use super::error::OptionsError;
use super::parsed::Options;
use super::settings::{Opponent, Settings, Terrain};
use super::spec::{Flag, Spec};
use super::table::SPECS;
use crate::game::Named;
use crate::players::program::ProgramCommand;
use crate::{term, text};

/// A command line that names known commands and options.
pub struct Invocation {
    /// `None` where the line names none, which means playing.
    pub command: Option<Command>,
    pub operands: Vec<OsString>,
    flags: Vec<(&'static Spec, OsString)>,
}

impl Invocation {
    pub fn parse(arguments: impl IntoIterator<Item = OsString>) -> Result<Self, OptionsError> {
        let mut arguments = arguments.into_iter().peekable();
        let mut words = Vec::new();
        let mut flags = Vec::new();
        while let Some(argument) = arguments.next() {
            match argument.as_bytes() {
                b"--" => words.extend(arguments.by_ref()),
                [b'-', _, ..] => {
                    let (spec, attached) = split_flag(&argument)?;
                    let value = match attached {
                        Some(_) if spec.value.is_none() => {
                            return Err(OptionsError::TakesNoValue(spec));
                        }
                        Some(value) => Some(value.to_owned()),
                        None if spec.value.is_none() => Some(OsString::new()),
                        None => arguments.next_if(|next| !next.as_bytes().starts_with(b"--")),
                    };
                    flags.push((spec, value.ok_or(OptionsError::NeedsValue(spec))?));
                }
                _ => words.push(argument),
            }
        }
        let mut words = words.into_iter();
        let command = words.next().map(|word| command_named(&word)).transpose()?;
        let chosen = command.unwrap_or(Command::Play);
        let operands = words.by_ref().take(chosen.most_operands()).collect();
        if let Some(extra) = words.next() {
            return Err(OptionsError::ExtraArgument(extra, chosen));
        }
        if let Some((spec, _)) = flags.iter().find(|(spec, _)| !spec.goes_with(chosen)) {
            return Err(OptionsError::NotForCommand(spec, chosen));
        }
        let invocation = Self { command, operands, flags };
        if invocation.gives(Flag::Json) && invocation.gives(Flag::Trace) {
            return Err(OptionsError::JsonAndTrace);
        }
        if invocation.gives(Flag::BotInput) && invocation.gives(Flag::Trace) {
            return Err(OptionsError::BotInputAndTrace);
        }
        Ok(invocation)
    }

    pub fn operand(&self) -> Option<&OsStr> {
        self.operands.first().map(OsString::as_os_str)
    }

    /// The command that the operand names, as in `snake help play`.
    pub fn operand_command(&self) -> Result<Option<Command>, OptionsError> {
        self.operand().map(command_named).transpose()
    }

    /// Whether the line has this option.
    pub fn gives(&self, flag: Flag) -> bool {
        self.value(flag).is_some()
    }

    /// The last value that the line gives this option.
    pub fn value(&self, flag: Flag) -> Option<&OsStr> {
        self.flags.iter().rfind(|(spec, _)| spec.flag == flag).map(|(_, value)| value.as_os_str())
    }

    /// Applies the flags and the locale to the settings that hold without them.
    pub fn options(&self, settings: Settings) -> Result<Options, OptionsError> {
        let mut options = Options { settings, ..Options::default() };
        for (spec, value) in &self.flags {
            (spec.set)(&mut options, value)
                .map_err(|refusal| OptionsError::Refused(spec, value.clone(), refusal))?;
        }
        options.settings.bindings.follow_locale(&term::locale());
        // A drawn maze has a size of its own, so one of the two must give way.
        let resized = (self.gives(Flag::Size) && options.settings.overrides.size.is_some())
            || (options.screensaver && !self.gives(Flag::Maze));
        if resized && let Terrain::Drawn(maze) = &options.settings.terrain {
            if self.gives(Flag::Maze) {
                return Err(OptionsError::MazeResized(maze.name.clone()));
            }
            options.settings.terrain = Terrain::Open;
        }
        if self.gives(Flag::Snake) && !self.gives(Flag::BotInput) {
            return Err(OptionsError::SnakeWithoutBotInput);
        }
        self.assign_players(&mut options)?;
        Ok(options)
    }

    /// Works out who steers which snake.
    fn assign_players(&self, options: &mut Options) -> Result<(), OptionsError> {
        if self.command == Some(Command::League) {
            options.entries =
                entries::read(&self.operands, options.move_time).map_err(OptionsError::Entry)?;
            // This gives every board a second snake.
            options.settings.opponent = Opponent::Computer;
            return Ok(());
        }
        let shows_stderr = self.command == Some(Command::Bench);
        let move_time = options.move_time;
        let program = |command: &Option<OsString>| {
            command.clone().map(|command| ProgramCommand { command, move_time, shows_stderr })
        };
        let settings = &mut options.settings;
        settings.programs.first = program(&options.program);
        settings.programs.rival = program(&options.rival_program);
        let has_no_person = self.command.is_some_and(Command::is_for_bots);
        match (self.gives(Flag::Opponent), settings.opponent) {
            (true, _) if self.gives(Flag::RivalProgram) => Err(OptionsError::TwoRivals),
            (true, Opponent::Human) if has_no_person => Err(OptionsError::NobodyAtTheKeys),
            (false, _) if has_no_person => {
                // An opponent from the config file is meant for games that you play.
                settings.opponent = Opponent::None;
                Ok(())
            }
            _ => Ok(()),
        }
    }
}

/// The option that `--name` or `--name=value` names, and that value.
fn split_flag(argument: &OsStr) -> Result<(&'static Spec, Option<&OsStr>), OptionsError> {
    let mut parts = argument.as_bytes().splitn(2, |&byte| byte == b'=').map(OsStr::from_bytes);
    let flag = text::excerpt(&parts.next().unwrap_or_default().to_string_lossy());
    let spec = match flag.strip_prefix("--") {
        Some(name) => Spec::named(name),
        None => SPECS.iter().find(|spec| spec.short_form() == Some(&flag)),
    };
    Ok((spec.ok_or(OptionsError::UnknownOption(flag))?, parts.next()))
}

fn command_named(word: &OsStr) -> Result<Command, OptionsError> {
    let word = text::excerpt(&word.to_string_lossy());
    Command::from_name(&word).ok_or(OptionsError::UnknownCommand(word))
}
