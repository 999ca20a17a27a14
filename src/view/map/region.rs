//! What the map shows of a world.

use crate::view::line::Line;
use crate::view::look::{Look, Tone};

/// One world.
pub struct Region {
    pub look: Look,
    pub tone: Tone,
    pub name: String,
    /// The stars that were earned in it.
    pub tally: Line,
    pub trail: Vec<StopRow>,
}

/// The stops of a row of the trail, in order of play.
pub struct StopRow {
    pub stops: Vec<Stop>,
    pub runs_leftwards: bool,
}

pub struct Stop {
    /// From the left, and less than `COLUMNS`.
    pub column: usize,
    pub label: String,
    pub stars: Line,
    pub tone: Tone,
    pub state: StopState,
    pub is_chosen: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StopState {
    Locked,
    Open,
    Cleared,
}

impl Stop {
    pub const COLUMNS: usize = 5;
}
