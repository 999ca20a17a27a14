//! The computer's snake at its best. It searches the moves of both snakes, and has no weaknesses.
//!
//! It keeps no memory and counts work, not time, so a position gets the same move on any machine.
//!
//! A `Map` holds what no move changes, and a `Forecast` what moves do change. The `search` plays
//! lines out on the forecast. Where a line ends, `territory` divides the board and `value` judges.

mod bitboard;
mod forecast;
mod map;
#[cfg(test)]
mod measure;
mod move_order;
mod rules;
mod search;
mod territory;
#[cfg(test)]
mod tests;
mod value;
mod waypoint;
mod window;

use crate::game::{Direction, Position};
use bitboard::Work;
use forecast::Forecast;
use map::Map;

/// What a move may cost. Looking further ahead pays best where there is little room left.
const WORK_IN_THE_OPEN: Work = 500_000;
const WORK_IN_CLOSE_QUARTERS: Work = 2_000_000;
const CLOSE_QUARTERS_CELLS: usize = 300;
/// A fast game gets less, so that the search takes only a small part of each move's time.
const WORK_PER_MICROSECOND: Work = 50;

pub fn steer(position: &Position, me: usize) -> Direction {
    steer_within(position, me, budget(position))
}

fn steer_within(position: &Position, me: usize, budget: Work) -> Direction {
    let map = Map::new(position, me);
    let forecast = Forecast::new(position, me, &map);
    search::best_move(forecast, budget).unwrap_or(position.snakes[me].heading())
}

fn budget(position: &Position) -> Work {
    let is_close = position.floor_cells <= CLOSE_QUARTERS_CELLS;
    let wanted = if is_close { WORK_IN_CLOSE_QUARTERS } else { WORK_IN_THE_OPEN };
    let allowed = position.period().as_micros() as Work * WORK_PER_MICROSECOND;
    wanted.min(allowed)
}
