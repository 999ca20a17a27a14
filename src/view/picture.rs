//! A board as lines of plain text, for commands that print one.

use super::scene::{ItemKind, Scene, portal_digit};
use crate::game::{Point, Size};
use crate::term::TermCaps;

/// The board with `@` for the head, `R` for a rival's, `D` for the door and a digit for each pair
/// of portals. With Unicode a character shows two rows. Without, it is in the maze format.
pub fn picture(scene: &Scene, caps: TermCaps) -> Vec<String> {
    let marks = marks(scene);
    let outer = outer_size(scene);
    let plain = |x, y| character(scene, &marks, x, y);
    let halves = |x, y| match (plain(x, y), plain(x, y + 1)) {
        ('#', '#') => '█',
        ('#', ' ') => '▀',
        (' ', '#') => '▄',
        ('#' | ' ', mark) | (mark, _) => mark,
    };
    // One character cannot show two marks, so such a board gets a line for each row.
    let is_above = |a: Point, b: Point| a.x == b.x && a.y % 2 == 1 && a.y + 1 == b.y;
    let marks_collide = marks.iter().any(|a| marks.iter().any(|b| is_above(a.0, b.0)));
    if caps.unicode && !marks_collide {
        let upper_rows = (0..outer.height).step_by(2);
        upper_rows.map(|y| (0..outer.width).map(|x| halves(x, y)).collect()).collect()
    } else {
        rows(scene, &marks)
    }
}

/// The board in the maze format, with the marks of `picture`, a `*` for each apple and an `o` for
/// each cell of a body.
pub fn drawing(scene: &Scene) -> Vec<String> {
    let apples = scene.items.iter().filter(|item| matches!(item.kind, ItemKind::Apple));
    let mut marks = marks(scene);
    marks.extend(apples.map(|apple| (apple.at, '*')));
    marks.extend(
        scene.snakes.iter().flat_map(|snake| &snake.path.segments).map(|part| (part.at, 'o')),
    );
    rows(scene, &marks)
}

fn rows(scene: &Scene, marks: &[(Point, char)]) -> Vec<String> {
    let outer = outer_size(scene);
    let row = |y| (0..outer.width).map(|x| character(scene, marks, x, y)).collect();
    (0..outer.height).map(row).collect()
}

fn outer_size(scene: &Scene) -> Size {
    Size::new(scene.board.size().width + 2, scene.board.size().height + 2)
}

/// The place is counted from the border's corner.
fn character(scene: &Scene, marks: &[(Point, char)], x: u16, y: u16) -> char {
    let cell = Point::new(x.wrapping_sub(1), y.wrapping_sub(1));
    let is_floor = scene.board.size().contains(cell) && !scene.board.is_wall(cell);
    match marks.iter().find(|(at, _)| *at == cell) {
        Some(&(_, mark)) => mark,
        None if is_floor || y >= outer_size(scene).height => ' ',
        None => '#',
    }
}

fn marks(scene: &Scene) -> Vec<(Point, char)> {
    let heads = scene.snakes.iter().map(|snake| snake.path.head().at).zip(['@', 'R']);
    let items = scene.items.iter().filter_map(|item| match item.kind {
        ItemKind::ShutDoor { .. } | ItemKind::OpenDoor => Some((item.at, 'D')),
        ItemKind::Portal { pair } => Some((item.at, portal_digit(pair))),
        ItemKind::Spikes { .. } => Some((item.at, '^')),
        ItemKind::Crate { .. } => Some((item.at, 'X')),
        ItemKind::Warning | ItemKind::Apple | ItemKind::Bonus { .. } | ItemKind::Brick => None,
    });
    heads.chain(items).collect()
}
