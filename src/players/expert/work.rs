//! How much searching a move may take.

use crate::game::Position;

/// An amount of searching. One unit is about the time that `Bitboard::spread` takes for one word.
pub type Work = usize;

/// What a move may cost. Looking further ahead pays best where there is little room left.
const WORK_IN_THE_OPEN: Work = 500_000;
const WORK_IN_CLOSE_QUARTERS: Work = 2_000_000;
const CLOSE_QUARTERS_CELLS: usize = 300;
/// A fast game gets less, so that the search takes only a small part of each move's time.
const WORK_PER_MICROSECOND: Work = 50;

pub fn budget(position: &Position) -> Work {
    let is_close = position.floor_cells <= CLOSE_QUARTERS_CELLS;
    let wanted = if is_close { WORK_IN_CLOSE_QUARTERS } else { WORK_IN_THE_OPEN };
    let allowed = position.period().as_micros() as Work * WORK_PER_MICROSECOND;
    wanted.min(allowed)
}
