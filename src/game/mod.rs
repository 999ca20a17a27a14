//! The rules. No I/O, no clock, no globals.

mod board;
mod cell_set;
mod duel;
mod geometry;
mod grid;
mod mode;
mod named;
mod position;
mod random;
mod rules;
mod snake;
mod start;
mod state;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use board::{Board, Edges};
pub use duel::{Duel, Rival, Skill};
pub use geometry::{Direction, Point, Size};
pub use grid::Grid;
pub use mode::{Mode, Overrides, Preset};
pub use named::Named;
pub use position::{Crash, Obstacle, Outcome, Position, Tally, Tile};
pub use random::{Random, Stream};
pub use rules::{Food, Levels, OnCrash, Pace, Rules, Tail};
pub use snake::Snake;
pub use start::Start;
pub use state::{Event, GameState, Setup, Turns};
