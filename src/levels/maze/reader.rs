//! One reader for bare drawings, nSnake's level files and stages.

use std::path::{Path, PathBuf};

use super::drawing::{Drawing, Place};
use super::rows::{BlankRows, HEAD, Line};
use crate::game::Board;
use crate::text::{self, Field, ParseError};

/// A file that has been split into its drawing and the lines around it.
#[derive(Clone, Debug)]
pub struct MazeFile {
    pub path: PathBuf,
    pub header: Header,
    pub drawing: Drawing,
    /// Whether the drawing stands between `start` and `end`, as in nSnake's levels.
    is_level: bool,
}

/// The `key = value` lines around a maze's drawing.
#[derive(Clone, Debug)]
pub struct Header {
    pub fields: Vec<Field>,
}

impl Header {
    fn parse<'a>(lines: impl Iterator<Item = &'a (usize, &'a str)>) -> Self {
        Self {
            fields: lines.filter_map(|&(line, text)| Field::parse(line, text, &['='])).collect(),
        }
    }

    /// The first line that gives this key a value.
    pub fn get(&self, key: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.key == key && field.value.is_some())
    }

    /// A value that is meant for people, made safe to print. An empty one counts as missing.
    pub fn text(&self, key: &str) -> Option<String> {
        self.get(key).map(|field| text::excerpt(field.text())).filter(|text| !text.is_empty())
    }
}

impl MazeFile {
    pub const LIMIT_MIB: u64 = 2;
    /// The header keys that every maze may have.
    pub const KEYS: [&str; 5] = ["name", "author", "date", "comment", "portals"];

    pub fn load(path: &Path) -> Result<Self, ParseError> {
        Self::parse(&text::read(path, Self::LIMIT_MIB)?, path)
    }

    pub fn parse(text: &str, path: &Path) -> Result<Self, ParseError> {
        let lines: Vec<Line> = text::numbered_lines(text).collect();
        let bounds = start_and_end(&lines)?;
        let (header, drawing) = match bounds {
            Some((start, end)) => (
                Header::parse(lines[..start].iter().chain(&lines[end + 1..])),
                Drawing::parse(&lines[start + 1..end], BlankRows::Skip)?,
            ),
            None => (Header::parse([].iter()), bare_drawing(&lines)?),
        };
        Ok(Self { path: path.to_owned(), header, drawing, is_level: bounds.is_some() })
    }

    /// The `key = value` lines that a maze has no use for.
    pub(super) fn ignored_fields(&self) -> impl Iterator<Item = &Field> {
        let unused = self.header.fields.iter().filter(|field| !Self::KEYS.contains(&&*field.key));
        unused.filter(|field| field.value.is_some())
    }

    pub fn has_head(&self) -> bool {
        self.drawing.rows().has_head()
    }

    /// The error for a drawing that needs an `@` and has none.
    pub fn no_head(&self) -> ParseError {
        ParseError::at(self.drawing.first_line(), "no head: mark the start with @")
    }

    pub(super) fn head(&self, board: &Board) -> Result<Place, ParseError> {
        let mut heads = self.drawing.marks().filter(|mark| mark.character == HEAD);
        match (heads.next(), heads.next()) {
            (None, _) => self.default_head(board).ok_or_else(|| self.no_head()),
            (Some(first), Some(second)) => Err(ParseError::at(
                second.line,
                format!("two heads: there is already an @ on line {}", first.line),
            )),
            (Some(head), None) => head
                .cell
                .map(|cell| Place { cell, line: head.line })
                .ok_or(ParseError::at(head.line, "the head is on the border: move the @ inside")),
        }
    }

    /// nSnake starts a level without an `@` at the top left. We take the first floor cell that
    /// has floor beside it, in case that corner is a wall.
    fn default_head(&self, board: &Board) -> Option<Place> {
        let is_floor = |cell| !board.is_wall(cell) && board.partner(cell).is_none();
        let can_start = |&cell: &_| is_floor(cell) && board.exits(cell).next().is_some();
        let cell = board.size().points().find(can_start).filter(|_| self.is_level)?;
        Some(Place { cell, line: self.drawing.line_of(cell) })
    }
}

/// The indices of the lines `start` and `end`, if the file has them.
fn start_and_end(lines: &[Line]) -> Result<Option<(usize, usize)>, ParseError> {
    let find = |word: &str, from: usize| {
        (from..lines.len()).find(|&index| {
            let before_comment = lines[index].1.split([';', '#']).next().unwrap_or_default();
            before_comment.trim().eq_ignore_ascii_case(word)
        })
    };
    let error = |index: usize, cause| Err(ParseError::at(lines[index].0, cause));
    let Some(start) = find("start", 0) else {
        return find("end", 0)
            .map_or(Ok(None), |end| error(end, "'end' has no line 'start' before it"));
    };
    match (find("end", start), find("start", start + 1)) {
        (_, Some(second)) => error(second, "a second 'start': a file holds one maze"),
        (None, _) => error(start, "'start' has no line 'end' after it"),
        (Some(end), _) => Ok(Some((start, end))),
    }
}

/// A file that is all drawing. If it fails and has a header line, that is the likelier mistake.
fn bare_drawing(lines: &[Line]) -> Result<Drawing, ParseError> {
    Drawing::parse(lines, BlankRows::Refuse).map_err(|error| {
        let is_key = |key: &str| key.trim().chars().all(char::is_alphabetic) && key.trim() != "";
        match lines
            .iter()
            .find(|(_, line)| line.split_once('=').is_some_and(|(key, _)| is_key(key)))
        {
            Some(&(line, _)) => ParseError::at(
                line,
                "a file with header lines needs a line 'start' above its drawing and 'end' below",
            ),
            None => error,
        }
    })
}
