//! The rules. No I/O, no clock, no globals. Start reading at `step.rs`.

mod arrangement;
mod board;
mod cell_set;
mod closing;
mod collision;
mod door;
mod duel;
mod food;
mod geometry;
mod gravity;
mod grid;
mod named;
mod position;
mod puzzle;
mod random;
mod report;
mod rules;
mod setup;
mod snake;
mod start;
mod state;
mod step;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod twist;

pub use arrangement::{Arrangement, ArrangementMap, Successor};
pub use board::{Board, Edges, Pieces};
pub use duel::{Duel, Rival, Skill};
pub use geometry::{Direction, Point, Size};
pub use grid::Grid;
pub use named::Named;
pub(crate) use named::named;
pub use position::{Bonus, Crash, Crate, Obstacle, Outcome, Position, Tally, Tile, Turns};
pub use random::{Random, Stream};
pub use report::{BoardChange, Meal, MealKind, Report};
pub use rules::{
    Closing, FlipNeeds, Food, FoodOrder, Goal, HeadOn, Levels, OnCrash, Pace, PortalSpacing, Rules,
    Tail,
};
pub use setup::Setup;
pub use snake::Snake;
pub use start::Start;
pub use state::GameState;
pub use step::MEAL_POINTS;
pub use twist::clock::HIGHEST_MULTIPLIER;
pub use twist::{Twist, Twists};
