//! A window's worth of characters, and their styles.

use std::rc::Rc;

use super::palette::Color;
use super::tiles::Tiled;
use crate::game::{Point, Size};
use crate::text::columns;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub fg: Color,
    pub bg: Color,
    pub weight: Weight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Normal,
    Bold,
    Reverse,
}

impl Style {
    pub const PLAIN: Self = Self::colors(Color::Foreground, Color::Background);
    pub const BOLD: Self = Self::PLAIN.with(Weight::Bold);

    pub const fn colors(fg: Color, bg: Color) -> Self {
        // Reverse video is the only way to use the terminal's own colours in each other's place.
        if matches!(fg, Color::Background) || matches!(bg, Color::Foreground) {
            Self { fg: bg, bg: fg, weight: Weight::Reverse }
        } else {
            Self { fg, bg, weight: Weight::Normal }
        }
    }

    pub const fn with(self, weight: Weight) -> Self {
        Self { weight, ..self }
    }

    /// The style in bold, where that is safe. Many terminals brighten the eight basic colours
    /// in bold, which turns black into grey and makes the others fade on white.
    pub fn emphasised(self) -> Self {
        match (self.fg, self.bg, self.weight) {
            (Color::Indexed(0), ..) | (Color::Indexed(0..8), Color::Background, _) => self,
            (.., Weight::Reverse) => self,
            _ => self.with(Weight::Bold),
        }
    }
}

/// A glyph and its style. The colours are packed, because every frame compares thousands of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    glyph: char,
    weight: Weight,
    colors: [u32; 2],
}

impl Cell {
    /// The glyph of a column that the wide character to its left covers.
    pub const COVERED: char = '\0';
    /// The glyph of a character that shows a part of a painting.
    pub const IMAGE: char = '\u{1}';

    pub fn new(glyph: char, style: Style) -> Self {
        // A space shows one colour only, and spaces that look equal must be equal.
        let style = match (glyph, style.weight) {
            (' ', Weight::Reverse) => Style { bg: Color::Background, ..style },
            (' ', _) => Style { bg: style.bg, ..Style::PLAIN },
            _ => style,
        };
        Self { glyph, weight: style.weight, colors: [style.fg.packed(), style.bg.packed()] }
    }

    pub fn glyph(self) -> char {
        self.glyph
    }

    pub fn style(self) -> Style {
        let [fg, bg] = self.colors.map(Color::unpacked);
        Style { fg, bg, weight: self.weight }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub at: Point,
    pub size: Size,
}

impl Rect {
    /// Every character's place, in row order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        self.size.points().map(move |point| Point::new(self.at.x + point.x, self.at.y + point.y))
    }

    pub fn right(self) -> u16 {
        self.at.x + self.size.width
    }

    pub fn bottom(self) -> u16 {
        self.at.y + self.size.height
    }

    pub fn centre(self) -> Point {
        Point::new(self.at.x + self.size.width / 2, self.at.y + self.size.height / 2)
    }

    pub fn contains(self, other: Self) -> bool {
        self.at.x <= other.at.x
            && self.at.y <= other.at.y
            && other.right() <= self.right()
            && other.bottom() <= self.bottom()
    }

    /// Larger by so many columns and rows on each side, but no larger than `bounds`.
    pub fn grown_within(self, columns: u16, rows: u16, bounds: Self) -> Self {
        let left = self.at.x.saturating_sub(columns).max(bounds.at.x);
        let top = self.at.y.saturating_sub(rows).max(bounds.at.y);
        let right = (self.right() + columns).min(bounds.right());
        let bottom = (self.bottom() + rows).min(bounds.bottom());
        let size = Size::new(right.saturating_sub(left), bottom.saturating_sub(top));
        Self { at: Point::new(left, top), size }
    }

    pub fn overlaps(self, other: Self) -> bool {
        let starts_before_end_of = |a: Self, b: Self| a.at.x < b.right() && a.at.y < b.bottom();
        starts_before_end_of(self, other) && starts_before_end_of(other, self)
    }
}

/// What the window should show.
#[derive(Clone, Debug)]
pub struct Frame {
    size: Size,
    cells: Vec<Cell>,
    /// Whether text may go beyond ASCII.
    unicode: bool,
    /// From the bottom up. They show only where no text has been written over them.
    paintings: Vec<Rc<dyn Tiled>>,
    is_moving: bool,
}

impl Default for Frame {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Frame {
    pub const EMPTY: Self = Self {
        size: Size::new(0, 0),
        cells: Vec::new(),
        unicode: false,
        paintings: Vec::new(),
        is_moving: false,
    };

    pub fn reset(&mut self, size: Size, unicode: bool) {
        self.size = size;
        self.unicode = unicode;
        self.paintings.clear();
        self.is_moving = false;
        self.cells.clear();
        self.cells.resize(size.area(), Cell::new(' ', Style::PLAIN));
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// One whole line of the window.
    pub fn line(&self, y: u16) -> Rect {
        Rect { at: Point::new(0, y), size: Size::new(self.size.width, 1) }
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub(super) fn paintings(&self) -> &[Rc<dyn Tiled>] {
        &self.paintings
    }

    pub(super) fn add_painting(&mut self, painting: impl Tiled + 'static) {
        self.paintings.push(Rc::new(painting));
    }

    /// Whether the picture would differ a moment later, though nothing else had happened.
    pub fn is_moving(&self) -> bool {
        self.is_moving
    }

    pub(super) fn set_moving(&mut self) {
        self.is_moving = true;
    }

    /// What falls outside the window is dropped.
    pub fn put(&mut self, x: u16, y: u16, glyph: char, style: Style) {
        if self.size.contains(Point::new(x, y)) {
            self.cells[self.size.index(Point::new(x, y))] = Cell::new(glyph, style);
        }
    }

    /// The cells of one row from a place onwards. Outside the window there are none.
    pub fn row_from(&mut self, at: Point) -> &mut [Cell] {
        if !self.size.contains(at) {
            return &mut [];
        }
        &mut self.cells[self.size.index(at)..][..usize::from(self.size.width - at.x)]
    }

    /// The colour behind the character at a place in the window.
    pub fn background(&self, at: Point) -> Color {
        self.cells[self.size.index(at)].style().bg
    }

    /// Returns the column after the text.
    pub fn text(&mut self, mut x: u16, y: u16, text: &str, style: Style) -> u16 {
        for glyph in text.chars() {
            let end = x + columns(glyph);
            let showable = glyph.is_ascii() || (self.unicode && end <= self.size.width);
            for (column, part) in (x..end).zip([glyph, Cell::COVERED]) {
                self.put(column, y, if showable { part } else { '?' }, style);
            }
            x = end;
        }
        x
    }
}
