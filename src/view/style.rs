//! The colours and the weight of a character.

use super::palette::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub fg: Color,
    pub bg: Color,
    pub weight: Weight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Normal,
    Bold,
    Reverse,
}

impl Style {
    pub const PLAIN: Self = Self::colors(Color::Foreground, Color::Background);
    pub const BOLD: Self = Self::PLAIN.with(Weight::Bold);

    pub const fn colors(fg: Color, bg: Color) -> Self {
        // Reverse video is the only way to use the terminal's own colours in each other's place.
        if matches!(fg, Color::Background) || matches!(bg, Color::Foreground) {
            Self { fg: bg, bg: fg, weight: Weight::Reverse }
        } else {
            Self { fg, bg, weight: Weight::Normal }
        }
    }

    pub const fn with(self, weight: Weight) -> Self {
        Self { weight, ..self }
    }

    /// The style in bold, where that is safe. Many terminals brighten the eight basic colours
    /// in bold, which turns black into grey and makes the others fade on white.
    pub fn emphasised(self) -> Self {
        match (self.fg, self.bg, self.weight) {
            (Color::Indexed(0), ..) | (Color::Indexed(0..8), Color::Background, _) => self,
            (.., Weight::Reverse) => self,
            _ => self.with(Weight::Bold),
        }
    }
}
