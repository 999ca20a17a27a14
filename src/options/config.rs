//! The config file: `name = value` lines, as people really type them.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::Path;

use super::bindings::{Action, Bindings, Hand};
use super::parsed::Options;
use super::settings::Settings;
use super::spec::Spec;
use super::table::SPECS;
use super::value::Completion;
use crate::game::Direction;
use crate::text::{self, Field, FileError, ParseError};

const FILE_LIMIT_MIB: u64 = 1;

pub const KEY_SETTINGS: [(&str, Action); 15] = [
    ("key-up", Action::Steer(Hand::Letters, Direction::Up)),
    ("key-left", Action::Steer(Hand::Letters, Direction::Left)),
    ("key-down", Action::Steer(Hand::Letters, Direction::Down)),
    ("key-right", Action::Steer(Hand::Letters, Direction::Right)),
    ("key-pause", Action::Pause),
    ("key-restart", Action::Restart),
    ("key-continue", Action::Continue),
    ("key-campaign", Action::Campaign),
    ("key-daily", Action::Daily),
    ("key-replay", Action::Replay),
    ("key-delete", Action::Delete),
    ("key-autopilot", Action::Autopilot),
    ("key-menu", Action::Menu),
    ("key-help", Action::Help),
    ("key-quit", Action::Quit),
];

pub struct Config {
    pub settings: Settings,
    /// The options that the file gives a value, and that value in its usual spelling.
    pub values: BTreeMap<&'static str, String>,
}

impl Default for Config {
    fn default() -> Self {
        Self { settings: Settings::for_play(), values: BTreeMap::new() }
    }
}

pub fn load(path: &Path) -> Result<Config, FileError> {
    let text = text::read(path, FILE_LIMIT_MIB).map_err(ParseError::from);
    let directory = path.parent().unwrap_or(Path::new("."));
    text.and_then(|text| read(&text, directory)).map_err(|error| error.in_file(path))
}

/// Files that the text names are looked for in `directory`.
pub fn read(text: &str, directory: &Path) -> Result<Config, ParseError> {
    let mut options = Options { settings: Settings::for_play(), ..Options::default() };
    let mut named = Vec::new();
    let mut bound: Vec<(char, &str)> = Vec::new();
    for (number, line) in text::numbered_lines(text).filter(|(_, line)| !is_section_header(line)) {
        let Some(field) = Field::parse(number, line, &['=', ':']) else { continue };
        let Some(value) = field.value.as_deref().map(without_comment) else {
            let line = text::excerpt(line.trim());
            return Err(field.error(format!("expected 'name = value', not '{line}'")));
        };
        let name =
            text::unquoted(&field.key).trim_start_matches("--").replace(['_', ' ', '.'], "-");
        if let Some(&(name, action)) = KEY_SETTINGS.iter().find(|(known, _)| *known == name) {
            let keys = keys(value).ok_or_else(|| field.error(why_not_keys(name, value)))?;
            bound.retain(|(_, owner)| *owner != name);
            if let Some(&(key, owner)) = bound.iter().find(|(key, _)| keys.contains(key)) {
                let key = Bindings::spell(key);
                return Err(field.error(format!("'{key}' is already the key of {owner}")));
            }
            bound.extend(keys.iter().map(|&key| (key, name)));
            options.settings.bindings.rebind(action, &keys);
        } else {
            let spec = Spec::stored(&name).ok_or_else(|| field.error(why_no_setting(&name)))?;
            let value = resolve_path(spec, text::unquoted(value).trim(), directory);
            (spec.set)(&mut options, &value)
                .map_err(|refusal| field.error(spec.explain(&refusal, "", &value)))?;
            named.push(spec);
        }
    }
    let settings = options.settings;
    let values =
        named.iter().filter_map(|spec| Some((spec.name, spec.spelled(&settings)?))).collect();
    Ok(Config { settings, values })
}

