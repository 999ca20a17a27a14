//! The characters that the painters of shapes and of glyphs both use.

use crate::game::Direction;

/// The two characters that mark each pair of portals, so that pairs differ without colour.
pub const PORTAL_MARKS: [[char; 2]; 4] = [['(', ')'], [':', ':'], ['<', '>'], ['}', '{']];

/// Two spikes in ASCII.
pub fn teeth(pointing: Direction) -> [char; 2] {
    match pointing {
        Direction::Up => ['/', '\\'],
        Direction::Down => ['\\', '/'],
        Direction::Left => ['<', '<'],
        Direction::Right => ['>', '>'],
    }
}

/// The forked tongue of a snake that faces this way.
pub fn tongue(facing: Direction, has_unicode: bool) -> char {
    match facing {
        Direction::Up => 'Y',
        Direction::Down if has_unicode => 'λ',
        Direction::Down => '^',
        Direction::Left => '>',
        Direction::Right => '<',
    }
}

/// A number as the two characters of a cell.
pub fn two_digits(number: u32) -> [char; 2] {
    let shown = number.min(99) as u8;
    [shown / 10, shown % 10].map(|digit| char::from(b'0' + digit))
}
