//! A stage's goal: eat the quota, and leave by the door.

use super::{GameState, Point, Position, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    /// The meals that a snake must eat before the door lets it through.
    pub quota: u32,
    /// A cell of floor or of wall, but neither a portal nor part of a start.
    pub door: Point,
}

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

    pub(super) fn has_left(&self, snake: usize) -> bool {
        self.rules.goal.is_some_and(|goal| goal.door == self.snakes[snake].head())
    }
}

impl GameState {
    /// Opens the door once a quota is eaten, and shuts it again after a restart.
    pub(super) fn update_door(&mut self) {
        if let Some(Door { at, is_open }) = self.position.door()
            && is_open == self.position.board.is_wall(at)
        {
            self.position.set_wall(at, !is_open);
            self.set(at, if is_open { Tile::Door } else { Tile::Blocked });
        }
    }
}
