//! Turns the lines of a drawing into a rectangle of characters, and says which of them are walls.

use crate::game::{Board, Size};
use crate::text::ParseError;

pub const HEAD: char = '@';
/// People draw floor with this, so it is never a wall.
const LIGHT_SHADE: char = '\u{2591}';
const ASCII_LINES: [char; 3] = ['-', '|', '+'];

/// A line of a file, with its number.
pub type Line<'a> = (usize, &'a str);

/// Whether a character is a wall in every drawing: `#`, a box-drawing line, or a solid block.
fn is_wall(character: char) -> bool {
    matches!(character, '#' | '＃' | '\u{2500}'..='\u{259f}' | '■' | '⬛' | '🧱')
        && character != LIGHT_SHADE
}

/// Whether a character is one of the two usual ways to draw floor.
pub fn is_plain_floor(character: char) -> bool {
    matches!(character, ' ' | '.')
}

/// Whether a character has no meaning until a header line gives it one.
pub fn can_be_mark(character: char) -> bool {
    !is_wall(character) && !is_plain_floor(character) && character != HEAD
}

/// What to do about a blank line between two rows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BlankRows {
    Refuse,
    Skip,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub line: usize,
    pub characters: Vec<char>,
}

/// A drawing without the blank space around it. Its rows are equally wide.
#[derive(Clone, Debug)]
pub struct Rows {
    pub all: Vec<Row>,
    /// What the border is drawn with, if that is none of the usual walls.
    own_walls: Vec<char>,
}

impl Rows {
    /// Accepts a rectangle, or a room whose outline is closed. Short rows are filled with spaces.
    pub fn parse(lines: &[Line], blank_rows: BlankRows) -> Result<Self, ParseError> {
        let (all, width) = rows_and_usual_width(lines, blank_rows)?;
        let mut rows = Self { own_walls: own_walls(&all), all };
        let ragged = rows.all.iter().filter(|row| row.characters.len() != width);
        let ragged: Vec<(usize, usize)> =
            ragged.map(|row| (row.line, row.characters.len())).collect();
        let Some(&(first_line, own_width)) = ragged.first() else { return Ok(rows) };
        rows.inner_size()?;
        let widest = rows.width();
        let ends: Vec<usize> = rows.all.iter().map(drawn_width).collect();
        rows.all.iter_mut().for_each(|row| row.characters.resize(widest, ' '));
        let mut leaks = rows.room().into_iter().filter(|&(x, y)| x >= ends[y]).map(|(_, y)| y);
        let open_row = ends.iter().position(|&end| end == 0).or(leaks.next());
        match open_row {
            None if rows.has_head() => Ok(rows),
            None if ragged.len() > 1 => Err(ParseError::at(
                first_line,
                "ragged rows: a room that is drawn by its outline needs an @ inside",
            )),
            // With one row out of line, a rectangle was meant.
            Some(row) if ragged.len() > 1 => Err(ParseError::at(
                rows.all[row].line,
                "ragged rows: this one is short, and leaves the room open: close it with a wall",
            )),
            _ => Err(ParseError::at(
                first_line,
                format!("ragged rows: this one is {own_width} wide, the others {width}"),
            )),
        }
    }

    fn width(&self) -> usize {
        self.all.iter().map(|row| row.characters.len()).max().unwrap_or(0)
    }

    pub fn inner_size(&self) -> Result<Size, ParseError> {
        let width = self.width().saturating_sub(2);
        let height = self.all.len().saturating_sub(2);
        let max = usize::from(Board::MAX_SIDE);
        let error = |cause: &str| Err(ParseError::at(self.all[0].line, cause));
        if width == 0 || height == 0 {
            error("no room to move: the outer ring is the border, and nothing is inside it")
        } else if width > max || height > max {
            error(&format!("the maze is {width}x{height}; the most is {max}x{max}"))
        } else {
            Ok(Size::new(width as u16, height as u16))
        }
    }

    pub fn draws_wall(&self, character: char) -> bool {
        is_wall(character) || self.own_walls.contains(&character)
    }

    pub fn has_head(&self) -> bool {
        self.all.iter().any(|row| row.characters.contains(&HEAD))
    }

    /// Whether walls keep the head and all else that is drawn from the outer ring.
    pub fn is_enclosed(&self) -> bool {
        let (right, bottom) = (self.width() - 1, self.all.len() - 1);
        let is_inside = |(x, y)| (1..right).contains(&x) && (1..bottom).contains(&y);
        self.has_head() && self.room().into_iter().all(is_inside)
    }

