//! Stages, and the campaigns that they make up (see docs/campaign.md).

mod built_in;
mod content;
#[cfg(test)]
mod fairness;
mod folder;
mod key;
mod puzzle_reader;
#[cfg(test)]
mod puzzle_tests;
mod puzzles;
mod reader;
mod settings;
mod stage;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

pub use built_in::WORLDS;
use content::Content;
pub use folder::stage_paths;
pub use key::{BUILT_IN, DAILY_PUZZLE, StageKey, is_id};
pub use puzzles::{CHAPTERS, Chapter, Puzzle};
pub use reader::{is_stage, left_out_of_maze};
pub use stage::{Stage, StageKind, puzzle_targets, stars};

use crate::game::{Rival, Setup};
use crate::levels::maze::MazeFile;
use crate::text::{self, FileError, ParseError, fnv1a};

#[derive(Clone, Debug)]
pub struct Campaign {
    /// One word that names this campaign in a recording. For a folder it is a hash of the path.
    pub id: String,
    /// The `id` of each stage.
    pub ids: Vec<String>,
    /// What each stage's result is stored under, which is all that counting stars needs.
    pub keys: Vec<StageKey>,
    /// The file of each stage. The built-in campaign has none.
    pub paths: Vec<PathBuf>,
    /// Whether this is a single stage that its author is trying out.
    pub is_draft: bool,
    /// The built-in stages are read when they are first needed, because most games need none.
    content: OnceCell<Content>,
}

/// Gives the targets of a puzzle that has no `stars` line, unless that would take too long.
pub type FindTargets = fn(&Setup) -> Option<[u64; 2]>;

/// The name of the computer's snake in a world's duels.
pub fn rival_name(world: usize) -> &'static str {
    const NAMES: [&str; 5] = ["Clover", "Comet", "Flint", "Echo", "Vesper"];
    NAMES[world % NAMES.len()]
}

impl Campaign {
    pub fn built_in() -> Self {
        let ids = built_in::ids();
        Self {
            id: BUILT_IN.to_owned(),
            keys: ids.iter().cloned().map(StageKey::BuiltIn).collect(),
            ids,
            paths: Vec::new(),
            is_draft: false,
            content: OnceCell::new(),
        }
    }

    /// Reads a folder's stages in the order of their names, or one file as a draft.
    pub fn load(path: &Path, find_targets: FindTargets) -> Result<Self, FileError> {
        let paths = stage_paths(path)?;
        let files = folder::load_files(&paths)?;
        let canonical =
            path.canonicalize().map_err(|error| ParseError::from(error).in_file(path))?;
        let id = format!("{:016x}", fnv1a(canonical.as_os_str().as_bytes().iter().copied()));
        let name = canonical.file_name().unwrap_or(canonical.as_os_str()).to_string_lossy();
        let first_world = text::cropped(&text::excerpt(&name), Stage::NAME_WIDTH).to_owned();
        let is_draft = !path.is_dir();
        let read = |file: &MazeFile| read_own(file, is_draft, find_targets);
        let content = Content::from_files(&first_world, &files, read)?;
        let ids = content.stages.iter().map(|stage| stage.id.clone()).collect();
        let keys = content.stages.iter().map(own_key).collect();
        Ok(Self { id, ids, keys, paths, is_draft, content: content.into() })
    }

    /// Reads a stage's file again, if it has one. The stage stays in its world, and after a
    /// mistake in the file it stays as it was.
    pub fn read_again(&mut self, index: usize, find_targets: FindTargets) -> Result<(), FileError> {
        let (Some(path), Some(content)) = (self.paths.get(index), self.content.get_mut()) else {
            return Ok(());
        };
        let stage =
            MazeFile::load(path).and_then(|file| read_own(&file, self.is_draft, find_targets));
        let stage = stage.map_err(|error| error.in_file(path))?;
        self.keys[index] = own_key(&stage);
        content.stages[index] = Stage { world: content.stages[index].world, ..stage };
        Ok(())
    }

    /// What to tell the author of a draft. Whoever plays a whole campaign is told nothing.
    pub fn draft_remarks(&self) -> &[String] {
        if self.is_draft { &self.stages()[0].remarks } else { &[] }
    }

    /// The names of the worlds, in order. Each has at least one stage.
    pub fn worlds(&self) -> &[String] {
        &self.content().worlds
    }

    /// In order of play, so the stages of a world stand together. There is at least one.
    pub fn stages(&self) -> &[Stage] {
        &self.content().stages
    }

    /// The place of each of a world's stages.
    pub fn stages_in(&self, world: usize) -> impl Iterator<Item = usize> {
        (0..self.ids.len()).filter(move |&index| self.stages()[index].world == world)
    }

    fn content(&self) -> &Content {
        self.content.get_or_init(built_in::content)
    }
}

/// Reads a player's stage. Only a draft may be left without targets that it could have.
fn read_own(
    file: &MazeFile,
    is_draft: bool,
    find_targets: FindTargets,
) -> Result<Stage, ParseError> {
    let stage = Stage::read_draft(file)?;
    if stage.targets == Stage::NO_TARGETS
        && stage.kind() == StageKind::Puzzle
        && let Some(targets) = find_targets(&stage.setup)
    {
        return Ok(Stage { targets, ..stage });
    }
    if is_draft { Ok(stage) } else { stage.require_targets() }
}

fn own_key(stage: &Stage) -> StageKey {
    StageKey::own(&stage.setup, stage.rival.map(Rival::Computer))
}

/// A stage that its author wants checked. It needs no `stars` line.
pub struct Draft {
    pub path: PathBuf,
    pub stage: Stage,
}

impl Draft {
    /// Reads the files as one campaign, so that a mistake in their order is found too.
    pub fn load_all(paths: &[PathBuf]) -> Result<Vec<Self>, FileError> {
        let files = folder::load_files(paths)?;
        let stages = Content::from_files("", &files, Stage::read_draft)?.stages;
        Ok(files
            .into_iter()
            .zip(stages)
            .map(|(file, stage)| Self { path: file.path, stage })
            .collect())
    }
}
