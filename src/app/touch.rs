use std::time::Duration;

use crate::game::{Event, Point};

const STAGE: Duration = Duration::from_millis(60);

/// A brief flourish after an event. It is only drawn: nothing waits for it.
#[derive(Clone, Copy, Debug)]
pub struct Touch {
    pub event: Event,
    /// Where the head was.
    pub at: Point,
    pub points: u64,
    /// Counts up from 0 to just below `stages`.
    pub stage: u32,
    began: Duration,
}

impl Touch {
    pub fn new(event: Event, at: Point, points: u64, now: Duration) -> Self {
        Self { event, at, points, stage: 0, began: now }
    }

    pub fn stages(&self) -> u32 {
        match self.event {
            Event::Moved => 0,
            Event::Crashed => 4,
            Event::Ate => 6,
            Event::AteBonus | Event::LevelledUp => 10,
            Event::Filled => 12,
        }
    }

    /// The touch as it is now, unless it is over.
    pub fn aged(self, now: Duration) -> Option<Self> {
        let stage = u32::try_from((now - self.began).as_millis() / STAGE.as_millis()).ok()?;
        (stage < self.stages()).then_some(Self { stage, ..self })
    }

    pub fn next_stage_at(&self) -> Duration {
        self.began + STAGE * (self.stage + 1)
    }
}
