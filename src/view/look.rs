//! What a theme becomes on a terminal.

use super::frame::Style;
use super::palette::{self, Ink, Palette};
use crate::settings::Theme;
use crate::term::{Colors, TermCaps};

/// What a piece of text around the board means. The look turns it into a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// Labels and other text that should stand back.
    Dim,
    /// Titles, keys, stars and records.
    Accent,
    Good,
    Bad,
    /// The colour of the snake with this index.
    Snake(usize),
    /// The colour of a world of the campaign, counted from 0.
    World(usize),
}

pub struct Look {
    pub palette: &'static Palette,
    pub ascii: bool,
    pub blocks: bool,
}

impl Look {
    /// `world` is that of the campaign stage on the board, counted from 0.
    pub fn new(theme: Theme, _world: Option<usize>, caps: TermCaps) -> Self {
        let palette = match (theme, caps.colors) {
            (_, Colors::None) => &palette::NONE,
            (Theme::Default, _) if !caps.unicode => &palette::ASCII,
            (Theme::Ascii, _) => &palette::ASCII,
            (Theme::Default, Colors::Indexed | Colors::True) => &palette::DEFAULT,
            (Theme::Default, Colors::Eight) => &palette::DEFAULT_IN_EIGHT,
            (Theme::Lcd, Colors::Indexed | Colors::True) => &palette::LCD,
            (Theme::Lcd, Colors::Eight) => &palette::LCD_IN_EIGHT,
            (Theme::Colorblind, Colors::Indexed | Colors::True) => &palette::COLORBLIND,
            (Theme::Colorblind, Colors::Eight) => &palette::COLORBLIND_IN_EIGHT,
        };
        Self { palette, ascii: theme == Theme::Ascii || !caps.unicode, blocks: caps.blocks }
    }

    /// Text in a dialog.
    pub fn on_panel(&self, tone: Tone) -> Style {
        self.palette.on_panel(match tone {
            Tone::Plain | Tone::Dim => None,
            Tone::Accent | Tone::World(_) => Some(Ink::Gold),
            Tone::Good => Some(Ink::Leaf),
            Tone::Bad => Some(Ink::Food),
            Tone::Snake(index) => Some(Ink::Body { snake: index as u8, shade: 1 }),
        })
    }

    /// Text on the terminal's own background, which may be dark or light.
    pub fn on_terminal(&self, tone: Tone) -> Style {
        match tone {
            Tone::Snake(_) => self.on_panel(tone),
            _ => Style::PLAIN,
        }
    }

    /// Whether text and boxes must keep to ASCII.
    pub fn is_ascii(&self) -> bool {
        self.ascii || !self.blocks
    }

    /// In one colour, pixels are told apart by textures made of quarter blocks.
    pub fn has_pixels(&self) -> bool {
        !self.ascii && (self.blocks || !self.palette.is_monochrome())
    }
}
