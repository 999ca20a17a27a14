use std::sync::Arc;
use std::time::Duration;

use super::{Board, Direction, HeadOn, Point, Rules, Snake, Tail};

/// The time to take in a flip is that of so many moves, up to a limit. So it shrinks only at speeds
/// that the autopilot plays.
const FLIP_PAUSE_IN_MOVES: u32 = 8;
const LONGEST_FLIP_PAUSE: Duration = Duration::from_millis(450);

/// A turn, or none, for each snake.
pub type Turns = [Option<Direction>; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// A wall, a shut door, or floor that no snake can get to.
    Blocked,
    /// Free floor. The bonus or a warning may lie on it.
    Empty,
    Food,
    /// Part of the snake with this index.
    Snake(u8),
    Portal,
    /// An open door.
    Door,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bonus {
    pub at: Point,
    pub moves_left: u16,
}

/// A brick that is not solid yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PendingBrick {
    pub at: Point,
    /// The first move after which it may turn solid.
    pub due: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Border,
    Wall,
    Itself,
    Rival,
    HeadOn,
}

/// A move that failed. It is given as a head and a direction, because the border has no cell of its own.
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
    /// A snake left by the door.
    Cleared,
    TimeUp,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tally {
    pub score: u64,
    pub length: usize,
}

/// All that a player can see. It holds no seed and no generator, so neither can a bot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// With the portals and the walls of this moment. A wall may have closed over a snake, which
    /// can leave that cell but not enter it again.
    pub board: Arc<Board>,
    pub rules: Rules,
    pub snakes: Vec<Snake>,
    /// Oldest first.
    pub food: Vec<Point>,
    /// The number of moves that had been made when food last appeared.
    pub food_appeared_at: u64,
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
    pub(super) bricks: Vec<Point>,
    pub(super) pending_bricks: Vec<PendingBrick>,
    pub(super) flipped: [bool; 2],
    pub(super) rings_closed: u16,
}

impl Position {
    /// A board with nothing on it yet, and every cell blocked.
    pub(super) fn new(board: Board, rules: Rules) -> Self {
        Self {
            tiles: vec![Tile::Blocked; board.size().area()],
            board: Arc::new(board),
            rules,
            snakes: Vec::new(),
            food: Vec::new(),
            food_appeared_at: 0,
            bonus: None,
            moves: 0,
            crashes: [None; 2],
            outcome: None,
            floor_cells: 0,
            best_earlier_life: Tally::default(),
            bricks: Vec::new(),
            pending_bricks: Vec::new(),
            flipped: [false; 2],
            rings_closed: 0,
        }
    }

    pub(super) fn set_wall(&mut self, cell: Point, is_wall: bool) {
        Arc::make_mut(&mut self.board).set_wall(cell, is_wall);
    }

    /// The walls that have appeared during the game, oldest first: bricks, and the closing walls of
    /// a duel. One that closed over a snake is listed once the snake has left it.
    pub fn bricks(&self) -> &[Point] {
        &self.bricks
    }

    /// The bricks that show and are not solid yet, oldest first.
    pub fn pending_bricks(&self) -> impl Iterator<Item = Point> {
        self.pending_bricks.iter().map(|brick| brick.at)
    }

    /// The cells that will soon turn solid. Until then, a snake may cross them.
    pub fn warnings(&self) -> impl Iterator<Item = Point> {
        self.pending_bricks().chain(self.closing_warnings())
    }

    pub fn tile(&self, point: Point) -> Tile {
        self.tiles[self.board.size().index(point)]
    }

    /// Reachable cells that no snake covers.
    pub fn free_cells(&self) -> usize {
        self.floor_cells - self.snakes.iter().map(Snake::length).sum::<usize>()
    }

    /// Two snakes share one speed, so the leader sets the level.
    pub fn level(&self) -> u32 {
        let level = |snake: &Snake| self.rules.levels.level(snake.meals(), snake.length());
        self.snakes.iter().map(level).fold(1, u32::max)
    }

    /// The time that the next move takes: that of this level, and a little more after a flip.
    pub fn period(&self) -> Duration {
        let period = self.rules.pace.period(self.level());
        let pause = (period * FLIP_PAUSE_IN_MOVES).min(LONGEST_FLIP_PAUSE);
        if self.flipped.contains(&true) { period + pause } else { period }
    }

    /// The first snake's result: where a crash restarts the game, that of its best life.
    pub fn tally(&self) -> Tally {
        let snake = &self.snakes[0];
        self.best_earlier_life.max(Tally { score: snake.score(), length: snake.length() })
    }

    /// Which of two snakes won: the survivor, the one that left by the door, the longer on a full
    /// board, or the one with more points when time is up. `None` for a draw.
    pub fn winner(&self) -> Option<usize> {
        let standing = |index: usize| {
            let snake = self.snakes.get(index)?;
            Some(match self.outcome? {
                Outcome::Crashed => u64::from(self.crashes[index].is_none()),
                Outcome::Cleared => u64::from(self.has_left(index)),
                Outcome::Filled => snake.length() as u64,
                Outcome::TimeUp => snake.score(),
            })
        };
        let first = standing(0)?;
        let second = standing(1)?;
        (first != second).then_some(usize::from(second > first))
    }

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
            Tile::Blocked | Tile::Portal => true,
            Tile::Door => !self.may_leave(index),
            Tile::Snake(_) => self.board.is_wall(cell),
            Tile::Empty | Tile::Food => false,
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
