//! The worlds as bands of their own ground, and the trail that winds down through them.

use std::ops::Range;

use super::band::{Band, Spacing, first_top};
use super::region::{Region, Stop, StopRow, StopState};
use crate::text;
use crate::view::frame::Frame;
use crate::view::line::Line;
use crate::view::palette::Color;
use crate::view::rect::Rect;

const LEAST_WIDTH_FOR_CAPS: u16 = 44;
/// The first line of a band's padding is the gap above it.
const MOST_PADDING: usize = 5;
/// The ground has a speck on one character in so many.
const SPECK_RARITY: u64 = 31;
/// Specks would crowd a band that has fewer empty lines than this.
const LEAST_PADDING_FOR_SPECKS: usize = 3;

/// The trail from one stop to the next.
#[derive(Clone, Copy)]
enum Stretch {
    /// Nothing is drawn.
    BeforeTheStart,
    /// It comes from a stop that is cleared.
    Travelled,
    Ahead,
}

pub fn draw(regions: &[Region], area: Rect, frame: &mut Frame) {
    let rows: Vec<usize> = regions.iter().map(|region| region.trail.len()).collect();
    let allows_caps = area.size.width >= LEAST_WIDTH_FOR_CAPS
        && regions.iter().all(|region| !region.look.is_ascii());
    let spacing = Spacing::fitting(&rows, area, allows_caps, MOST_PADDING);
    let has_chosen = |row: &StopRow| row.stops.iter().any(|stop| stop.is_chosen);
    let chosen_line = regions.iter().enumerate().find_map(|(index, region)| {
        let row = region.trail.iter().position(has_chosen)?;
        Some(spacing.height_of(&rows[..index]) + trail_line(spacing, row))
    });
    let mut top = first_top(spacing.height_of(&rows), chosen_line.unwrap_or(0), area);
    let mut stretch = Stretch::BeforeTheStart;
    for (index, region) in regions.iter().enumerate() {
        let band = &mut Band { look: &region.look, spacing, area, top, frame };
        let height = spacing.band_height(region.trail.len());
        draw_ground(index, height, band);
        stretch = draw_trail(&region.trail, stretch, index + 1 == regions.len(), band);
        draw_words(region, band);
        top += height as isize;
    }
}

fn name_line(spacing: Spacing) -> usize {
    spacing.padding.min(1) + usize::from(spacing.padding >= 3)
}

/// The line of a band that holds this row of the trail.
fn trail_line(spacing: Spacing, row: usize) -> usize {
    let heading = 1 + spacing.padding.min(1) + spacing.padding / 2;
    heading + row * spacing.row_height() + spacing.cap
}

/// Whether this line parts a band from the one above it.
fn is_gap(spacing: Spacing, line: usize) -> bool {
    line == 0 && spacing.padding > 0
}

/// The column of the band that is the middle of a stop.
fn middle_of(stop: &Stop, band: &Band) -> u16 {
    let pitch = band.width().saturating_sub(4) / Stop::COLUMNS as u16;
    let margin = (band.width() - pitch * Stop::COLUMNS as u16) / 2;
    margin + stop.column as u16 * pitch + pitch / 2
}

fn draw_ground(world: usize, height: usize, band: &mut Band) {
    let (look, floor, spacing) = (band.look, band.floor(), band.spacing);
    let speck = look.palette.ground.speck.filter(|_| spacing.padding >= LEAST_PADDING_FOR_SPECKS);
    for line in (0..height).filter(|&line| !is_gap(spacing, line)) {
        for x in 0..band.width() {
            let has_speck = text::fnv1a([x as u8, line as u8, world as u8].into_iter())
                .is_multiple_of(SPECK_RARITY);
            let (glyph, color) = match speck {
                // Beside the world's name, a speck would read as a part of it.
                Some(speck) if has_speck && line != name_line(spacing) => speck,
                _ => (' ', look.palette.panel.plain),
            };
            band.put(x, line, glyph.encode_utf8(&mut [0; 4]), look.style(color, floor));
        }
    }
}

