//! Asks the terminal what the environment cannot tell: whether it replies to status requests, and
//! how wide it draws blocks. Nothing waits for the replies, which come in among the keys.

use std::time::Duration;

use super::line_check::STATUS_REQUEST;
use crate::term::owed_replies::{CURSOR_REQUEST, LONGEST_WAIT};

/// A block, a box line and a shape, concealed, in the top left corner. Some terminals widen only
/// one of these kinds.
const SAMPLE: &str = "\x1b[H\x1b[8m▀─●\x1b[m";
const COLUMN_AFTER_NARROW_SAMPLE: u16 = 4;
const ERASE_SAMPLE: &str = "\r\x1b[K";
/// A terminal that is silent for this long is taken to be a script that never replies. Over ssh it
/// is more likely a slow line, and gets the longest wait.
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Probe {
    asked_at: Duration,
    is_unanswered: bool,
    is_over_ssh: bool,
    has_drawn_sample: bool,
    pub replies_to_status: bool,
    pub draws_blocks_wide: bool,
    /// How long a reply takes when no frame is ahead of its request.
    pub round_trip: Duration,
}

impl Probe {
    pub fn new(is_over_ssh: bool) -> Self {
        Self { is_over_ssh, ..Self::default() }
    }

    /// What to send. Terminals reply in order, so the cursor report is the last reply.
    pub fn ask(&mut self, now: Duration, draws_sample: bool) -> String {
        self.asked_at = now;
        self.is_unanswered = true;
        self.has_drawn_sample = draws_sample;
        let sample = if draws_sample { SAMPLE } else { "" };
        [STATUS_REQUEST, sample, CURSOR_REQUEST, ERASE_SAMPLE].concat()
    }

    pub fn note_cursor_report(&mut self, column: u16, now: Duration) {
        // F3 with a modifier looks like a cursor report, so only an expected one counts.
        if std::mem::take(&mut self.is_unanswered) {
            self.round_trip = now.saturating_sub(self.asked_at);
            self.draws_blocks_wide = self.has_drawn_sample && column > COLUMN_AFTER_NARROW_SAMPLE;
        }
    }

    pub fn is_unanswered(&self) -> bool {
        self.is_unanswered
    }

    pub fn asked_at(&self) -> Duration {
        self.asked_at
    }

    /// For how much longer the replies are worth waiting for, unless they have come.
    pub fn patience(&self, now: Duration) -> Option<Duration> {
        let patience = if self.is_over_ssh { LONGEST_WAIT } else { PATIENCE };
        self.is_unanswered.then(|| (self.asked_at + patience).saturating_sub(now))
    }
}
