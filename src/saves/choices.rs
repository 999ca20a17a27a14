use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

/// What was picked in the menu, by the names of the options.
///
/// Each choice notes what the config file said about its setting at the time. It gives way once
/// the file says something else, and an edit to any other setting leaves it alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices(Vec<Choice>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Choice {
    name: String,
    value: String,
    /// The config file's value at the time, or "" if it had none. Version 1 did not note it.
    over: Option<String>,
}

/// The settings that the config file names, with their values.
type Configured = BTreeMap<String, String>;

impl Choices {
    pub fn names_and_values(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|choice| (choice.name.as_str(), choice.value.as_str()))
    }

    /// Drops the choices that a later edit has overruled, and says whether there were any.
    pub fn yield_to(&mut self, config: &Configured) -> bool {
        let before = self.0.len();
        self.0.retain(|choice| choice.holds(config));
        self.0.len() < before
    }

    pub fn set(&mut self, name: &str, value: &str, config: &Configured) {
        self.0.retain(|choice| choice.name != name);
        let over = Some(config.get(name).cloned().unwrap_or_default());
        self.0.push(Choice { name: name.to_owned(), value: value.to_owned(), over });
    }

    /// Completes choices of version 1. Between those and the config file, the later file won.
    pub fn migrate(&mut self, config: &Configured, config_is_later: bool) {
        for Choice { name, over, .. } in &mut self.0 {
            let overridden = config.get(name).filter(|_| !config_is_later);
            over.get_or_insert_with(|| overridden.cloned().unwrap_or_default());
        }
    }

    /// Takes in one row of a file. `None` if it cannot be read.
    pub fn add_row(&mut self, row: &str) -> Option<()> {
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

impl Choice {
    fn holds(&self, config: &Configured) -> bool {
        config.get(&self.name).is_none_or(|now| Some(now) == self.over.as_ref())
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
    use super::*;

    fn config(values: &[(&str, &str)]) -> Configured {
        values.iter().map(|&(name, value)| (name.to_owned(), value.to_owned())).collect()
    }

    fn names(choices: &Choices, config: &Configured) -> Vec<String> {
        let mut choices = choices.clone();
        choices.yield_to(config);
        choices.names_and_values().map(|(name, _)| name.to_owned()).collect()
    }

    #[test]
    fn a_choice_yields_only_to_an_edit_of_its_own_setting() {
        let mut choices = Choices::default();
        let before = config(&[("mode", "calm")]);
        choices.set("mode", "classic", &before);
        choices.set("theme", "lcd", &before);
        let after = |values| names(&choices, &config(values));
        assert_eq!(after(&[("mode", "calm"), ("bell", "on")]), ["mode", "theme"]);
        assert_eq!(after(&[("mode", "endless")]), ["theme"]);
        assert_eq!(after(&[("mode", "calm"), ("theme", "ascii")]), ["mode"]);
    }

    #[test]
    fn a_choice_of_version_1_holds_unless_the_config_file_is_later() {
        let calm = config(&[("mode", "calm")]);
        for (config_is_later, expected) in [(false, &["mode", "theme"][..]), (true, &["theme"])] {
            let mut choices = Choices::default();
            choices.add_row("choice mode classic").unwrap();
            choices.migrate(&calm, config_is_later);
            choices.set("theme", "lcd", &calm);
            assert_eq!(names(&choices, &calm), expected);
        }
    }
}
