//! Whether a move is safe, and what it hits if it is not.

use super::geometry::Point;
use super::position::{Crash, Obstacle, Position, Tile, Turns};
use super::rules::{HeadOn, Tail};
use super::snake::Snake;

impl Position {
    /// Whether a snake would survive if the two heads met now.
    pub fn wins_head_on(&self, index: usize) -> bool {
        let is_shorter = |rival: &Snake| rival.length() < self.snakes[index].length();
        self.rules.head_on == HeadOn::LongerWins
            && self.snakes.get(1 - index).is_some_and(is_shorter)
    }

    /// The cell that a snake's next move enters, or what it hits.
    ///
    /// Both snakes are judged on the position before either moves, so their order cannot matter.
    pub fn destination(&self, index: usize, turns: Turns) -> Result<Point, Crash> {
        let snake = &self.snakes[index];
        let from = snake.head();
        let toward = snake.course(turns[index]);
        let crash = |obstacle| Crash { from, toward, obstacle };
        let to = self.board.neighbour(from, toward).ok_or(crash(Obstacle::Border))?;
        let head_on = || self.wins_head_on(index).then_some(to).ok_or(crash(Obstacle::HeadOn));
        let rival = 1 - index;
        let rival_to = self.aim(rival, turns);
        let swapping = rival_to == Some(from) && to == self.snakes[rival].head();
        match self.tile(to) {
            Tile::Spikes => Err(crash(Obstacle::Spikes)),
            _ if self.stops(index, to) => Err(crash(Obstacle::Wall)),
            _ if swapping => head_on(),
            Tile::Snake(owner) if !self.safely_leaves(owner.into(), to, turns) => {
                let own = usize::from(owner) == index;
                Err(crash(if own { Obstacle::Itself } else { Obstacle::Rival }))
            }
            _ if rival_to == Some(to) && !self.stops(rival, to) => head_on(),
            _ => Ok(to),
        }
    }

    /// Whether a cell is a wall to this snake.
    pub fn stops(&self, index: usize, cell: Point) -> bool {
        match self.tile(cell) {
            Tile::Blocked | Tile::Portal | Tile::Spikes => true,
            Tile::Door => !self.may_leave(index),
            Tile::Snake(_) => self.board.is_wall(cell),
            Tile::Empty | Tile::Food | Tile::Crate => false,
        }
    }

    /// The cell that a snake moves towards, whatever lies there.
    fn aim(&self, index: usize, turns: Turns) -> Option<Point> {
        let snake = self.snakes.get(index)?;
        self.board.neighbour(snake.head(), snake.course(turns[index]))
    }

    /// Whether a head may enter this cell of a snake, because its tail leaves it on the same move.
    fn safely_leaves(&self, index: usize, cell: Point, turns: Turns) -> bool {
        let snake = &self.snakes[index];
        let eats = || self.aim(index, turns).is_some_and(|to| self.tile(to) == Tile::Food);
        self.rules.tail == Tail::Safe && snake.tail() == cell && snake.growth() == 0 && !eats()
    }
}
