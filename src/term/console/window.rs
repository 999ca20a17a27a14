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

/// The window's pixels divided by its characters, where the terminal has set them.
pub fn estimated_character() -> Option<Size> {
    let size = sys::window_size()?;
    let width = size.ws_xpixel.checked_div(size.ws_col)?;
    let height = size.ws_ypixel.checked_div(size.ws_row)?;
    (width > 0 && height > 0).then_some(Size::new(width, height))
}
