use std::time::Duration;

use crate::game::{Event, Point, Position};

const STAGE: Duration = Duration::from_millis(60);

/// A brief flourish after an event. It is only drawn: nothing waits for it.
#[derive(Clone, Copy, Debug)]
pub struct Animation {
    pub event: Event,
    /// Where the head was.
    pub at: Point,
    /// Counts up from 0 to just below `stages`.
    pub stage: u32,
    began: Duration,
}

impl Animation {
    pub fn new(event: Event, at: Point, now: Duration) -> Self {
        Self { event, at, stage: 0, began: now }
    }

    pub fn stages(&self) -> u32 {
        match self.event {
            Event::Moved => 0,
            Event::Crashed => 4,
            Event::Ate => 6,
            Event::AteBonus | Event::LevelledUp => 10,
            _ => 12,
        }
    }

    /// The animation as it is now, unless it is over.
    pub fn aged(self, now: Duration) -> Option<Self> {
        let stage = u32::try_from((now - self.began).as_millis() / STAGE.as_millis()).ok()?;
        (stage < self.stages()).then_some(Self { stage, ..self })
    }

    pub fn next_stage_at(&self) -> Duration {
        self.began + STAGE * (self.stage + 1)
    }
}

/// The effects that are running on a board.
#[derive(Clone, Debug, Default)]
pub struct Animations {
    pub(super) current: Option<Animation>,
}

impl Animations {
    /// Takes note of a move, on which the first snake gained `points`.
    pub fn after_move(&mut self, position: &Position, event: Event, points: u64, now: Duration) {
        let eater = if points > 0 { position.snakes.first() } else { position.snakes.last() };
        if let Some(eater) = eater.filter(|_| event != Event::Moved) {
            self.current = Some(Animation::new(event, eater.head(), now));
        }
    }

    pub fn advance(&mut self, now: Duration) {
        self.current = self.current.and_then(|animation| animation.aged(now));
    }

    /// When the picture of a game that stands still next changes. `None` once it is at rest.
    pub fn deadline(&self) -> Option<Duration> {
        self.current.map(|animation| animation.next_stage_at())
    }
}
