//! The text that help and the man page share.

use crate::options::spec::{Group, Spec};

pub const VERSION: &str = concat!("snake ", env!("CARGO_PKG_VERSION"));
pub const ABOUT: &str = env!("CARGO_PKG_DESCRIPTION");
pub const ABOUT_AUTO: &str = "The value 'auto' leaves a setting to the mode.";

pub const GROUPS: [(Group, &str); 4] = [
    (Group::General, "Options"),
    (Group::Rules, "Options for the rules"),
    (Group::Look, "Options for look and sound"),
    (Group::Bots, "Options for bots"),
];

/// A term and its meaning.
pub type Definition = (String, String);

pub const PLAY_KEYS: &[(&str, &str)] = &[
    ("arrows, wasd, hjkl", "Steer; the first turn starts the game"),
    ("p, space", "Pause"),
    ("r", "Start again, from a pause or after a game"),
    ("u, Backspace", "Take back a move of a puzzle"),
    ("i", "Get a hint in a puzzle"),
    ("c", "Continue your saved game"),
    ("g", "Open the campaign"),
    ("n", "Open the puzzles"),
    ("t", "Play today's game"),
    ("y", "Copy your result, after a daily game"),
    ("v", "Watch the game that has just ended"),
    ("x", "Delete a game from a list in the menu"),
    ("b", "Let the autopilot steer; + and - set its speed"),
    ("m, Esc", "Open the menu"),
    ("?", "Show the keys and the rules"),
    ("q, Ctrl+C", "Save and quit"),
];

pub const REPLAY_KEYS: &[(&str, &str)] = &[
    ("p, space", "Pause"),
    ("left, right", "Go back or forward"),
    ("0 to 9", "Jump to that tenth of the game"),
    (", and .", "Go back or forward by one move"),
    ("+ and -, up and down", "Change the speed"),
];

pub fn rows(table: &[(&str, &str)]) -> Vec<Definition> {
    table.iter().map(|&(term, meaning)| (term.to_owned(), meaning.to_owned())).collect()
}

/// How an option is typed, such as `--mode MODE`.
pub fn usage(spec: &Spec) -> String {
    let short = spec.short_form().map(|short| format!("{short}, ")).unwrap_or_default();
    let value = spec.value.map(|value| format!(" {}", value.placeholder)).unwrap_or_default();
    format!("{short}--{}{value}", spec.name)
}

/// What an option does, with its values and its default.
pub fn meaning(spec: &Spec) -> String {
    let values = match spec.value {
        Some(value) if value.is_listed => format!(": {}", spec.accepts()),
        _ => String::new(),
    };
    let default = spec.default().map(|value| format!(" (default {value})")).unwrap_or_default();
    format!("{}{values}{default}", spec.help)
}
