//! Reads the command line.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;

use super::spec::{Flag, Source, Spec};
use super::table::SPECS;
use super::{Command, Options};
use crate::game::Named;
use crate::options::settings::{Opponent, Programs, Settings, Terrain};
use crate::players::program::ProgramCommand;
use crate::{term, text};

/// A command line that names known commands and options.
pub struct Invocation {
    /// `None` where the line names none, which means playing.
    pub command: Option<Command>,
    pub operand: Option<OsString>,
    flags: Vec<(&'static Spec, OsString)>,
}

impl Invocation {
    pub fn parse(arguments: impl IntoIterator<Item = OsString>) -> Result<Self, String> {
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
                            return Err(format!("--{} takes no value", spec.name));
                        }
                        Some(value) => Some(value.to_owned()),
                        None if spec.value.is_none() => Some(OsString::new()),
                        None => arguments.next_if(|next| !next.as_bytes().starts_with(b"--")),
                    };
                    let missing = || format!("--{} needs a value: {}", spec.name, spec.accepts());
                    flags.push((spec, value.ok_or_else(missing)?));
                }
                _ => words.push(argument),
            }
        }
        let mut words = words.into_iter();
        let command = words.next().map(|word| Command::parse(&word)).transpose()?;
        let operand = command.and_then(Command::operand).and_then(|_| words.next());
        let chosen = command.unwrap_or(Command::Play);
        if let Some(extra) = words.next() {
            return Err(format!(
                "unexpected argument '{}' for snake {}",
                extra.display(),
                chosen.name()
            ));
        }
        if let Some((spec, _)) = flags.iter().find(|(spec, _)| !spec.goes_with(chosen)) {
            return Err(format!(
                "--{} goes with snake {}, not {}",
                spec.name,
                text::one_of(&spec.command_names()),
                chosen.name()
            ));
        }
        let invocation = Self { command, operand, flags };
        if invocation.gives(Flag::Json) && invocation.gives(Flag::Trace) {
            return Err("--json and --trace cannot go together".to_owned());
        }
        Ok(invocation)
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
    pub fn options(&self, settings: Settings) -> Result<Options, String> {
        let mut options = Options { settings, ..Options::default() };
        for (spec, value) in &self.flags {
            spec.apply(&mut options, value, Source::CommandLine)?;
        }
        options.settings.bindings.follow_locale(&term::locale());
        // A drawn maze has a size of its own, so one of the two must give way.
        let resized = (self.gives(Flag::Size) && options.settings.overrides.size.is_some())
            || (options.screensaver && !self.gives(Flag::Maze));
        if resized && let Terrain::Drawn(maze) = &options.settings.terrain {
            if self.gives(Flag::Maze) {
                return Err(format!(
                    "--size cannot change the maze {}; it goes with --maze random",
                    maze.name
                ));
            }
            options.settings.terrain = Terrain::Open;
        }
        self.assign_players(&mut options)?;
        Ok(options)
    }

    /// Works out who steers which snake.
    fn assign_players(&self, options: &mut Options) -> Result<(), String> {
        let shows_stderr = self.command == Some(Command::Bench);
        let move_time = options.move_time;
        let program = |command: &Option<OsString>| {
            command.clone().map(|command| ProgramCommand { command, move_time, shows_stderr })
        };
        let settings = &mut options.settings;
        settings.programs =
            Programs { first: program(&options.program), rival: program(&options.rival_program) };
        let has_no_person = matches!(self.command, Some(Command::Watch | Command::Bench));
        match (self.gives(Flag::Opponent), settings.opponent) {
            (true, _) if self.gives(Flag::RivalProgram) => {
                Err("--opponent and --rival-program cannot go together: both name the second snake"
                    .into())
            }
            (true, Opponent::Human) if has_no_person => {
                Err("--opponent human goes with snake play".into())
            }
            (false, _) if has_no_person => {
                // An opponent from the menu or the config file is meant for games that you play.
                settings.opponent = Opponent::None;
                Ok(())
            }
            _ => Ok(()),
        }
    }
}

/// The option that `--name` or `--name=value` names, and that value.
fn split_flag(argument: &OsStr) -> Result<(&'static Spec, Option<&OsStr>), String> {
    let mut parts = argument.as_bytes().splitn(2, |&byte| byte == b'=').map(OsStr::from_bytes);
    let flag = text::excerpt(&parts.next().unwrap_or_default().to_string_lossy());
    let spec = match flag.strip_prefix("--") {
        Some(name) => Spec::named(name),
        None => SPECS.iter().find(|spec| spec.short_form() == Some(&flag)),
    };
    let unknown = || {
        let names: Vec<_> = SPECS.iter().map(|spec| spec.name).collect();
        let guess = text::did_you_mean(flag.trim_start_matches('-'), &names, "--");
        format!(
            "unknown option {flag}{}",
            if guess.is_empty() { "; snake help COMMAND lists the options" } else { &guess }
        )
    };
    Ok((spec.ok_or_else(unknown)?, parts.next()))
}
