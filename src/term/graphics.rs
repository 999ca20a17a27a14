//! Whether the board is drawn in pixels, and in which protocol.

use crate::game::{Size, named};

/// Deletes the images on the screen. Erasing the screen frees the others.
pub const DELETE_KITTY_IMAGES: &str = "\x1b_Gq=2,a=d,d=A\x1b\\";

/// What the player has asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Graphics {
    /// Pixels in the terminals that are known to show them well, and text elsewhere.
    #[default]
    Auto,
    Text,
    Kitty,
    Sixel,
}

named!(Graphics { Auto => "auto", Text => "text", Kitty => "kitty", Sixel => "sixel" });

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Sixel,
}

/// How a terminal shows pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pixels {
    pub protocol: Protocol,
    /// The size of a character, in pixels.
    pub character: Size,
}
