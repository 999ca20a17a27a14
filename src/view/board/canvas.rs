//! Draws shapes in dots, and turns each character's dots into the block that is most like them.

use crate::game::{Point, Size};
use crate::view::frame::{Cell, Frame, Style};
use crate::view::layout::{Area, COLUMN, ROW};
use crate::view::look::{Look, Technique};
use crate::view::palette::Color;

/// Part of a character, as 8 lines of 8 bits. The lowest bit is the top left.
type Mask = u64;

const WHOLE: Mask = Mask::MAX;
/// The height of a mask's line, in dots.
const LINE: i32 = ROW / 8;

/// The mask of a rectangle, in eighths of the character's width and height.
const fn rectangle(left: i32, top: i32, right: i32, bottom: i32) -> Mask {
    if left >= right || top >= bottom {
        return 0;
    }
    let line: Mask = (1 << right) - (1 << left);
    (line * 0x0101_0101_0101_0101) >> (8 * (8 - (bottom - top))) << (8 * top)
}

const fn lower(eighths: i32) -> Mask {
    rectangle(0, 8 - eighths, 8, 8)
}

const fn left(eighths: i32) -> Mask {
    rectangle(0, 0, eighths, 8)
}

const UPPER_LEFT: Mask = rectangle(0, 0, 4, 4);
const UPPER_RIGHT: Mask = rectangle(4, 0, 8, 4);
const LOWER_LEFT: Mask = rectangle(0, 4, 4, 8);
const LOWER_RIGHT: Mask = rectangle(4, 4, 8, 8);
/// In many fonts these are the only blocks that reach all their edges. So they alone are also
/// used with their colours swapped, which stands in for the upper blocks.
const LOWER_BLOCKS: [(char, Mask); 8] = [
    (' ', 0),
    ('▄', lower(4)),
    ('▂', lower(2)),
    ('▆', lower(6)),
    ('▁', lower(1)),
    ('▃', lower(3)),
    ('▅', lower(5)),
    ('▇', lower(7)),
];

/// Of two that fit equally well, the earlier is used.
const OTHER_BLOCKS: [(char, Mask); 19] = [
    ('▖', LOWER_LEFT),
    ('▗', LOWER_RIGHT),
    ('▘', UPPER_LEFT),
    ('▝', UPPER_RIGHT),
    ('▙', !UPPER_RIGHT),
    ('▟', !UPPER_LEFT),
    ('▛', !LOWER_RIGHT),
    ('▜', !LOWER_LEFT),
    ('▚', UPPER_LEFT | LOWER_RIGHT),
    ('▞', UPPER_RIGHT | LOWER_LEFT),
    ('▌', left(4)),
    ('▐', !left(4)),
    ('▎', left(2)),
    ('▊', left(6)),
    ('▏', left(1)),
    ('▍', left(3)),
    ('▋', left(5)),
    ('▉', left(7)),
    ('▕', !left(7)),
];

/// What one character holds: at most two colours.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Patch {
    background: Color,
    foreground: Color,
    content: Content,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    /// Where the foreground shows.
    Shape(Mask),
    Texture(char),
    /// Shown in bold.
    Letter(char),
}

impl Patch {
    const fn plain(color: Color) -> Self {
        Self { background: color, foreground: color, content: Content::Shape(0) }
    }

    fn mask(&self) -> Mask {
        match self.content {
            Content::Shape(mask) => mask,
            Content::Texture(_) | Content::Letter(_) => 0,
        }
    }

    /// The colour that covers most of a part of the character.
    fn main_color(&self, part: Mask) -> Color {
        let is_mostly_foreground = 2 * (self.mask() & part).count_ones() > part.count_ones();
        if is_mostly_foreground { self.foreground } else { self.background }
    }

    /// Where that makes three colours, the old one of which less is left gives way.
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
        self.content = Content::Shape(mask);
        if mask == WHOLE {
            *self = Self::plain(color);
        }
    }

    fn character(&self, look: &Look) -> (char, Style) {
        let style = || look.style(self.foreground, self.background);
        match self.content {
            Content::Texture(glyph) => (glyph, style()),
            Content::Letter(glyph) => (glyph, style().emphasised()),
            Content::Shape(mask) if mask == 0 || look.technique != Technique::Blocks => {
                (' ', look.space(self.main_color(WHOLE)))
            }
            Content::Shape(mask) => match nearest_block(mask) {
                (' ', false) => (' ', look.space(self.background)),
                (' ', true) => (' ', look.space(self.foreground)),
                (glyph, false) => (glyph, style()),
                (glyph, true) => (glyph, look.style(self.background, self.foreground)),
            },
        }
    }
}

