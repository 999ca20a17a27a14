//! Players that are not people. They see a `Position`, and so never the future.

pub mod autopilot;
#[cfg(test)]
pub mod fallible;
pub mod opponent;
mod territory;
#[cfg(test)]
mod tests;

pub use autopilot::{Autopilot, Bot, Outlook, can_promise};
