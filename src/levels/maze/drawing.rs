//! What is drawn where in a maze. The outer ring of its rows is the border.

use super::rows::{BlankRows, Line, Rows, can_be_mark};
use crate::game::{Point, Size};
use crate::text::{self, Field, ParseError};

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
pub struct Drawing {
    rows: Rows,
    size: Size,
}

impl Drawing {
    pub(super) fn parse(lines: &[Line], blank_rows: BlankRows) -> Result<Self, ParseError> {
        let rows = Rows::parse(lines, blank_rows)?;
        Ok(Self { size: rows.inner_size()?, rows })
    }

    /// The size inside the border.
    pub fn size(&self) -> Size {
        self.size
    }

    pub fn first_line(&self) -> usize {
        self.rows.all[0].line
    }

    /// The line of the file on which a cell is drawn.
    pub fn line_of(&self, cell: Point) -> usize {
        self.rows.all[usize::from(cell.y) + 1].line
    }

    pub fn is_wall(&self, cell: Point) -> bool {
        let row = &self.rows.all[usize::from(cell.y) + 1];
        self.rows.draws_wall(row.characters[usize::from(cell.x) + 1])
    }

    pub(super) fn rows(&self) -> &Rows {
        &self.rows
    }

    /// Every character, border included, in reading order.
    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        (0u16..).zip(&self.rows.all).flat_map(move |(y, row)| {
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
            field.error(format!(
                "'{word}' cannot be a mark: use one character that is no wall, floor or head"
            ))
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
