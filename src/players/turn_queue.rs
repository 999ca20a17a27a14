use std::collections::VecDeque;

use crate::game::{Direction, Snake};

const CAPACITY: usize = 3;

/// Turns that were typed and have not happened yet. Each takes one move.
#[derive(Debug, Default)]
pub struct TurnQueue(VecDeque<Direction>);

impl TurnQueue {
    /// A turn is judged against the one before it, so a repeat or a reversal never takes a place.
    pub fn push(&mut self, turn: Direction, snake: &Snake) {
        let (ahead, behind) = match self.0.back() {
            Some(&last) => (last, Some(last.opposite())),
            None => (snake.heading(), snake.neck()),
        };
        if turn != ahead && Some(turn) != behind && self.0.len() < CAPACITY {
            self.0.push_back(turn);
        }
    }

    pub fn next(&self) -> Option<Direction> {
        self.0.front().copied()
    }

    pub fn pop(&mut self) -> Option<Direction> {
        self.0.pop_front()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
