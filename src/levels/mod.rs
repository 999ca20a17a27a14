//! Whatever yields a `Setup`: modes, mazes, stages and the game of the day.

pub mod campaign;
pub mod daily;
mod error;
pub mod maze;
mod mode;
mod stage_plan;

pub use error::SetupError;
pub use mode::{Mode, Overrides, Preset};
pub use stage_plan::StagePlan;
