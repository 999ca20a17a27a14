//! Which snake gets where first. Both spread over the board a move at a time, while their bodies
//! make way and the walls close in.

use std::collections::VecDeque;

use super::bitboard::{Bitboard, Cell, Jumps, Work};
use super::forecast::{Ending, Forecast};
use super::map::{HORIZON, ME, Map, RIVAL, SIDES};
use crate::game::Tail;

/// A cell that turns solid within so many moves is only half a cell of room.
const SOON: u16 = 24;
/// What a spread costs besides its words and jumps, and what the rest costs, counted in spreads.
const WORK_PER_SPREAD: Work = 4;
const OVERHEAD_IN_SPREADS: usize = 6;

/// What one snake can reach before the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Portion {
    /// In cells.
    pub room: i32,
    /// The move on which it gets to its nearest food.
    pub meal: Option<u16>,
}

/// Holds the bitboards, so that they are made once for a whole search.
pub struct Territory {
    reached: [Bitboard; 2],
    /// The cells that are there for the taking.
    free: Bitboard,
    jumps: Jumps,
}

impl Territory {
    pub fn new(map: &Map) -> Self {
        let reached = SIDES.map(|_| map.empty_bitboard());
        Self { reached, free: map.empty_bitboard(), jumps: map.jumps.clone() }
    }

    /// Each snake's portion, and what it took to find them.
    pub fn divide(&mut self, forecast: &Forecast) -> ([Portion; 2], Work) {
        let map = forecast.map;
        let mut floor = map.floor(forecast.moves + 1);
        self.start(forecast, &floor.cells);
        // The expert gets a cell that both reach at once only if it would win there.
        let order = if forecast.head_on() == Ending::Win(ME) { [ME, RIVAL] } else { [RIVAL, ME] };
        let departures = SIDES.map(|side| Departures::new(forecast, side));
        let bodies_gone = departures[ME].end.max(departures[RIVAL].end);
        let mut is_spreading = [true; 2];
        let mut meals = [None; 2];
        let mut spreads = OVERHEAD_IN_SPREADS;
        for step in 0..usize::from(HORIZON) {
            let on_move = forecast.moves + 1 + step as u16;
            if on_move > floor.until {
                floor = map.floor(on_move);
                self.free.keep_only(&floor.cells);
            }
            for side in SIDES {
                if let Some(cell) = departures[side].cell(step)
                    && floor.cells.contains(cell)
                {
                    self.free.insert(cell);
                }
            }
            for side in order {
                if !is_spreading[side] {
                    continue;
                }
                spreads += 1;
                let reached = &mut self.reached[side];
                if !reached.spread(&mut self.free, &mut self.jumps) {
                    // A snake that is shut in can wait for a body to pass while its room lasts.
                    // It can seldom use more than half of its cells for that.
                    is_spreading[side] = step < bodies_gone
                        && step + 1 < reached.count_within(&floor.cells) as usize / 2;
                } else if meals[side].is_none() && has_food(reached, forecast) {
                    meals[side] = Some(on_move);
                }
            }
            if !is_spreading[ME] && !is_spreading[RIVAL] {
                break;
            }
        }
        let portions =
            SIDES.map(|side| Portion { room: self.room(forecast, side), meal: meals[side] });
        (portions, spreads * (map.window.words() + self.jumps.len() + WORK_PER_SPREAD))
    }

    fn start(&mut self, forecast: &Forecast, floor: &Bitboard) {
        self.free.set_difference(floor, &forecast.covered);
        for side in SIDES {
            self.reached[side].clear();
            if forecast.head(side) != Cell::BEYOND {
                self.reached[side].insert(forecast.head(side));
            }
        }
    }

    fn room(&self, forecast: &Forecast, side: usize) -> i32 {
        let cells_in = |moves: u16| {
            self.reached[side].count_within(&forecast.map.floor(forecast.moves + moves).cells)
        };
        (cells_in(1) + cells_in(SOON)) as i32 / 2
    }
}

fn has_food(reached: &Bitboard, forecast: &Forecast) -> bool {
    forecast.map.food.iter().any(|&cell| reached.contains(cell) && forecast.food.contains(cell))
}

/// When the cells of a body come free, if the snake eats no more.
struct Departures<'a> {
    body: &'a VecDeque<Cell>,
    /// The step on which the tail's cell may be entered.
    start: usize,
    end: usize,
}

impl<'a> Departures<'a> {
    fn new(forecast: &'a Forecast, side: usize) -> Self {
        let body = &forecast.bodies[side];
        let lag = usize::from(forecast.rules.tail == Tail::Fatal);
        let start = forecast.snakes[side].growth as usize + lag;
        Self { body, start, end: start + body.len() }
    }

    fn cell(&self, step: usize) -> Option<Cell> {
        self.body.get(step.checked_sub(self.start)?).copied()
    }
}
