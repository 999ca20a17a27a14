//! The worlds as bands of their own ground, and the trail that winds down through them.

use std::ops::Range;

use super::region::{Region, Stop, StopState};
use super::spacing::Spacing;
use crate::game::{Direction, Point};
use crate::text;
use crate::view::frame::Frame;
use crate::view::line::Line;
use crate::view::look::Tone;
use crate::view::palette::Color;
use crate::view::rect::Rect;
use crate::view::style::Style;

/// The ground has a speck on one character in so many.
const SPECK_RARITY: u64 = 31;
/// Specks would crowd a band that has fewer empty lines than this.
const LEAST_PADDING_FOR_SPECKS: u16 = 3;

/// The trail from one stop to the next.
#[derive(Clone, Copy)]
enum Stretch {
    /// Nothing is drawn.
    BeforeTheStart,
    /// It comes from a stop that is cleared.
    Travelled,
    Ahead,
}

/// Draws one band. Its lines are counted from its top, and those outside the area are dropped.
struct Band<'a> {
    region: &'a Region,
    spacing: Spacing,
    area: Rect,
    /// Where its first line is, counted from the top of the area.
    top: isize,
    frame: &'a mut Frame,
}

/// A trail that is too long for the area scrolls, to keep the chosen stop in the middle.
pub fn draw(regions: &[Region], area: Rect, frame: &mut Frame) {
    let spacing = Spacing::fitting(regions, area.size);
    let (mut total, mut chosen) = (0, 0);
    for region in regions {
        if let Some(line) = spacing.chosen_line(region) {
            chosen = total + line;
        }
        total += spacing.band_height(region);
    }
    let height = usize::from(area.size.height);
    let scroll = chosen.saturating_sub(height / 2).min(total.saturating_sub(height));
    let mut top = (height.saturating_sub(total) / 2) as isize - scroll as isize;
    let mut stretch = Stretch::BeforeTheStart;
    for (index, region) in regions.iter().enumerate() {
        let mut band = Band { region, spacing, area, top, frame };
        band.ground(index);
        stretch = band.trail(stretch, index + 1 == regions.len());
        band.words();
        top += spacing.band_height(region) as isize;
    }
}

