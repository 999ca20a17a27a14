//! What the terminal can show, and what a theme becomes on it.

use super::palette::{self, Palette};
use crate::settings::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colors {
    None,
    Eight,
    Many,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TermCaps {
    pub colors: Colors,
    pub unicode: bool,
    /// Whether the font has quarter blocks. The Linux console's stops at halves.
    pub blocks: bool,
}

impl TermCaps {
    /// `variable` looks a name up in the environment.
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        let set = |name| variable(name).filter(|value| !value.is_empty());
        let term = set("TERM").unwrap_or_default();
        let (is_vt, is_console) =
            (term.starts_with("vt") && !term.starts_with("vte"), term.starts_with("linux"));
        let rich = ["256", "direct", "kitty", "alacritty", "foot", "wezterm", "ghostty"];
        let colors = if set("NO_COLOR").is_some()
            || is_vt
            || term.ends_with("-m")
            || term.ends_with("-mono")
        {
            Colors::None
        } else if !is_console
            && (set("COLORTERM").is_some() || rich.iter().any(|hint| term.contains(hint)))
        {
            Colors::Many
        } else {
            Colors::Eight
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set).unwrap_or_default();
        let unicode = !is_vt && locale.to_ascii_lowercase().replace('-', "").contains("utf8");
        Self { colors, unicode, blocks: unicode && !is_console }
    }
}

pub struct Look {
    pub palette: &'static Palette,
    pub ascii: bool,
    pub blocks: bool,
}

impl Look {
    pub fn new(theme: Theme, caps: TermCaps) -> Self {
        let palette = match (theme, caps.colors) {
            (_, Colors::None) => &palette::NONE,
            (Theme::Default, _) if !caps.unicode => &palette::ASCII,
            (Theme::Ascii, _) => &palette::ASCII,
            (Theme::Default, Colors::Many) => &palette::DEFAULT,
            (Theme::Default, Colors::Eight) => &palette::DEFAULT_IN_EIGHT,
            (Theme::Lcd, Colors::Many) => &palette::LCD,
            (Theme::Lcd, Colors::Eight) => &palette::LCD_IN_EIGHT,
            (Theme::Colorblind, Colors::Many) => &palette::COLORBLIND,
            (Theme::Colorblind, Colors::Eight) => &palette::COLORBLIND_IN_EIGHT,
        };
        Self { palette, ascii: theme == Theme::Ascii || !caps.unicode, blocks: caps.blocks }
    }

    /// In one colour, pixels are told apart by textures made of quarter blocks.
    pub fn has_pixels(&self) -> bool {
        !self.ascii && (self.blocks || !self.palette.is_monochrome())
    }
}
