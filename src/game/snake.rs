use std::collections::VecDeque;

use super::board::Board;
use super::geometry::{Direction, Point};
use super::start::Start;

/// A run of meals in quick succession.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Streak {
    pub meals: u32,
    pub moves_left: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snake {
    body: VecDeque<Point>,
    /// The body from the head, kept from the first flip on, so that a flip is only a swap.
    reversed: Option<VecDeque<Point>>,
    heading: Direction,
    neck: Option<Direction>,
    /// The cell that the tail left on the last move, which was before any fall.
    vacated: Option<Point>,
    fell: u16,
    growth: u32,
    meals: u32,
    pub(super) streak: Streak,
    pub(super) score: u64,
}

impl Snake {
    pub(super) fn new(start: &Start, board: &Board) -> Self {
        let neck = start.cells.iter().rev().nth(1);
        Self {
            body: start.cells.iter().copied().collect(),
            reversed: None,
            heading: start.heading,
            neck: neck.and_then(|&neck| board.direction(start.head(), neck)),
            vacated: None,
            fell: 0,
            growth: start.growth.into(),
            meals: 0,
            streak: Streak::default(),
            score: 0,
        }
    }

    /// Tail first.
    pub fn body(&self) -> &VecDeque<Point> {
        &self.body
    }

    #[inline]
    pub fn head(&self) -> Point {
        self.body[self.body.len() - 1]
    }

    pub fn tail(&self) -> Point {
        self.body[0]
    }

    pub fn length(&self) -> usize {
        self.body.len()
    }

    pub fn heading(&self) -> Direction {
        self.heading
    }

    /// The way from the head to the segment behind it. A snake of one cell has none.
    pub fn neck(&self) -> Option<Direction> {
        self.neck
    }

    /// The cell that the tail left on the last move, if it moved and neither flipped nor fell.
    pub fn vacated(&self) -> Option<Point> {
        self.vacated.filter(|_| self.fell == 0)
    }

    /// How many cells it fell after its last move.
    pub fn fell(&self) -> u16 {
        self.fell
    }

    /// For how many more moves the tail stays where it is, meals aside.
    pub fn growth(&self) -> u32 {
        self.growth
    }

    pub fn meals(&self) -> u32 {
        self.meals
    }

    pub fn score(&self) -> u64 {
        self.score
    }

    /// Where a turn really leads: no turn, or one into the neck, goes straight on.
    pub fn course(&self, turn: Option<Direction>) -> Direction {
        turn.filter(|&turn| Some(turn) != self.neck).unwrap_or(self.heading)
    }

    pub(super) fn advance(&mut self, heading: Direction, head: Point, eats: bool) {
        self.meals += u32::from(eats);
        self.growth += u32::from(eats);
        self.vacated = if self.growth == 0 { self.body.pop_front() } else { None };
        self.growth = self.growth.saturating_sub(1);
        self.body.push_back(head);
        self.fell = 0;
        self.heading = heading;
        self.neck = (self.body.len() > 1).then(|| heading.opposite());
        if let Some(reversed) = &mut self.reversed {
            reversed.push_front(head);
            reversed.truncate(self.body.len());
        }
    }

    /// Puts the snake so many cells below the place where its last move ended.
    pub(super) fn set_fall(&mut self, fell: u16) {
        for cell in &mut self.body {
            cell.y = cell.y - self.fell + fell;
        }
        self.reversed = None;
        self.fell = fell;
    }

    /// The body, the neck and the growth: all of the snake that decides a puzzle's moves.
    pub(super) fn pose(&self) -> (&VecDeque<Point>, Option<Direction>, u32) {
        let Self {
            body,
            neck,
            growth,
            // These follow from the body and the apples that are left.
            reversed: _,
            meals: _,
            // A puzzle's every move names its way, and nothing in it depends on the past.
            heading: _,
            vacated: _,
            fell: _,
            streak: _,
            score: _,
        } = self;
        (body, *neck, *growth)
    }

    /// Lays the snake on other cells, tail first, as it is after so many meals.
    pub(super) fn lay(&mut self, body: &[Point], neck: Option<Direction>, growth: u32, meals: u32) {
        self.body.clear();
        self.body.extend(body);
        self.reversed = None;
        self.neck = neck;
        self.growth = growth;
        self.meals = meals;
    }

    /// Makes the tail the head.
    pub(super) fn reverse(&mut self, heading: Direction, neck: Direction) {
        let reversed =
            self.reversed.get_or_insert_with(|| self.body.iter().rev().copied().collect());
        std::mem::swap(&mut self.body, reversed);
        self.heading = heading;
        self.neck = Some(neck);
        self.vacated = None;
    }
}
