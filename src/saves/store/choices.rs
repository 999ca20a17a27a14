//! The menu's choices.

use std::collections::BTreeMap;
use std::time::SystemTime;

use super::Store;
use super::rows::Rows;
use crate::saves::Choices;

/// The settings that the usual config file names, and when it was last edited.
#[derive(Debug, Default, PartialEq)]
pub struct ConfigValues {
    pub values: BTreeMap<String, String>,
    pub edited: Option<SystemTime>,
}

impl Store {
    /// The choices that are still in force.
    pub fn choices(&mut self, config: &ConfigValues) -> Choices {
        let config_is_later = self.is_later_than_choices(config);
        let mut choices: Choices = self.load_rows().unwrap_or_else(|error| {
            self.tell(format!("Could not read {error}"), error);
            Choices::default()
        });
        choices.migrate(&config.values, config_is_later);
        // Left in the file, an overruled choice would return when the edit is undone.
        if choices.yield_to(&config.values) {
            self.edit_choices(config, |_| {});
        }
        choices
    }

    pub fn remember(&mut self, name: &str, value: &str, config: &ConfigValues) {
        self.edit_choices(config, |choices| choices.set(name, value, &config.values));
    }

    fn edit_choices(&mut self, config: &ConfigValues, edit: impl FnOnce(&mut Choices)) {
        self.change("your menu choices", |store, directory| {
            let config_is_later = store.is_later_than_choices(config);
            store.edit_rows(directory, |choices: &mut Choices| {
                choices.migrate(&config.values, config_is_later);
                choices.yield_to(&config.values);
                edit(choices);
            })
        });
    }

    fn is_later_than_choices(&self, config: &ConfigValues) -> bool {
        config.edited
            >= self.path(Choices::NAME).and_then(|path| path.metadata().ok()?.modified().ok())
    }
}
