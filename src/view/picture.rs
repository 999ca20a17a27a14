use crate::game::{Board, Point, Size};
use crate::term::TermCaps;

/// A board as plain text, a pixel a cell. Without Unicode it is a drawing that loads as a maze.
pub fn picture(board: &Board, head: Point, caps: TermCaps) -> Vec<String> {
    let outer = Size::new(board.size().width + 2, board.size().height + 2);
    let mark = |x: u16, y: u16| match Point::new(x.wrapping_sub(1), y.wrapping_sub(1)) {
        cell if cell == head => '@',
        cell if y >= outer.height || (board.size().contains(cell) && !board.is_wall(cell)) => ' ',
        _ => '#',
    };
    let glyph = |x, y| match (mark(x, y), mark(x, y + 1)) {
        (plain, _) if !caps.unicode => plain,
        ('@', _) | (_, '@') => '@',
        ('#', '#') => '█',
        ('#', _) => '▀',
        (_, '#') => '▄',
        _ => ' ',
    };
    let rows = (0..outer.height).step_by(if caps.unicode { 2 } else { 1 });
    rows.map(|y| (0..outer.width).map(|x| glyph(x, y)).collect()).collect()
}
