//! A board with several cells to a character, for a room that no painter fits in.

use crate::game::{Point, Size};
use crate::view::frame::Frame;
use crate::view::look::{Look, Tone};
use crate::view::rect::Rect;
use crate::view::scene::{Content, ItemKind, Scene, portal_digit};

/// In the middle of `room`, inside a border.
pub fn draw(scene: &Scene, room: Rect, look: &Look, frame: &mut Frame) {
    if room.size.width < 3 || room.size.height < 3 {
        return;
    }
    let board = scene.size();
    let across = board.width.div_ceil(room.size.width - 2);
    let down = board.height.div_ceil(room.size.height - 2);
    let size = Size::new(board.width.div_ceil(across) + 2, board.height.div_ceil(down) + 2);
    let Point { x: left, y: top } = room.centred(size).at;
    for Point { x, y } in size.ring(0) {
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
            ItemKind::Portal { pair } => mark(item.at, portal_digit(pair), Tone::Plain),
            ItemKind::Spikes { .. } => mark(item.at, '^', Tone::Plain),
            ItemKind::Crate { .. } => mark(item.at, 'X', Tone::Accent),
            ItemKind::Warning | ItemKind::Brick => {}
        }
    }
    for (index, snake) in scene.heads() {
        mark(snake.path.head().at, 'S', Tone::Snake(index));
    }
}
