//! The computer's snake at its best. It searches the moves of both snakes, and has no weaknesses.
//!
//! It keeps no memory and counts work, not time, so a position gets the same move on any machine.
//!
//! A `Map` holds what no move changes, and a `Forecast` what moves do change. The `search` plays
//! lines out on the forecast. Where a line ends, `territory` divides the board and `value` judges.

mod bitboard;
mod forecast;
mod hints;
mod map;
#[cfg(test)]
mod measure;
mod rules;
mod search;
mod sides;
mod territory;
#[cfg(test)]
mod tests;
mod value;
mod waypoint;
mod window;
mod work;

use crate::game::{Direction, Position};
use forecast::Forecast;
use map::Map;
use work::Work;

pub fn steer(position: &Position, me: usize) -> Direction {
    steer_within(position, me, work::budget(position))
}

fn steer_within(position: &Position, me: usize, budget: Work) -> Direction {
    let map = Map::new(position, me);
    let forecast = Forecast::new(position, me, &map);
    search::best_move(forecast, budget).unwrap_or(position.snakes[me].heading())
}
