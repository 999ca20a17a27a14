//! The autopilots that a player can choose from.

use crate::game::named;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AutopilotKind {
    Cycle,
    Shortcut,
    #[default]
    Planner,
}

named!(AutopilotKind { Cycle => "cycle", Shortcut => "shortcut", Planner => "planner" });
