//! What is on the board, as plain data in board coordinates. Only this module reads a game's
//! position. Painters take a scene, and know nothing of the rules.

mod animation;
mod data;
mod exit;
mod moment;
mod move_queue;
mod snake;
#[cfg(test)]
mod tests;

pub use animation::Animations;
pub use data::{
    BoardKind, Content, Dust, Flash, HALFWAY, Item, ItemKind, Label, Offer, Scene, StartScreen,
    portal_digit,
};
pub use moment::{Moment, NameTag};
pub use snake::{Face, Impact, Link, Passage, Path, Segment, SnakeFigure, Swallowed};
