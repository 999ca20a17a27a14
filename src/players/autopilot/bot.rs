//! The autopilots that a player can choose from.

use crate::game::Named;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bot {
    Cycle,
    Shortcut,
    #[default]
    Planner,
}

impl Named for Bot {
    const NAMES: &'static [(&'static str, Self)] =
        &[("cycle", Self::Cycle), ("shortcut", Self::Shortcut), ("planner", Self::Planner)];
}
