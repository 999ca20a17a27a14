//! Decides when a terminal is too slow for pixels.

use std::time::Duration;

const MOST_EXCESS: Duration = Duration::from_secs(3);
/// While frames are held back, the terminal is looked at this often. A longer gap means that the
/// game itself was not running.
pub const LOOK_AGAIN: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Slowness {
    /// By how much frames have lately been held back longer than let through.
    excess: Duration,
    noted_at: Duration,
    was_holding: bool,
}

impl Slowness {
    /// Notes whether frames are held back from now on.
    pub fn note(&mut self, is_holding: bool, now: Duration) {
        let elapsed = now.saturating_sub(self.noted_at);
        if self.was_holding {
            self.excess += elapsed.min(LOOK_AGAIN);
        } else {
            self.excess = self.excess.saturating_sub(elapsed);
        }
        self.noted_at = now;
        self.was_holding = is_holding;
    }

    pub fn is_too_slow(&self) -> bool {
        self.excess > MOST_EXCESS
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether it gives up within a minute, where each letter of `pattern` lasts 100 ms.
    fn gives_up(pattern: &str) -> bool {
        let mut slowness = Slowness::default();
        (0..600).zip(pattern.chars().cycle()).any(|(step, letter)| {
            slowness.note(letter == 'x', Duration::from_millis(100) * step);
            slowness.is_too_slow()
        })
    }

    #[test]
    fn hiccups_are_forgiven_and_a_terminal_that_is_mostly_behind_is_not() {
        assert!(!gives_up("x."));
        assert!(!gives_up(&["x".repeat(20), ".".repeat(30)].concat()));
        assert!(gives_up("xx."));
    }
}
