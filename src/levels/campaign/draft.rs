use std::path::PathBuf;

use super::content::Content;
use super::folder::load_files;
use super::reader::marks;
use super::stage::Stage;
use crate::levels::maze::MazeFile;
use crate::text::FileError;

/// A stage that its author wants checked. It needs no `stars` line.
pub struct Draft {
    pub path: PathBuf,
    pub stage: Stage,
    /// Sentences about what the author may not have meant.
    pub remarks: Vec<String>,
}

impl Draft {
    /// Reads the files as one campaign, so that a mistake in their order is found too.
    pub fn load_all(paths: &[PathBuf]) -> Result<Vec<Self>, FileError> {
        let files = load_files(paths)?;
        let stages = Content::from_files("", &files, Stage::read_draft)?.stages;
        let draft = |(file, stage): (MazeFile, Stage)| Self {
            remarks: file.drawing_remarks(&marks(&file), stage.setup.board.edges()),
            path: file.path,
            stage,
        };
        Ok(files.into_iter().zip(stages).map(draft).collect())
    }
}
