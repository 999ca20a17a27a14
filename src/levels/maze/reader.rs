//! One reader for bare drawings, nSnake's level files and stages.

use std::path::{Path, PathBuf};

use super::drawing::{BlankRows, Drawing, HEAD, Line, Place};
use super::{Header, Maze};
use crate::game::{Board, Edges};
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

    pub fn maze(&self) -> Result<Maze, ParseError> {
        let walls = Board::new(self.drawing.size(), Edges::Walls, |at| self.drawing.is_wall(at));
        let board = self.add_portals(walls)?;
        let head = self.head(&board)?;
        let stem = || text::excerpt(&self.path.file_stem().unwrap_or_default().to_string_lossy());
        let about = ["author", "date", "comment"].into_iter();
        Ok(Maze {
            name: self.header.text("name").unwrap_or_else(stem),
            about: about.filter_map(|key| self.header.text(key)).collect(),
            head: head.cell,
            ignored_keys: self.ignored_fields().map(|field| field.key.clone()).collect(),
            origin: Some((self.path.clone(), head.line)),
            board,
        })
    }

    /// The `key = value` lines that a maze has no use for.
    pub(super) fn ignored_fields(&self) -> impl Iterator<Item = &Field> {
        let unused = self.header.fields.iter().filter(|field| !Self::KEYS.contains(&&*field.key));
        unused.filter(|field| field.value.is_some())
    }

    pub fn has_head(&self) -> bool {
        self.drawing.marks().any(|mark| mark.character == HEAD)
    }

    /// The error for a drawing that needs an `@` and has none.
    pub fn no_head(&self) -> ParseError {
        ParseError::at(self.drawing.first_line(), "no head: mark the start with @")
    }

    fn head(&self, board: &Board) -> Result<Place, ParseError> {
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::testing::{points, seeded};
    use crate::game::{Direction, Point, Size, Start};

    const GRID: &str = "######\n#@ # #\n#.  ##\n######\n";

    fn parse(text: &str) -> Result<Maze, ParseError> {
        MazeFile::parse(text, Path::new("dir/cave.txt"))?.maze()
    }

    #[test]
    fn a_maze_is_the_same_however_it_was_saved() {
        let each_line =
            |form: &str| -> String { GRID.lines().map(|line| form.replace('_', line)).collect() };
        let forms: [String; 14] = [
            GRID.into(),
            GRID.trim_end().into(),
            format!("\n  \n{GRID}\n\n"),
            each_line("_  \t\n"),
            each_line("   _\n"),
            each_line("\t_\n"),
            GRID.replace("#@ # #", " @ #  "),
            GRID.replace("######", "+----+"),
            "┏━━━━┓\n┃@ ━ ┃\n┃.  ╋┫\n┗━━━━┛".into(),
            GRID.replace('#', "█").replace('.', "░"),
            each_line("\u{feff}_\u{200b}\n").replace(' ', "\u{a0}"),
            format!("start\n{}end", each_line("_\n\n")),
            format!("start\n{}end", each_line("_\n\t \n").replace('@', " ")),
            format!("; a\n# b\nx = 1\n  START \n\n{GRID}End ; c\n# d\n; name = no\n"),
        ];
        for form in forms {
            let maze = parse(&text::decode(form.as_bytes())).unwrap();
            assert_eq!(
                (&*maze.name, maze.board.size(), maze.head),
                ("cave", Size::new(4, 2), Point::new(0, 0))
            );
            assert_eq!(maze.board.walls().collect::<Vec<_>>(), points(&[(2, 0), (3, 1)]), "{form}");
        }
    }

    #[test]
    fn a_level_without_a_head_starts_on_the_first_floor_with_room() {
        let maze = parse("start\n#####\n# # #\n##  #\n#####\nend").unwrap();
        assert_eq!(maze.head, Point::new(2, 0));
    }

    #[test]
    fn spaces_as_wide_as_the_level_are_a_row_with_gaps_in_its_border() {
        let maze = parse("start\n####\n#@ #\n    \n####\nend").unwrap();
        assert_eq!(maze.board.size(), Size::new(2, 2));
    }

    #[test]
    fn fields_are_read_as_plain_text() {
        let maze =
            parse(&format!("Name = 迷路\x1b[2J #1\nstart\n{GRID}end\nauthor=A = B")).unwrap();
        assert_eq!((&*maze.name, maze.about), ("迷路?[2J #1", vec!["A = B".to_owned()]));
    }

    #[test]
    fn what_is_ambiguous_is_refused_with_its_line() {
        let cases = [
            ("#####\n#@ #\n#  #\n####", 1, "ragged"),
            ("####  \n#@ #  \n# #  \n####  ", 3, "ragged"),
            ("####\n#@ #\n\n####", 3, "ragged"),
            ("####\n#@\t#\n####", 2, "tab"),
            ("####\n#@ #\n# @#\n####", 3, "two heads"),
            ("####\n#  #\n####", 1, "no head"),
            ("####\n@  #\n####", 2, "on the border"),
            ("##\n#@", 1, "no room"),
            ("\nstart\n###", 2, "no line 'end'"),
            ("###\nend", 2, "no line 'start'"),
            ("start\nend\nstart", 3, "second"),
            ("", 1, "no maze"),
            ("start\n####\n####\n####\nend", 2, "no head"),
            ("\nname = x\n####\n#@ #\n####", 2, "needs a line 'start'"),
            (&"#@#\n".repeat(515), 1, "the most is 512x512"),
        ];
        for (text, line, cause) in cases {
            let error = parse(text).unwrap_err();
            assert!(error.line == Some(line) && error.cause.contains(cause), "{text:?}: {error}");
        }
    }

    #[test]
    fn a_head_that_is_shut_in_needs_wrap_and_heads_for_the_way_out() {
        let maze = parse("#####\n#@# #\n#####").unwrap();
        assert_eq!(
            maze.board(Edges::Walls).unwrap_err().to_string(),
            "dir/cave.txt:2: the head has no room to move"
        );
        let start = Start::coiled(&maze.board(Edges::Wrap).unwrap(), maze.head, 3);
        assert_eq!(start.heading, Direction::Left);
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn damage_gives_a_sound_maze_or_an_error_with_a_line(
            edits in prop::collection::vec((0..40usize, prop::sample::select(&b"#@ \t\n\r\0\xffs"[..])), 1..5),
        ) {
            let mut bytes = format!("start\n{GRID}end\nname=x").into_bytes();
            edits.into_iter().for_each(|(at, byte)| bytes[at] = byte);
            match parse(&text::decode(&bytes)) {
                Ok(maze) => prop_assert!(maze.board.size().contains(maze.head) && !maze.board.is_wall(maze.head)),
                Err(error) => prop_assert!(error.line.is_some()),
            }
        }
    }
}
