//! A stage's goal: eat the quota, and leave by the door.

use super::geometry::Point;
use super::position::{Position, Tile};
use super::report::{BoardChange, Report};
use super::state::GameState;

/// A shut door is a wall of the board. An open one is not, but it still stops a snake that has
/// not eaten its own quota.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Door {
    pub at: Point,
    /// Whether any snake has eaten its quota.
    pub is_open: bool,
}

impl Position {
    pub fn door(&self) -> Option<Door> {
        let is_open = (0..self.snakes.len()).any(|snake| self.may_leave(snake));
        Some(Door { at: self.rules.goal?.door, is_open })
    }

    /// The meals that a snake still lacks, if there is a quota.
    pub fn meals_to_go(&self, snake: usize) -> Option<u32> {
        Some(self.rules.goal?.quota.saturating_sub(self.snakes[snake].meals()))
    }

    /// Whether there is a door and it would let this snake through.
    pub fn may_leave(&self, snake: usize) -> bool {
        self.meals_to_go(snake) == Some(0)
    }

    /// What a snake is after: the door once it may leave, and food until then.
    pub fn targets(&self, snake: usize) -> &[Point] {
        match &self.rules.goal {
            Some(goal) if self.may_leave(snake) => std::slice::from_ref(&goal.door),
            _ => &self.food,
        }
    }

    /// Whether a cell is the door, open or shut.
    pub fn is_door(&self, cell: Point) -> bool {
        self.rules.goal.is_some_and(|goal| goal.door == cell)
    }

    pub(super) fn has_left(&self, snake: usize) -> bool {
        self.is_door(self.snakes[snake].head())
    }
}

impl GameState {
    /// Opens the door once a quota is eaten, and shuts it again after a restart.
    pub(super) fn update_door(&mut self, report: &mut Report) {
        let Some(Door { at, is_open }) = self.position.door() else { return };
        let was_open = !self.position.board.is_wall(at);
        if is_open && !was_open {
            self.position.set_wall(at, false);
            self.set_tile(at, Tile::Door);
            report.board.push(BoardChange::DoorOpened);
        } else if was_open && !is_open {
            self.position.set_wall(at, true);
            self.set_tile(at, Tile::Blocked);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{drawn, walk};
    use crate::game::{Goal, Outcome, Rules};
    use crate::levels::Mode;

    /// A game with a quota of one meal, and a door at 4,0.
    fn play(mode: Mode, picture: &[&str], food: &[(u16, u16)], moves: &str) -> Position {
        let goal = Some(Goal { quota: 1, door: Point::new(4, 0) });
        let setup = drawn(Rules { goal, ..mode.preset().rules }, picture);
        let mut game = GameState::new(&setup).with_food(food);
        walk(&mut game, moves);
        game.position().clone()
    }

    #[test]
    fn the_door_is_a_wall_until_the_quota_is_eaten() {
        for picture in [["ab....", "......"], ["ab..#.", "......"]] {
            let hungry = play(Mode::Calm, &picture, &[(0, 1)], "RRR");
            assert_eq!((hungry.outcome, hungry.meals_to_go(0)), (Some(Outcome::Crashed), Some(1)));
            let fed = play(Mode::Calm, &picture, &[(2, 0)], "RRR");
            assert_eq!((fed.outcome, fed.meals_to_go(0)), (Some(Outcome::Cleared), Some(0)));
            assert_eq!(fed.winner(), Some(0));
        }
    }

    #[test]
    fn a_restart_shuts_the_door() {
        let is_open = |moves| {
            let position = play(Mode::Endless, &["ab....", "......"], &[(2, 0)], moves);
            (position.door().unwrap().is_open, position.tile(Point::new(4, 0)))
        };
        assert_eq!(["R", "RU"].map(is_open), [(true, Tile::Door), (false, Tile::Blocked)]);
    }

    #[test]
    fn of_two_snakes_only_one_with_its_own_quota_gets_through() {
        let race = |food, moves| {
            let end = play(Mode::Calm, &["ab.....BA", "........."], food, moves);
            (end.outcome.unwrap(), end.winner())
        };
        assert_eq!(race(&[(6, 0)], "RDR"), (Outcome::Cleared, Some(1)));
        assert_eq!(race(&[(2, 0)], "RRR"), (Outcome::Crashed, Some(0)), "the rival has not eaten");
        assert_eq!(race(&[(2, 0), (6, 0)], "RRR"), (Outcome::Crashed, None), "the heads meet");
    }
}
