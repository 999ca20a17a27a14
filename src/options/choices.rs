//! The menu's choices: their file (see docs/formats.md), and how they go with the config file.

use std::fmt::{self, Display, Formatter};
use std::path::Path;

use super::bindings::Bindings;
use super::config::{self, Config};
use super::key_settings::{KeySetting, parse_keys};
use super::parsed::Options;
use super::settings::{Opponent, Settings};
use super::spec::{Flag, Spec};
use crate::game::Named;
use crate::saves::Store;
use crate::saves::store::Rows;

const LOSS: &str = "your menu choices";

/// What was picked in the menu, by the names that the config file uses.
///
/// Each choice notes what the config file said about its setting at the time. It gives way once
/// the file says something else, and an edit to any other setting leaves it alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Choices(Vec<Choice>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub name: String,
    value: String,
    /// The config file's value at the time, or "" if it had none. Version 1 did not note it.
    over: Option<String>,
}

/// The choices that are still in force.
pub fn recall(store: &mut Store) -> Vec<Choice> {
    let (config, config_is_later) = usual_config(store);
    let mut choices: Choices = store.read_rows();
    // Left in the file, an overruled choice would return when the edit is undone.
    if choices.yield_to(&config, config_is_later) {
        store.change_rows(LOSS, |stored: &mut Choices| {
            _ = stored.yield_to(&config, config_is_later)
        });
    }
    choices.0
}

/// Stores what the menu has made of one option.
pub fn remember(store: &mut Store, flag: Flag, settings: &Settings) {
    remember_named(store, &[Spec::of(flag).name], settings);
}

/// Stores the keys that are no longer the `old` ones.
pub fn remember_keys(store: &mut Store, old: &Bindings, settings: &Settings) {
    let names: Vec<_> = KeySetting::changed(old, &settings.bindings).map(|key| key.name).collect();
    remember_named(store, &names, settings);
}

fn remember_named(store: &mut Store, names: &[&str], settings: &Settings) {
    // The config file is read again, because it may have been edited since the game began. If the
    // choice noted the old value, that earlier edit would overrule it at the next start.
    let (config, config_is_later) = usual_config(store);
    let mut refused = Vec::new();
    store.change_rows(LOSS, |choices: &mut Choices| {
        choices.yield_to(&config, config_is_later);
        for name in names {
            if let Some(value) = config::spelled(name, settings) {
                refused.extend(choices.set(name, &value, &config).err());
            }
        }
    });
    refused.into_iter().for_each(|refusal| store.add_notice(refusal));
}

/// What the usual config file says, and whether it was edited after the last choice. One that
/// cannot be read says nothing.
fn usual_config(store: &Store) -> (Config, bool) {
    let edited = |path: &Path| path.metadata().and_then(|file| file.modified()).ok();
    let chosen = store.path(Choices::NAME).and_then(|path| edited(&path));
    match store.config_file() {
        Some(path) => (config::load(path).unwrap_or_default(), edited(path) >= chosen),
        None => (Config::default(), false),
    }
}

impl Choices {
    /// Drops the choices that a later edit has overruled, and says whether there were any.
    fn yield_to(&mut self, config: &Config, config_is_later: bool) -> bool {
        let before = self.0.len();
        self.0.retain_mut(|Choice { name, over, .. }| {
            let in_config = config.values.get(name.as_str());
            // Between a choice of version 1 and the config file, the later file wins.
            let over = over.get_or_insert_with(|| match in_config {
                Some(value) if !config_is_later => value.clone(),
                Some(_) | None => String::new(),
            });
            in_config.is_none_or(|value| value == over)
        });
        self.0.len() < before
    }

    /// Fails for a value that would not be read back as it was written. Only a path can be one.
    fn set(&mut self, name: &str, value: &str, config: &Config) -> Result<(), String> {
        self.0.retain(|choice| choice.name != name);
        let over = config.values.get(name).cloned().unwrap_or_default();
        if [value, &over].iter().any(|text| text.contains('\n') || text.trim() != *text) {
            return Err(format!(
                "This {name} is not remembered: its path has a line break, or ends in a space"
            ));
        }
        self.0.push(Choice { name: name.to_owned(), value: value.to_owned(), over: Some(over) });
        Ok(())
    }
}

impl Choice {
    /// One that is no longer valid, such as a maze whose file has gone, changes nothing.
    pub fn apply(&self, options: &mut Options) {
        if let (Some(setting), Some(keys)) =
            (KeySetting::named(&self.name), parse_keys(&self.value))
        {
            options.settings.bindings.rebind(setting.action, &keys);
        } else if self.name == Spec::of(Flag::Opponent).name {
            // A match is started on purpose, so this only says where Versus opens.
            options.settings.last_met_a_friend = self.value == Opponent::Human.name();
        } else if let Some(spec) = Spec::stored(&self.name) {
            _ = (spec.set)(options, self.value.as_ref());
        }
    }
}

