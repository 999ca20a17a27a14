//! What a theme becomes on a terminal.

use super::palette::{Color, Palette, TextColors, WORLD_COUNT};
use super::scene::BoardKind;
use super::style::Style;
use crate::game::Direction;
use crate::levels::daily::Medal;
use crate::options::Theme;
use crate::term::{Colors, Pixels, TermCaps};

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
    Medal(Medal),
    /// The colour of the snake with this index.
    Snake(usize),
    /// The colour of a world of the campaign, counted from 0.
    World(usize),
}

pub struct Look {
    pub(super) palette: Palette,
    pub(super) technique: Technique,
    /// Where there are pixels, the technique is only that of the words and boxes.
    pub(super) pixels: Option<Pixels>,
    colors: Colors,
}

/// What the board is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Technique {
    /// Block, box and shape characters.
    Blocks,
    /// Coloured spaces with ASCII on them, for a terminal whose blocks are missing or too wide.
    Spaces,
    /// ASCII alone.
    Ascii,
}

/// How the pixel painter's pictures reach the terminal.
#[derive(Clone, Copy, Debug)]
pub(super) enum Medium {
    Images(Pixels),
    /// As the block characters that are most like them.
    Fitted,
}

impl Look {
    /// `world` is that of the campaign stage on the board, counted from 0.
    pub fn new(theme: Theme, world: Option<usize>, caps: TermCaps) -> Self {
        let palette = Palette::new(theme, world, caps.colors);
        let technique = match theme {
            Theme::Ascii => Technique::Ascii,
            _ if caps.unicode && caps.blocks => Technique::Blocks,
            // Spaces in one colour could not tell one thing from another.
            _ if palette.is_monochrome() => Technique::Ascii,
            _ => Technique::Spaces,
        };
        let pixels = caps.pixels.filter(|_| theme != Theme::Ascii);
        Self { palette, technique, pixels, colors: caps.colors }
    }

    /// `None` where the terminal or the theme leaves only drawn art.
    pub(super) fn medium(&self) -> Option<Medium> {
        match (self.pixels, self.technique, self.colors) {
            (Some(pixels), ..) => Some(Medium::Images(pixels)),
            (None, Technique::Blocks, Colors::Indexed | Colors::True) => Some(Medium::Fitted),
            (None, ..) => None,
        }
    }

    /// The look of the board itself, whose ground depends on its kind.
    pub(super) fn for_board(&self, kind: BoardKind) -> Self {
        let palette = match kind {
            BoardKind::RealTime => self.palette,
            BoardKind::Puzzle => self.palette.for_puzzle(),
            BoardKind::SideView => self.palette.for_side_view(),
        };
        Self { palette, ..*self }
    }

    /// Text in a dialog.
    pub fn on_panel(&self, tone: Tone) -> Style {
        self.text(&self.palette.panel, tone)
    }

    /// Text that stands on the board, on the floor or on a panel.
    pub(super) fn on_board(&self, tone: Tone, background: Color) -> Style {
        self.text(&TextColors { background, ..self.palette.panel }, tone)
    }

    /// Text on the terminal's own background, which may be dark or light.
    pub fn on_terminal(&self, tone: Tone) -> Style {
        self.text(&self.palette.terminal, tone)
    }

    /// Whether text and boxes must keep to ASCII.
    pub fn is_ascii(&self) -> bool {
        self.technique != Technique::Blocks
    }

    pub(super) fn arrow(&self, way: Direction) -> char {
        let arrows =
            if self.is_ascii() { ['^', 'v', '<', '>'] } else { ['▲', '▼', '◄', '►'] };
        arrows[way as usize]
    }

    pub(super) fn has_smooth_gradients(&self) -> bool {
        self.colors == Colors::True
    }

    /// Two colours of the palette, as nearly as the terminal can show them.
    pub(super) fn style(&self, fg: Color, bg: Color) -> Style {
        Style::colors(self.shown(fg), self.shown(bg))
    }

    /// The style that makes a space show this colour.
    pub(super) fn space(&self, color: Color) -> Style {
        let unseen = if color == Color::Foreground { Color::Background } else { Color::Foreground };
        Style::colors(unseen, self.shown(color))
    }

    pub(super) fn shown(&self, color: Color) -> Color {
        // An index is shorter to send, so it also stands for a 24-bit colour that it equals.
        let (nearest, is_exact) = color.nearest_indexed();
        if is_exact || self.colors != Colors::True { nearest } else { color }
    }

    fn text(&self, colors: &TextColors, tone: Tone) -> Style {
        let color = match tone {
            Tone::Plain => colors.plain,
            Tone::Dim => colors.dim,
            Tone::Accent => colors.accent,
            Tone::Good => colors.good,
            Tone::Bad => colors.bad,
            Tone::Medal(medal) => colors.medals[medal as usize],
            Tone::Snake(index) => colors.snakes[index],
            Tone::World(world) => colors.worlds[world % WORLD_COUNT],
        };
        self.style(color, colors.background)
    }
}
