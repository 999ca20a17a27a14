//! Alpha-beta search, a move deeper each time until the budget is spent.
//!
//! The snakes move at the same instant. The search lets the rival see the expert's move before it
//! replies, so the expert never counts on luck.

use super::bitboard::{Cell, Work};
use super::forecast::{Ending, Forecast};
use super::map::{Exits, ME, RIVAL, is_contested};
use super::move_order::{MoveOrder, OrderKey};
use super::territory::Territory;
use super::value::{self, Value};
use crate::game::Direction;

const MOST_MOVES: u16 = 40;
/// What a position costs, apart from dividing the board.
const WORK_PER_POSITION: Work = 60;

const WON: Value = 100 * value::LIMIT;
const INFINITE: Value = 2 * WON;
/// Values beyond this come from the end of the game, and not from a judgement.
const DECIDED: Value = WON / 4;
/// A move that the longer rival may meet head-on. Unlike a wall, the rival might miss.
const GAMBLE: Value = -WON / 2;
/// Worse than every way to play on, however poorly that is judged.
const DRAWN: Value = -2 * value::LIMIT;
/// What the expert gains when the shorter rival enters a cell where it could have met it head-on.
/// The search lets the rival dodge every such meeting, so without this the expert would never hunt.
const RIVALS_GAMBLE: Value = 15_000;

/// The values that can still change the choice of a move. One at or beyond a bound need not be exact.
#[derive(Clone, Copy)]
struct Bounds {
    /// What the expert can already be sure of.
    lower: Value,
    /// What the rival can already hold it to.
    upper: Value,
}

struct OutOfWork;

struct AlphaBeta<'a> {
    forecast: Forecast<'a>,
    territory: Territory,
    move_order: MoveOrder,
    work_left: Work,
}

/// `None` where every move crashes.
pub fn best_move(forecast: Forecast, budget: Work) -> Option<Direction> {
    let exits = forecast.open_exits();
    let is_open = |way: &Direction| exits[ME][*way as usize].is_some();
    let mut ways: Vec<Direction> = Direction::ALL.into_iter().filter(is_open).collect();
    if ways.len() < 2 {
        return ways.pop();
    }
    let mut search = AlphaBeta {
        territory: Territory::new(forecast.map),
        forecast,
        move_order: MoveOrder::new(MOST_MOVES),
        // However small the budget is, it looks one move ahead.
        work_left: Work::MAX,
    };
    for depth in 1..=MOST_MOVES {
        let Ok(value) = search.put_best_first(&mut ways, &exits, depth) else { break };
        if value.abs() > DECIDED {
            break;
        }
        search.work_left = search.work_left.min(budget);
    }
    Some(ways[0])
}

impl AlphaBeta<'_> {
    /// The best move so far is tried first. So if the work runs out half way, the first move is
    /// still the best that is known.
    fn put_best_first(
        &mut self,
        ways: &mut [Direction],
        exits: &[Exits; 2],
        depth: u16,
    ) -> Result<Value, OutOfWork> {
        let mut bounds = Bounds { lower: -INFINITE, upper: INFINITE };
        for index in 0..ways.len() {
            let Some(to) = exits[ME][ways[index] as usize] else { continue };
            let Ok(value) = self.value_of_my_move(to, exits, depth, bounds) else {
                // A move that is not known to lose is better than those that are.
                if bounds.lower < -DECIDED {
                    ways.swap(0, index);
                }
                return Err(OutOfWork);
            };
            if value > bounds.lower {
                bounds.lower = value;
                ways[..=index].rotate_right(1);
            }
        }
        Ok(bounds.lower)
    }

    /// The value of the forecast as it stands, looking `depth` moves ahead.
    fn value_of_position(&mut self, depth: u16, mut bounds: Bounds) -> Result<Value, OutOfWork> {
        self.spend(WORK_PER_POSITION)?;
        let exits = self.forecast.open_exits();
        if let Some(ending) = self.forecast.ending(&exits) {
            return Ok(self.value_of_ending(ending));
        }
        if depth == 0 {
            let (portions, work) = self.territory.divide(&self.forecast);
            self.spend(work)?;
            return Ok(value::judge(&self.forecast, portions, &exits));
        }
        let key = OrderKey::for_my_move(&self.forecast);
        let mut best = -INFINITE;
        for way in self.move_order.of(key) {
            let Some(to) = exits[ME][way as usize] else { continue };
            let value = self.value_of_my_move(to, &exits, depth, bounds)?;
            if value > best {
                best = value;
                self.move_order.note(key, way);
            }
            if best >= bounds.upper {
                break;
            }
            bounds.lower = bounds.lower.max(best);
        }
        Ok(best)
    }

    /// The value of the expert's move to a cell, if the rival replies as well as it can.
    fn value_of_my_move(
        &mut self,
        my_head: Cell,
        exits: &[Exits; 2],
        depth: u16,
        mut bounds: Bounds,
    ) -> Result<Value, OutOfWork> {
        let head_on = self.forecast.head_on();
        let mut worst = INFINITE;
        if is_contested(my_head, exits) {
            worst = match head_on {
                Ending::Win(RIVAL) => GAMBLE + Value::from(self.forecast.moves),
                ending => self.value_of_ending(ending),
            };
        }
        let key = OrderKey::for_reply(&self.forecast, my_head);
        for way in self.move_order.of(key) {
            if worst <= bounds.lower {
                break;
            }
            bounds.upper = bounds.upper.min(worst);
            let Some(reply) = exits[RIVAL][way as usize] else { continue };
            if reply == my_head && is_contested(reply, exits) {
                continue;
            }
            let is_gamble = head_on == Ending::Win(ME) && is_contested(reply, exits);
            let gain = if is_gamble { RIVALS_GAMBLE } else { 0 };
            let value = self.value_after([my_head, reply], gain, depth - 1, bounds)?;
            if value < worst {
                worst = value;
                self.move_order.note(key, way);
            }
        }
        // A rival with no move crashes.
        Ok(worst.min(WON))
    }

    /// The value of the position after the heads go to these cells, with `gain` added to it.
    fn value_after(
        &mut self,
        heads: [Cell; 2],
        gain: Value,
        depth: u16,
        bounds: Bounds,
    ) -> Result<Value, OutOfWork> {
        if let Some(ending) = self.forecast.collision(heads) {
            return Ok(self.value_of_ending(ending));
        }
        let undo = self.forecast.advance(heads);
        let value = self.value_of_position(
            depth,
            Bounds { lower: bounds.lower - gain, upper: bounds.upper - gain },
        );
        self.forecast.take_back(undo);
        Ok(value? + gain)
    }

    /// A win is better the sooner it comes, and a loss or a draw the later. Each move costs a win
    /// more than a `RIVALS_GAMBLE` gains, so that no win is put off to collect those.
    fn value_of_ending(&self, ending: Ending) -> Value {
        let win = WON - RIVALS_GAMBLE * 2 * Value::from(self.forecast.moves);
        match ending {
            Ending::Win(ME) => win,
            Ending::Win(_) => -win,
            Ending::Draw => DRAWN + Value::from(self.forecast.moves),
        }
    }

    fn spend(&mut self, work: Work) -> Result<(), OutOfWork> {
        self.work_left = self.work_left.checked_sub(work).ok_or(OutOfWork)?;
        Ok(())
    }
}
