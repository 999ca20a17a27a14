//! The colours of everything that is drawn.

mod color;
mod outdoors;
mod roles;
mod themes;

pub use color::Color;
pub use outdoors::{Skyline, on_square};
pub use roles::{Palette, TextColors, WORLD_COUNT, scatter};
