//! Stages, and the campaigns that they make up (see docs/campaign.md).

mod built_in;
#[cfg(test)]
mod fairness;
mod folder;
mod key;
mod reader;
mod settings;
#[cfg(test)]
mod tests;

pub use key::{BUILT_IN, StageKey, is_id};
pub use reader::{is_stage, marks};

use std::cell::OnceCell;

use crate::game::{Setup, Skill};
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
    /// The most moves that earn two stars, and three.
    pub targets: [u64; 2],
    pub setup: Setup,
    /// The skill of the computer's snake, in a duel.
    pub rival: Option<Skill>,
}

impl Stage {
    /// The most columns that the name of a stage or a world takes.
    pub const NAME_WIDTH: u16 = 18;
    pub const IDEA_WIDTH: u16 = 60;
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

    /// In order of play, so the stages of a world stand together. There is at least one.
    pub fn stages(&self) -> &[Stage] {
        &self.content().stages
    }

    fn content(&self) -> &Content {
        self.content.get_or_init(Content::built_in)
    }
}

impl Content {
    /// Reads stages in order of play. `first_world` names the world until a stage names another.
    fn from_files(
        first_world: &str,
        files: impl IntoIterator<Item = MazeFile>,
    ) -> Result<Self, FileError> {
        let mut content = Self::default();
        for file in files {
            content.add(&file, first_world).map_err(|error| error.in_file(&file.path))?;
        }
        Ok(content)
    }

    fn add(&mut self, file: &MazeFile, first_world: &str) -> Result<(), ParseError> {
        let stage = Stage::read(file)?;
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
