//! Notices a terminal that has fallen behind.
//!
//! A slow line can buffer minutes of frames before a write blocks. So a status request is sent
//! among the frames now and then, and its reply shows that the frames before it have been read.

use std::time::Duration;

use crate::term::owed_replies::LONGEST_WAIT;

pub const STATUS_REQUEST: &str = "\x1b[5n";
/// The time between requests in drawn art, which is also how late a reply may be.
pub const INTERVAL: Duration = Duration::from_secs(1);

/// Only for a terminal that is known to reply.
#[derive(Default)]
pub struct LineCheck {
    asked_at: Duration,
    /// Whether the last request is neither answered nor reported as late.
    is_waiting: bool,
    owed_replies: u32,
}

impl LineCheck {
    /// Whether the last request is answered, and at least `interval` old.
    pub fn is_due(&self, now: Duration, interval: Duration) -> bool {
        !self.is_waiting && now >= self.asked_at + interval
    }

    /// Adds a request to the frame.
    pub fn ask(&mut self, now: Duration, frame: &mut String) {
        self.asked_at = now;
        self.is_waiting = true;
        self.owed_replies += 1;
        frame.push_str(STATUS_REQUEST);
    }

    pub fn note_reply(&mut self) {
        self.is_waiting = false;
        self.owed_replies = self.owed_replies.saturating_sub(1);
    }

    /// For how long the last request has gone unanswered.
    pub fn lag(&self, now: Duration) -> Duration {
        if self.is_waiting { now.saturating_sub(self.asked_at) } else { Duration::ZERO }
    }

    /// True once for each reply that is late. The next request then goes out without it, because
    /// it may have been lost.
    pub fn has_fallen_behind(&mut self, now: Duration) -> bool {
        let is_late = self.lag(now) > INTERVAL;
        if is_late {
            self.is_waiting = false;
        }
        is_late
    }

    /// Whether any request is unanswered, even one that has been reported as late.
    pub fn owes_reply(&self) -> bool {
        self.owed_replies > 0
    }

    /// Whether a reply is owed, and has not been for so long that it must be lost.
    pub fn awaits_reply(&self, now: Duration) -> bool {
        self.owes_reply() && now < self.asked_at + LONGEST_WAIT
    }
}
