//! Players that are not people. They see a `Position`, and so never the future.

pub mod autopilot;
#[cfg(test)]
pub mod fallible;
pub mod opponent;

pub use autopilot::{Autopilot, Bot, Outlook, can_promise};
