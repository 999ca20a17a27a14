//! A board with several cells to a character, for a room that no painter fits in.

use crate::game::{Point, Size};
use crate::view::frame::{Frame, Rect};
use crate::view::look::{Look, Tone};
use crate::view::scene::{Content, ItemKind, Scene};

/// In the middle of `room`, inside a border.
pub fn draw(scene: &Scene, room: Rect, look: &Look, frame: &mut Frame) {
    if room.size.width < 3 || room.size.height < 3 {
        return;
    }
    let board = scene.size();
    let across = board.width.div_ceil(room.size.width - 2);
    let down = board.height.div_ceil(room.size.height - 2);
    let size = Size::new(board.width.div_ceil(across) + 2, board.height.div_ceil(down) + 2);
    let left = room.at.x + (room.size.width - size.width) / 2;
    let top = room.at.y + (room.size.height - size.height) / 2;
    let is_border =
        |at: &Point| at.x.is_multiple_of(size.width - 1) || at.y.is_multiple_of(size.height - 1);
    for Point { x, y } in size.points().filter(is_border) {
        frame.put(left + x, top + y, '#', look.on_terminal(Tone::Dim));
    }
    // Where cells share a character, the later mark shows.
    let mut mark = |cell: Point, glyph, tone| {
        frame.put(
            left + 1 + cell.x / across,
            top + 1 + cell.y / down,
            glyph,
            look.on_terminal(tone),
        );
    };
    scene.cells_with(Content::Wall).for_each(|cell| mark(cell, '#', Tone::Dim));
    for item in &scene.items {
        match item.kind {
            ItemKind::Apple | ItemKind::Bonus { .. } => mark(item.at, '@', Tone::Bad),
            ItemKind::ShutDoor { .. } | ItemKind::OpenDoor => mark(item.at, 'D', Tone::Accent),
            ItemKind::Portal { pair } => mark(item.at, char::from(b'1' + pair as u8), Tone::Plain),
            ItemKind::Warning | ItemKind::Brick => {}
        }
    }
    for (index, snake) in scene.heads() {
        mark(snake.path.head().at, 'S', Tone::Snake(index));
    }
}
