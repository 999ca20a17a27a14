//! Whether a game moves or stands still, and why.

use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// For the first key.
    Waiting,
    /// Two people get ready. `count` is the number on the screen.
    Countdown {
        count: u32,
        until: Duration,
    },
    Running,
    /// A puzzle has begun, and stands still until the next key.
    Thinking,
    /// A crash is being shown, and then the game goes on from the start.
    Setback {
        until: Duration,
    },
    Paused(Pause),
    Over {
        since: Duration,
    },
}

/// What has paused a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    Asked,
    /// It lies beside the steering letters, so with two people it pauses before it quits.
    QuitKey,
    Resized,
    FocusLost,
    Suspended,
    /// The computer was too busy to move the snake in time.
    Stalled,
    /// The terminal has fallen behind with drawing.
    SlowLine,
    /// A saved game has just been opened.
    Resumed,
}
