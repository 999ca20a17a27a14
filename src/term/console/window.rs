//! The size of the window, and of a character in it.

use crate::game::Size;
use crate::term::sys;

/// No window is larger, and a bogus size must not cost gigabytes.
const LARGEST_SIDE: u16 = 2048;
/// For a terminal that does not say.
const USUAL_WINDOW: Size = Size::new(80, 24);

/// In columns and rows.
pub fn window() -> Size {
    match sys::window_size() {
        Some(size) if size.ws_col > 0 && size.ws_row > 0 => {
            Size::new(size.ws_col.min(LARGEST_SIDE), size.ws_row.min(LARGEST_SIDE))
        }
        _ => USUAL_WINDOW,
    }
}

/// The size of a character, as the window's pixels divided by its characters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Estimate {
    pub character: Size,
    /// Whether the division left nothing over, so that the window has no margin.
    pub is_exact: bool,
}

impl Estimate {
    /// `None` where the terminal has not set the window's pixels.
    pub fn now() -> Option<Self> {
        let size = sys::window_size()?;
        let width = size.ws_xpixel.checked_div(size.ws_col)?;
        let height = size.ws_ypixel.checked_div(size.ws_row)?;
        let is_exact = size.ws_xpixel % size.ws_col == 0 && size.ws_ypixel % size.ws_row == 0;
        (width > 0 && height > 0).then_some(Self { character: Size::new(width, height), is_exact })
    }

    /// The size that images must have, given the size that the terminal has reported. `None` if
    /// the two contradict each other, since a wrong size scatters the board.
    pub fn reconciled_with(self, reported: Size) -> Option<Size> {
        let [width, height, reported_width, reported_height] =
            [self.character.width, self.character.height, reported.width, reported.height]
                .map(u32::from);
        if width < reported_width || height < reported_height {
            None
        } else if self.is_exact {
            // On a HiDPI screen, foot divides its report by the screen's scale and rounds it down.
            let has_same_shape = width * reported_height < height * (reported_width + 1)
                && height * reported_width < width * (reported_height + 1);
            has_same_shape.then_some(self.character)
        } else {
            let is_only_a_margin =
                width <= reported_width * 5 / 4 && height <= reported_height * 5 / 4;
            is_only_a_margin.then_some(reported)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scale_or_a_margin_explains_two_sizes_and_nothing_else_does() {
        let reported = Size::new(8, 17);
        for (width, height, is_exact, expected) in [
            (8, 17, true, Some(reported)),
            (17, 34, true, Some(Size::new(17, 34))),
            (12, 26, true, Some(Size::new(12, 26))),
            (9, 18, false, Some(reported)),
            (17, 34, false, None),
            (8, 34, true, None),
            (4, 8, true, None),
        ] {
            let estimate = Estimate { character: Size::new(width, height), is_exact };
            assert_eq!(estimate.reconciled_with(reported), expected, "{width}x{height}");
        }
    }
}
