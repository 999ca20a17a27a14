//! Plain data to a frame of characters, and frames to ANSI bytes. No drawing code knows what
//! changed, and none tells the game anything.

mod angle;
mod appearance;
mod bars;
mod beside_heads;
mod blocks;
mod board;
mod character;
mod confetti;
mod dialog;
mod emblem;
mod fitting;
mod frame;
mod graphics;
mod layout;
mod line;
mod look;
mod map;
mod page;
mod palette;
mod picture;
mod pixels;
mod placement;
mod rect;
mod scene;
mod screen;
mod strips;
mod style;
#[cfg(test)]
pub mod testing;

pub use bars::Bars;
pub use dialog::{Dialog, Row};
pub use emblem::Emblem;
pub use frame::Frame;
pub use layout::Layout;
pub use line::Line;
pub use look::{Look, Tone};
pub use map::{Map, Places, Region, Shelf, Slot, Stop, StopRow, StopState};
pub use page::{Page, Popup, draw};
pub use picture::{drawing, picture};
pub use scene::{Animations, Moment, NameTag, Offer, Scene, StartScreen};
pub use screen::Screen;