/// `stretch` is how the trail comes in at the top. Returns how it leaves at the bottom.
fn draw_trail(
    rows: &[StopRow],
    mut stretch: Stretch,
    is_last_band: bool,
    band: &mut Band,
) -> Stretch {
    let (left, right) = (1, band.width().saturating_sub(2));
    let mut from_line = 0;
    for (index, row) in rows.iter().enumerate() {
        let line = trail_line(band.spacing, index);
        let (start, end) = if row.runs_leftwards { (right, left) } else { (left, right) };
        let (corner_in, corner_out) =
            if row.runs_leftwards { ('┛', '┏') } else { ('┗', '┓') };
        let from_above = stretch;
        let mut x = start;
        for stop in &row.stops {
            let middle = middle_of(stop, band);
            across(x, middle, line, stretch, band);
            x = middle;
            stretch = match stop.state {
                StopState::Cleared => Stretch::Travelled,
                StopState::Open | StopState::Locked => Stretch::Ahead,
            };
        }
        down(start, from_line..line, from_above, band);
        piece(start, line, corner_in, from_above, band);

        let is_last_row = index + 1 == rows.len();
        if is_last_row && is_last_band {
            break;
        }
        across(x, end, line, stretch, band);
        piece(end, line, corner_out, stretch, band);
        from_line = line + 1;
        if is_last_row {
            down(end, from_line..band.spacing.band_height(rows.len()), stretch, band);
        }
    }
    stretch
}

fn across(from: u16, to: u16, line: usize, stretch: Stretch, band: &mut Band) {
    (from.min(to)..=from.max(to)).for_each(|x| piece(x, line, '━', stretch, band));
}

fn down(x: u16, lines: Range<usize>, stretch: Stretch, band: &mut Band) {
    lines.for_each(|line| piece(x, line, '┃', stretch, band));
}

/// The trail is a snake's body where the player has been, and a thin line beyond.
fn piece(x: u16, line: usize, solid: char, stretch: Stretch, band: &mut Band) {
    let is_travelled = match stretch {
        Stretch::BeforeTheStart => return,
        Stretch::Travelled => true,
        Stretch::Ahead => false,
    };
    let look = band.look;
    let body = look.palette.snakes[0].body;
    let color = body[1].mixed(body[2], u32::from(x) * 100 / u32::from(band.width().max(1)));
    if is_travelled && band.spacing.cap > 0 {
        // Two columns are as thick as one row.
        let left = if x > band.width() / 2 { x - 1 } else { x };
        return band.put(left, line, "  ", look.space(color));
    }
    let glyph = match (is_travelled, look.is_ascii(), solid) {
        (true, false, _) => solid,
        (true, true, '━') => '=',
        (true, true, '┃') => '|',
        (true, true, _) => '+',
        (false, false, '━') => '─',
        (false, false, '┃') => '│',
        (false, false, '┏') => '╭',
        (false, false, '┓') => '╮',
        (false, false, '┗') => '╰',
        (false, false, _) => '╯',
        (false, true, '━') => '-',
        (false, true, '┃') => ':',
        (false, true, _) => '+',
    };
    let color = if is_travelled { color } else { look.palette.ground.wall_top };
    let ground = if is_gap(band.spacing, line) { Color::Background } else { band.floor() };
    band.put(x, line, glyph.encode_utf8(&mut [0; 4]), look.style(color, ground));
}

fn draw_words(region: &Region, band: &mut Band) {
    let spacing = band.spacing;
    // Clear of the trail, which runs down the sides.
    let margin = 3 + spacing.cap as u16;
    band.heading(margin, name_line(spacing), &Line::bold(&region.name, region.tone), &region.tally);
    for (index, row) in region.trail.iter().enumerate() {
        let line = trail_line(spacing, index);
        for stop in &row.stops {
            let (middle, label) = (middle_of(stop, band), format!(" {} ", stop.label));
            let left = middle.saturating_sub(text::width(&label) / 2);
            if stop.state == StopState::Locked && !stop.is_chosen {
                band.write(left, line, &Line::toned(label, stop.tone));
            } else {
                band.sign(left, line, &label, stop.tone, stop.is_chosen);
            }
            let left = middle.saturating_sub(stop.stars.width() / 2);
            band.write(left, line + 1 + spacing.cap, &stop.stars);
        }
    }
}
