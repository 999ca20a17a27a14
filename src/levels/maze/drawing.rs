//! The rectangle of characters that shows a maze. Its outer ring is the border.

use crate::game::{Board, Point, Size};
use crate::text::{self, Field, ParseError};

pub const HEAD: char = '@';

/// A line of a file, with its number.
pub type Line<'a> = (usize, &'a str);

/// Whether a character draws a wall: `#`, a box-drawing line, or a solid block.
pub fn is_wall(character: char) -> bool {
    // The light shade, U+2591, is left out because people draw floor with it.
    matches!(
        character,
        '#' | '＃' | '\u{2500}'..='\u{2590}' | '\u{2592}'..='\u{259f}' | '■' | '⬛' | '🧱'
    )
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

/// One character of the drawing.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub character: char,
    pub line: usize,
    /// `None` on the border.
    pub cell: Option<Point>,
}

/// Where a character stands inside the border, and on which line of the file.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub cell: Point,
    pub line: usize,
}

#[derive(Clone, Debug)]
struct Row {
    line: usize,
    characters: Vec<char>,
}

#[derive(Clone, Debug)]
pub struct Drawing {
    rows: Vec<Row>,
    size: Size,
}

impl Drawing {
    pub(super) fn parse(lines: &[Line], blank_rows: BlankRows) -> Result<Self, ParseError> {
        let rows = rows(lines, blank_rows)?;
        Ok(Self { size: inner_size(&rows)?, rows })
    }

    /// The size inside the border.
    pub fn size(&self) -> Size {
        self.size
    }

    pub fn first_line(&self) -> usize {
        self.rows[0].line
    }

    /// The line of the file on which a cell is drawn.
    pub fn line_of(&self, cell: Point) -> usize {
        self.rows[usize::from(cell.y) + 1].line
    }

    pub fn is_wall(&self, cell: Point) -> bool {
        is_wall(self.rows[usize::from(cell.y) + 1].characters[usize::from(cell.x) + 1])
    }

    /// Every character, border included, in reading order.
    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        (0u16..).zip(&self.rows).flat_map(move |(y, row)| {
            (0u16..).zip(&row.characters).map(move |(x, &character)| {
                let cell = Point::new(x, y).shifted((-1, -1));
                Mark { character, line: row.line, cell: cell.filter(|&at| self.size.contains(at)) }
            })
        })
    }

    /// The places of a character that the header line `field` names. It must stand exactly `N`
    /// times inside the border.
    pub fn places<const N: usize>(
        &self,
        word: &str,
        field: &Field,
    ) -> Result<[Place; N], ParseError> {
        let times = if N == 1 { "once" } else { "twice" };
        let places = self.places_up_to(N, word, field, &format!("it must be drawn {times}"))?;
        places.try_into().map_err(|found: Vec<Place>| match found.first() {
            Some(only) => ParseError::at(only.line, format!("this '{word}' has no partner")),
            None => field.error(format!("the drawing has no '{word}': draw it {times}")),
        })
    }

    /// Like `places`, for a character that may stand up to `most` times. `limit` says so in words.
    pub fn places_up_to(
        &self,
        most: usize,
        word: &str,
        field: &Field,
        limit: &str,
    ) -> Result<Vec<Place>, ParseError> {
        let character = word.parse().ok().filter(|&c| can_be_mark(c)).ok_or_else(|| {
            let word = text::excerpt(word);
            field.error(format!("'{word}' cannot be a mark: use a single letter or digit"))
        })?;
        let mut places = Vec::new();
        for mark in self.marks().filter(|mark| mark.character == character) {
            let error = |cause| Err(ParseError::at(mark.line, cause));
            match mark.cell {
                None => return error(format!("'{character}' is on the border: move it inside")),
                Some(_) if places.len() == most => {
                    return error(format!("one '{character}' too many: {limit}"));
                }
                Some(cell) => places.push(Place { cell, line: mark.line }),
            }
        }
        Ok(places)
    }
}

/// The drawing without the blank space around it, checked to be a rectangle.
fn rows(lines: &[Line], blank_rows: BlankRows) -> Result<Vec<Row>, ParseError> {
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
    let drawn_width = |line: &str| line.trim_end().chars().count().saturating_sub(indent);
    // Three rows vote on the width, so that a mistake in the first row is reported there.
    let [top, middle, bottom] =
        [0, lines.len() / 2, lines.len() - 1].map(|row| drawn_width(lines[row].1));
    let width = if middle == bottom { bottom } else { top };

    let mut rows = Vec::new();
    for &(number, line) in lines {
        let own_width = drawn_width(line);
        // Spaces that end exactly at the border are a gap in it, not a short row.
        let has_gap = own_width < width && line.chars().count() == indent + width + margin;
        let characters: Vec<char> = line.chars().skip(indent).take(width.max(own_width)).collect();
        let has_tab = characters.contains(&'\t');
        if own_width == 0 && blank_rows == BlankRows::Skip && (has_tab || !has_gap) {
            continue;
        } else if has_tab {
            return Err(ParseError::at(
                number,
                "a tab in the grid has no certain width: use spaces",
            ));
        } else if own_width != width && !has_gap {
            let cause = format!("ragged rows: this one is {own_width} wide, the others {width}");
            return Err(ParseError::at(number, cause));
        }
        rows.push(Row { line: number, characters });
    }
    Ok(rows)
}

fn inner_size(rows: &[Row]) -> Result<Size, ParseError> {
    let width = rows[0].characters.len().saturating_sub(2);
    let height = rows.len().saturating_sub(2);
    let max = usize::from(Board::MAX_SIDE);
    let error = |cause: &str| Err(ParseError::at(rows[0].line, cause));
    if width == 0 || height == 0 {
        error("no room to move: the outer ring is the border, and nothing is inside it")
    } else if width > max || height > max {
        error(&format!("the maze is {width}x{height}; the most is {max}x{max}"))
    } else {
        Ok(Size::new(width as u16, height as u16))
    }
}
