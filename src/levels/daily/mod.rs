//! The game of the day. Its puzzle is made in `puzzle`.
//!
//! A date must give the same game in every release. So this module has mazes and rules of its own,
//! and uses no mode, built-in maze or generator, all of which may be tuned later.

mod day;
mod layouts;
#[cfg(test)]
mod measure;
mod medals;
pub mod puzzle;
#[cfg(test)]
mod tests;

pub use day::Daily;
pub use medals::{Medal, Medals};
