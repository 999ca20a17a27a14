//! Draws shapes in dots, and turns each character's dots into the block that is most like them.

use crate::game::{Point, Size};
use crate::view::blocks::{CENTRE, CHEQUERED, Mask, WHOLE, mask_of, nearest_block};
use crate::view::character::Character;
use crate::view::frame::Frame;
use crate::view::layout::{Area, COLUMN, ROW};
use crate::view::look::{Look, Technique};
use crate::view::palette::Color;
use crate::view::style::Style;

/// What one character holds: at most two colours.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Patch {
    background: Color,
    foreground: Color,
    ink: Ink,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ink {
    /// Where the foreground shows.
    Shape(Mask),
    Texture(char),
    /// Shown in bold.
    Letter(char),
}

impl Patch {
    const fn plain(color: Color) -> Self {
        Self { background: color, foreground: color, ink: Ink::Shape(0) }
    }

    fn mask(&self) -> Mask {
        match self.ink {
            Ink::Shape(mask) => mask,
            Ink::Texture(_) | Ink::Letter(_) => 0,
        }
    }

    /// The colour that covers most of a part of the character.
    fn main_color(&self, part: Mask) -> Color {
        let is_mostly_foreground = 2 * (self.mask() & part).count_ones() > part.count_ones();
        if is_mostly_foreground { self.foreground } else { self.background }
    }

    /// A third colour replaces the old one that has less of the character left.
    fn paint(&mut self, part: Mask, color: Color) {
        let mask = if color == self.background {
            self.mask() & !part
        } else if color == self.foreground && self.mask() != 0 {
            self.mask() | part
        } else {
            self.background = self.main_color(!part);
            self.foreground = color;
            part
        };
        self.ink = Ink::Shape(mask);
        if mask == WHOLE {
            *self = Self::plain(color);
        }
    }

    fn glyph_and_style(&self, look: &Look) -> (char, Style) {
        let style = || look.style(self.foreground, self.background);
        match self.ink {
            Ink::Texture(glyph) => (glyph, style()),
            Ink::Letter(glyph) => (glyph, style().emphasised()),
            Ink::Shape(mask) if mask == 0 || look.technique != Technique::Blocks => {
                (' ', look.space(self.main_color(WHOLE)))
            }
            Ink::Shape(mask) => match nearest_block(mask) {
                (' ', false) => (' ', look.space(self.background)),
                (' ', true) => (' ', look.space(self.foreground)),
                (glyph, false) => (glyph, style()),
                (glyph, true) => (glyph, look.style(self.background, self.foreground)),
            },
        }
    }
}

/// Whatever is drawn outside it is dropped.
pub struct Canvas {
    size: Size,
    patches: Vec<Patch>,
}

impl Canvas {
    /// `size` is in characters.
    pub fn new(size: Size, color: Color) -> Self {
        Self { size, patches: vec![Patch::plain(color); size.area()] }
    }

    /// Visits each character that an area touches, with the area as seen from its top left dot.
    fn for_each(&mut self, area: Area, mut visit: impl FnMut(&mut Patch, Area)) {
        let width = i32::from(self.size.width);
        let shown = area.within(Area::of_characters(self.size));
        if shown.is_empty() {
            return;
        }
        for row in shown.top / ROW..=(shown.bottom - 1) / ROW {
            for column in shown.left / COLUMN..=(shown.right - 1) / COLUMN {
                let left = area.left - column * COLUMN;
                let top = area.top - row * ROW;
                let patch = &mut self.patches[(row * width + column) as usize];
                visit(patch, Area::new(left, top, area.width(), area.height()));
            }
        }
    }

    pub fn fill(&mut self, area: Area, color: Color) {
        // Most of a frame is floor and wall in whole characters, which need no masks.
        let is_whole = |start, end, step| start % step == 0 && end % step == 0;
        if is_whole(area.left, area.right, COLUMN) && is_whole(area.top, area.bottom, ROW) {
            return self.for_each(area, |patch, _| *patch = Patch::plain(color));
        }
        self.for_each(area, |patch, area| match mask_of(area) {
            0 => {}
            WHOLE => *patch = Patch::plain(color),
            part => patch.paint(part, color),
        });
    }

