//! The keys that can be rebound, and how a file spells them.

use super::bindings::{Action, Bindings, Hand};
use crate::game::Direction;
use crate::text;

#[derive(Clone, Copy)]
pub struct KeySetting {
    /// In the config file and among the menu's choices.
    pub name: &'static str,
    /// In the menu.
    pub label: &'static str,
    pub action: Action,
}

pub const KEY_SETTINGS: &[KeySetting] = &[
    KeySetting::new("key-up", "Up", Action::Steer(Hand::Letters, Direction::Up)),
    KeySetting::new("key-left", "Left", Action::Steer(Hand::Letters, Direction::Left)),
    KeySetting::new("key-down", "Down", Action::Steer(Hand::Letters, Direction::Down)),
    KeySetting::new("key-right", "Right", Action::Steer(Hand::Letters, Direction::Right)),
    KeySetting::new("key-pause", "Pause", Action::Pause),
    KeySetting::new("key-restart", "Start again", Action::Restart),
    KeySetting::new("key-undo", "Undo", Action::Undo),
    KeySetting::new("key-hint", "Hint", Action::Hint),
    KeySetting::new("key-continue", "Continue", Action::Continue),
    KeySetting::new("key-campaign", "Campaign", Action::Campaign),
    KeySetting::new("key-puzzles", "Puzzles", Action::Puzzles),
    KeySetting::new("key-daily", "Daily", Action::Daily),
    KeySetting::new("key-replay", "Watch replay", Action::Replay),
    KeySetting::new("key-copy", "Copy result", Action::Copy),
    KeySetting::new("key-delete", "Delete a save", Action::Delete),
    KeySetting::new("key-autopilot", "Autopilot", Action::Autopilot),
    KeySetting::new("key-faster", "Watch faster", Action::Faster),
    KeySetting::new("key-slower", "Watch slower", Action::Slower),
    KeySetting::new("key-step-back", "Previous move", Action::StepBack),
    KeySetting::new("key-step-on", "Next move", Action::StepOn),
    KeySetting::new("key-menu", "Menu", Action::Menu),
    KeySetting::new("key-help", "Help", Action::Help),
    KeySetting::new("key-quit", "Quit", Action::Quit),
];

impl KeySetting {
    const fn new(name: &'static str, label: &'static str, action: Action) -> Self {
        Self { name, label, action }
    }

    pub fn named(name: &str) -> Option<Self> {
        KEY_SETTINGS.iter().find(|setting| setting.name == name).copied()
    }

    /// Those whose keys differ.
    pub fn changed(old: &Bindings, new: &Bindings) -> impl Iterator<Item = Self> {
        let differs = |setting: &Self| !old.keys(setting.action).eq(new.keys(setting.action));
        KEY_SETTINGS.iter().copied().filter(differs)
    }

    /// Its keys, in a form that `parse_keys` gives back.
    pub fn spelled(self, bindings: &Bindings) -> String {
        let keys = bindings.keys(self.action).map(|key| text::quoted(&Bindings::spell(key)));
        let keys: Vec<String> = keys.collect();
        if keys.is_empty() { "none".to_owned() } else { keys.join(" ") }
    }
}

/// The keys that the value of a `key-` setting lists.
pub fn parse_keys(value: &str) -> Option<Vec<char>> {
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

pub fn why_not_keys(name: &str, value: &str) -> String {
    let is_combining_accent = |character| matches!(character, '\u{300}'..='\u{36f}');
    let typed = text::excerpt(value);
    if value.contains(is_combining_accent) {
        format!("{name}: '{typed}' has a letter and its accent as two characters; retype it as one")
    } else {
        format!("{name} accepts single characters, space or none, not '{typed}'")
    }
}
