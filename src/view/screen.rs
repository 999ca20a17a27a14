//! Sends the difference between two frames.

use std::fmt::Write;

use super::frame::{Cell, Frame, Style, Weight};
use super::graphics::Images;
use super::palette::Color;
use crate::game::Point;

/// A terminal may read more bytes than this in pieces, and show a torn frame in between.
const LONGEST_UNGUARDED_UPDATE: usize = 256;
/// Mode 2026 holds the drawing back until it is whole. Terminals that lack it ignore it.
const BEGIN_FRAME: &str = "\x1b[?2026h";
const END_FRAME: &str = "\x1b[?2026l";

/// What the terminal is showing.
pub struct Screen {
    shown: Frame,
    pen: Pen,
    /// `None` until a frame has a painting.
    images: Option<Images>,
}

impl Default for Screen {
    /// A terminal that may show anything, so that the next frame is sent whole.
    fn default() -> Self {
        Self { shown: Frame::EMPTY, pen: Pen::RESET, images: None }
    }
}

impl Screen {
    /// Has the next frame sent whole.
    pub fn forget(&mut self) {
        self.shown = Frame::EMPTY;
    }

    /// Whether the last frame was too large to send at once, so that the next must follow.
    pub fn is_unfinished(&self) -> bool {
        self.images.as_ref().is_some_and(Images::is_unfinished)
    }

    /// Whether the frames need more images than can be sent or shown.
    pub fn is_overloaded(&self) -> bool {
        self.images.as_ref().is_some_and(Images::is_overloaded)
    }

    /// The escapes that make the terminal show `frame`: none, if it does already.
    pub fn update(&mut self, frame: &Frame) -> String {
        let mut out = String::new();
        let size = frame.size();
        let repaint = self.shown.size() != size;
        if repaint {
            if let Some(images) = self.images.take() {
                images.delete_all(&mut out);
            }
            out.push_str("\x1b[m\x1b[2J");
            self.pen = Pen::RESET;
            self.shown.reset(size, false);
        }
        for (y, row) in (0..).zip(frame.cells().chunks(size.width.into())) {
            let shown = self.shown.row_from(Point::new(0, y));
            if shown != row {
                self.pen.paint_changes(y, shown, row, &mut out);
                shown.copy_from_slice(row);
            }
        }
        if let Some(painting) = frame.paintings().first() {
            self.images.get_or_insert_with(|| Images::new(painting.protocol()));
        }
        if let Some(images) = &mut self.images {
            let text_length = out.len();
            images.update(frame, &mut out);
            if out.len() > text_length {
                self.pen.at = None;
            }
        }
        if repaint || out.len() > LONGEST_UNGUARDED_UPDATE {
            out.insert_str(0, BEGIN_FRAME);
            out.push_str(END_FRAME);
        }
        out
    }
}

/// Whether a glyph comes near the right edge of its character.
fn may_spill(glyph: char) -> bool {
    !glyph.is_ascii() && !matches!(glyph, '•' | '·' | '▖' | '▘' | '▊'..='▏')
}

/// The terminal's cursor and colours.
#[derive(Clone, Copy)]
struct Pen {
    at: Option<Point>,
    style: Style,
}

impl Pen {
    const RESET: Self = Self { at: None, style: Style::PLAIN };

    fn paint_changes(&mut self, y: u16, old_row: &[Cell], new_row: &[Cell], out: &mut String) {
        // Some fonts let a block spill over to the right, where only a redraw wipes it off.
        let mut spilt = false;
        for (x, (&old, &new)) in (0..).zip(old_row.iter().zip(new_row)) {
            let differs = new != old;
            if (differs && new.glyph() != Cell::COVERED) || (spilt && new.glyph() == ' ') {
                self.paint(Point::new(x, y), new, new_row.len() as u16, out);
            }
            spilt = differs && may_spill(old.glyph());
        }
    }

    fn paint(&mut self, at: Point, cell: Cell, window_width: u16, out: &mut String) {
        let cell = if cell.glyph() == Cell::IMAGE { Cell::new(' ', cell.style()) } else { cell };
        self.move_to(at, out);
        self.set_style(cell, out);
        out.push(cell.glyph());
        // Terminals disagree about the last column, and about the width of many scripts.
        let is_narrow =
            matches!(cell.glyph(), ' '..='\u{2ff}' | 'λ' | '•' | '\u{2500}'..='\u{25e5}');
        self.at = (is_narrow && at.x + 1 < window_width).then(|| Point::new(at.x + 1, at.y));
    }

