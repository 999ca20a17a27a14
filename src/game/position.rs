use std::sync::Arc;
use std::time::Duration;

use super::board::Board;
use super::geometry::{Direction, Point};
use super::rules::Rules;
use super::snake::Snake;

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
    Spikes,
    Crate,
}

impl Tile {
    /// A portal counts, because a head passes through it and never stays there.
    pub fn is_solid(self) -> bool {
        match self {
            Self::Blocked | Self::Portal | Self::Spikes => true,
            Self::Empty | Self::Food | Self::Snake(_) | Self::Door | Self::Crate => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bonus {
    pub at: Point,
    pub moves_left: u16,
}

/// A crate, and how the last move brought it to its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crate {
    pub at: Point,
    /// The way that it was pushed by one cell, before any fall.
    pub pushed: Option<Direction>,
    /// How many cells it then fell.
    pub fell: u16,
}

impl Crate {
    pub(super) fn resting(at: Point) -> Self {
        Self { at, pushed: None, fell: 0 }
    }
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
    /// Spikes that the head would enter. Only a puzzle has this and the next two.
    Spikes,
    /// A crate that has no bare floor to move to.
    Crate,
    /// The head could move, but the snake would then fall into spikes.
    Fall,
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
    /// Each keeps its place in this list from move to move.
    pub crates: Vec<Crate>,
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
            crates: Vec::new(),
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

    /// The cells from which a recording's digest is made, in its order.
    pub fn digest_cells(&self) -> impl Iterator<Item = Point> {
        // A new field does not compile until it is judged. Stored digests must stay as they are.
        let Self {
            snakes,
            food,
            bricks,
            crates,
            // The setup gives these, or the recording's result has them beside the digest.
            board: _,
            rules: _,
            moves: _,
            outcome: _,
            best_earlier_life: _,
            // These follow from the others, or released digests leave them out.
            food_appeared_at: _,
            bonus: _,
            crashes: _,
            floor_cells: _,
            tiles: _,
            pending_bricks: _,
            flipped: _,
            rings_closed: _,
        } = self;
        let mut crates: Vec<Point> = crates.iter().map(|one| one.at).collect();
        crates.sort_by_key(|at| (at.y, at.x));
        snakes.iter().flat_map(Snake::body).chain(food).chain(bricks).copied().chain(crates)
    }

    #[inline]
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
}
