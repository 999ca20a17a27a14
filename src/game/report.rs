//! What one move did. Traces, effects and messages read this, and never compare two positions.

use super::geometry::{Direction, Point};
use super::position::{Bonus, Crash, Outcome};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// `None` where there is no second snake, and for both once the game has ended.
    pub snakes: [Option<SnakeMove>; 2],
    /// In the order in which they happened.
    pub board: Vec<BoardChange>,
    pub outcome: Option<Outcome>,
    /// What a puzzle's snake would have hit. Nothing has moved then, and the rest is empty.
    pub refused: Option<Crash>,
}

/// What one snake did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SnakeMove {
    /// The way that it went, or tried to go.
    pub heading: Direction,
    /// The cell that it entered. If either snake crashes, neither enters one.
    pub entered: Option<Point>,
    pub meal: Option<Meal>,
    /// Its new heading, if head and tail changed places.
    pub flipped_to: Option<Direction>,
    /// Whether it had a meal under the flip, and its tail had no room to become the head.
    pub missed_flip: bool,
    pub crash: Option<Crash>,
}

impl SnakeMove {
    pub(super) fn ate_food(self) -> bool {
        self.meal.is_some_and(|meal| meal.kind == MealKind::Food)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meal {
    pub at: Point,
    pub kind: MealKind,
    pub points: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MealKind {
    Food,
    /// It scores, but gives no growth and does not count toward a quota or a level.
    Bonus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardChange {
    FoodPlaced(Point),
    /// Of several placements in one move, only the one that stands at its end is reported.
    BonusPlaced(Bonus),
    BrickAnnounced(Point),
    /// An announced brick turned solid, or the closing walls covered it.
    BrickBuilt(Point),
    RingClosed,
    DoorOpened,
    LevelRose,
}

impl Report {
    /// Whether any snake crashed. The game goes on all the same where a crash restarts it.
    pub fn has_crash(&self) -> bool {
        self.snakes.iter().flatten().any(|snake| snake.crash.is_some())
    }

    /// Each meal, with the index of the snake that had it.
    pub fn meals(&self) -> impl Iterator<Item = (usize, Meal)> {
        (0..2).filter_map(|index| Some((index, self.snakes[index]?.meal?)))
    }

    pub fn has_meal(&self) -> bool {
        self.meals().next().is_some()
    }

    pub fn has_flipped(&self, snake: usize) -> bool {
        self.snakes[snake].is_some_and(|snake| snake.flipped_to.is_some())
    }

    /// Which snakes ate food. The bonus does not count.
    pub(super) fn ate_food(&self) -> [bool; 2] {
        self.snakes.map(|snake| snake.is_some_and(SnakeMove::ate_food))
    }
}
