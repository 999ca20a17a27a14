//! One character of the window.

use super::palette::Color;
use super::style::{Style, Weight};

/// A glyph and its style. They are packed, because every frame fills and compares thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Character {
    /// The glyph, and its weight in the top byte.
    glyph: u32,
    colors: [u32; 2],
}

impl Character {
    /// The glyph of a column that the wide character to its left covers.
    pub const COVERED: char = '\0';
    /// The glyph of a character that shows a part of a painting.
    pub const IMAGE: char = '\u{1}';

    pub fn new(glyph: char, style: Style) -> Self {
        // A space shows one colour only, and spaces that look equal must be equal.
        let style = match (glyph, style.weight) {
            (' ', Weight::Reverse) => Style { bg: Color::Background, ..style },
            (' ', _) => Style { bg: style.bg, ..Style::PLAIN },
            _ => style,
        };
        let glyph = u32::from(glyph) | (style.weight as u32) << 24;
        Self { glyph, colors: [style.fg.packed(), style.bg.packed()] }
    }

    pub fn glyph(self) -> char {
        char::from_u32(self.glyph & 0xff_ffff).unwrap_or_default()
    }

    pub fn style(self) -> Style {
        let [fg, bg] = self.colors.map(Color::unpacked);
        let weight = [Weight::Normal, Weight::Bold, Weight::Reverse][self.glyph as usize >> 24];
        Style { fg, bg, weight }
    }
}
