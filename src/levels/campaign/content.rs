//! Stages in order of play, sorted into their worlds.

use super::stage::Stage;
use crate::levels::maze::MazeFile;
use crate::text::{FileError, ParseError};

#[derive(Clone, Debug, Default)]
pub struct Content {
    pub worlds: Vec<String>,
    pub stages: Vec<Stage>,
}

impl Content {
    /// Reads stages in order of play. `first_world` names the world until a stage names another.
    pub fn from_files(
        first_world: &str,
        files: &[MazeFile],
        read: impl Fn(&MazeFile) -> Result<Stage, ParseError>,
    ) -> Result<Self, FileError> {
        let mut content = Self::default();
        for file in files {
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
