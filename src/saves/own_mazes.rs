//! The mazes that the player keeps beside the config file.

use std::sync::Arc;

use super::store::{Store, files};
use crate::levels::maze::Maze;

impl Store {
    /// A file that is no maze gets a notice.
    pub fn own_mazes(&mut self) -> Vec<Arc<Maze>> {
        let Some(config) = self.config_file() else { return Vec::new() };
        let directory = config.with_file_name("mazes");
        let is_wanted = |name: &String| !name.starts_with('.') && !name.ends_with('~');
        let paths = files::names_in(&directory).into_iter().filter(is_wanted);
        let paths = paths.map(|name| directory.join(name)).filter(|path| path.is_file());
        let mut mazes = Vec::new();
        for path in paths {
            match Maze::load(&path) {
                Ok(maze) => mazes.push(Arc::new(maze)),
                Err(problem) => self.tell(problem.to_string(), problem),
            }
        }
        mazes
    }
}
