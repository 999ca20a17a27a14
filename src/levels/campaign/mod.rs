//! Stages, and the campaigns that they make up (see docs/campaign.md).

mod built_in;
#[cfg(test)]
mod fairness;
mod folder;
mod key;
#[cfg(test)]
mod puzzle_tests;
mod reader;
mod settings;
#[cfg(test)]
mod tests;

pub use folder::{Draft, stage_paths};
pub use key::{BUILT_IN, StageKey, is_id};
pub use reader::{is_stage, left_out_of_maze, marks};

use std::borrow::Borrow;
use std::cell::OnceCell;
use std::path::PathBuf;

use crate::game::{Named, Setup, Skill};
use crate::levels::maze::MazeFile;
use crate::text::{FileError, ParseError};

#[derive(Clone, Debug)]
pub struct Campaign {
    /// One word that names this campaign in a recording. For a folder it is a hash of the path.
    pub id: String,
    /// The `id` of each stage.
    pub ids: Vec<String>,
    /// What each stage's result is stored under, which is all that counting stars needs.
    pub keys: Vec<StageKey>,
    /// So many of the stages, from the first, are the way through the campaign. Those after them
    /// are puzzles beside the way, which stars open.
    pub way_length: usize,
    /// The file, if this is a single stage that its author is trying out.
    pub draft: Option<PathBuf>,
    /// The built-in stages are read when they are first needed, because most games need none.
    content: OnceCell<Content>,
}

#[derive(Clone, Debug, Default)]
struct Content {
    worlds: Vec<String>,
    stages: Vec<Stage>,
}

#[derive(Clone, Debug)]
pub struct Stage {
    /// One word that names this stage in a recording. It comes from the file's name.
    pub id: String,
    /// An index into `Campaign::worlds`.
    pub world: usize,
    /// Safe to print, as is `idea`.
    pub name: String,
    /// One line that is shown before the first move. It may be empty.
    pub idea: String,
    /// The most moves that earn two stars, and three. A draft may have `NO_TARGETS`.
    pub targets: [u64; 2],
    pub setup: Setup,
    /// The skill of the computer's snake, in a duel.
    pub rival: Option<Skill>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StageKind {
    Timed,
    Duel,
    Puzzle,
}

impl Named for StageKind {
    const NAMES: &'static [(&'static str, Self)] =
        &[("timed", Self::Timed), ("duel", Self::Duel), ("puzzle", Self::Puzzle)];
}

impl Stage {
    /// The most columns that the name of a stage or a world takes.
    pub const NAME_WIDTH: u16 = 18;
    pub const IDEA_WIDTH: u16 = 60;
    /// No clear meets these, and no `stars` line can give them.
    pub const NO_TARGETS: [u64; 2] = [0; 2];

    pub fn kind(&self) -> StageKind {
        match self.rival {
            Some(_) => StageKind::Duel,
            None if self.setup.rules.is_puzzle() => StageKind::Puzzle,
            None => StageKind::Timed,
        }
    }
}

/// The stars for clearing a stage that has these targets in so many moves. A duel can be won
/// without the door, but the third star cannot.
pub fn stars(targets: [u64; 2], moves: u64, has_missed_door: bool) -> u8 {
    let by_moves = 1 + targets.iter().filter(|&&target| moves <= target).count() as u8;
    if has_missed_door { by_moves.min(2) } else { by_moves }
}

/// The name of the computer's snake in a world's duels.
pub fn rival_name(world: usize) -> &'static str {
    const NAMES: [&str; 5] = ["Clover", "Comet", "Flint", "Echo", "Vesper"];
    NAMES[world % NAMES.len()]
}

impl Campaign {
    /// The names of the worlds, in order. Each has at least one stage.
    pub fn worlds(&self) -> &[String] {
        &self.content().worlds
    }

    /// The way through the campaign in order of play, and then the puzzles beside it. In each of
    /// the two parts, the stages of a world stand together. There is at least one stage.
    pub fn stages(&self) -> &[Stage] {
        &self.content().stages
    }

    /// The stars that must be earned in its world to open a puzzle beside the way. `None` for a
    /// stage on the way, which those before it open.
    pub fn stars_to_open(&self, index: usize) -> Option<u32> {
        Some(built_in::PUZZLES[index.checked_sub(self.way_length)?].0)
    }

    /// The place of each of a world's stages, its puzzles included.
    pub fn stages_in(&self, world: usize) -> impl Iterator<Item = usize> {
        (0..self.ids.len()).filter(move |&index| self.stages()[index].world == world)
    }

    fn content(&self) -> &Content {
        self.content.get_or_init(Content::built_in)
    }
}

impl Content {
    /// Reads stages in order of play. `first_world` names the world until a stage names another.
    fn from_files(
        first_world: &str,
        files: impl IntoIterator<Item = impl Borrow<MazeFile>>,
        read: fn(&MazeFile) -> Result<Stage, ParseError>,
    ) -> Result<Self, FileError> {
        let mut content = Self::default();
        for file in files {
            let file = file.borrow();
            let added = read(file).and_then(|stage| content.add(stage, file, first_world));
            added.map_err(|error| error.in_file(&file.path))?;
        }
        Ok(content)
    }

    fn add(&mut self, stage: Stage, file: &MazeFile, first_world: &str) -> Result<(), ParseError> {
        if self.stages.iter().any(|earlier| earlier.id == stage.id) {
            let cause = format!("an earlier file is also named '{}': rename one", stage.id);
            return Err(ParseError::new(cause));
        }
        if let Some(field) = file.header.get("world")
            && let Some(name) = file.header.text("world")
        {
            let is_same = |world: &String| world.to_lowercase() == name.to_lowercase();
            match self.worlds.iter().position(is_same) {
                None => self.worlds.push(name),
                Some(index) if index + 1 == self.worlds.len() => {}
                Some(_) => {
                    return Err(field.error(format!(
                        "the world {name} ended earlier: stages are played in the order of their \
                         file names"
                    )));
                }
            }
        } else if self.worlds.is_empty() {
            self.worlds.push(first_world.to_owned());
        }
        self.stages.push(Stage { world: self.worlds.len() - 1, ..stage });
        Ok(())
    }
}
