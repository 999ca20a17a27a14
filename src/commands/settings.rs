use std::path::{Path, PathBuf};

use super::Failure;
use crate::cli::{Invocation, Options, config};
use crate::settings::Settings;
use crate::store::{self, Store};
use crate::text::{self, ParseError};

/// Flags win. Between the usual config file and the menu's choices, the later word wins.
pub fn in_force(invocation: &Invocation, store: &mut Store) -> Result<Options, Failure> {
    let named = invocation.value("config").map(PathBuf::from);
    let usual = store::config_file().filter(|path| named.is_none() && path.exists());
    let edited = usual.as_ref().and_then(|path| path.metadata().ok()?.modified().ok());
    let choices = store.choices();
    let menu_is_later =
        choices.as_ref().zip(edited).is_some_and(|((_, chosen), edited)| *chosen > edited);

    let recall = |settings, is_its_turn: bool| match &choices {
        Some((choices, _)) if is_its_turn => config::recall(choices, settings),
        _ => settings,
    };
    let mut settings = recall(Settings::for_play(), !menu_is_later);
    if let Some(path) = named.or(usual) {
        settings = read(&path, settings).map_err(|error| Failure::Usage(error.in_file(&path)))?;
    }
    invocation.options(recall(settings, menu_is_later)).map_err(Failure::Usage)
}

fn read(path: &Path, settings: Settings) -> Result<Settings, ParseError> {
    let text = text::read(path, config::FILE_LIMIT_MIB)?;
    config::read(&text, path.parent().unwrap_or(Path::new(".")), settings)
}
