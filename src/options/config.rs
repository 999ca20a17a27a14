//! The config file: `name = value` lines, as people really type them.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::Path;

use super::bindings::Bindings;
use super::key_settings::{KEY_SETTINGS, KeySetting, parse_keys, why_not_keys};
use super::parsed::Options;
use super::settings::Settings;
use super::spec::Spec;
use super::table::SPECS;
use super::value::Completion;
use crate::text::{self, Field, FileError, ParseError};

const FILE_LIMIT_MIB: u64 = 1;

pub struct Config {
    pub settings: Settings,
    /// The settings that the file gives a value, and that value in its usual spelling.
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
        if let Some(KeySetting { name, action, .. }) = KeySetting::named(&name) {
            let keys = parse_keys(value).ok_or_else(|| field.error(why_not_keys(name, value)))?;
            bound.retain(|(_, owner)| *owner != name);
            if let Some(&(key, owner)) = bound.iter().find(|(key, _)| keys.contains(key)) {
                let key = Bindings::spell(key);
                return Err(field.error(format!("'{key}' is already the key of {owner}")));
            }
            bound.extend(keys.iter().map(|&key| (key, name)));
            options.settings.bindings.rebind(action, &keys);
            named.push(name);
        } else {
            let spec = Spec::stored(&name).ok_or_else(|| field.error(why_no_setting(&name)))?;
            let value = resolve_path(spec, text::unquoted(value).trim(), directory);
            (spec.set)(&mut options, &value)
                .map_err(|refusal| field.error(spec.explain(&refusal, "", &value)))?;
            named.push(spec.name);
        }
    }
    let settings = options.settings;
    let values =
        named.into_iter().filter_map(|name| Some((name, spelled(name, &settings)?))).collect();
    Ok(Config { settings, values })
}

/// The settings, in a form that `read` gives back.
pub fn write(settings: &Settings) -> String {
    let options =
        SPECS.iter().filter_map(|spec| Some((spec.name, text::quoted(&spec.spelled(settings)?))));
    let keys =
        KEY_SETTINGS.iter().map(|setting| (setting.name, setting.spelled(&settings.bindings)));
    options
        .chain(keys)
        .map(|(name, value)| format!("{name} = {}\n", text::printable(&value)))
        .collect()
}

/// The value of the option or the key setting of this name.
pub fn spelled(name: &str, settings: &Settings) -> Option<String> {
    match KeySetting::named(name) {
        Some(setting) => Some(setting.spelled(&settings.bindings)),
        None => Spec::named(name)?.spelled(settings),
    }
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
    let names: Vec<_> = options.chain(KEY_SETTINGS.iter().map(|setting| setting.name)).collect();
    format!("unknown setting '{}'{}", text::excerpt(name), text::did_you_mean(name, &names, ""))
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
