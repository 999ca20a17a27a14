//! Mazes: read from text, built in, or generated.

mod built_in;
mod drawing;
mod generator;
mod portals;
mod reader;
mod remarks;
mod rows;
#[cfg(test)]
mod tests;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

pub use drawing::Place;
pub use reader::{Header, MazeFile};

use super::error::SetupError;
use crate::game::{Board, Edges, Point, Size};
use crate::text::{self, FileError, ParseError};

/// Walls, perhaps portals, and a place to start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    /// Safe to print, as is `about`.
    pub name: String,
    /// Author, date and comment, as far as there are any.
    pub about: Vec<String>,
    pub head: Point,
    /// The keys in its file's header that a maze has no use for.
    pub ignored_keys: Vec<String>,
    /// The file, and the line of it on which the head is drawn.
    origin: Option<(PathBuf, usize)>,
    board: Board,
}

impl Maze {
    /// Whether a word that is no maze's name was meant as a file, and not as a mistyped name.
    pub fn is_file_name(word: &OsStr) -> bool {
        Path::new(word).exists() || word.to_string_lossy().contains(['/', '.'])
    }

    pub fn load(path: &Path) -> Result<Self, FileError> {
        let maze = MazeFile::load(path).and_then(|file| Self::read(&file));
        maze.map_err(|error| error.in_file(path))
    }

    pub fn read(file: &MazeFile) -> Result<Self, ParseError> {
        let walls = Board::new(file.drawing.size(), Edges::Walls, |at| file.drawing.is_wall(at));
        let board = file.add_portals(walls)?;
        let head = file.head(&board)?;
        let stem = || text::excerpt(&file.path.file_stem().unwrap_or_default().to_string_lossy());
        let about = ["author", "date", "comment"].into_iter();
        Ok(Self {
            name: file.header.text("name").unwrap_or_else(stem),
            about: about.filter_map(|key| file.header.text(key)).collect(),
            head: head.cell,
            ignored_keys: file.ignored_fields().map(|field| field.key.clone()).collect(),
            origin: Some((file.path.clone(), head.line)),
            board,
        })
    }

    /// A maze of 2x2 blocks. If its floor is connected, a snake can always fill it: walk round
    /// any spanning tree of the blocks. A row or column left over by an odd side becomes wall.
    fn from_blocks(name: &str, size: Size, start: Point, is_wall: impl Fn(Point) -> bool) -> Self {
        let blocks = Size::new(size.width / 2, size.height / 2);
        let board = Board::new(size, Edges::Walls, |cell| {
            let block = Point::new(cell.x / 2, cell.y / 2);
            !blocks.contains(block) || is_wall(block)
        });
        let head = Point::new(start.x * 2 + 1, start.y * 2);
        Self {
            name: name.to_owned(),
            about: Vec::new(),
            head,
            ignored_keys: Vec::new(),
            origin: None,
            board,
        }
    }

    pub fn path(&self) -> Option<&Path> {
        self.origin.as_ref().map(|(path, _)| path.as_path())
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    pub fn portals(&self) -> &[[Point; 2]] {
        self.board.portals()
    }

    /// Fails where these edges leave the head shut in.
    pub fn board(&self, edges: Edges) -> Result<Board, SetupError> {
        let board = Board::new(self.board.size(), edges, |cell| self.board.is_wall(cell))
            .with_portals(self.portals().iter().copied());
        match &self.origin {
            Some((path, line)) if board.exits(self.head).next().is_none() => {
                let error = ParseError::at(*line, "the head has no room to move");
                Err(SetupError::Maze(error.in_file(path)))
            }
            _ => Ok(board),
        }
    }
}
