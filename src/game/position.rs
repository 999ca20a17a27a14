use std::sync::Arc;
use std::time::Duration;

use super::{Board, Direction, Point, Rules, Snake, Tail, Turns};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// A wall, or floor that no snake can get to.
    Blocked,
    /// Free floor. The bonus may lie on it.
    Empty,
    Food,
    /// Part of the snake with this index.
    Snake(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bonus {
    pub at: Point,
    pub moves_left: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Border,
    Wall,
    Itself,
    Rival,
    HeadOn,
}

/// A move that failed. It is told from the head because the border has no cell of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crash {
    pub from: Point,
    pub toward: Direction,
    pub obstacle: Obstacle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Crashed,
    Filled,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tally {
    pub score: u64,
    pub length: usize,
}

/// All that a player can see. It holds no seed and no generator, so neither can a bot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub board: Arc<Board>,
    pub rules: Rules,
    pub snakes: Vec<Snake>,
    /// Oldest first.
    pub food: Vec<Point>,
    pub bonus: Option<Bonus>,
    /// Moves made, fatal ones included.
    pub moves: u64,
    /// What each snake hit on the last move.
    pub crashes: [Option<Crash>; 2],
    pub outcome: Option<Outcome>,
    /// How many cells the snakes must cover to fill the board.
    pub floor_cells: usize,
    pub(super) best_earlier_life: Tally,
    pub(super) tiles: Vec<Tile>,
}

impl Position {
    pub fn tile(&self, point: Point) -> Tile {
        self.tiles[self.board.size().index(point)]
    }

    /// Reachable cells that no snake covers.
    pub fn free_cells(&self) -> usize {
        self.floor_cells - self.snakes.iter().map(Snake::length).sum::<usize>()
    }

    /// Two snakes share one speed, so the leader sets the level.
    pub fn level(&self) -> u32 {
        let level = |snake: &Snake| self.rules.levels.level(snake.meals, snake.length());
        self.snakes.iter().map(level).fold(1, u32::max)
    }

    /// The time that one move takes at this level.
    pub fn period(&self) -> Duration {
        self.rules.pace.period(self.level())
    }

    /// The first snake's result: where a crash restarts the game, that of its best life.
    pub fn tally(&self) -> Tally {
        let snake = &self.snakes[0];
        self.best_earlier_life.max(Tally { score: snake.score(), length: snake.length() })
    }

    /// Which of two snakes won: the survivor or, on a full board, the longer. `None` for a draw.
    pub fn winner(&self) -> Option<usize> {
        let standing = |index: usize| match self.outcome? {
            Outcome::Crashed => Some(usize::from(self.crashes[index].is_none())),
            Outcome::Filled => self.snakes.get(index).map(Snake::length),
        };
        let (first, second) = (standing(0)?, standing(1)?);
        (first != second).then_some(usize::from(second > first))
    }

    /// The cell that a snake's next move enters, or what it hits.
    ///
    /// Both snakes are judged on the position before either moves, so their order cannot matter.
    pub fn destination(&self, index: usize, turns: Turns) -> Result<Point, Crash> {
        let snake = &self.snakes[index];
        let (from, toward) = (snake.head(), snake.course(turns[index]));
        let crash = |obstacle| Crash { from, toward, obstacle };
        let to = self.board.neighbour(from, toward).ok_or(crash(Obstacle::Border))?;
        let rival = 1 - index;
        let rival_to = self.aim(rival, turns);
        let swapping = rival_to == Some(from) && to == self.snakes[rival].head();
        match self.tile(to) {
            Tile::Blocked => Err(crash(Obstacle::Wall)),
            _ if swapping => Err(crash(Obstacle::HeadOn)),
            Tile::Snake(owner) if !self.safely_leaves(owner.into(), to, turns) => {
                let own = usize::from(owner) == index;
                Err(crash(if own { Obstacle::Itself } else { Obstacle::Rival }))
            }
            _ if rival_to == Some(to) => Err(crash(Obstacle::HeadOn)),
            _ => Ok(to),
        }
    }

    fn aim(&self, index: usize, turns: Turns) -> Option<Point> {
        let snake = self.snakes.get(index)?;
        self.board.neighbour(snake.head(), snake.course(turns[index]))
    }

    fn safely_leaves(&self, index: usize, cell: Point, turns: Turns) -> bool {
        let snake = &self.snakes[index];
        let eats = || self.aim(index, turns).is_some_and(|to| self.tile(to) == Tile::Food);
        self.rules.tail == Tail::Safe && snake.tail() == cell && snake.growth() == 0 && !eats()
    }
}
