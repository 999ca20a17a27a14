//! Plays on a floor that has lanes.

use std::rc::Rc;

use super::cycle::Cycle;
use super::job::Meter;
use super::kind::AutopilotKind;
use super::lanes::{Kind, Lanes};
use super::outlook::{Outlook, RECOVERY_LAPS};
use super::planner::{self, Planner};
use super::shortcut::Shortcut;
use super::survival::Survival;
use super::tiling::Tiling;
use super::timetable::Timetable;
use crate::game::{Point, Position, Tail, Twist};

pub struct LanePilot {
    kind: AutopilotKind,
    lanes: Rc<Lanes>,
    /// Takes over once the body lies along a cycle.
    driver: Option<Driver>,
    recovery_moves_left: usize,
}

enum Driver {
    Cycle(Cycle),
    Shortcut(Shortcut),
    Planner(Planner),
}

impl LanePilot {
    /// `None` if the floor cannot have lanes, or if portals or flips would take the snake off them.
    pub async fn new(kind: AutopilotKind, position: &Position, meter: &Meter) -> Option<Self> {
        let keeps_to_lanes = |twist| match twist {
            // A cramped board gets no portals, so the board itself is asked below.
            Twist::Portals | Twist::Clock => true,
            Twist::Bricks | Twist::Flip => false,
        };
        if !position.rules.twists.iter().all(keeps_to_lanes) || !position.board.portals().is_empty()
        {
            return None;
        }
        let lanes = Rc::new(best_lanes(position, meter).await?);
        let recovery_moves_left = RECOVERY_LAPS * position.floor_cells;
        Some(Self { kind, lanes, driver: None, recovery_moves_left })
    }

    /// Hands over to the driver as soon as that is safe.
    pub fn observe(&mut self, position: &Position) -> Outlook {
        let lanes = &self.lanes;
        if self.driver.is_none()
            && let Some(cycle) = Cycle::through(lanes, &lanes.floor.body(position))
        {
            self.driver = Some(match self.kind {
                AutopilotKind::Cycle => Driver::Cycle(cycle),
                AutopilotKind::Planner if planner::is_worthwhile(position) => {
                    Driver::Planner(Planner::new(Rc::clone(lanes), cycle, position))
                }
                AutopilotKind::Shortcut | AutopilotKind::Planner => {
                    Driver::Shortcut(Shortcut::new(&lanes.floor, cycle))
                }
            });
        }
        // The last lap on a board with a spare cell has the head right behind the tail. So the
        // tail must be safe, and the snake must have unrolled to its starting length by then.
        let has_spare = lanes.floor.spare.is_some();
        let growth = position.snakes[0].growth() as usize;
        match &self.driver {
            _ if has_spare && position.rules.tail == Tail::Fatal => Outlook::NoPromise,
            Some(driver) if !has_spare || growth <= driver.moves_without_meal() => Outlook::Certain,
            None if self.recovery_moves_left == 0 => Outlook::NoPromise,
            _ => Outlook::Recovering,
        }
    }

    pub fn next_cell(&mut self, position: &Position, survival: &mut Survival) -> Option<Point> {
        let lanes = &self.lanes;
        let head = lanes.floor.head(position);
        let next = match &mut self.driver {
            Some(Driver::Cycle(cycle)) => cycle.next(head),
            Some(Driver::Shortcut(shortcut)) => shortcut.next(&lanes.floor, position),
            Some(Driver::Planner(planner)) => planner.next(position),
            None if self.recovery_moves_left == 0 => return survival.seek(position),
            None => {
                // If the head starts no new conflicts, the old ones end as the tail leaves them.
                self.recovery_moves_left -= 1;
                let timetable = Timetable::new(lanes, &lanes.floor.body(position), 0);
                return survival
                    .wait(position, |to| timetable.conflict(lanes.classify(head, to), 1));
            }
        };
        Some(lanes.floor.cell_to_enter(next, position))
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

/// Lanes on which the body lies along a cycle, or else those that it follows most often.
async fn best_lanes(position: &Position, meter: &Meter) -> Option<Lanes> {
    let area = position.board.size().area();
    let mut others = Vec::new();
    for tiling in Tiling::all(position) {
        meter.count(area).await;
        let Some(tiling) = tiling else { continue };
        let lanes = Lanes::new(position, tiling, meter).await;
        let body = lanes.floor.body(position);
        let holds_body = Cycle::through(&lanes, &body).is_some();
        meter.count(area).await;
        if holds_body {
            return Some(lanes);
        }
        if Cycle::through(&lanes, &body[..1]).is_some() {
            let is_off_lane =
                |step: &&[Point]| lanes.classify(step[0], step[1]).kind == Kind::OffLane;
            others.push((body.windows(2).filter(is_off_lane).count(), lanes));
        }
        meter.count(area).await;
    }
    others.into_iter().min_by_key(|&(off_lane, _)| off_lane).map(|(_, lanes)| lanes)
}
