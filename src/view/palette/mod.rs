//! The colours of everything that is drawn.

mod color;
mod outdoors;
mod roles;
mod themes;

pub use color::Color;
pub use outdoors::on_square;
pub use roles::{Palette, Skyline, TextColors, WORLD_COUNT, scatter};
