//! Bots that play a one-player game to its end. `docs/autopilot.md` explains the method.

mod cycle;
mod groups;
mod lanes;
#[cfg(test)]
mod measure;
mod planner;
mod shortcut;
mod survival;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod tiling;
mod timetable;

use crate::game::{Direction, Named, Point, Position, Tail};
use cycle::Cycle;
use lanes::{Kind, Lanes};
use planner::Planner;
use shortcut::Shortcut;
use survival::Survival;
use tiling::Tiling;
use timetable::Timetable;

/// Recovery is given up after this many moves for each cell of the floor.
const RECOVERY_LAPS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bot {
    Cycle,
    Shortcut,
    #[default]
    Planner,
}

impl Named for Bot {
    const NAMES: &'static [(&'static str, Self)] =
        &[("cycle", Self::Cycle), ("shortcut", Self::Shortcut), ("planner", Self::Planner)];
}

/// What the autopilot can say about the end of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    Certain,
    Recovering,
    NoPromise,
}

pub struct Autopilot {
    bot: Bot,
    /// `None` on a floor that has no cycle that we know how to find.
    lanes: Option<Lanes>,
    /// Takes over from `survival` once the body lies along a cycle.
    driver: Option<Driver>,
    survival: Survival,
    recovery_moves_left: usize,
    outlook: Outlook,
}

enum Driver {
    Cycle(Cycle),
    Shortcut(Shortcut),
    Planner(Planner),
}

impl Autopilot {
    /// Takes the first snake, at the start of a game or at any later moment.
    pub fn new(bot: Bot, position: &Position) -> Self {
        let mut autopilot = Self {
            bot,
            lanes: best_lanes(position),
            driver: None,
            survival: Survival::new(),
            recovery_moves_left: RECOVERY_LAPS * position.floor_cells,
            outlook: Outlook::NoPromise,
        };
        autopilot.take_stock(position);
        autopilot
    }

    /// The next move, which the caller must play.
    pub fn steer(&mut self, position: &Position) -> Direction {
        if position.crashes[0].is_some() {
            *self = Self::new(self.bot, position);
        }
        self.take_stock(position);
        let snake = &position.snakes[0];
        let toward = |cell| position.board.direction(snake.head(), cell);
        let winning_move = position.food.first().filter(|_| position.free_cells() == 1);
        (winning_move.copied().and_then(toward))
            .or_else(|| toward(self.next_cell(position)?))
            .unwrap_or(snake.heading())
    }

    pub fn outlook(&self) -> Outlook {
        self.outlook
    }

    /// Hands over to the driver as soon as that is safe, and updates the outlook.
    fn take_stock(&mut self, position: &Position) {
        let Some(lanes) = &self.lanes else { return };
        if self.driver.is_none() {
            self.driver =
                Cycle::through(lanes, &lanes.body(position)).map(|cycle| match self.bot {
                    Bot::Cycle => Driver::Cycle(cycle),
                    Bot::Planner if planner::pays(position) => {
                        Driver::Planner(Planner::new(lanes, cycle, position))
                    }
                    Bot::Shortcut | Bot::Planner => Driver::Shortcut(Shortcut::new(lanes, cycle)),
                });
        }
        // A spare cell is eaten last, on a lap with the head right behind a moving tail.
        let has_spare = lanes.spare.is_some();
        let growth = position.snakes[0].growth() as usize;
        self.outlook = match &self.driver {
            _ if has_spare && position.rules.tail == Tail::Fatal => Outlook::NoPromise,
            Some(driver) if !has_spare || growth <= driver.moves_without_meal() => Outlook::Certain,
            None if self.recovery_moves_left == 0 => Outlook::NoPromise,
            _ => Outlook::Recovering,
        };
    }

    fn next_cell(&mut self, position: &Position) -> Option<Point> {
        let Some(lanes) = &self.lanes else { return self.survival.forage(position) };
        let head = lanes.stand_in(position.snakes[0].head());
        let next = match &mut self.driver {
            Some(Driver::Cycle(cycle)) => cycle.next(head),
            Some(Driver::Shortcut(shortcut)) => shortcut.next(lanes, position),
            Some(Driver::Planner(planner)) => planner.next(lanes, position),
            None if self.recovery_moves_left == 0 => return self.survival.forage(position),
            None => {
                // Make no new debts, and in time the tail pays the old ones.
                self.recovery_moves_left -= 1;
                let timetable = Timetable::new(lanes, &lanes.body(position), 0);
                return self
                    .survival
                    .wait(position, |to| timetable.debt(lanes.classify(head, to), 1));
            }
        };
        Some(lanes.actual(next, position))
    }
}

impl Driver {
    fn moves_without_meal(&self) -> usize {
        match self {
            Self::Planner(planner) => planner.moves_without_meal(),
            Self::Cycle(_) | Self::Shortcut(_) => 0,
        }
    }
}

/// Whether the planner is sure to win from this start position.
pub fn can_promise(position: &Position) -> bool {
    Autopilot::new(Bot::Planner, position).outlook() == Outlook::Certain
}

/// Lanes on which the body lies along a cycle, or else those that it follows most often.
fn best_lanes(position: &Position) -> Option<Lanes> {
    let mut others = Vec::new();
    for lanes in Tiling::all(position).map(|tiling| Lanes::new(position, tiling)) {
        let body = lanes.body(position);
        if Cycle::through(&lanes, &body).is_some() {
            return Some(lanes);
        }
        if Cycle::through(&lanes, &body[..1]).is_some() {
            let is_off_lane =
                |step: &&[Point]| lanes.classify(step[0], step[1]).kind == Kind::OffLane;
            others.push((body.windows(2).filter(is_off_lane).count(), lanes));
        }
    }
    others.into_iter().min_by_key(|&(off_lane, _)| off_lane).map(|(_, lanes)| lanes)
}
