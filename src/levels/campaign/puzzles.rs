//! The puzzles inside the binary, in their chapters (see docs/puzzles.md).

use std::path::Path;

use super::built_in::{self, StageFile, files_in};
use super::key::StageKey;
use super::stage::Stage;
use crate::levels::maze::MazeFile;

#[derive(Debug, PartialEq, Eq)]
pub struct Chapter {
    pub name: &'static str,
    /// The world whose colours its part of the page has.
    pub world: usize,
    /// How many puzzles of the chapter before it must be solved to open it.
    pub solved_to_open: usize,
    /// In order of play.
    files: &'static [StageFile],
}

pub static CHAPTERS: &[Chapter] = &[
    Chapter {
        name: "Gravity",
        world: 0,
        solved_to_open: 0,
        files: files_in!["puzzles":
            "p16-downhill",
            "p17-tiptoe",
            "p18-footstool",
            "p19-leap-of-faith",
            "p20-root-cellar",
            "p21-the-well",
            "p22-windowsill",
            "p23-over-the-peak",
            "p24-twins",
            "p25-two-hollows",
        ],
    },
    Chapter {
        name: "Spikes",
        world: 1,
        solved_to_open: 3,
        files: files_in!["puzzles":
            "p26-mind-the-gap",
            "p27-hurdle",
            "p28-cherry-picker",
            "p29-moat",
            "p30-rooftops",
            "p31-high-road",
            "p32-hook-and-eye",
            "p33-thorn-hedge",
            "p34-portcullis",
            "p35-battlement",
        ],
    },
    Chapter {
        name: "Crates",
        world: 2,
        solved_to_open: 3,
        files: files_in!["puzzles":
            "p36-leg-up",
            "p37-pontoon",
            "p38-loading-bay",
            "p39-long-drop",
            "p40-sinkhole",
            "p41-two-storeys",
            "p42-cliff-house",
            "p43-raft",
            "p44-hatchway",
            "p45-porter",
        ],
    },
    Chapter {
        name: FROM_ABOVE,
        world: 3,
        solved_to_open: 0,
        files: files_in!["puzzles":
            "p01-windfall",
            "p02-doorstep",
            "p03-round-the-back",
            "p04-side-door",
            "p05-crossroads",
            "p06-two-visits",
            "p07-growing-pains",
            "p08-tail-chase",
            "p09-not-an-inch",
            "p10-blind-alleys",
            "p11-tail-first",
            "p12-no-reflection",
            "p13-full-turn",
            "p14-counterweight",
            "p15-mainspring",
        ],
    },
];

/// This chapter has three puzzles for each world of the campaign.
const FROM_ABOVE: &str = "From Above";
/// The stars in a world that open each of its three.
const STARS_TO_OPEN: [[u32; 3]; 5] = [[0, 4, 8], [3, 7, 11], [3, 7, 11], [3, 7, 11], [3, 7, 11]];

/// One of the built-in puzzles. They are ordered as they are played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Puzzle {
    /// An index into `CHAPTERS`.
    pub chapter: usize,
    /// In its chapter, counted from 0.
    pub place: usize,
}

impl Puzzle {
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..CHAPTERS.len()).flat_map(Self::in_chapter)
    }

    pub fn in_chapter(chapter: usize) -> impl DoubleEndedIterator<Item = Self> {
        (0..CHAPTERS[chapter].files.len()).map(move |place| Self { chapter, place })
    }

    pub fn with_id(id: &str) -> Option<Self> {
        Self::all().find(|puzzle| puzzle.id() == id)
    }

    pub fn id(self) -> &'static str {
        self.file().id
    }

    pub fn key(self) -> StageKey {
        StageKey::BuiltIn(self.id().to_owned())
    }

    /// Reads its file.
    pub fn stage(self) -> Stage {
        Stage::supplied_puzzle(self.id(), self.file().text)
    }

    /// The stars that also open this puzzle, and the stages and puzzles whose stars count. Earlier
    /// releases had only this rule, and what it has opened must stay open.
    pub fn stars_to_open(self) -> Option<(u32, Vec<StageKey>)> {
        if CHAPTERS[self.chapter].name != FROM_ABOVE {
            return None;
        }
        let world = self.place / 3;
        let puzzles = Self::in_chapter(self.chapter).filter(|other| other.place / 3 == world);
        let counted = built_in::keys_in(world).chain(puzzles.map(Self::key)).collect();
        Some((STARS_TO_OPEN[world][self.place % 3], counted))
    }

    fn file(self) -> &'static StageFile {
        &CHAPTERS[self.chapter].files[self.place]
    }
}

impl Stage {
    /// Reads a puzzle that the game itself supplies. Its `world` line picks the colours.
    pub fn supplied_puzzle(id: &str, text: &str) -> Self {
        const TESTED: &str = "tests read the game's own puzzles";
        let file = MazeFile::parse(text, Path::new(id)).expect(TESTED);
        let name = file.header.text("world").expect(TESTED);
        let world = built_in::WORLDS.iter().position(|world| *world == name).expect(TESTED);
        Self { world, ..Self::read(&file).expect(TESTED) }
    }
}
