//! The campaign inside the binary.

use std::path::Path;

use super::content::Content;
use super::stage::Stage;
use crate::levels::maze::MazeFile;

const TESTED: &str = "a test reads every built-in stage";

struct StageFile {
    /// The file's name, less its extension. Progress is stored under it, so a released one must
    /// not change, and a stage that is redrawn needs a new one.
    id: &'static str,
    text: &'static str,
}

struct Puzzle {
    /// The stars of the world's other puzzles count too, so one star on each stage and three on
    /// each puzzle open them all.
    stars_to_open: u32,
    file: StageFile,
}

macro_rules! stages {
    ($($id:literal,)*) => {
        [$(StageFile { id: $id, text: include_str!(concat!("stages/", $id, ".stage")) },)*]
    };
}

macro_rules! puzzles {
    ($($stars:literal $id:literal,)*) => {
        [$(Puzzle {
            stars_to_open: $stars,
            file: StageFile { id: $id, text: include_str!(concat!("puzzles/", $id, ".stage")) },
        },)*]
    };
}

/// In order of play.
const STAGES: &[StageFile] = &stages![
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

/// Each with the stars that open it.
const PUZZLES: &[Puzzle] = &puzzles![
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

pub const WAY_LENGTH: usize = STAGES.len();

/// The stages, and then the puzzles.
pub fn ids() -> Vec<String> {
    let files = STAGES.iter().chain(puzzle_files());
    files.map(|file| file.id.to_owned()).collect()
}

/// The first puzzle has the index 0.
pub fn stars_to_open(puzzle: usize) -> u32 {
    PUZZLES[puzzle].stars_to_open
}

pub fn content() -> Content {
    let mut content = read(STAGES.iter());
    // The puzzles name the same worlds in the same order.
    content.stages.extend(read(puzzle_files()).stages);
    content
}

fn puzzle_files() -> impl Iterator<Item = &'static StageFile> {
    PUZZLES.iter().map(|puzzle| &puzzle.file)
}

fn read(files: impl Iterator<Item = &'static StageFile>) -> Content {
    let parse = |file: &StageFile| MazeFile::parse(file.text, Path::new(file.id)).expect(TESTED);
    let files: Vec<MazeFile> = files.map(parse).collect();
    Content::from_files("", &files, Stage::read).expect(TESTED)
}
