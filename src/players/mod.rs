//! Whoever steers. Those that are not people see a `Position`, and so never the future.

pub mod autopilot;
mod controller;
mod entry;
mod expert;
pub mod fallible;
pub mod opponent;
pub mod program;
pub mod solver;
pub mod trial;
mod turn_queue;

pub use autopilot::{Autopilot, AutopilotKind, Outlook, can_promise};
pub use controller::Controller;
pub use entry::{Entry, Player};
