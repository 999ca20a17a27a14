//! Colours, as they are mixed while painting.

use crate::view::palette::Color;
use crate::view::strips::Pixel;

/// A colour that can be mixed finely. Each channel goes from 0 to 255.
#[derive(Clone, Copy)]
pub struct Paint([f32; 3]);

impl Paint {
    pub const BLACK: Self = Self([0.0; 3]);
    pub const WHITE: Self = Self([255.0; 3]);

    /// This colour, `part` of the way to `other`.
    pub fn mixed(self, other: Self, part: f32) -> Self {
        let (Self(from), Self(to)) = (self, other);
        let channel = |index: usize| from[index] + (to[index] - from[index]) * part;
        Self([channel(0), channel(1), channel(2)])
    }

    pub fn darker(self, part: f32) -> Self {
        self.mixed(Self::BLACK, part)
    }

    pub fn lighter(self, part: f32) -> Self {
        self.mixed(Self::WHITE, part)
    }

    pub fn pixel(self) -> Pixel {
        let Self([red, green, blue]) = self;
        [(red + 0.5) as u8, (green + 0.5) as u8, (blue + 0.5) as u8]
    }
}

impl From<Pixel> for Paint {
    fn from([red, green, blue]: Pixel) -> Self {
        Self([red.into(), green.into(), blue.into()])
    }
}

impl From<Color> for Paint {
    /// Pixels are painted only with palettes whose board is all in RGB.
    fn from(color: Color) -> Self {
        match color {
            Color::Rgb(pixel) => pixel.into(),
            Color::Background | Color::Foreground | Color::Indexed(_) => Self::BLACK,
        }
    }
}
