/// Recovery is given up after this many moves for each cell of the floor.
pub const RECOVERY_LAPS: usize = 4;

/// What the autopilot can say about the end of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// It has a proof that it will fill the board.
    Certain,
    /// It knows a cycle through every cell, and is steering the body onto one.
    Recovering,
    NoPromise,
}
