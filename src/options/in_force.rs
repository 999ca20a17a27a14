//! The options in force: flags over the menu's choices over the config file.

use std::path::Path;

use super::arguments::Invocation;
use super::choices::{self, Choice};
use super::config::{self, Config};
use super::error::OptionsError;
use super::key_settings::KEY_SETTINGS;
use super::parsed::Options;
use super::settings::Settings;
use super::spec::Flag;
use crate::game::Size;
use crate::saves::Store;

/// The window that is assumed where none is drawn.
pub const USUAL_WINDOW: Size = Size::new(80, 24);

pub fn in_force(invocation: &Invocation, store: &mut Store) -> Result<Options, OptionsError> {
    let named = invocation.value(Flag::Config).map(Path::new);
    let config = match named.or(store.config_file().filter(|path| path.exists())) {
        Some(path) => config::load(path).map_err(OptionsError::Config)?,
        None => Config::default(),
    };
    let mut choices = choices::recall(store);
    // A file that is named on the command line is as deliberate as a flag.
    if named.is_some() {
        choices.retain(|choice| !config.values.contains_key(choice.name.as_str()));
    }

    let with = |choices: &[Choice]| invocation.options(combined(&config, choices));
    let works = |options: &Options| options.settings.setup(USUAL_WINDOW, 0).is_ok();
    let options = with(&choices)?;
    if works(&options) {
        return Ok(options);
    }
    // A choice never blocks a start. For this run, it keeps as many as still go together.
    let mut kept = Vec::new();
    for choice in choices {
        kept.push(choice);
        if !works(&with(&kept)?) {
            kept.pop();
        }
    }
    with(&kept)
}

/// The config file's settings, with the menu's choices over them.
fn combined(config: &Config, choices: &[Choice]) -> Settings {
    let mut options = Options { settings: config.settings.clone(), ..Options::default() };
    for choice in choices {
        choice.apply(&mut options);
    }
    // When the menu takes a key from an action, it stores both actions. So if a choice has taken a
    // key from one that it did not store, the config file was edited later, and gets the key back.
    for setting in KEY_SETTINGS {
        let is_chosen = choices.iter().any(|choice| choice.name == setting.name);
        if config.values.contains_key(setting.name) && !is_chosen {
            let keys: Vec<char> = config.settings.bindings.keys(setting.action).collect();
            options.settings.bindings.rebind(setting.action, &keys);
        }
    }
    options.settings
}
