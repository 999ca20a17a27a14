//! Notices a terminal that has fallen behind.
//!
//! A slow line can swallow minutes of frames before a write blocks. So a status request travels
//! among the frames once a second, and its answer shows that those before it have been seen.

use std::time::Duration;

const REQUEST: &str = "\x1b[5n";
const INTERVAL: Duration = Duration::from_secs(1);
/// How long to hold back the exit for a terminal that may not answer at all.
const FIRST_ANSWER_WAIT: Duration = Duration::from_millis(150);

#[derive(Default)]
pub struct LineCheck {
    asked_at: Duration,
    is_waiting: bool,
    /// A terminal that never answers is asked once, and never judged.
    has_answered: bool,
}

impl LineCheck {
    pub fn ask(&mut self, now: Duration, out: &mut String) {
        if !self.is_waiting && now >= self.asked_at + INTERVAL {
            (self.asked_at, self.is_waiting) = (now, true);
            out.push_str(REQUEST);
        }
    }

    pub fn answered(&mut self) {
        (self.is_waiting, self.has_answered) = (false, true);
    }

    /// True once for each request that is overdue. It is then forgotten: it may have been lost.
    pub fn has_fallen_behind(&mut self, now: Duration) -> bool {
        let overdue = self.is_waiting && self.has_answered && now > self.asked_at + INTERVAL;
        self.is_waiting &= !overdue;
        overdue
    }

    /// Until when an answer is worth waiting for, so that it does not land in the shell.
    pub fn expected_by(&self) -> Option<Duration> {
        self.is_waiting
            .then(|| self.asked_at + if self.has_answered { INTERVAL } else { FIRST_ANSWER_WAIT })
    }
}
