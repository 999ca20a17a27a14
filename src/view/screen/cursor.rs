//! The shortest escapes that write characters where they belong, and in their style.

use std::fmt::Write;

use crate::game::Point;
use crate::view::character::Character;
use crate::view::palette::Color;
use crate::view::style::{Style, Weight};

/// Whether a glyph comes near the right edge of its character.
fn may_spill(glyph: char) -> bool {
    !glyph.is_ascii() && !matches!(glyph, '•' | '·' | '▖' | '▘' | '▊'..='▏')
}

/// Where the terminal writes next, if that is known, and in which style.
#[derive(Clone, Copy)]
pub struct Cursor {
    at: Option<Point>,
    style: Style,
}

impl Cursor {
    pub const RESET: Self = Self { at: None, style: Style::PLAIN };

    /// For when other escapes have moved it.
    pub fn forget_place(&mut self) {
        self.at = None;
    }

    pub fn write_changes(
        &mut self,
        y: u16,
        old_row: &[Character],
        new_row: &[Character],
        out: &mut String,
    ) {
        // Some fonts let a block spill over to the right, where only a redraw wipes it off.
        let mut has_spilt = false;
        for (x, (&old, &new)) in (0..).zip(old_row.iter().zip(new_row)) {
            let differs = new != old;
            if (differs && new.glyph() != Character::COVERED) || (has_spilt && new.glyph() == ' ') {
                self.write(Point::new(x, y), new, new_row.len() as u16, out);
            }
            has_spilt = differs && may_spill(old.glyph());
        }
    }

    fn write(&mut self, at: Point, character: Character, window_width: u16, out: &mut String) {
        let character = if character.glyph() == Character::IMAGE {
            Character::new(' ', character.style())
        } else {
            character
        };
        self.move_to(at, out);
        self.set_style(character, out);
        out.push(character.glyph());
        // Terminals disagree about the last column, and about the width of many scripts.
        let is_narrow =
            matches!(character.glyph(), ' '..='\u{2ff}' | 'λ' | '•' | '\u{2500}'..='\u{25e5}');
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

    fn set_style(&mut self, character: Character, out: &mut String) {
        let mut old = self.style;
        let mut new = character.style();
        if character.glyph() == ' '
            && new.weight != Weight::Reverse
            && old.weight != Weight::Reverse
        {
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
