//! Whatever yields a `Setup`: modes, mazes, stages, puzzles, and the game and the puzzle of
//! the day.

pub mod campaign;
pub mod conditions;
pub mod daily;
mod error;
pub mod maze;
mod mode;
mod stage_plan;

pub use conditions::RulesKey;
pub use error::SetupError;
pub use mode::{Mode, Overrides, Preset};
#[cfg(test)]
pub use stage_plan::{PuzzlePlan, StagePlan};
