//! Bots that play a one-player game to its end. `docs/autopilot.md` explains the method.

mod cycle;
mod cycles;
mod floor;
mod groups;
mod growth;
mod job;
mod kind;
mod lane_pilot;
mod lanes;
#[cfg(test)]
mod measure;
mod outlook;
mod planner;
mod reach;
mod shortcut;
mod survival;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod tiling;
mod timetable;
#[cfg(test)]
mod twist_tests;

use crate::game::{Direction, Point, Position, Rules, Twist};
use cycles::CyclePilot;
pub use cycles::why_no_cycle;
use job::{Job, Meter};
pub use kind::AutopilotKind;
use lane_pilot::LanePilot;
pub use outlook::Outlook;
use survival::Survival;

pub struct Autopilot {
    kind: AutopilotKind,
    strategy: Strategy,
    /// Steers whenever the strategy has no cycle to keep to.
    survival: Survival,
    outlook: Outlook,
}

enum Strategy {
    /// On a large board it takes some moves to work out which of the others fits.
    Preparing(Job<Strategy>),
    Lanes(Box<LanePilot>),
    Cycles(Box<CyclePilot>),
    /// Takes a shortest route that keeps the tail within reach.
    Survival,
}

impl Autopilot {
    /// Takes the first snake, at the start of a game or at any later moment.
    pub fn new(kind: AutopilotKind, position: &Position) -> Self {
        let mut strategy = if job::is_large(position.board.size()) {
            let position = position.clone();
            Strategy::Preparing(Job::new(async move |meter| {
                Strategy::choose(kind, &position, meter).await
            }))
        } else {
            job::finish(async |meter| Strategy::choose(kind, position, meter).await)
        };
        let outlook = strategy.observe(position);
        Self { kind, strategy, survival: Survival::new(), outlook }
    }

    /// The next move, which the caller must play.
    pub fn steer(&mut self, position: &Position) -> Direction {
        if position.crashes[0].is_some() {
            *self = Self::new(self.kind, position);
        }
        self.survival.observe(position);
        self.outlook = self.strategy.observe(position);
        let snake = &position.snakes[0];
        let toward = |cell| position.board.direction(snake.head(), cell);
        // The last free cell wins the game, even where it is not on the cycle.
        if position.free_cells() == 1
            && let Some(&last_cell) = position.food.first()
            && let Some(way) = toward(last_cell)
        {
            return way;
        }
        self.next_cell(position).and_then(toward).unwrap_or(snake.heading())
    }

    pub fn outlook(&self) -> Outlook {
        self.outlook
    }

    /// Whether it has a proof that it wins. Ask before its first move.
    pub fn can_promise(&self, start: &Position) -> bool {
        match self.strategy {
            // Its own search is spread over the first moves, so the answer needs a second search.
            Strategy::Preparing(_) => self.kind.can_promise(start),
            Strategy::Lanes(_) | Strategy::Cycles(_) | Strategy::Survival => {
                self.outlook == Outlook::Certain
            }
        }
    }

    fn next_cell(&mut self, position: &Position) -> Option<Point> {
        match &mut self.strategy {
            Strategy::Lanes(pilot) => pilot.next_cell(position, &mut self.survival),
            Strategy::Cycles(pilot) => pilot.next_cell(position, &mut self.survival),
            Strategy::Survival => self.survival.seek(position),
            Strategy::Preparing(job) => {
                // A search for a route can take half a frame, so it gets a move to itself.
                if !self.survival.has_route() && position.moves.is_multiple_of(2) {
                    return self.survival.seek(position);
                }
                if let Some(strategy) = job.advance() {
                    self.strategy = strategy;
                }
                if self.survival.has_route() {
                    self.survival.seek(position)
                } else {
                    self.survival.wait(position, |_| 0)
                }
            }
        }
    }
}

impl Strategy {
    async fn choose(kind: AutopilotKind, position: &Position, meter: &Meter) -> Self {
        if !is_won_by_a_cycle(position) {
            Self::Survival
        } else if let Some(pilot) = LanePilot::new(kind, position, meter).await {
            Self::Lanes(Box::new(pilot))
        } else if let Some(pilot) = CyclePilot::new(kind, position, meter).await {
            Self::Cycles(Box::new(pilot))
        } else {
            Self::Survival
        }
    }

    /// Takes in the position before a move, and says what can be promised from it.
    fn observe(&mut self, position: &Position) -> Outlook {
        match self {
            Self::Lanes(pilot) => pilot.observe(position),
            Self::Cycles(pilot) => pilot.observe(position),
            Self::Preparing(_) | Self::Survival => Outlook::NoPromise,
        }
    }
}

/// Whether one snake has to fill a floor that stays as it is. Every promise depends on that, so a
/// new rule or twist does not compile until it is judged here.
fn is_won_by_a_cycle(position: &Position) -> bool {
    let Rules {
        twists,
        goal,
        closing,
        // The strategies allow for any value of these.
        tail: _,
        food: _,
        food_order: _,
        portal_spacing: _,
        on_crash: _,
        // These change points and timing, or go with a twist or a second snake.
        bonus_moves: _,
        levels: _,
        pace: _,
        boost: _,
        clock_moves: _,
        head_on: _,
        // Only a puzzle changes these, and a puzzle has a goal.
        flip_needs: _,
        gravity: _,
    } = position.rules;
    let leaves_the_floor_to_fill = |twist| match twist {
        Twist::Portals | Twist::Flip => true,
        Twist::Bricks | Twist::Clock => false,
    };
    position.snakes.len() == 1
        && goal.is_none()
        && closing.is_none()
        && twists.iter().all(leaves_the_floor_to_fill)
}

impl AutopilotKind {
    /// Whether this autopilot has a proof that it wins the game from this start position.
    ///
    /// On a large board this does at once what an `Autopilot` spreads over its first moves, so it
    /// can take seconds. The `Autopilot` itself is then certain only once it has caught up.
    fn can_promise(self, position: &Position) -> bool {
        let mut strategy = job::finish(async |meter| Strategy::choose(self, position, meter).await);
        strategy.observe(position) == Outlook::Certain
    }
}

/// Whether the default autopilot can promise the win.
pub fn can_promise(position: &Position) -> bool {
    AutopilotKind::default().can_promise(position)
}
