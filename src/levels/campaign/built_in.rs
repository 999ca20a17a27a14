//! The campaign inside the binary.

use std::cell::OnceCell;
use std::path::Path;

use super::key::BUILT_IN;
use super::{Campaign, Content, Stage, StageKey};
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

/// Like `stage_files`, with a number in front of each.
macro_rules! puzzle_files {
    ($($stars:literal $name:literal,)*) => {
        [$(($stars, ($name, include_str!(concat!("puzzles/", $name, ".stage")))),)*]
    };
}

/// Each with the stars that open it. Those of its world's puzzles count too, so one star on each
/// stage and three on each puzzle are enough. The names are as fixed as those of `FILES`.
pub(super) const PUZZLES: &[(u32, (&str, &str))] = &puzzle_files![
    0 "p01-windfall",
    4 "p02-doorstep",
    8 "p03-round-the-back",
    3 "p04-side-door",
    7 "p05-crossroads",
    11 "p06-two-visits",
    3 "p07-growing-pains",
    7 "p08-tail-chase",
    11 "p09-not-an-inch",
    3 "p10-blind-alleys",
    7 "p11-tail-first",
    11 "p12-no-reflection",
    3 "p13-full-turn",
    7 "p14-counterweight",
    11 "p15-mainspring",
];

impl Campaign {
    pub fn built_in() -> Self {
        let files = FILES.iter().chain(PUZZLES.iter().map(|(_, file)| file));
        let ids: Vec<String> = files.map(|&(id, _)| id.to_owned()).collect();
        Self {
            id: BUILT_IN.to_owned(),
            keys: ids.iter().cloned().map(StageKey::BuiltIn).collect(),
            ids,
            way_length: FILES.len(),
            draft: None,
            content: OnceCell::new(),
        }
    }
}

impl Content {
    pub(super) fn built_in() -> Self {
        const TESTED: &str = "a test reads every built-in stage";
        let parse =
            |&(name, text): &(&str, &str)| MazeFile::parse(text, Path::new(name)).expect(TESTED);
        let mut content = Self::from_files("", FILES.iter().map(parse), Stage::read).expect(TESTED);
        // The puzzles name the same worlds in the same order.
        let puzzles =
            Self::from_files("", PUZZLES.iter().map(|(_, file)| parse(file)), Stage::read);
        content.stages.extend(puzzles.expect(TESTED).stages);
        content
    }
}