impl Band<'_> {
    fn floor(&self) -> Color {
        self.region.look.palette.ground.floor[1]
    }

    fn pitch(&self) -> u16 {
        self.area.size.width.saturating_sub(4) / Stop::COLUMNS as u16
    }

    fn middle_of(&self, column: usize) -> u16 {
        let margin = (self.area.size.width - self.pitch() * Stop::COLUMNS as u16) / 2;
        margin + column as u16 * self.pitch() + self.pitch() / 2
    }

    fn place(&self, x: u16, line: usize) -> Option<Point> {
        let y = u16::try_from(self.top + line as isize).ok()?;
        let is_inside = self.area.size.contains(Point::new(x, y));
        is_inside.then(|| Point::new(self.area.at.x + x, self.area.at.y + y))
    }

    fn put(&mut self, x: u16, line: usize, text: &str, style: Style) {
        if let Some(at) = self.place(x, line) {
            self.frame.text(at.x, at.y, text, style);
        }
    }

    fn write(&mut self, x: u16, line: usize, words: &Line) {
        let (look, floor) = (&self.region.look, self.floor());
        if let Some(at) = self.place(x, line) {
            words.draw(at.x, at.y, |tone| look.on_board(tone, floor), self.frame);
        }
    }

    /// Whether this line parts the band from the one above it.
    fn is_gap(&self, line: usize) -> bool {
        line == 0 && self.spacing.padding > 0
    }

    fn ground(&mut self, index: usize) {
        let (look, floor, spacing) = (&self.region.look, self.floor(), self.spacing);
        let speck =
            look.palette.ground.speck.filter(|_| spacing.padding >= LEAST_PADDING_FOR_SPECKS);
        for line in 0..spacing.band_height(self.region) {
            if self.is_gap(line) {
                continue;
            }
            for x in 0..self.area.size.width {
                let has_speck = text::fnv1a([x as u8, line as u8, index as u8].into_iter())
                    .is_multiple_of(SPECK_RARITY);
                let (glyph, color) = match speck {
                    // Beside the world's name, a speck would read as a part of it.
                    Some(speck) if has_speck && line != spacing.name_line() => speck,
                    _ => (' ', look.palette.panel.plain),
                };
                self.put(x, line, glyph.encode_utf8(&mut [0; 4]), look.style(color, floor));
            }
        }
    }

    /// `stretch` is how the trail comes in at the top. Returns how it leaves at the bottom.
    fn trail(&mut self, mut stretch: Stretch, is_last_band: bool) -> Stretch {
        let (region, spacing) = (self.region, self.spacing);
        let (left, right) = (1, self.area.size.width.saturating_sub(2));
        let mut from_line = 0;
        for (index, row) in region.trail.iter().enumerate() {
            let line = spacing.trail_line(index);
            let (start, end) = if row.runs_leftwards { (right, left) } else { (left, right) };
            let (corner_in, corner_out) =
                if row.runs_leftwards { ('┛', '┏') } else { ('┗', '┓') };
            let from_above = stretch;
            let mut x = start;
            for stop in &row.stops {
                let middle = self.middle_of(stop.column);
                self.across(x, middle, line, stretch);
                x = middle;
                stretch = match stop.state {
                    StopState::Cleared => Stretch::Travelled,
                    StopState::Open | StopState::Locked => Stretch::Ahead,
                };
            }
            self.down(start, from_line..line, from_above);
            self.piece(start, line, corner_in, from_above);

            let is_last_row = index + 1 == region.trail.len();
            if is_last_row && is_last_band {
                break;
            }
            self.across(x, end, line, stretch);
            self.piece(end, line, corner_out, stretch);
            from_line = line + 1;
            if is_last_row {
                self.down(end, from_line..spacing.band_height(region), stretch);
            }
        }
        stretch
    }

    fn across(&mut self, from: u16, to: u16, line: usize, stretch: Stretch) {
        (from.min(to)..=from.max(to)).for_each(|x| self.piece(x, line, '━', stretch));
    }

    fn down(&mut self, x: u16, lines: Range<usize>, stretch: Stretch) {
        lines.for_each(|line| self.piece(x, line, '┃', stretch));
    }

    /// The trail is a snake's body where the player has been, and a thin line beyond.
    fn piece(&mut self, x: u16, line: usize, solid: char, stretch: Stretch) {
        let is_travelled = match stretch {
            Stretch::BeforeTheStart => return,
            Stretch::Travelled => true,
            Stretch::Ahead => false,
        };
        let look = &self.region.look;
        let body = look.palette.snakes[0].body;
        let color =
            body[1].mixed(body[2], u32::from(x) * 100 / u32::from(self.area.size.width.max(1)));
        if is_travelled && self.spacing.cap > 0 {
            // Two columns are as thick as one row.
            let left = if x > self.area.size.width / 2 { x - 1 } else { x };
            return self.put(left, line, "  ", look.space(color));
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
        let ground = if self.is_gap(line) { Color::Background } else { self.floor() };
        self.put(x, line, glyph.encode_utf8(&mut [0; 4]), look.style(color, ground));
    }

    fn words(&mut self) {
        let (region, spacing) = (self.region, self.spacing);
        // Clear of the trail, which runs down the sides.
        let margin = 3 + spacing.cap;
        let name_line = spacing.name_line();
        self.write(margin, name_line, &Line::bold(&region.name, region.tone));
        let tally_x = self.area.size.width.saturating_sub(margin + region.tally.width());
        if tally_x > margin + text::width(&region.name) {
            self.write(tally_x, name_line, &region.tally);
        }
        for (index, row) in region.trail.iter().enumerate() {
            for stop in &row.stops {
                let line = spacing.trail_line(index);
                self.stop_on_the_trail(stop, line);
                let x = self.middle_of(stop.column).saturating_sub(stop.stars.width() / 2);
                self.write(x, line + 1 + usize::from(spacing.cap), &stop.stars);
            }
        }
    }

    /// A stage that is open has its label on a sign, which stands between arrows if it is chosen.
    fn stop_on_the_trail(&mut self, stop: &Stop, line: usize) {
        let (look, floor) = (&self.region.look, self.floor());
        if stop.state == StopState::Locked && !stop.is_chosen {
            self.centred(stop, line, &Line::toned(format!(" {} ", stop.label), stop.tone));
            return;
        }
        let tone = if stop.is_chosen { Tone::Plain } else { stop.tone };
        let sign = Line::badge(&stop.label, tone);
        let left = self.centred(stop, line, &sign);
        if stop.is_chosen {
            let arrow = |way| Line::toned(look.arrow(way).to_string(), Tone::Accent);
            self.write(left.saturating_sub(1), line, &arrow(Direction::Right));
            self.write(left + sign.width(), line, &arrow(Direction::Left));
        }
        if self.spacing.cap > 0 {
            let (cap, fill) = ("▄".repeat(sign.width().into()), look.on_board(tone, floor).fg);
            self.put(left, line - 1, &cap, look.style(fill, floor));
            self.put(left, line + 1, &cap, look.style(floor, fill));
        }
    }

    /// Writes in a stop's column. Returns the first column.
    fn centred(&mut self, stop: &Stop, line: usize, words: &Line) -> u16 {
        let left = self.middle_of(stop.column).saturating_sub(words.width() / 2);
        self.write(left, line, words);
        left
    }
}
