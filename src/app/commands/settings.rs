//! The settings in force: flags over the menu's choices over the config file.

use std::path::PathBuf;

use super::{Failure, USUAL_WINDOW};
use crate::options::config::{self, Config};
use crate::options::{Flag, Invocation, Options, Settings, UsageError};
use crate::saves::{ConfigValues, Store, store};

pub fn in_force(invocation: &Invocation, store: &mut Store) -> Result<Options, Failure> {
    let named = invocation.value(Flag::Config).map(PathBuf::from);
    let path = named.clone().or_else(|| store::config_file().filter(|path| path.exists()));
    let config = match path {
        Some(path) => config::load(&path).map_err(UsageError::Config)?,
        None => Config::default(),
    };
    let stored = store.choices(&usual_config());
    let mut choices: Vec<_> = stored.names_and_values().collect();
    // A file that is named on the command line is as deliberate as a flag.
    choices.retain(|(name, _)| named.is_none() || !config.values.contains_key(name));

    let with = |choices: &[(&str, &str)]| {
        invocation.options(config::recall(choices, config.settings.clone())).map_err(Failure::from)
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

/// Stores what the menu has made of one setting.
pub fn remember(name: &'static str, settings: &Settings, store: &mut Store) {
    let value = config::value_of(name, settings).expect("the menu changes only settings");
    store.remember(name, &value, &usual_config());
}

/// What the usual config file says at this moment. One that cannot be read says nothing.
fn usual_config() -> ConfigValues {
    let read = |path: PathBuf| {
        let values = config::load(&path).ok()?.values.into_iter();
        let edited = path.metadata().and_then(|file| file.modified()).ok();
        Some(ConfigValues {
            values: values.map(|(name, value)| (name.to_owned(), value)).collect(),
            edited,
        })
    };
    store::config_file().and_then(read).unwrap_or_default()
}
