//! What can be wrong with a command line or a config file.

use std::ffi::OsString;
use std::fmt::{self, Display, Formatter};

use super::command::Command;
use super::entries::EntryError;
use super::spec::Spec;
use super::table::SPECS;
use crate::game::Named;
use crate::text::value::Refusal;
use crate::text::{self, FileError};

#[derive(Debug)]
pub enum OptionsError {
    UnknownCommand(String),
    UnknownOption(String),
    ExtraArgument(OsString, Command),
    NeedsValue(&'static Spec),
    TakesNoValue(&'static Spec),
    Refused(&'static Spec, OsString, Refusal),
    NotForCommand(&'static Spec, Command),
    JsonAndTrace,
    BotInputAndTrace,
    SnakeWithoutBotInput,
    Entry(EntryError),
    TwoRivals,
    NobodyAtTheKeys,
    /// `--size` with the drawn maze of this name.
    MazeResized(String),
    Config(FileError),
}

impl Display for OptionsError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownCommand(word) => {
                let names = Command::names();
                let guess = text::did_you_mean(word, &names, "");
                write!(f, "unknown command '{word}': it can be {}{guess}", text::one_of(&names))
            }
            Self::UnknownOption(flag) => {
                let names: Vec<_> = SPECS.iter().map(|spec| spec.name).collect();
                match text::did_you_mean(flag.trim_start_matches('-'), &names, "--").as_str() {
                    "" => write!(f, "unknown option {flag}; snake help COMMAND lists the options"),
                    guess => write!(f, "unknown option {flag}{guess}"),
                }
            }
            Self::ExtraArgument(word, command) => {
                write!(f, "unexpected argument '{}' for snake {}", word.display(), command.name())?;
                if *command == Command::Puzzles {
                    f.write_str("; snake campaign FILE plays a puzzle of your own")?;
                }
                Ok(())
            }
            Self::NeedsValue(spec) => {
                write!(f, "--{} needs a value: {}", spec.name, spec.accepts())
            }
            Self::TakesNoValue(spec) => write!(f, "--{} takes no value", spec.name),
            Self::Refused(spec, value, refusal) => f.write_str(&spec.explain(refusal, "--", value)),
            Self::NotForCommand(spec, command) => {
                let fitting = text::one_of(&spec.command_names());
                write!(f, "--{} goes with snake {fitting}, not {}", spec.name, command.name())
            }
            Self::JsonAndTrace => f.write_str("--json and --trace cannot go together"),
            Self::BotInputAndTrace => f.write_str("--bot-input and --trace cannot go together"),
            Self::SnakeWithoutBotInput => f.write_str("--snake goes with --bot-input"),
            Self::Entry(error) => error.fmt(f),
            Self::TwoRivals => f.write_str(
                "--opponent and --rival-program cannot go together: both name the second snake",
            ),
            Self::NobodyAtTheKeys => f.write_str("--opponent human goes with snake play"),
            Self::MazeResized(maze) => {
                write!(f, "--size cannot change the maze {maze}; it goes with --maze random")
            }
            Self::Config(error) => error.fmt(f),
        }
    }
}
