//! The operands of `snake league`.

use std::ffi::{OsStr, OsString};
use std::fmt::{self, Display, Formatter};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::time::Duration;

use super::parse;
use crate::game::{Named, Skill};
use crate::players::program::ProgramCommand;
use crate::players::{Entry, Player};
use crate::text;

const MOST_ENTRIES: usize = 100;
/// What a recording can hold.
const LONGEST_NAME: usize = 80;

#[derive(Debug, PartialEq, Eq)]
pub enum EntryError {
    TooFew,
    TooMany,
    /// The entry is no skill, and lacks a name or a command.
    Malformed(String),
    /// What stands before the first `=` is the start of a command, and no name.
    Unnamed(String),
    /// What follows the first `=` begins with this word, which is no program.
    UnknownProgram {
        entry: String,
        word: String,
    },
    UnprintableName(String),
    LongName(String),
    RepeatedName(String),
}

pub fn read(words: &[OsString], move_time: Option<Duration>) -> Result<Vec<Entry>, EntryError> {
    if words.len() > MOST_ENTRIES {
        return Err(EntryError::TooMany);
    }
    let mut entries: Vec<Entry> = Vec::new();
    for word in words {
        let entry = entry(word, move_time)?;
        if entries.iter().any(|earlier| earlier.name == entry.name) {
            return Err(EntryError::RepeatedName(entry.name));
        }
        entries.push(entry);
    }
    if entries.len() < 2 {
        return Err(EntryError::TooFew);
    }
    for (entry, typed) in entries.iter().zip(words) {
        if let Player::Program(program) = &entry.player
            && let Some(word) = program.unknown_word()
        {
            let entry = text::excerpt(&typed.to_string_lossy());
            return Err(EntryError::UnknownProgram { entry, word: text::excerpt(&word) });
        }
    }
    Ok(entries)
}

fn entry(word: &OsStr, move_time: Option<Duration>) -> Result<Entry, EntryError> {
    if let Ok(skill) = text::value::named(word) {
        return Ok(Entry::unnamed(Player::Computer(skill)));
    }
    let mut parts = word.as_bytes().splitn(2, |&byte| byte == b'=');
    let (name, command) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let name = parse::name(OsStr::from_bytes(name));
    let typed = text::excerpt(&word.to_string_lossy());
    if name.is_empty() || command.trim_ascii().is_empty() {
        return Err(EntryError::Malformed(typed));
    }
    if is_start_of_command(&name) {
        return Err(EntryError::Unnamed(typed));
    }
    if name.chars().count() > LONGEST_NAME {
        return Err(EntryError::LongName(text::excerpt(&name)));
    }
    if text::printable(&name) != name || name.contains(char::REPLACEMENT_CHARACTER) {
        return Err(EntryError::UnprintableName(name));
    }
    let command = OsStr::from_bytes(command).to_owned();
    let program = ProgramCommand { command, move_time, shows_stderr: true };
    Ok(Entry { name, player: Player::Program(program) })
}

/// A name may have several words, but then none is an option or the path of a file.
fn is_start_of_command(name: &str) -> bool {
    let is_option = |word: &str| word.starts_with('-') && word.contains(char::is_alphabetic);
    let is_file = |word: &str| word.contains(['.', '/']) && Path::new(word).is_file();
    name.contains(' ') && name.split(' ').any(|word| is_option(word) || is_file(word))
}

impl Display for EntryError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooFew => {
                f.write_str("a league needs two entries or more: snake league mine=./my-bot hard")
            }
            Self::TooMany => write!(f, "a league has at most {MOST_ENTRIES} entries"),
            Self::Malformed(word) => {
                let accepted = text::one_of(&[Skill::names(), vec!["NAME=COMMAND"]].concat());
                let guess = text::did_you_mean(word, &Skill::names(), "");
                write!(f, "an entry is {accepted}, not '{word}'{guess}")
            }
            Self::Unnamed(entry) => {
                write!(f, "'{entry}' lacks a name: an entry is NAME=COMMAND, as in 'mine={entry}'")
            }
            Self::UnknownProgram { entry, word } => write!(
                f,
                "'{entry}' would run '{word}', and no such program is found: an entry is \
                 NAME=COMMAND, and the name ends at the first '=', as in 'mine=./my-bot --depth=3'"
            ),
            Self::UnprintableName(name) => {
                write!(f, "the name '{name}' has a control character, or is not UTF-8")
            }
            Self::LongName(name) => {
                write!(f, "the name '{name}' has more than {LONGEST_NAME} characters")
            }
            Self::RepeatedName(name) => write!(f, "two entries have the name '{name}'"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_hard(word: &[u8]) -> Result<Vec<Entry>, EntryError> {
        read(&[OsStr::from_bytes(word).into(), "hard".into()], None)
    }

    #[test]
    fn the_name_ends_at_the_first_equals_sign_and_the_command_stays_as_it_is() {
        let entries = with_hard(b" my\xc2\xa0bot =DEPTH=3 ./caf\xe9").unwrap();
        let Player::Program(program) = &entries[0].player else { panic!("{entries:?}") };
        assert_eq!(entries[0].name, "my bot");
        assert_eq!(program.command.as_bytes(), b"DEPTH=3 ./caf\xe9");
        assert_eq!(with_hard(b"EASY").unwrap()[0].name, "easy");
    }

    #[test]
    fn a_command_that_has_an_equals_sign_and_no_name_is_refused() {
        for (word, cause) in [
            ("python3 bot.py --depth=3", "as in 'mine=python3 bot.py --depth=3'"),
            ("./bot -mode=test", "lacks a name"),
            ("/bin/sh bot mode=test", "lacks a name"),
            ("bot depth=3", "would run '3'"),
            ("MODE=no-such-mode ./bot", "would run 'no-such-mode'"),
        ] {
            let message = with_hard(word.as_bytes()).unwrap_err().to_string();
            assert!(message.contains(cause) && message.contains("NAME=COMMAND"), "{message}");
        }
        for word in ["bot v1.2 - deep=sh bot --depth=3", "loop=while :; do echo U; done", "a=. b"] {
            assert!(with_hard(word.as_bytes()).is_ok(), "{word}");
        }
    }

    #[test]
    fn a_wrong_entry_is_refused_with_its_cause() {
        let long = format!("{}=x", "n".repeat(81));
        let cases: [(&[u8], &str); 9] = [
            (b"./bot", "or NAME=COMMAND, not './bot'"),
            (b"=./bot", "not '=./bot'"),
            (b"mine= ", "not 'mine= '"),
            (b"esay", "did you mean easy?"),
            (b"a\x1b[2J=x", "control character"),
            (b"caf\xe9=x", "not UTF-8"),
            (long.as_bytes(), "more than 80 characters"),
            (b"Hard", "two entries have the name 'hard'"),
            ("ha\u{200b}rd=x".as_bytes(), "two entries have the name 'hard'"),
        ];
        for (word, cause) in cases {
            let message = with_hard(word).unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
        assert_eq!(read(&["hard".into()], None), Err(EntryError::TooFew));
        assert_eq!(read(&vec!["hard".into(); 101], None), Err(EntryError::TooMany));
    }
}