    /// The column and row of whatever is drawn and is no wall, and then of the spaces that are
    /// joined to those, nearest first.
    fn room(&self) -> Vec<(usize, usize)> {
        let mut unvisited: Vec<Vec<bool>> = Vec::new();
        let mut room = Vec::new();
        for (y, Row { characters, .. }) in self.all.iter().enumerate() {
            unvisited.push(characters.iter().map(|c| c.is_whitespace()).collect());
            let is_drawn = |&x: &usize| !unvisited[y][x] && !self.draws_wall(characters[x]);
            room.extend((0..characters.len()).filter(is_drawn).map(|x| (x, y)));
        }
        let mut visited = 0;
        while let Some(&(x, y)) = room.get(visited) {
            for (x, y) in [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))] {
                let cell = unvisited.get_mut(y).and_then(|row| row.get_mut(x));
                if cell.is_some_and(std::mem::take) {
                    room.push((x, y));
                }
            }
            visited += 1;
        }
        room
    }
}

fn drawn_width(row: &Row) -> usize {
    row.characters.iter().rposition(|c| !c.is_whitespace()).map_or(0, |last| last + 1)
}

/// The rows as they are typed, less their indentation, and the width that a rectangle would have.
fn rows_and_usual_width(
    lines: &[Line],
    blank_rows: BlankRows,
) -> Result<(Vec<Row>, usize), ParseError> {
    let is_drawn = |(_, line): &Line| !line.trim().is_empty();
    let (Some(first), Some(last)) =
        (lines.iter().position(is_drawn), lines.iter().rposition(is_drawn))
    else {
        return Err(ParseError::at(1, "no maze: draw one with # for walls and @ for the head"));
    };
    let lines = &lines[first..=last];
    let drawn = || lines.iter().filter(|line| is_drawn(line)).map(|(_, line)| line.chars());
    let is_space = |c: &char| c.is_whitespace();
    let indent = drawn().map(|line| line.take_while(is_space).count()).min().unwrap_or(0);
    let margin = drawn().map(|line| line.rev().take_while(is_space).count()).min().unwrap_or(0);
    let width_of = |line: &str| line.trim_end().chars().count().saturating_sub(indent);
    // Three rows vote on the width, so that a mistake in the first row is reported there.
    let [top, middle, bottom] =
        [0, lines.len() / 2, lines.len() - 1].map(|row| width_of(lines[row].1));
    let width = if middle == bottom { bottom } else { top };

    let mut rows = Vec::new();
    for &(number, line) in lines {
        let own_width = width_of(line);
        // Spaces that end exactly at the border are a gap in it, not a short row.
        let has_gap = own_width < width && line.chars().count() == indent + width + margin;
        let kept = if has_gap { width } else { own_width };
        let characters: Vec<char> = line.chars().skip(indent).take(kept).collect();
        let has_tab = characters.contains(&'\t');
        if own_width == 0 && blank_rows == BlankRows::Skip && (has_tab || !has_gap) {
            continue;
        } else if has_tab {
            let cause = "a tab in the grid has no certain width: use spaces";
            return Err(ParseError::at(number, cause));
        }
        rows.push(Row { line: number, characters });
    }
    Ok((rows, width))
}

/// The characters that are walls because the top and the bottom row are drawn with them.
fn own_walls(rows: &[Row]) -> Vec<char> {
    let mut border = [&rows[0].characters[..], &rows[rows.len() - 1].characters].concat();
    if border.iter().copied().any(is_wall) {
        return Vec::new();
    }
    border.retain(|c| !c.is_whitespace());
    border.sort_unstable();
    match border.chunk_by(|a, b| a == b).max_by_key(|run| run.len()).map(|run| run[0]) {
        Some(line) if ASCII_LINES.contains(&line) => {
            // A line that the border lacks may mark a door, an apple or a portal.
            let sides = rows.iter().flat_map(|row| [row.characters.first(), row.characters.last()]);
            border.extend(sides.flatten());
            ASCII_LINES.into_iter().filter(|line| border.contains(line)).collect()
        }
        Some(other) if can_be_mark(other) && other != LIGHT_SHADE => vec![other],
        _ => Vec::new(),
    }
}
