//! The autopilots that a player can choose from.

use crate::game::named;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bot {
    Cycle,
    Shortcut,
    #[default]
    Planner,
}

named!(Bot { Cycle => "cycle", Shortcut => "shortcut", Planner => "planner" });
