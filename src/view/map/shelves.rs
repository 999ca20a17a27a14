//! The puzzles, as numbered signs with their stars. Each chapter has a band of its own ground.

use super::region::StopState;
use crate::game::{Direction, Point};
use crate::text;
use crate::view::frame::Frame;
use crate::view::line::Line;
use crate::view::look::{Look, Tone};
use crate::view::rect::Rect;

/// From this many columns a slot, a sign is wide enough to be tall as well.
const LEAST_PITCH_FOR_CAPS: u16 = 6;
const MOST_PADDING: usize = 3;

/// A chapter, or a week of daily puzzles.
pub struct Shelf {
    pub look: Look,
    pub tone: Tone,
    pub name: String,
    /// On the right of the name.
    pub detail: Line,
    /// How many slots make a row.
    pub columns: usize,
    pub slots: Vec<Slot>,
}

pub struct Slot {
    /// At most three columns wide.
    pub label: String,
    pub stars: Line,
    pub state: StopState,
    pub is_chosen: bool,
}

/// How many lines each part of a band takes.
#[derive(Clone, Copy)]
struct Spacing {
    /// The lines by which a sign reaches above its label, and below it.
    cap: usize,
    /// The empty lines of a band.
    padding: usize,
}

impl Spacing {
    /// The most generous that shows every shelf at once, or else the tightest.
    fn fitting(shelves: &[Shelf], area: Rect) -> Self {
        let total =
            |spacing: Self| shelves.iter().map(|shelf| spacing.height(shelf)).sum::<usize>();
        let height = usize::from(area.size.height);
        let allows_caps =
            |shelf: &Shelf| !shelf.look.is_ascii() && shelf.pitch(area) >= LEAST_PITCH_FOR_CAPS;
        let has_room = total(Self { cap: 1, padding: 1 }) <= height;
        let cap = usize::from(has_room && shelves.iter().all(allows_caps));
        let spare = height.saturating_sub(total(Self { cap, padding: 0 }));
        Self { cap, padding: MOST_PADDING.min(spare / shelves.len()) }
    }

    fn name_line(self) -> usize {
        self.padding / 2
    }

    /// The line of a band that holds the labels of this row.
    fn label_line(self, row: usize) -> usize {
        let heading = self.name_line() + 1 + usize::from(self.padding == MOST_PADDING);
        heading + row * (2 + 2 * self.cap) + self.cap
    }

    fn height(self, shelf: &Shelf) -> usize {
        1 + self.padding + shelf.slots.len().div_ceil(shelf.columns) * (2 + 2 * self.cap)
    }
}

impl Shelf {
    /// The columns from one slot to the next.
    fn pitch(&self, area: Rect) -> u16 {
        area.size.width.saturating_sub(2) / self.columns as u16
    }
}

/// Shelves that are too tall for the area scroll, to keep the chosen slot in the middle.
pub fn draw(shelves: &[Shelf], area: Rect, frame: &mut Frame) {
    let spacing = Spacing::fitting(shelves, area);
    let (mut total, mut chosen) = (0, 0);
    for shelf in shelves {
        if let Some(place) = shelf.slots.iter().position(|slot| slot.is_chosen) {
            chosen = total + spacing.label_line(place / shelf.columns);
        }
        total += spacing.height(shelf);
    }
    let height = usize::from(area.size.height);
    let scroll = chosen.saturating_sub(height / 2).min(total.saturating_sub(height));
    let mut top = (height.saturating_sub(total) / 2) as isize - scroll as isize;
    for shelf in shelves {
        Band { shelf, spacing, area, top, frame }.draw();
        top += spacing.height(shelf) as isize;
    }
}

/// Draws one shelf. Its lines are counted from its top, and those outside the area are dropped.
struct Band<'a> {
    shelf: &'a Shelf,
    spacing: Spacing,
    area: Rect,
    /// Where its first line is, counted from the top of the area.
    top: isize,
    frame: &'a mut Frame,
}

impl Band<'_> {
    fn draw(&mut self) {
        let (shelf, spacing, width) = (self.shelf, self.spacing, self.area.size.width);
        for line in 0..spacing.height(shelf) {
            self.write(0, line, &Line::plain(" ".repeat(width.into())));
        }
        self.write(2, spacing.name_line(), &Line::bold(&shelf.name, shelf.tone));
        let detail_x = width.saturating_sub(2 + shelf.detail.width());
        if detail_x > 2 + text::width(&shelf.name) {
            self.write(detail_x, spacing.name_line(), &shelf.detail);
        }
        let pitch = shelf.pitch(self.area);
        let margin = (width + 1 - pitch * shelf.columns as u16) / 2;
        for (place, slot) in shelf.slots.iter().enumerate() {
            let middle =
                margin + (place % shelf.columns) as u16 * pitch + pitch.saturating_sub(1) / 2;
            self.slot(slot, middle, spacing.label_line(place / shelf.columns), pitch);
        }
    }

    /// A puzzle that is open has its label on a sign, and the chosen one stands between arrows.
    fn slot(&mut self, slot: &Slot, middle: u16, line: usize, pitch: u16) {
        let (look, cap) = (&self.shelf.look, self.spacing.cap);
        let width = if pitch >= LEAST_PITCH_FOR_CAPS { 5 } else { 3.min(pitch.saturating_sub(1)) };
        let label = format!("{:^1$}", slot.label, usize::from(width));
        let left = middle.saturating_sub(width.saturating_sub(1) / 2);
        if slot.state == StopState::Locked && !slot.is_chosen {
            return self.write(left, line, &Line::toned(label, Tone::Dim));
        }
        let tone = if slot.is_chosen { Tone::Plain } else { self.shelf.tone };
        let sign = Line::toned(label, tone).on_a_patch();
        self.write(left, line, &sign);
        if cap > 0 {
            let half = Line::toned("▄".repeat(width.into()), tone);
            self.write(left, line - 1, &half);
            self.write(left, line + 1, &half.on_a_patch());
        }
        if slot.is_chosen {
            let arrow = |way| Line::toned(look.arrow(way).to_string(), Tone::Accent);
            self.write(left.saturating_sub(1), line, &arrow(Direction::Right));
            self.write(left + sign.width(), line, &arrow(Direction::Left));
        }
        if slot.stars.width() <= pitch {
            self.write(middle.saturating_sub(1), line + 1 + cap, &slot.stars);
        }
    }

    fn write(&mut self, x: u16, line: usize, words: &Line) {
        let Ok(y) = u16::try_from(self.top + line as isize) else { return };
        if self.area.size.contains(Point::new(x, y)) {
            let look = &self.shelf.look;
            let style = |tone| look.on_board(tone, look.palette.ground.floor[1]);
            words.draw(self.area.at.x + x, self.area.at.y + y, style, self.frame);
        }
    }
}
