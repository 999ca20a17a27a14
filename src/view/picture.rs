//! A board as lines of plain text, for commands that print one.

use super::scene::{ItemKind, Scene};
use crate::game::{Point, Size};
use crate::term::TermCaps;

/// The board with `@` for the head, `R` for a rival's, `D` for the door and a digit for each pair
/// of portals. With Unicode a character shows two rows. Without, it is a drawing in the maze format.
pub fn picture(scene: &Scene, caps: TermCaps) -> Vec<String> {
    let board = &scene.board;
    let marks = marks(scene);
    let outer = Size::new(board.size().width + 2, board.size().height + 2);
    let plain = |x: u16, y: u16| {
        let cell = Point::new(x.wrapping_sub(1), y.wrapping_sub(1));
        let is_floor = board.size().contains(cell) && !board.is_wall(cell);
        match marks.iter().find(|(at, _)| *at == cell) {
            Some(&(_, mark)) => mark,
            None if is_floor || y >= outer.height => ' ',
            None => '#',
        }
    };
    let halves = |x, y| match (plain(x, y), plain(x, y + 1)) {
        ('#', '#') => '█',
        ('#', ' ') => '▀',
        (' ', '#') => '▄',
        ('#' | ' ', mark) | (mark, _) => mark,
    };
    // One character cannot show two marks, so such a board gets a line for each row.
    let is_above = |a: Point, b: Point| a.x == b.x && a.y % 2 == 1 && a.y + 1 == b.y;
    let marks_collide = marks.iter().any(|a| marks.iter().any(|b| is_above(a.0, b.0)));
    let columns = 0..outer.width;
    if caps.unicode && !marks_collide {
        let rows = (0..outer.height).step_by(2);
        rows.map(|y| columns.clone().map(|x| halves(x, y)).collect()).collect()
    } else {
        (0..outer.height).map(|y| columns.clone().map(|x| plain(x, y)).collect()).collect()
    }
}

fn marks(scene: &Scene) -> Vec<(Point, char)> {
    let heads = scene.snakes.iter().map(|snake| snake.path.head().at).zip(['@', 'R']);
    let items = scene.items.iter().filter_map(|item| match item.kind {
        ItemKind::ShutDoor { .. } | ItemKind::OpenDoor => Some((item.at, 'D')),
        ItemKind::Portal { pair } => Some((item.at, char::from(b'1' + pair as u8))),
        ItemKind::Warning | ItemKind::Apple | ItemKind::Bonus { .. } | ItemKind::Brick => None,
    });
    heads.chain(items).collect()
}
