//! What a meal does to the snake.

use crate::game::{Point, Position};

/// The body, tail first, at the end of a route whose last move is its only meal.
pub fn body_after_meal(body: &[Point], route: &[Point], growth: u32) -> Vec<Point> {
    let vacated = (route.len() - 1).saturating_sub(growth as usize);
    [body, route].concat().split_off(vacated)
}

/// The length of the snake once it has stopped growing.
pub fn full_length(position: &Position) -> usize {
    position.snakes[0].length() + position.snakes[0].growth() as usize
}