/// The block that differs least from a mask, and whether its colours must be swapped.
fn nearest_block(mask: Mask) -> (char, bool) {
    let straight =
        OTHER_BLOCKS.iter().chain(&LOWER_BLOCKS).map(|&(glyph, shape)| (glyph, shape, false));
    let swapped = LOWER_BLOCKS.iter().map(|&(glyph, shape)| (glyph, !shape, true));
    let nearest = straight.chain(swapped).min_by_key(|(_, shape, _)| (shape ^ mask).count_ones());
    nearest.map_or((' ', false), |(glyph, _, is_swapped)| (glyph, is_swapped))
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
        let shown = area.within(Area::new(0, 0, width * COLUMN, i32::from(self.size.height) * ROW));
        if shown.width() <= 0 || shown.height() <= 0 {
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
            patch.paint(mask_of(area) & (UPPER_RIGHT | LOWER_LEFT), color);
        });
    }

    /// Puts a glyph in each character whose centre lies in the area.
    pub fn texture(&mut self, area: Area, glyph: char, color: Color) {
        self.for_each(area, |patch, area| {
            if mask_of(area) & rectangle(4, 4, 5, 5) != 0 {
                let background = patch.main_color(WHOLE);
                *patch = Patch { background, foreground: color, content: Content::Texture(glyph) };
            }
        });
    }

    /// Repeats glyphs across the characters that are all of one `background`. The pattern is tied
    /// to the columns, so that it runs on from one area to the next.
    pub fn pattern(&mut self, area: Area, background: Color, glyphs: &[char], color: Color) {
        self.for_each(area, |patch, seen| {
            let column = (area.left - seen.left) / COLUMN;
            let row = (area.top - seen.top) / ROW;
            if patch.content == Content::Shape(0) && patch.background == background {
                let stagger = row as usize * glyphs.len() / 2;
                patch.foreground = color;
                patch.content =
                    Content::Texture(glyphs[(column as usize + stagger) % glyphs.len()]);
            }
        });
    }

    /// Writes a line of letters, centred on a dot. A space leaves its character as it is.
    pub fn write(&mut self, (x, y): (i32, i32), text: &[char], color: Color, background: Color) {
        let first = x - (text.len() as i32 - 1) * COLUMN / 2;
        for (index, &glyph) in (0..).zip(text).filter(|(_, glyph)| **glyph != ' ') {
            self.for_each(Area::new(first + index * COLUMN - 1, y - 1, 1, 1), |patch, _| {
                *patch = Patch { background, foreground: color, content: Content::Letter(glyph) };
            });
        }
    }

    /// Puts a glyph on the character that holds a dot, unless a shape there has more than
    /// `backdrop` colours.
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
                *patch = Patch { background, foreground: color, content: Content::Texture(glyph) };
            }
        });
    }

    pub fn print(&self, at: Point, look: &Look, frame: &mut Frame) {
        let cell_of = |patch: &Patch| {
            let (glyph, style) = patch.character(look);
            (*patch, Cell::new(glyph, style))
        };
        // Most characters repeat one of the last two: the squares of the floor, or a wall.
        let mut recent = [cell_of(&Patch::plain(Color::Background)); 2];
        for (y, row) in (at.y..).zip(self.patches.chunks(self.size.width.into())) {
            for (cell, patch) in frame.row_from(Point::new(at.x, y)).iter_mut().zip(row) {
                if recent[0].0 != *patch {
                    recent.swap(0, 1);
                    if recent[0].0 != *patch {
                        recent[0] = cell_of(patch);
                    }
                }
                *cell = recent[0].1;
            }
        }
    }
}

/// The part of a character that an area covers. The area is seen from the character's top left.
fn mask_of(area: Area) -> Mask {
    let Area { left, top, right, bottom } = area.within(Area::new(0, 0, COLUMN, ROW));
    rectangle(left, top / LINE, right, bottom / LINE)
}
