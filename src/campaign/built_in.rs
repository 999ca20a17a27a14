//! The campaign inside the binary.

use std::path::Path;

use super::Campaign;
use crate::maze::MazeFile;

/// Pairs each file's name with its text.
macro_rules! stage_files {
    ($($name:literal,)*) => { [$(($name, include_str!(concat!("stages/", $name))),)*] };
}

/// In order of play. Progress is stored under these names, so a released one must not change.
const FILES: &[(&str, &str)] = &stage_files![
    "01-first-light.stage",
    "02-orchard.stage",
    "03-over-the-hedge.stage",
    "04-snail-shell.stage",
    "05-grass-snake.stage",
    "06-two-shores.stage",
    "07-shortcut.stage",
    "08-archipelago.stage",
    "09-needles-eye.stage",
    "10-rift-runner.stage",
    "11-loose-stones.stage",
    "12-gold-rush.stage",
    "13-galleries.stage",
    "14-cave-in.stage",
    "15-claim-jumper.stage",
    "16-still-water.stage",
    "17-jetties.stage",
    "18-long-eel.stage",
    "19-reflection.stage",
    "20-narcissus.stage",
    "21-tick-tock.stage",
    "22-gears.stage",
    "23-sandglass.stage",
    "24-pendulum.stage",
    "25-midnight.stage",
];

impl Campaign {
    pub fn built_in() -> Self {
        let parse = |&(name, text): &(&str, &str)| {
            MazeFile::parse(text, Path::new(name)).expect("a test reads every built-in stage")
        };
        Self::from_files("built-in".to_owned(), "", FILES.iter().map(parse))
            .expect("a test reads every built-in stage")
    }
}
