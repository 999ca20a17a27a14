//! The order in which to try moves. The sooner the best one comes, the less of the rest is searched.

use super::bitboard::Cell;
use super::forecast::Forecast;
use super::map::{ME, RIVAL};
use crate::game::Direction;

const SLOT_BITS: u32 = 13;
/// Multiplying by this spreads similar keys over the slots. It is 2^32 over the golden ratio.
const SCATTER: u32 = 0x9E37_79B9;

/// The moves that have been best so far.
///
/// A body records the way that it came, so two lines hardly ever lead to the same position. Many
/// lead to the same heads, though, and the same move is usually best there.
pub struct MoveOrder {
    by_heads: Vec<Option<Direction>>,
    /// For heads that are new: what was last best for each side, so many moves ahead.
    by_move: Vec<[Direction; 2]>,
}

/// What a choice of move is filed under.
#[derive(Clone, Copy)]
pub struct OrderKey {
    slot: usize,
    moves: usize,
    side: usize,
}

impl OrderKey {
    pub fn for_my_move(forecast: &Forecast) -> Self {
        Self::new(forecast, ME, forecast.head(ME))
    }

    pub fn for_reply(forecast: &Forecast, my_head: Cell) -> Self {
        Self::new(forecast, RIVAL, my_head)
    }

    fn new(forecast: &Forecast, side: usize, my_head: Cell) -> Self {
        let moves = usize::from(forecast.moves);
        let key = my_head.index() << 20 | forecast.head(RIVAL).index() << 8 | moves << 1 | side;
        let slot = (key as u32).wrapping_mul(SCATTER) >> (u32::BITS - SLOT_BITS);
        Self { slot: slot as usize, moves, side }
    }
}

impl MoveOrder {
    pub fn new(most_moves: u16) -> Self {
        Self {
            by_heads: vec![None; 1 << SLOT_BITS],
            by_move: vec![[Direction::Up; 2]; most_moves.into()],
        }
    }

    pub fn of(&self, key: OrderKey) -> [Direction; 4] {
        use Direction::{Down, Left, Right, Up};
        match self.by_heads[key.slot].unwrap_or(self.by_move[key.moves][key.side]) {
            Up => [Up, Left, Right, Down],
            Down => [Down, Right, Left, Up],
            Left => [Left, Up, Down, Right],
            Right => [Right, Down, Up, Left],
        }
    }

    pub fn note(&mut self, key: OrderKey, best: Direction) {
        self.by_heads[key.slot] = Some(best);
        self.by_move[key.moves][key.side] = best;
    }
}