    /// Changes one background to another, in each character that an area touches.
    pub fn replace_background(&mut self, area: Area, old: Color, new: Color) {
        self.for_each(area, |patch, _| {
            if patch.background == old {
                patch.background = new;
            }
        });
    }

    /// Fills every other quarter of a character, like a chessboard.
    pub fn hatch(&mut self, area: Area, color: Color) {
        self.for_each(area, |patch, area| {
            patch.paint(mask_of(area) & CHEQUERED, color);
        });
    }

    /// Puts a glyph in each character whose centre lies in the area.
    pub fn texture(&mut self, area: Area, glyph: char, color: Color) {
        self.for_each(area, |patch, area| {
            if mask_of(area) & CENTRE != 0 {
                let background = patch.main_color(WHOLE);
                *patch = Patch { background, foreground: color, ink: Ink::Texture(glyph) };
            }
        });
    }

    /// Repeats glyphs across the characters that are all of one `background`. The pattern is tied
    /// to the columns, so that it runs on from one area to the next.
    pub fn pattern(&mut self, area: Area, background: Color, glyphs: &[char], color: Color) {
        self.for_each(area, |patch, seen| {
            let column = (area.left - seen.left) / COLUMN;
            let row = (area.top - seen.top) / ROW;
            if patch.ink == Ink::Shape(0) && patch.background == background {
                let stagger = row as usize * glyphs.len() / 2;
                patch.foreground = color;
                patch.ink = Ink::Texture(glyphs[(column as usize + stagger) % glyphs.len()]);
            }
        });
    }

    /// Writes a line of letters, centred on a dot. A space leaves its character as it is.
    pub fn write(&mut self, (x, y): (i32, i32), text: &[char], color: Color, background: Color) {
        let first = x - (text.len() as i32 - 1) * COLUMN / 2;
        for (index, &glyph) in (0..).zip(text).filter(|(_, glyph)| **glyph != ' ') {
            self.for_each(Area::new(first + index * COLUMN - 1, y - 1, 1, 1), |patch, _| {
                *patch = Patch { background, foreground: color, ink: Ink::Letter(glyph) };
            });
        }
    }

    /// Puts a glyph on the character that holds a dot, unless that would hide a shape in a
    /// colour other than those of `backdrop`.
    pub fn decorate(
        &mut self,
        (x, y): (i32, i32),
        glyph: char,
        color: Color,
        backdrop: [Color; 2],
    ) {
        self.for_each(Area::new(x - 1, y - 1, 1, 1), |patch, _| {
            let colors = [patch.foreground, patch.background];
            if patch.mask() == 0 || colors.iter().all(|color| backdrop.contains(color)) {
                let background = patch.main_color(WHOLE);
                *patch = Patch { background, foreground: color, ink: Ink::Texture(glyph) };
            }
        });
    }

    pub fn print(&self, at: Point, look: &Look, frame: &mut Frame) {
        let with_character = |patch: &Patch| {
            let (glyph, style) = patch.glyph_and_style(look);
            (*patch, Character::new(glyph, style))
        };
        // Most characters repeat one of the last two: the squares of the floor, or a wall.
        let mut recent = [with_character(&Patch::plain(Color::Background)); 2];
        for (y, row) in (at.y..).zip(self.patches.chunks(self.size.width.into())) {
            for (character, patch) in frame.row_from(Point::new(at.x, y)).iter_mut().zip(row) {
                if recent[0].0 != *patch {
                    recent.swap(0, 1);
                    if recent[0].0 != *patch {
                        recent[0] = with_character(patch);
                    }
                }
                *character = recent[0].1;
            }
        }
    }
}