impl Rows for Choices {
    const NAME: &str = "choices";
    const VERSION: u64 = 3;

    fn add_row(&mut self, row: &str) -> Option<()> {
        let (kind, rest) = row.split_once(' ')?;
        let (name, value) = rest.split_once(' ').unwrap_or((rest, ""));
        let name = name.to_owned();
        let value = value.to_owned();
        match kind {
            "choice" if !value.is_empty() => self.0.push(Choice { name, value, over: None }),
            "over" => self.0.last_mut().filter(|choice| choice.name == name)?.over = Some(value),
            _ => return None,
        }
        Some(())
    }
}

/// The rows of a file.
impl Display for Choices {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for Choice { name, value, over } in &self.0 {
            writeln!(f, "choice {name} {value}")?;
            if let Some(over) = over {
                writeln!(f, "{}", format!("over {name} {over}").trim_end())?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::testing::seeded;
    use crate::levels::maze::Maze;
    use crate::options::Terrain;
    use crate::saves::store::assert_other_rows_survive;

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn damage_to_one_line_costs_no_other(place: prop::sample::Index, noise in "#[0-9a-z \n\x1b\0]{0,30}") {
            let file = "snake choices 3\nchoice theme lcd\nchoice mode calm\nend\n";
            assert_other_rows_survive::<Choices>(file, place, &noise);
        }
    }

    fn config(values: &[(&'static str, &str)]) -> Config {
        let values = values.iter().map(|&(name, value)| (name, value.to_owned())).collect();
        Config { values, ..Config::default() }
    }

    fn names(choices: &Choices, config: &Config) -> Vec<String> {
        let mut choices = choices.clone();
        choices.yield_to(config, false);
        choices.0.into_iter().map(|choice| choice.name).collect()
    }

    #[test]
    fn a_choice_yields_only_to_an_edit_of_its_own_setting() {
        let mut choices = Choices::default();
        let before = config(&[("mode", "calm")]);
        choices.set("mode", "classic", &before).unwrap();
        choices.set("theme", "lcd", &before).unwrap();
        let after = |values| names(&choices, &config(values));
        assert_eq!(after(&[("mode", "calm"), ("bell", "on")]), ["mode", "theme"]);
        assert_eq!(after(&[("mode", "endless")]), ["theme"]);
        assert_eq!(after(&[("mode", "calm"), ("theme", "ascii")]), ["mode"]);
    }

    #[test]
    fn a_choice_outlasts_an_edit_that_was_made_earlier_in_the_same_run() {
        let home = tempfile::TempDir::new().unwrap();
        let mut store = Store::under(home.path());
        let file = store.config_file().unwrap().to_owned();
        std::fs::write(&file, "bell = off").unwrap();
        assert_eq!(recall(&mut store), []);

        std::fs::write(&file, "bell = on").unwrap();
        remember(&mut store, Flag::Bell, &Settings::for_play());
        let kept = Choice { name: "bell".into(), value: "off".into(), over: Some("on".into()) };
        assert_eq!(recall(&mut store), [kept]);
    }

    #[test]
    fn a_path_that_a_row_cannot_hold_is_refused_by_name() {
        for (file, is_kept) in
            [("a\nchoice bell on", false), ("a ", false), ("a\r", false), ("a\t b", true)]
        {
            let home = tempfile::TempDir::new().unwrap();
            let (mut store, path) = (Store::under(home.path()), home.path().join(file));
            std::fs::write(&path, "######\n#@   #\n#    #\n######\n").unwrap();
            let terrain = Terrain::Drawn(Maze::load(&path).unwrap().into());
            remember(&mut store, Flag::Maze, &Settings { terrain, ..Settings::for_play() });
            let values = Vec::from_iter(recall(&mut store).into_iter().map(|choice| choice.value));
            assert_eq!(values, Vec::from_iter(is_kept.then(|| path.display().to_string())));
            assert_eq!(store.take_notices().concat().contains("maze is not remembered"), !is_kept);
        }
    }

    #[test]
    fn a_choice_of_version_1_holds_unless_the_config_file_is_later() {
        let calm = config(&[("mode", "calm")]);
        for (config_is_later, expected) in [(false, &["mode", "theme"][..]), (true, &["theme"])] {
            let mut choices = Choices::default();
            choices.add_row("choice mode classic").unwrap();
            choices.yield_to(&calm, config_is_later);
            choices.set("theme", "lcd", &calm).unwrap();
            assert_eq!(names(&choices, &calm), expected);
        }
    }
}
