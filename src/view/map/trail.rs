//! The worlds as bands of their own ground, and the trail that winds down through them.

use std::ops::Range;

use crate::game::{Point, Size};
use crate::text;
use crate::view::frame::{Frame, Rect, Style};
use crate::view::line::Line;
use crate::view::look::{Look, Tone};
use crate::view::palette::Color;

const LEAST_WIDTH_FOR_CAPS: u16 = 44;
const MOST_PADDING: u16 = 5;
/// The ground has a speck on one character in so many.
const SPECK_RARITY: u64 = 23;

/// One world.
pub struct Region {
    pub look: Look,
    pub tone: Tone,
    pub name: String,
    /// The stars that were earned in it.
    pub tally: Line,
    pub trail: Vec<StopRow>,
    /// Beside the trail.
    pub puzzles: Vec<Stop>,
}

/// The stops of a row of the trail, in order of play.
pub struct StopRow {
    pub stops: Vec<Stop>,
    pub runs_leftwards: bool,
}

pub struct Stop {
    /// From the left, and less than `COLUMNS`.
    pub column: usize,
    pub label: String,
    /// They stand under a stop on the trail, and after one beside it.
    pub stars: Line,
    pub tone: Tone,
    pub state: StopState,
    pub is_chosen: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StopState {
    Locked,
    Open,
    Cleared,
}

impl Stop {
    pub const COLUMNS: usize = 5;
}

/// How many lines the parts of a band take.
#[derive(Clone, Copy)]
struct Spacing {
    /// The lines by which a stop reaches above the trail, and below it.
    cap: u16,
    /// The empty lines of a band.
    padding: u16,
}

impl Spacing {
    /// The most generous that shows every world at once, or else the tightest.
    fn fitting(regions: &[Region], Size { width, height }: Size) -> Self {
        let total =
            |spacing: Self| regions.iter().map(|region| spacing.band(region)).sum::<usize>();
        let has_blocks = regions.iter().all(|region| !region.look.is_ascii());
        let has_room =
            width >= LEAST_WIDTH_FOR_CAPS && total(Self { cap: 1, padding: 1 }) <= height.into();
        let cap = u16::from(has_blocks && has_room);
        let spare = usize::from(height).saturating_sub(total(Self { cap, padding: 0 }));
        Self { cap, padding: MOST_PADDING.min((spare / regions.len()) as u16) }
    }

    /// A row of the trail, with its stars.
    fn row(self) -> usize {
        usize::from(2 + 2 * self.cap)
    }

    /// From the top of a band to its first row, past its name.
    fn heading(self) -> usize {
        usize::from(1 + self.padding.div_ceil(2))
    }

    fn band(self, region: &Region) -> usize {
        let others = 1 + usize::from(self.padding) + usize::from(!region.puzzles.is_empty());
        region.trail.len() * self.row() + others
    }

    fn trail_line(self, row: usize) -> usize {
        self.heading() + row * self.row() + usize::from(self.cap)
    }

    fn puzzle_line(self, region: &Region) -> usize {
        self.band(region) - 1 - usize::from(self.padding > 1)
    }

