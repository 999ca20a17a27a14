//! One reader for bare grids and for nSnake's level files.

use std::path::Path;

use super::Maze;
use crate::game::{Board, Edges, Point, Size};
use crate::text::{self, ParseError};

type Line<'a> = (usize, &'a str);

pub fn read(text: &str, path: &Path) -> Result<Maze, ParseError> {
    let lines: Vec<Line> = text::numbered_lines(text).collect();
    let (grid, outside) = split(&lines)?;
    let field = |wanted: &str| {
        let mut fields = outside.iter().filter_map(|(_, line)| line.split_once('='));
        let (_, value) = fields.find(|(key, _)| key.trim().eq_ignore_ascii_case(wanted))?;
        Some(text::excerpt(text::unquoted(value.trim()))).filter(|value| !value.is_empty())
    };
    let rows = rows(grid)?;
    let size = inner_size(&rows)?;
    let (head, head_line) = head(&rows, size)?;
    let is_wall = |cell: Point| rows[usize::from(cell.y) + 1].cells[usize::from(cell.x) + 1] == '#';
    let file_name = || text::excerpt(&path.file_stem().unwrap_or_default().to_string_lossy());
    Ok(Maze {
        name: field("name").unwrap_or_else(file_name),
        about: ["author", "date", "comment"].into_iter().filter_map(field).collect(),
        head,
        origin: Some((path.to_owned(), head_line)),
        board: Board::new(size, Edges::Walls, is_wall),
    })
}

/// The lines of the grid, and those around it.
fn split<'a>(lines: &'a [Line<'a>]) -> Result<(&'a [Line<'a>], Vec<Line<'a>>), ParseError> {
    let find = |word: &str, from: usize| {
        let before_comment = |line: &'a str| line.split([';', '#']).next().unwrap_or(line).trim();
        (from..lines.len()).find(|&index| before_comment(lines[index].1).eq_ignore_ascii_case(word))
    };
    let error = |index: usize, cause| Err(ParseError::at(lines[index].0, cause));
    let Some(start) = find("start", 0) else {
        return find("end", 0).map_or(Ok((lines, Vec::new())), |end| {
            error(end, "'end' has no line 'start' before it")
        });
    };
    match (find("end", start), find("start", start + 1)) {
        (_, Some(second)) => error(second, "a second 'start': a file holds one maze"),
        (None, _) => error(start, "'start' has no line 'end' after it"),
        (Some(end), _) => Ok((&lines[start + 1..end], [&lines[..start], &lines[end..]].concat())),
    }
}

struct Row {
    line: usize,
    cells: Vec<char>,
}

/// The drawing without the blank space around it, checked to be a rectangle.
fn rows(grid: &[Line]) -> Result<Vec<Row>, ParseError> {
    let is_drawn = |(_, line): &Line| !line.trim().is_empty();
    let (Some(first), Some(last)) =
        (grid.iter().position(is_drawn), grid.iter().rposition(is_drawn))
    else {
        return Err(ParseError::at(1, "no maze: draw one with # for walls and @ for the head"));
    };
    let grid = &grid[first..=last];
    let drawn = || grid.iter().filter(|line| is_drawn(line)).map(|(_, line)| line.chars());
    let is_space = |c: &char| c.is_whitespace();
    let indent = drawn().map(|line| line.take_while(is_space).count()).min().unwrap_or(0);
    let margin = drawn().map(|line| line.rev().take_while(is_space).count()).min().unwrap_or(0);
    let ink = |line: &str| line.trim_end().chars().count().saturating_sub(indent);
    // Two of three rows outvote the third, so that an odd first row gets the blame.
    let [top, middle, bottom] = [0, grid.len() / 2, grid.len() - 1].map(|row| ink(grid[row].1));
    let width = if middle == bottom { bottom } else { top };
    let row = |&(number, line): &Line| {
        let cells: Vec<char> = line.chars().skip(indent).take(width.max(ink(line))).collect();
        // Spaces that end exactly at the border are a gap in it, not a short row.
        let has_gap = ink(line) < width && line.chars().count() == indent + width + margin;
        if cells.contains(&'\t') {
            Err(ParseError::at(number, "a tab in the grid has no certain width: use spaces"))
        } else if ink(line) != width && !has_gap {
            Err(ParseError::at(
                number,
                format!("ragged rows: this one is {} wide, the others {width}", ink(line)),
            ))
        } else {
            Ok(Row { line: number, cells })
        }
    };
    grid.iter().map(row).collect()
}

fn inner_size(rows: &[Row]) -> Result<Size, ParseError> {
    let (width, height) = (rows[0].cells.len().saturating_sub(2), rows.len().saturating_sub(2));
    let max = usize::from(Board::MAX_SIDE);
    if width == 0 || height == 0 {
        Err(ParseError::at(
            rows[0].line,
            "no room to move: the outer ring is the border, and nothing is inside it",
        ))
    } else if width > max || height > max {
        Err(ParseError::at(
            rows[0].line,
            format!("the maze is {width}x{height}; the most is {max}x{max}"),
        ))
    } else {
        Ok(Size::new(width as u16, height as u16))
    }
}

/// The head's cell and its line in the file.
fn head(rows: &[Row], size: Size) -> Result<(Point, usize), ParseError> {
    let mut heads = (0u16..).zip(rows).flat_map(|(y, row)| {
        let marked = (0u16..).zip(&row.cells).filter(|(_, cell)| **cell == '@');
        marked.map(move |(x, _)| (Point::new(x.wrapping_sub(1), y.wrapping_sub(1)), row.line))
    });
    match (heads.next(), heads.next()) {
        (None, _) => Err(ParseError::at(rows[0].line, "no head: mark the start with @")),
        (Some((_, first)), Some((_, line))) => {
            Err(ParseError::at(line, format!("two heads: there is already an @ on line {first}")))
        }
        (Some((head, line)), None) if size.contains(head) => Ok((head, line)),
        (Some((_, line)), None) => {
            Err(ParseError::at(line, "the head is on the border: move the @ inside"))
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::testing::{points, seeded};
    use crate::game::{Direction, Start};

    const GRID: &str = "######\n#@ # #\n#.  ##\n######\n";

    fn parse(text: &str) -> Result<Maze, ParseError> {
        read(text, Path::new("dir/cave.txt"))
    }

    #[test]
    fn a_maze_is_the_same_however_it_was_saved() {
        let each_line = |form: &str| GRID.lines().map(|line| form.replace('_', line)).collect();
        let forms: [String; 9] = [
            GRID.into(),
            GRID.trim_end().into(),
            format!("\n  \n{GRID}\n\n"),
            each_line("_  \t\n"),
            each_line("   _\n"),
            each_line("\t_\n"),
            GRID.replace("#@ # #", " @ #  "),
            GRID.replace("######", "+----+"),
            format!("; a\n# b\nx = 1\n  START \n\n{GRID}End ; c\n# d\n; name = no\n"),
        ];
        for form in forms {
            let maze = parse(&form).unwrap();
            assert_eq!(
                (&*maze.name, maze.board.size(), maze.head),
                ("cave", Size::new(4, 2), Point::new(0, 0))
            );
            assert_eq!(maze.board.walls().collect::<Vec<_>>(), points(&[(2, 0), (3, 1)]), "{form}");
        }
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
            maze.board(Edges::Walls).unwrap_err(),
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
