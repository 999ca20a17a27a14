use crate::game::{Point, Size};
use crate::text::columns;

/// A colour of the terminal's palette, or its default.
pub type Color = Option<u8>;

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
    pub const PLAIN: Self = Self::colors(None, None);
    pub const BOLD: Self = Self::PLAIN.with(Weight::Bold);

    pub const fn colors(fg: Color, bg: Color) -> Self {
        Self { fg, bg, weight: Weight::Normal }
    }

    pub const fn with(self, weight: Weight) -> Self {
        Self { weight, ..self }
    }
}

/// A glyph and its style in one word: every frame fills and compares thousands of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(u64);

impl Cell {
    /// The glyph of a column that the wide character to its left covers.
    pub const COVERED: char = '\0';

    pub fn new(glyph: char, style: Style) -> Self {
        // A space shows no foreground, so spaces that look equal must be equal.
        let is_bare = glyph == ' ' && style.weight != Weight::Reverse;
        let Style { fg, bg, weight } = if is_bare { Style::colors(None, style.bg) } else { style };
        let code = |color: Color| color.map_or(0, |index| u64::from(index) + 1);
        Self(u64::from(glyph) | code(fg) << 32 | code(bg) << 44 | (weight as u64) << 56)
    }

    pub fn glyph(self) -> char {
        char::from_u32(self.0 as u32).unwrap_or(' ')
    }

    pub fn style(self) -> Style {
        let color = |shift: u32| (self.0 >> shift & 0xfff).checked_sub(1).map(|index| index as u8);
        let weight = [Weight::Normal, Weight::Bold, Weight::Reverse][(self.0 >> 56) as usize];
        Style { fg: color(32), bg: color(44), weight }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub at: Point,
    pub size: Size,
}

impl Rect {
    pub fn overlaps(self, other: Self) -> bool {
        let starts_before_end_of =
            |a: Self, b: Self| a.at.x < b.at.x + b.size.width && a.at.y < b.at.y + b.size.height;
        starts_before_end_of(self, other) && starts_before_end_of(other, self)
    }
}

/// What the window should show.
#[derive(Clone, Debug)]
pub struct Frame {
    size: Size,
    cells: Vec<Cell>,
    unicode: bool,
}

impl Default for Frame {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Frame {
    pub const EMPTY: Self = Self { size: Size::new(0, 0), cells: Vec::new(), unicode: false };

    pub fn reset(&mut self, size: Size, unicode: bool) {
        (self.size, self.unicode) = (size, unicode);
        self.cells.clear();
        self.cells.resize(size.area(), Cell::new(' ', Style::PLAIN));
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// What falls outside the window is dropped.
    pub fn put(&mut self, x: u16, y: u16, glyph: char, style: Style) {
        if self.size.contains(Point::new(x, y)) {
            self.cells[self.size.index(Point::new(x, y))] = Cell::new(glyph, style);
        }
    }

    /// Paints the background of an area that lies inside the window.
    pub fn fill(&mut self, Rect { at, size }: Rect, bg: Color) {
        for y in at.y..at.y + size.height {
            let row = &mut self.cells[self.size.index(Point::new(at.x, y))..][..size.width.into()];
            row.fill(Cell::new(' ', Style::colors(None, bg)));
        }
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
