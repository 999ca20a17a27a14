//! Colours, as indices into the terminal's palette. A pixel theme paints its own floor, and so
//! looks the same on dark and light terminals.

use super::frame::{Color, Style};

/// What a pixel or a glyph on the board stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Floor,
    /// The faint dots that lead to the food.
    Guide,
    Title,
    Wall,
    OpenEdge,
    Body {
        snake: u8,
        shade: u8,
    },
    Head {
        snake: u8,
    },
    Eye,
    Dead {
        snake: u8,
    },
    Food,
    Leaf,
    Gold,
    Flash,
}

pub struct Palette {
    floor: Color,
    guide: Color,
    title: Color,
    wall: Color,
    open_edge: Color,
    /// For each snake, the shades that its body runs through.
    bodies: [[Color; 4]; 2],
    heads: [Color; 2],
    dead: Color,
    food: Color,
    leaf: Color,
    gold: Color,
    flash: Color,
    text: Color,
    panel: Color,
}

impl Palette {
    pub fn color(&self, ink: Ink) -> Color {
        match ink {
            Ink::Floor | Ink::Eye => self.floor,
            Ink::Guide => self.guide,
            Ink::Title => self.title,
            Ink::Wall => self.wall,
            Ink::OpenEdge => self.open_edge,
            Ink::Body { snake, shade } => self.bodies[usize::from(snake)][usize::from(shade)],
            Ink::Head { snake } => self.heads[usize::from(snake)],
            Ink::Dead { .. } => self.dead,
            Ink::Food => self.food,
            Ink::Leaf => self.leaf,
            Ink::Gold => self.gold,
            Ink::Flash => self.flash,
        }
    }

    pub fn on_floor(&self, ink: Ink) -> Style {
        Style::colors(self.color(ink), self.floor)
    }

    pub fn on_panel(&self, ink: Option<Ink>) -> Style {
        Style::colors(ink.map_or(self.text, |ink| self.color(ink)), self.panel)
    }

    pub fn is_monochrome(&self) -> bool {
        self.food == self.heads[0]
    }

    const fn monochrome(ink: Color, floor: Color, guide: Color) -> Self {
        Self {
            floor,
            guide,
            title: guide,
            wall: ink,
            open_edge: ink,
            bodies: [[ink; 4]; 2],
            heads: [ink; 2],
            dead: ink,
            food: ink,
            leaf: ink,
            gold: ink,
            flash: ink,
            text: ink,
            panel: floor,
        }
    }
}

const BLACK: Color = Some(0);
const RED: Color = Some(1);
const GREEN: Color = Some(2);
const YELLOW: Color = Some(3);
const BLUE: Color = Some(4);
const MAGENTA: Color = Some(5);
const CYAN: Color = Some(6);
const WHITE: Color = Some(7);
const BRIGHT_WHITE: Color = Some(15);

pub static NONE: Palette = Palette::monochrome(None, None, None);
pub static LCD: Palette = Palette {
    wall: Some(65),
    open_edge: Some(65),
    ..Palette::monochrome(Some(235), Some(150), Some(108))
};
pub static LCD_IN_EIGHT: Palette = Palette::monochrome(BLACK, GREEN, GREEN);

pub static DEFAULT: Palette = Palette {
    floor: Some(233),
    guide: Some(235),
    title: Some(22),
    wall: Some(60),
    open_edge: Some(238),
    bodies: [
        [Some(76), Some(77), Some(78), Some(79)],
        [Some(171), Some(135), Some(141), Some(177)],
    ],
    heads: [Some(191), Some(225)],
    dead: Some(244),
    food: Some(197),
    leaf: Some(70),
    gold: Some(220),
    flash: Some(231),
    text: Some(253),
    panel: Some(235),
};

/// Blue against orange and yellow, which stay apart in every common kind of colour blindness.
pub static COLORBLIND: Palette = Palette {
    title: Some(24),
    wall: Some(243),
    bodies: [
        [Some(33), Some(39), Some(39), Some(75)],
        [Some(202), Some(208), Some(208), Some(202)],
    ],
    heads: [BRIGHT_WHITE, Some(223)],
    dead: Some(247),
    food: Some(226),
    leaf: Some(226),
    gold: Some(231),
    ..DEFAULT
};

pub static DEFAULT_IN_EIGHT: Palette = Palette {
    title: CYAN,
    wall: BLUE,
    open_edge: BLUE,
    bodies: [[GREEN; 4], [MAGENTA; 4]],
    dead: CYAN,
    food: RED,
    leaf: GREEN,
    gold: YELLOW,
    ..Palette::monochrome(WHITE, BLACK, BLACK)
};

pub static COLORBLIND_IN_EIGHT: Palette = Palette {
    bodies: [[CYAN; 4], [RED; 4]],
    dead: WHITE,
    food: YELLOW,
    leaf: YELLOW,
    gold: WHITE,
    ..DEFAULT_IN_EIGHT
};

/// Stands on the terminal's own background, so it keeps to colours that show on dark and light.
pub static ASCII: Palette = Palette {
    bodies: [[GREEN; 4], [MAGENTA; 4]],
    heads: [GREEN, MAGENTA],
    food: RED,
    gold: CYAN,
    flash: RED,
    ..Palette::monochrome(None, None, None)
};
