//! The campaign inside the binary.

use std::path::Path;

use super::content::Content;
use super::key::StageKey;
use super::stage::Stage;
use crate::levels::maze::MazeFile;

const TESTED: &str = "a test reads every built-in stage";

/// The file of a stage or a puzzle.
#[derive(Debug, PartialEq, Eq)]
pub struct StageFile {
    /// The file's name, less its extension. Progress is stored under it, so a released one must
    /// not change, and a stage that is redrawn needs a new one. Only a puzzle that keeps its
    /// fewest moves may keep its name.
    pub id: &'static str,
    pub text: &'static str,
}

/// Includes the files with these names from a directory.
macro_rules! files_in {
    ($directory:literal: $($id:literal,)*) => {
        &[$(StageFile { id: $id, text: include_str!(concat!($directory, "/", $id, ".stage")) },)*]
    };
}
pub(super) use files_in;

/// In order of play.
const STAGES: &[StageFile] = files_in!["stages":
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

/// Each has as many stages as the others.
pub const WORLDS: [&str; 5] = ["Meadow", "Rift", "Quarry", "Mirror Lake", "Clockwork"];

pub fn ids() -> Vec<String> {
    STAGES.iter().map(|file| file.id.to_owned()).collect()
}

pub fn keys_in(world: usize) -> impl Iterator<Item = StageKey> {
    let count = STAGES.len() / WORLDS.len();
    STAGES[world * count..][..count].iter().map(|file| StageKey::BuiltIn(file.id.to_owned()))
}

pub fn content() -> Content {
    let parse = |file: &StageFile| MazeFile::parse(file.text, Path::new(file.id)).expect(TESTED);
    let files: Vec<MazeFile> = STAGES.iter().map(parse).collect();
    Content::from_files("", &files, Stage::read).expect(TESTED)
}
