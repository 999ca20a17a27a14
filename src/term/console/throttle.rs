//! Decides when a terminal is too slow for pixels.

use std::time::Duration;

/// How much longer frames may have been held back than let through.
const MOST_ARREARS: Duration = Duration::from_secs(3);
/// While frames are held back, the terminal is looked at this often. A longer gap means that the
/// game itself was not running.
pub const LOOK_AGAIN: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Throttle {
    arrears: Duration,
    noted_at: Duration,
    was_holding: bool,
}

impl Throttle {
    /// Notes whether frames are held back from now on.
    pub fn note(&mut self, is_holding: bool, now: Duration) {
        let elapsed = now - std::mem::replace(&mut self.noted_at, now);
        self.arrears = if std::mem::replace(&mut self.was_holding, is_holding) {
            self.arrears + elapsed.min(LOOK_AGAIN)
        } else {
            self.arrears.saturating_sub(elapsed)
        };
    }

    pub fn is_hopeless(&self) -> bool {
        self.arrears > MOST_ARREARS
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether it gives up within a minute, where each letter of `pattern` lasts 100 ms.
    fn gives_up(pattern: &str) -> bool {
        let mut throttle = Throttle::default();
        (0..600).zip(pattern.chars().cycle()).any(|(step, letter)| {
            throttle.note(letter == 'x', Duration::from_millis(100) * step);
            throttle.is_hopeless()
        })
    }

    #[test]
    fn hiccups_are_forgiven_and_a_terminal_that_is_mostly_behind_is_not() {
        assert!(!gives_up("x."));
        assert!(!gives_up(&["x".repeat(20), ".".repeat(30)].concat()));
        assert!(gives_up("xx."));
    }
}
