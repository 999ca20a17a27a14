//! The campaign inside the binary.

use std::cell::OnceCell;
use std::path::Path;

use super::key::BUILT_IN;
use super::{Campaign, Content, StageKey};
use crate::levels::maze::MazeFile;

/// Pairs each file's name, less its extension, with its text.
macro_rules! stage_files {
    ($($name:literal,)*) => { [$(($name, include_str!(concat!("stages/", $name, ".stage"))),)*] };
}

/// In order of play. Progress is stored under these names, so a released one must not change,
/// and a stage that is redrawn needs a new one.
const FILES: &[(&str, &str)] = &stage_files![
    "01-first-light",
    "02-orchard",
    "03-over-the-hedge",
    "04-snail-shell",
    "05-grass-snake",
    "06-two-shores",
    "07-shortcut",
    "08-archipelago",
    "09-needles-eye",
    "10-rift-runner",
    "11-loose-stones",
    "12-gold-rush",
    "13-galleries",
    "14-cave-in",
    "15-claim-jumper",
    "16-still-water",
    "17-jetties",
    "18-long-eel",
    "19-reflection",
    "20-narcissus",
    "21-tick-tock",
    "22-gears",
    "23-sandglass",
    "24-pendulum",
    "25-midnight",
];

impl Campaign {
    pub fn built_in() -> Self {
        let ids = FILES.iter().map(|&(id, _)| id.to_owned()).collect();
        let keys = FILES.iter().map(|&(id, _)| StageKey::BuiltIn(id.to_owned())).collect();
        Self { id: BUILT_IN.to_owned(), ids, keys, content: OnceCell::new() }
    }
}

impl Content {
    pub(super) fn built_in() -> Self {
        let parse = |&(name, text): &(&str, &str)| {
            MazeFile::parse(text, Path::new(name)).expect("a test reads every built-in stage")
        };
        Self::from_files("", FILES.iter().map(parse)).expect("a test reads every built-in stage")
    }
}
