//! When the next move and the next frame are due.

use std::time::Duration;

/// A screen shows no more than this, so faster moves share a frame.
pub const FRAME: Duration = Duration::from_micros(16_667);
const BOOST_PERIOD: Duration = Duration::from_millis(50);
/// Auto-repeat comes every 30 to 92 ms. A key that comes again within this is being held.
const REPEAT_GAP: Duration = Duration::from_millis(110);
/// So much lateness is made up for, which keeps the clock from drifting. More is dropped.
const CATCH_UP: Duration = Duration::from_millis(50);
/// After a silence this long the player can no longer be expected to be ready.
const STALL: Duration = Duration::from_millis(500);

/// `period` is always the time for a move that the rules ask for now, without any boost.
#[derive(Debug, Default)]
pub struct Pacer {
    /// When the last move was due, not when it was made.
    last_move: Duration,
    last_tick: Duration,
    /// How far the last move has got on the screen, from 0 to 1.
    move_time: f32,
    in_grace: bool,
    last_heading_key: Option<Duration>,
    boost_until: Duration,
}

impl Pacer {
    /// The first move comes one period from now.
    pub fn starting(now: Duration) -> Self {
        Self { last_move: now, last_tick: now, move_time: 1.0, ..Self::default() }
    }

    /// Makes the next move due now.
    pub fn hurry(&mut self, now: Duration, period: Duration) {
        self.last_move = now.saturating_sub(self.period(period));
    }

    pub fn move_time(&self) -> f32 {
        self.move_time
    }

    /// The time that the next move takes, boost included.
    pub fn period(&self, period: Duration) -> Duration {
        if self.last_move + BOOST_PERIOD <= self.boost_until {
            period.min(BOOST_PERIOD)
        } else {
            period
        }
    }

    pub fn deadline(&self, period: Duration) -> Duration {
        let period = self.period(period);
        if period < FRAME {
            (self.last_move + period).max(self.last_tick + FRAME)
        } else {
            self.last_move + period
        }
    }

    /// When the picture next changes within this move, if a move has so many frames.
    pub fn next_frame(&self, period: Duration, frames: u16) -> Option<Duration> {
        let period = self.period(period);
        let frames = frames.min(period.div_duration_f32(FRAME) as u16);
        let next =
            (1..frames).find(|&next| self.move_time < f32::from(next) / f32::from(frames))?;
        Some(self.last_move + period - period * u32::from(frames - next) / u32::from(frames))
    }

    pub fn has_stalled(&self, now: Duration, period: Duration) -> bool {
        now > self.deadline(period) + STALL
    }

    /// Brings the move's time up to date, and says whether a move is due.
    pub fn tick(&mut self, now: Duration, period: Duration) -> bool {
        self.last_tick = now;
        let step = self.period(period);
        // The end of a boost or a grace lengthens the move, and the snake must not slide back.
        let time = now.saturating_sub(self.last_move).div_duration_f64(step) as f32;
        self.move_time = time.clamp(self.move_time, 1.0);
        if now > self.last_move + step + CATCH_UP {
            self.hurry(now, period);
        }
        now >= self.last_move + self.period(period)
    }

    pub fn moved(&mut self, period: Duration) {
        let period = self.period(period);
        self.last_move += period;
        self.in_grace = false;
        self.move_time = if period >= 2 * FRAME { 0.0 } else { 1.0 };
    }

    /// Puts off the move that is due by one period.
    pub fn grant_grace(&mut self, period: Duration) {
        self.in_grace = true;
        self.last_move += self.period(period);
        self.end_boost();
    }

    pub fn in_grace(&self) -> bool {
        self.in_grace
    }

    /// Notes the key of the heading. Terminals send no release, so holding is told by repeats.
    pub fn heading_key(&mut self, now: Duration) {
        let is_held = self.last_heading_key.is_some_and(|last| now - last <= REPEAT_GAP);
        self.last_heading_key = Some(now);
        if is_held {
            // A boost that begins late in a slow move must not release several moves at once.
            if self.last_move + BOOST_PERIOD > self.boost_until {
                self.last_move = self.last_move.max(now - BOOST_PERIOD);
            }
            self.boost_until = now + REPEAT_GAP;
        }
    }

    pub fn end_boost(&mut self) {
        (self.last_heading_key, self.boost_until) = (None, Duration::ZERO);
    }
}
