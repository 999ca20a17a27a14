//! Makes a key that is held count once. A terminal sends no release, only the key again and again:
//! first after a delay, and then quickly. So a second press looks like a first repeat, and only
//! what follows it tells them apart.

use std::time::Duration;

use crate::options::Action;

/// The usual delays before the first repeat are 250 to 660 ms.
const LONGEST_DELAY: Duration = Duration::from_millis(750);
/// The usual repeats are 25 to 90 ms apart, which is faster than a finger taps.
const LONGEST_REPEAT: Duration = Duration::from_millis(110);

/// The last press of a key that counts once.
#[derive(Clone, Copy)]
pub struct HeldKey {
    pub action: Action,
    at: Duration,
    verdict: Verdict,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Counts,
    /// It counts unless a repeat follows.
    Undecided,
    Repeat,
}

impl HeldKey {
    /// `last` is the press before, unless another key has come between.
    pub fn pressed(action: Action, last: Option<Self>, now: Duration) -> Self {
        let verdict = match last {
            Some(last) if !last.counts() && now < last.at + LONGEST_REPEAT => Verdict::Repeat,
            // This may be the first repeat, or one that a slow line has held up.
            Some(last) if now <= last.at + LONGEST_DELAY => Verdict::Undecided,
            Some(_) | None => Verdict::Counts,
        };
        Self { action, at: now, verdict }
    }

    pub fn counts(self) -> bool {
        self.verdict == Verdict::Counts
    }

    /// When an undecided press is known to be no repeat.
    pub fn deadline(self) -> Option<Duration> {
        (self.verdict == Verdict::Undecided).then_some(self.at + LONGEST_REPEAT)
    }

    /// Lets an undecided press count if its deadline is no later than `time`, and says whether it did.
    pub fn count_if_due(&mut self, time: Duration) -> bool {
        let is_due = self.deadline().is_some_and(|deadline| deadline <= time);
        if is_due {
            self.verdict = Verdict::Counts;
        }
        is_due
    }
}
