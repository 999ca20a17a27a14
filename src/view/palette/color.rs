//! Colours, and the nearest that a terminal has.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Color {
    /// The terminal's own background, which may be dark or light.
    Background,
    /// The terminal's own colour for text.
    Foreground,
    /// One of xterm's 256. The first eight work wherever there is colour at all.
    Indexed(u8),
    Rgb([u8; 3]),
}

/// The values that red, green and blue take in xterm's colour cube.
const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
const FIRST_OF_CUBE: u8 = 16;
const FIRST_GREY: u8 = 232;

/// A colour written as `0xRRGGBB`.
pub const fn rgb(code: u32) -> Color {
    let [_, red, green, blue] = code.to_be_bytes();
    Color::Rgb([red, green, blue])
}

impl Color {
    /// This colour, `percent` of the way to `other`. Only RGB can be mixed; otherwise the nearer
    /// of the two stands.
    pub fn mixed(self, other: Self, percent: u32) -> Self {
        match (self, other) {
            (Self::Rgb(from), Self::Rgb(to)) => Self::Rgb([0, 1, 2].map(|channel| {
                let from = u32::from(from[channel]);
                let to = u32::from(to[channel]);
                ((from * (100 - percent) + to * percent) / 100) as u8
            })),
            _ if percent <= 50 => self,
            _ => other,
        }
    }

    /// The colour at `step` of `steps` along a row of colours.
    pub fn blend(colors: &[Self], step: u32, steps: u32) -> Self {
        let last = colors.len() - 1;
        let percent = step * 100 * last as u32 / steps;
        let index = (percent / 100) as usize;
        colors[index].mixed(colors[last.min(index + 1)], percent % 100)
    }

    /// Darker by up to 50 per cent. Only RGB has shades; any other colour stays as it is.
    pub fn darker(self, percent: u32) -> Self {
        self.mixed(rgb(0x000000), percent.min(50))
    }

    /// The colour as one number, which is quick to compare.
    pub fn packed(self) -> u32 {
        u32::from_be_bytes(match self {
            Self::Background => [0, 0, 0, 0],
            Self::Foreground => [1, 0, 0, 0],
            Self::Indexed(index) => [2, index, 0, 0],
            Self::Rgb([red, green, blue]) => [3, red, green, blue],
        })
    }

    pub fn unpacked(word: u32) -> Self {
        match word.to_be_bytes() {
            [0, ..] => Self::Background,
            [1, ..] => Self::Foreground,
            [2, index, ..] => Self::Indexed(index),
            [_, red, green, blue] => Self::Rgb([red, green, blue]),
        }
    }

    /// The nearest colour in xterm's cube, moved by so many steps toward white.
    pub fn next_in_cube(self, steps: i8) -> Self {
        let Self::Rgb(channels) = self else { return self };
        let moved = |value| cube_step(value).saturating_add_signed(steps).min(5);
        Self::Rgb(channels.map(|value| CUBE_LEVELS[usize::from(moved(value))]))
    }

    /// The nearest of xterm's 256 colours, and whether it is the very same colour.
    pub fn nearest_indexed(self) -> (Self, bool) {
        let Self::Rgb(wanted) = self else { return (self, true) };
        let error = |found: [u8; 3]| -> u32 {
            wanted.iter().zip(found).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
        };
        let steps = wanted.map(cube_step);
        let cube_error = error(steps.map(|step| CUBE_LEVELS[usize::from(step)]));
        // The 24 greys are 8, 18, 28 and so on.
        let mean = wanted.map(u16::from).iter().sum::<u16>() / 3;
        let grey_step = (mean.saturating_sub(3) / 10).min(23) as u8;
        let grey_error = error([8 + 10 * grey_step; 3]);
        if grey_error < cube_error {
            (Self::Indexed(FIRST_GREY + grey_step), grey_error == 0)
        } else {
            let [red, green, blue] = steps;
            (Self::Indexed(FIRST_OF_CUBE + 36 * red + 6 * green + blue), cube_error == 0)
        }
    }
}

/// The index of the nearest of `CUBE_LEVELS`.
fn cube_step(value: u8) -> u8 {
    match value {
        0..48 => 0,
        48..115 => 1,
        _ => (value - 35) / 40,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_finds_its_nearest_in_the_cube_or_among_the_greys() {
        assert_eq!(rgb(0x5fd75f).nearest_indexed(), (Color::Indexed(77), true));
        assert_eq!(rgb(0x1c1c1c).nearest_indexed(), (Color::Indexed(234), true));
        assert_eq!(rgb(0xffffff).nearest_indexed(), (Color::Indexed(231), true));
        assert_eq!(rgb(0xf03c46).nearest_indexed(), (Color::Indexed(203), false));
        assert_eq!(rgb(0x171b22).nearest_indexed(), (Color::Indexed(234), false));
    }

    #[test]
    fn only_rgb_colours_mix() {
        assert_eq!(rgb(0x00c864).mixed(rgb(0x640064), 25), rgb(0x199664));
        assert_eq!(Color::Indexed(2).darker(90), Color::Indexed(2));
        assert_eq!(Color::Indexed(2).mixed(Color::Indexed(3), 60), Color::Indexed(3));
    }
}
