//! The options in force: flags over the menu's choices over the config file.

use std::path::Path;

use super::arguments::Invocation;
use super::choices::{self, Choice};
use super::config::{self, Config};
use super::error::OptionsError;
use super::key_settings::KEY_SETTINGS;
use super::parsed::Options;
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
    choices.retain(|choice| named.is_none() || !config.values.contains_key(choice.name.as_str()));

    let with = |choices: &[Choice]| {
        let mut options = Options { settings: config.settings.clone(), ..Options::default() };
        choices.iter().for_each(|choice| choice.apply(&mut options));
        // The menu stores both sides when it moves a key, so any other clash is with a later edit.
        for setting in
            KEY_SETTINGS.iter().filter(|setting| config.values.contains_key(setting.name))
        {
            if choices.iter().all(|choice| choice.name != setting.name) {
                let keys: Vec<char> = config.settings.bindings.keys(setting.action).collect();
                options.settings.bindings.rebind(setting.action, &keys);
            }
        }
        invocation.options(options.settings)
    };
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
