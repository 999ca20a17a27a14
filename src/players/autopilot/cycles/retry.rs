/// Spaces out the attempts at something that keeps failing.
#[derive(Default)]
pub struct Retry {
    wait: usize,
    /// The move from which the next attempt may be made.
    due: u64,
}

impl Retry {
    pub fn is_due(&self, now: u64) -> bool {
        now >= self.due
    }

    /// Waits half as long again as last time, within limits that are given in moves.
    pub fn fail(&mut self, now: u64, shortest_wait: usize, longest_wait: usize) {
        self.wait = (self.wait + self.wait / 2 + 1).max(shortest_wait).min(longest_wait);
        self.due = now + self.wait as u64;
    }
}
