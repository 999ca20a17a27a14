//! At each meal, head and tail change places, unless that would shut the snake in.

use std::time::Duration;

use crate::game::cell_set::CellSet;
use crate::game::{Direction, Point, Position, Tile, Twist};

/// Room beyond this is not counted, so that a meal costs the same at any length.
const MOST_ROOM: usize = 256;
const PAUSE_IN_MOVES: u32 = 8;
const LONGEST_PAUSE: Duration = Duration::from_millis(450);

/// The time to take in a flip. It shrinks at speeds that only the autopilot plays.
pub fn pause(period: Duration) -> Duration {
    (period * PAUSE_IN_MOVES).min(LONGEST_PAUSE)
}

impl Position {
    /// Whether a snake's head and tail changed places on the last move.
    pub fn has_just_flipped(&self, snake: usize) -> bool {
        self.flipped[snake]
    }

    pub(in crate::game) fn flip_snakes(&mut self, ate: [bool; 2]) {
        if !self.rules.twists.contains(Twist::Flip) {
            return;
        }
        // Both snakes are judged before either flips, so their order cannot matter.
        let flips = [0, 1].map(|index| ate[index].then(|| self.plan_flip(index, ate)).flatten());
        for (index, flip) in flips.into_iter().enumerate() {
            if let Some(Flip { heading, neck }) = flip {
                self.snakes[index].reverse(heading, neck);
                self.flipped[index] = true;
            }
        }
    }

    /// `None` where the tail has no way out, or less room than the head has.
    fn plan_flip(&self, index: usize, ate: [bool; 2]) -> Option<Flip> {
        let snake = &self.snakes[index];
        let neck = self.board.direction(snake.tail(), *snake.body().get(1)?)?;
        let enough = (2 * snake.length()).min(MOST_ROOM);
        let room_toward = |from: Point, way: Direction| {
            let first = self.board.floor_toward(from, way);
            let first = first.filter(|&cell| !self.is_contested(index, cell, ate));
            first.map_or(0, |cell| self.room(cell, enough))
        };
        let mut heading = neck.opposite();
        let mut room = room_toward(snake.tail(), heading);
        if room == enough {
            return Some(Flip { heading, neck });
        }
        for way in Direction::ALL {
            let room_that_way = room_toward(snake.tail(), way);
            if room_that_way > room {
                heading = way;
                room = room_that_way;
            }
        }
        let is_no_worse = Direction::ALL.iter().all(|&way| room_toward(snake.head(), way) <= room);
        (room > 0 && is_no_worse).then_some(Flip { heading, neck })
    }

    /// Whether the other snake could enter a cell on the next move, from whichever end leads.
    fn is_contested(&self, index: usize, cell: Point, ate: [bool; 2]) -> bool {
        let Some(rival) = self.snakes.get(1 - index) else { return false };
        let can_lead = |end: Point| end == rival.head() || (ate[1 - index] && end == rival.tail());
        Direction::ALL.into_iter().filter_map(|way| self.board.neighbour(cell, way)).any(can_lead)
    }

    /// The free cells that are joined to `first`, counted as far as `enough`.
    fn room(&self, first: Point, enough: usize) -> usize {
        let size = self.board.size();
        let mut seen = CellSet::empty(size.area());
        let mut is_new = |&cell: &Point| {
            matches!(self.tile(cell), Tile::Empty | Tile::Food) && seen.insert(size.index(cell))
        };
        let mut found = Vec::with_capacity(enough + Direction::ALL.len());
        found.extend(Some(first).filter(&mut is_new));
        let mut visited = 0;
        while visited < found.len() && found.len() < enough {
            found.extend(self.board.exits(found[visited]).filter(&mut is_new));
            visited += 1;
        }
        found.len().min(enough)
    }
}

/// The directions from the new head.
struct Flip {
    heading: Direction,
    neck: Direction,
}
