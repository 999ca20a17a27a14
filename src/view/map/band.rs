//! What the trail and the shelves are made of: bands of ground, with rows of signs on them.

use crate::game::{Direction, Point};
use crate::view::frame::Frame;
use crate::view::line::Line;
use crate::view::look::{Look, Tone};
use crate::view::palette::Color;
use crate::view::rect::Rect;
use crate::view::style::Style;

/// How many lines each part of a band takes.
#[derive(Clone, Copy)]
pub struct Spacing {
    /// The lines by which a sign reaches above its label, and below it.
    pub cap: usize,
    /// The empty lines of a band.
    pub padding: usize,
}

impl Spacing {
    /// The most generous that shows every band at once, or else the tightest. `rows` says how many
    /// rows of signs each band has.
    pub fn fitting(rows: &[usize], area: Rect, allows_caps: bool, most_padding: usize) -> Self {
        let height = usize::from(area.size.height);
        let has_room = Self { cap: 1, padding: 1 }.height_of(rows) <= height;
        let cap = usize::from(allows_caps && has_room);
        let spare = height.saturating_sub(Self { cap, padding: 0 }.height_of(rows));
        Self { cap, padding: most_padding.min(spare / rows.len()) }
    }

    /// A row of signs, with their stars.
    pub fn row_height(self) -> usize {
        2 + 2 * self.cap
    }

    /// With the line of its name.
    pub fn band_height(self, rows: usize) -> usize {
        1 + self.padding + rows * self.row_height()
    }

    /// The height of several bands together.
    pub fn height_of(self, rows: &[usize]) -> usize {
        rows.iter().map(|&rows| self.band_height(rows)).sum()
    }
}

/// Where the first band starts. Bands that are too tall for the area scroll, to keep the chosen
/// line in the middle.
pub fn first_top(total_height: usize, chosen_line: usize, area: Rect) -> isize {
    let height = usize::from(area.size.height);
    let scroll = chosen_line.saturating_sub(height / 2).min(total_height.saturating_sub(height));
    (height.saturating_sub(total_height) / 2) as isize - scroll as isize
}

/// Draws one band. Its lines are counted from its top, and those outside the area are dropped.
pub struct Band<'a> {
    pub look: &'a Look,
    pub spacing: Spacing,
    pub area: Rect,
    /// Where its first line is, counted from the top of the area.
    pub top: isize,
    pub frame: &'a mut Frame,
}

impl Band<'_> {
    pub fn width(&self) -> u16 {
        self.area.size.width
    }

    pub fn floor(&self) -> Color {
        self.look.palette.ground.floor[1]
    }

    fn place(&self, x: u16, line: usize) -> Option<Point> {
        let y = u16::try_from(self.top + line as isize).ok()?;
        let is_inside = self.area.size.contains(Point::new(x, y));
        is_inside.then(|| Point::new(self.area.at.x + x, self.area.at.y + y))
    }

    pub fn put(&mut self, x: u16, line: usize, text: &str, style: Style) {
        if let Some(at) = self.place(x, line) {
            self.frame.text(at.x, at.y, text, style);
        }
    }

    pub fn write(&mut self, x: u16, line: usize, words: &Line) {
        let (look, floor) = (self.look, self.floor());
        if let Some(at) = self.place(x, line) {
            words.draw(at.x, at.y, |tone| look.on_board(tone, floor), self.frame);
        }
    }

    /// The name on the left and, if there is room, the detail on the right.
    pub fn heading(&mut self, margin: u16, line: usize, name: &Line, detail: &Line) {
        self.write(margin, line, name);
        let detail_x = self.width().saturating_sub(margin + detail.width());
        if detail_x > margin + name.width() {
            self.write(detail_x, line, detail);
        }
    }

    /// A label on a patch of colour. The chosen one stands between arrows.
    pub fn sign(&mut self, left: u16, line: usize, label: &str, tone: Tone, is_chosen: bool) {
        let tone = if is_chosen { Tone::Plain } else { tone };
        let sign = Line::toned(label, tone).on_a_patch();
        self.write(left, line, &sign);
        if self.spacing.cap > 0 {
            let half = Line::toned("▄".repeat(sign.width().into()), tone);
            self.write(left, line - 1, &half);
            self.write(left, line + 1, &half.on_a_patch());
        }
        if is_chosen {
            let look = self.look;
            let arrow = |way| Line::toned(look.arrow(way).to_string(), Tone::Accent);
            self.write(left.saturating_sub(1), line, &arrow(Direction::Right));
            self.write(left + sign.width(), line, &arrow(Direction::Left));
        }
    }
}