    /// Moves the cursor by the shorter of a relative and an absolute move.
    fn move_to(&self, to: Point, out: &mut String) {
        let start = out.len();
        if let Some(from) = self.at {
            move_relative(out, to.y.saturating_sub(from.y), "\n", 'B');
            move_relative(out, from.y.saturating_sub(to.y), "\x1bM", 'A');
            move_relative(out, from.x.saturating_sub(to.x), "\x08", 'D');
            move_relative(out, to.x.saturating_sub(from.x), "\x1b[C", 'C');
            let digits = |index: u16| (index + 1).ilog10() as usize + 1;
            if out.len() - start <= "\x1b[;H".len() + digits(to.x) + digits(to.y) {
                return;
            }
            out.truncate(start);
        }
        _ = write!(out, "\x1b[{};{}H", to.y + 1, to.x + 1);
    }

    fn set_style(&mut self, cell: Cell, out: &mut String) {
        let mut old = self.style;
        let mut new = cell.style();
        if cell.glyph() == ' ' && new.weight != Weight::Reverse && old.weight != Weight::Reverse {
            new = Style { bg: new.bg, ..old };
        }
        if new == old {
            return;
        }
        self.style = new;
        out.push_str("\x1b[");
        // A reset is the one way to end bold or reverse that every terminal knows.
        if new == Style::PLAIN || (old.weight != new.weight && old.weight != Weight::Normal) {
            out.push_str(if new == Style::PLAIN { ";" } else { "0;" });
            old = Style::PLAIN;
        }
        match new.weight {
            Weight::Bold if old.weight != new.weight => out.push_str("1;"),
            Weight::Reverse if old.weight != new.weight => out.push_str("7;"),
            _ => {}
        }
        for (base, old, new) in [(30, old.fg, new.fg), (40, old.bg, new.bg)] {
            if old != new {
                color_parameter(out, base, new);
            }
        }
        out.pop();
        out.push('m');
    }
}

/// Moves the cursor one way, by repeating `step` or with one counted sequence.
fn move_relative(out: &mut String, count: u16, step: &str, letter: char) {
    if usize::from(count) * step.len() < 4 {
        (0..count).for_each(|_| out.push_str(step));
    } else {
        _ = write!(out, "\x1b[{count}{letter}");
    }
}

/// `base` is 30 for the foreground and 40 for the background.
fn color_parameter(out: &mut String, base: u8, color: Color) {
    _ = match color {
        Color::Foreground | Color::Background => write!(out, "{};", base + 9),
        Color::Indexed(basic @ 0..8) => write!(out, "{};", base + basic),
        Color::Indexed(index) => write!(out, "{};5;{index};", base + 8),
        Color::Rgb([red, green, blue]) => write!(out, "{};2;{red};{green};{blue};", base + 8),
    };
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Size;
    use crate::view::testing::emulator;

    fn frame(width: u16, text: &str, style: Style) -> Frame {
        let mut frame = Frame::default();
        frame.reset(Size::new(width, 1), true);
        frame.text(0, 0, text, style);
        frame
    }

    #[test]
    fn a_name_in_any_script_keeps_the_columns_straight() {
        let sent = Screen::default().update(&frame(9, "迷路ыe\u{301}|x迷", Style::PLAIN));
        let mut terminal = emulator(Size::new(9, 1));
        terminal.process(sent.as_bytes());
        assert_eq!(terminal.screen().contents(), "迷路ыe|x?");
    }

    #[test]
    fn only_a_long_update_is_held_back_until_it_is_whole() {
        let mut screen = Screen::default();
        screen.update(&frame(400, "a", Style::PLAIN));
        assert_eq!(screen.update(&frame(400, "ab", Style::PLAIN)), "b");
        let long = screen.update(&frame(400, &"c".repeat(300), Style::PLAIN));
        assert!(long.starts_with(BEGIN_FRAME) && long.ends_with(END_FRAME));
    }

    #[test]
    fn each_kind_of_colour_has_its_own_escape() {
        let cases = [
            (Style::colors(Color::Indexed(2), Color::Indexed(77)), "\x1b[32;48;5;77mx"),
            (Style::colors(Color::Rgb([1, 2, 3]), Color::Background), "\x1b[38;2;1;2;3mx"),
            (Style::colors(Color::Background, Color::Indexed(1)), "\x1b[7;31mx"),
        ];
        for (style, expected) in cases {
            let sent = Screen::default().update(&frame(2, "x", style));
            assert!(sent.contains(expected), "{sent:?}");
        }
    }
}
