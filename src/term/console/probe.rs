//! Asks the terminal what the environment cannot tell: whether it replies to status requests, and
//! how wide it draws blocks. Nothing waits for the replies, which come in among the keys.

use std::time::Duration;

use super::line_check::STATUS_REQUEST;

/// A block, a box line and a shape, concealed, in the top left corner. Some terminals widen only
/// one of these kinds.
const SAMPLE: &str = "\x1b[H\x1b[8m▀─●\x1b[m";
const COLUMN_AFTER_NARROW_SAMPLE: u16 = 4;
const CURSOR_REQUEST: &str = "\x1b[6n";
const ERASE_SAMPLE: &str = "\r\x1b[K";
/// A terminal that is silent for this long is not waited for at the exit.
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Probe {
    asked_at: Duration,
    owed_replies: u32,
    has_drawn_sample: bool,
    pub replies_to_status: bool,
    pub draws_blocks_wide: bool,
}

impl Probe {
    /// What to send. Terminals reply in order, so the cursor report is the last reply.
    pub fn ask(&mut self, now: Duration, draws_sample: bool) -> String {
        self.asked_at = now;
        self.owed_replies = 2;
        self.has_drawn_sample = draws_sample;
        let sample = if draws_sample { SAMPLE } else { "" };
        [STATUS_REQUEST, sample, CURSOR_REQUEST, ERASE_SAMPLE].concat()
    }

    pub fn note_status_report(&mut self) {
        self.replies_to_status = true;
        self.owed_replies = self.owed_replies.min(1);
    }

    pub fn note_cursor_report(&mut self, column: u16) {
        // F3 with a modifier looks like a cursor report, so only an expected one counts.
        if self.owed_replies > 0 {
            self.owed_replies = 0;
            self.draws_blocks_wide = self.has_drawn_sample && column > COLUMN_AFTER_NARROW_SAMPLE;
        }
    }

    pub fn owed_replies(&self) -> u32 {
        self.owed_replies
    }

    pub fn asked_at(&self) -> Duration {
        self.asked_at
    }

    /// For how much longer the replies are worth waiting for.
    pub fn patience(&self, now: Duration) -> Duration {
        (self.asked_at + PATIENCE).saturating_sub(now)
    }
}
