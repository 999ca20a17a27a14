//! Where the arrow keys lead in a list or a long text.

use crate::game::{Direction, Size};
use crate::view::Dialog;

/// The place after `index` in a list, or the one before, going round.
pub fn stepped(index: usize, length: usize, way: Direction) -> usize {
    let is_forward = matches!(way, Direction::Down | Direction::Right);
    (index + if is_forward { 1 } else { length.saturating_sub(1) }) % length.max(1)
}

/// Where a text that shows from line `scroll` on is after a key for up or down.
pub fn scrolled(dialog: &Dialog, way: Direction, window: Size) -> usize {
    let most = dialog.most_scroll(window);
    let shown = dialog.scroll.min(most);
    if way == Direction::Down { (shown + 1).min(most) } else { shown.saturating_sub(1) }
}