    /// The line of a band that holds the chosen stop.
    fn chosen_line(self, region: &Region) -> Option<usize> {
        let has_chosen = |stops: &[Stop]| stops.iter().any(|stop| stop.is_chosen);
        if has_chosen(&region.puzzles) {
            return Some(self.puzzle_line(region));
        }
        Some(self.trail_line(region.trail.iter().position(|row| has_chosen(&row.stops))?))
    }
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
        total += spacing.band(region);
    }
    let height = usize::from(area.size.height);
    let scroll = chosen.saturating_sub(height / 2).min(total.saturating_sub(height));
    let mut top = (height.saturating_sub(total) / 2) as isize - scroll as isize;
    // Whether the stop that the trail comes from is cleared. Nothing comes before the first.
    let mut comes_cleared = None;
    for (index, region) in regions.iter().enumerate() {
        let mut band = Band { region, spacing, area, top, frame };
        band.ground(index);
        comes_cleared = band.trail(comes_cleared, index + 1 == regions.len());
        band.words();
        top += spacing.band(region) as isize;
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

    fn ground(&mut self, index: usize) {
        let (look, floor) = (&self.region.look, self.floor());
        for line in 0..self.spacing.band(self.region) {
            for x in 0..self.area.size.width {
                let has_speck = text::fnv1a([x as u8, line as u8, index as u8].into_iter())
                    .is_multiple_of(SPECK_RARITY);
                let (glyph, color) = match look.palette.ground.speck {
                    // A tight band is busy enough.
                    Some(speck) if has_speck && self.spacing.padding > 0 => speck,
                    _ => (' ', look.palette.panel.plain),
                };
                self.put(x, line, glyph.encode_utf8(&mut [0; 4]), look.style(color, floor));
            }
        }
    }

    /// Returns whether its last stop is cleared.
    fn trail(&mut self, mut comes_cleared: Option<bool>, is_last_band: bool) -> Option<bool> {
        let (region, spacing) = (self.region, self.spacing);
        let mut from_line = 0;
        for (index, StopRow { stops, runs_leftwards }) in region.trail.iter().enumerate() {
            let line = spacing.trail_line(index);
            let sides = [(1, '┗', '┏'), (self.area.size.width.saturating_sub(2), '┛', '┓')];
            let (mut x, corner_in, _) = sides[usize::from(*runs_leftwards)];
            let (far_side, _, corner_out) = sides[usize::from(!*runs_leftwards)];
            let near_side = x;
            let entry = comes_cleared;
            for stop in stops {
                if let Some(is_travelled) = comes_cleared {
                    self.level_stretch([x, self.middle_of(stop.column)], line, is_travelled);
                }
                (x, comes_cleared) =
                    (self.middle_of(stop.column), Some(stop.state == StopState::Cleared));
            }
            if let Some(is_travelled) = entry {
                self.upright_stretch(near_side, from_line..line, is_travelled);
                self.piece(near_side, line, corner_in, is_travelled);
            }
            if !is_last_band || index + 1 < region.trail.len() {
                let is_travelled = comes_cleared == Some(true);
                self.level_stretch([x, far_side], line, is_travelled);
                self.piece(far_side, line, corner_out, is_travelled);
                if index + 1 == region.trail.len() {
                    self.upright_stretch(far_side, line + 1..spacing.band(region), is_travelled);
                }
            }
            from_line = line + 1;
        }
        comes_cleared
    }

    fn level_stretch(&mut self, [from, to]: [u16; 2], line: usize, is_travelled: bool) {
        (from.min(to)..=from.max(to)).for_each(|x| self.piece(x, line, '━', is_travelled));
    }

    fn upright_stretch(&mut self, x: u16, lines: Range<usize>, is_travelled: bool) {
        lines.for_each(|line| self.piece(x, line, '┃', is_travelled));
    }

    /// The trail is a snake's body where the player has been, and dotted beyond.
    fn piece(&mut self, x: u16, line: usize, solid: char, is_travelled: bool) {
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
            (false, false, _) => '·',
            (false, true, _) => '.',
        };
        let color = if is_travelled { color } else { look.palette.ground.wall_top };
        self.put(x, line, glyph.encode_utf8(&mut [0; 4]), look.style(color, self.floor()));
    }

    fn words(&mut self) {
        let (region, spacing) = (self.region, self.spacing);
        // Clear of the trail, which runs down the sides.
        let margin = 3 + spacing.cap;
        let name_line = usize::from(spacing.padding > 0);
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
        if !region.puzzles.is_empty() {
            let line = spacing.puzzle_line(region);
            self.write(margin, line, &Line::toned("Puzzles", Tone::Dim));
            region.puzzles.iter().for_each(|stop| self.puzzle(stop, line));
        }
    }

    /// A stage that is open has its label on a sign.
    fn stop_on_the_trail(&mut self, stop: &Stop, line: usize) {
        let (look, floor) = (&self.region.look, self.floor());
        if stop.state == StopState::Locked && !stop.is_chosen {
            self.centred(stop, line, &Line::toned(format!(" {} ", stop.label), stop.tone));
            return;
        }
        let tone = if stop.is_chosen { Tone::Plain } else { stop.tone };
        let sign = Line::badge(&stop.label, tone);
        let left = self.centred(stop, line, &sign);
        if self.spacing.cap > 0 {
            let (cap, fill) = ("▄".repeat(sign.width().into()), look.on_board(tone, floor).fg);
            self.put(left, line - 1, &cap, look.style(fill, floor));
            self.put(left, line + 1, &cap, look.style(floor, fill));
        }
    }

    fn puzzle(&mut self, stop: &Stop, line: usize) {
        let words = Line::toned(&stop.label, stop.tone).and(stop.stars.clone());
        let words = if stop.is_chosen { Line::badge(words.text(), Tone::Plain) } else { words };
        self.centred(stop, line, &words);
    }

    /// Writes in a stop's column, between two arrows if it is chosen. Returns where the words begin.
    fn centred(&mut self, stop: &Stop, line: usize, words: &Line) -> u16 {
        let left = self.middle_of(stop.column).saturating_sub(words.width() / 2);
        self.write(left, line, words);
        if stop.is_chosen {
            let [before, after] =
                if self.region.look.is_ascii() { [">", "<"] } else { ["►", "◄"] };
            self.write(left.saturating_sub(1), line, &Line::toned(before, Tone::Accent));
            self.write(left + words.width(), line, &Line::toned(after, Tone::Accent));
        }
        left
    }
}