/// The settings, in a form that `read` gives back.
pub fn write(settings: &Settings) -> String {
    let quoted = |value: String| match value {
        _ if value.contains('"') => format!("'{value}'"),
        _ if value.contains(['#', ';', '\'']) => format!("\"{value}\""),
        _ => value,
    };
    let options =
        SPECS.iter().filter_map(|spec| Some((spec.name, quoted(spec.spelled(settings)?))));
    let keys = KEY_SETTINGS.into_iter().map(|(name, action)| {
        let keys: Vec<_> =
            settings.bindings.keys(action).map(Bindings::spell).map(quoted).collect();
        (name, if keys.is_empty() { "none".to_owned() } else { keys.join(" ") })
    });
    options
        .chain(keys)
        .map(|(name, value)| format!("{name} = {}\n", text::printable(&value)))
        .collect()
}

fn is_section_header(line: &str) -> bool {
    line.trim().starts_with('[') && without_comment(line.trim()).ends_with(']')
}

/// A comment begins after a space and outside quotes, so `key-up = ;` names a key.
fn without_comment(value: &str) -> &str {
    let mut quote = None;
    let mut after_space = false;
    for (index, character) in value.char_indices() {
        let rest = &value[index + character.len_utf8()..];
        match (quote, character) {
            (None, '"' | '\'') if (index == 0 || after_space) && rest.contains(character) => {
                quote = Some(character)
            }
            (Some(open), _) if open == character => quote = None,
            (None, '#' | ';') if after_space => return value[..index].trim_end(),
            _ => {}
        }
        after_space = character.is_whitespace();
    }
    value
}

fn why_no_setting(name: &str) -> String {
    if Spec::named(name).is_some() {
        return format!("--{name} goes on the command line only");
    }
    let options = SPECS.iter().filter(|spec| spec.get.is_some()).map(|spec| spec.name);
    let names: Vec<_> = options.chain(KEY_SETTINGS.map(|(name, _)| name)).collect();
    format!("unknown setting '{}'{}", text::excerpt(name), text::did_you_mean(name, &names, ""))
}

/// The keys that the value of a `key-` setting lists.
fn keys(value: &str) -> Option<Vec<char>> {
    let key = |word: &str| {
        // A comma after a key separates; a comma alone is the key.
        let word =
            text::unquoted(word.strip_suffix(',').filter(|word| !word.is_empty()).unwrap_or(word))
                .to_ascii_lowercase();
        if word == "space" {
            Some(' ')
        } else {
            word.parse().ok().filter(|key: &char| !key.is_control())
        }
    };
    let listed = |list: &str| list.split_whitespace().map(key).collect::<Option<Vec<_>>>();
    match text::unquoted(value) {
        "" => None,
        " " => Some(vec![' ']),
        none if none.eq_ignore_ascii_case("none") => Some(Vec::new()),
        unquoted => listed(value).or_else(|| listed(unquoted)),
    }
}

fn why_not_keys(name: &str, value: &str) -> String {
    let is_combining_accent = |character| matches!(character, '\u{300}'..='\u{36f}');
    let typed = text::excerpt(value);
    if value.contains(is_combining_accent) {
        format!("{name}: '{typed}' has a letter and its accent as two characters; retype it as one")
    } else {
        format!("{name} accepts single characters, space or none, not '{typed}'")
    }
}

/// If the value names a file, expands `~` as a shell would, and starts a relative path from
/// `directory`.
fn resolve_path(spec: &Spec, value: &str, directory: &Path) -> OsString {
    let takes_file = spec.value.is_some_and(|value| value.completion == Completion::Files);
    let is_word = spec.words().iter().any(|word| word.eq_ignore_ascii_case(value));
    let path = match (value.strip_prefix("~/"), std::env::var_os("HOME")) {
        (Some(rest), Some(home)) => Path::new(&home).join(rest),
        _ => directory.join(value),
    };
    let names_file = takes_file && !is_word && (path.is_file() || value.contains(['/', '.']));
    if names_file { path.into() } else { value.into() }
}
