//! The colours of everything that is drawn.

mod color;
mod outdoors;
mod roles;
mod themes;

pub use color::Color;
pub use roles::{Outdoors, Palette, Skyline, TextColors, WORLD_COUNT, scatter};
