//! The puzzles, as numbered signs with their stars. Each chapter has a band of its own ground.

use super::band::{Band, Spacing, first_top};
use super::region::StopState;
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

impl Shelf {
    fn rows(&self) -> usize {
        self.slots.len().div_ceil(self.columns)
    }

    /// The columns from one slot to the next.
    fn pitch(&self, width: u16) -> u16 {
        width.saturating_sub(2) / self.columns as u16
    }
}

pub fn draw(shelves: &[Shelf], area: Rect, frame: &mut Frame) {
    let rows: Vec<usize> = shelves.iter().map(Shelf::rows).collect();
    let allows_caps = |shelf: &Shelf| {
        !shelf.look.is_ascii() && shelf.pitch(area.size.width) >= LEAST_PITCH_FOR_CAPS
    };
    let spacing = Spacing::fitting(&rows, area, shelves.iter().all(allows_caps), MOST_PADDING);
    let chosen_line = shelves.iter().enumerate().find_map(|(index, shelf)| {
        let row = shelf.slots.iter().position(|slot| slot.is_chosen)? / shelf.columns;
        Some(spacing.height_of(&rows[..index]) + label_line(spacing, row))
    });
    let mut top = first_top(spacing.height_of(&rows), chosen_line.unwrap_or(0), area);
    for shelf in shelves {
        draw_shelf(shelf, &mut Band { look: &shelf.look, spacing, area, top, frame });
        top += spacing.band_height(shelf.rows()) as isize;
    }
}

fn name_line(spacing: Spacing) -> usize {
    spacing.padding / 2
}

/// The line of a band that holds the labels of this row.
fn label_line(spacing: Spacing, row: usize) -> usize {
    let heading = name_line(spacing) + 1 + usize::from(spacing.padding == MOST_PADDING);
    heading + row * spacing.row_height() + spacing.cap
}

fn draw_shelf(shelf: &Shelf, band: &mut Band) {
    let (spacing, width) = (band.spacing, band.width());
    for line in 0..spacing.band_height(shelf.rows()) {
        band.write(0, line, &Line::plain(" ".repeat(width.into())));
    }
    band.heading(2, name_line(spacing), &Line::bold(&shelf.name, shelf.tone), &shelf.detail);

    let pitch = shelf.pitch(width);
    let margin = (width + 1 - pitch * shelf.columns as u16) / 2;
    let sign_width = if pitch >= LEAST_PITCH_FOR_CAPS { 5 } else { 3.min(pitch.saturating_sub(1)) };
    for (place, slot) in shelf.slots.iter().enumerate() {
        let middle = margin + (place % shelf.columns) as u16 * pitch + pitch.saturating_sub(1) / 2;
        let left = middle.saturating_sub(sign_width.saturating_sub(1) / 2);
        let line = label_line(spacing, place / shelf.columns);
        let label = format!("{:^1$}", slot.label, usize::from(sign_width));
        if slot.state == StopState::Locked && !slot.is_chosen {
            band.write(left, line, &Line::toned(label, Tone::Dim));
        } else {
            band.sign(left, line, &label, shelf.tone, slot.is_chosen);
        }
        if slot.stars.width() <= pitch {
            band.write(middle.saturating_sub(1), line + 1 + spacing.cap, &slot.stars);
        }
    }
}
