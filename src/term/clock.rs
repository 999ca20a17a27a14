//! The time that the game goes by.

use std::time::{Duration, SystemTime};

use super::sys;

/// Starts at Unix time, but never jumps when the system's clock is set. So it tells no dates.
#[derive(Clone, Copy)]
pub struct Clock {
    unix_start: Duration,
    uptime_start: Duration,
}

impl Clock {
    pub fn start() -> Self {
        Self { unix_start: unix_time(), uptime_start: sys::uptime() }
    }

    pub fn now(&self) -> Duration {
        self.unix_start + sys::uptime().saturating_sub(self.uptime_start)
    }

    /// The time left until a deadline, or zero if it has passed.
    pub fn until(&self, deadline: Duration) -> Duration {
        deadline.saturating_sub(self.now())
    }
}

pub fn unix_time() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}
