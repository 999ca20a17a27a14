//! Paints confetti in text.

use crate::game::Point;
use crate::view::confetti::{color_of, place_of};
use crate::view::frame::Frame;
use crate::view::layout::Layout;
use crate::view::look::Look;
use crate::view::scene::{Content, Scene};

const CHARACTERS_PER_PIECE: usize = 12;
const MOST_PIECES: usize = 240;

/// `progress` goes from 0 to 1, by when every piece has left the board.
pub fn draw(progress: f32, scene: &Scene, layout: &Layout, look: &Look, frame: &mut Frame) {
    let (room, palette) = (layout.inside_border(), &look.palette);
    let glyphs = if look.is_ascii() { ['*', '+', 'o', '+'] } else { ['■', '◆', '▪', '●'] };
    // It passes behind whatever lies on the floor.
    let taken = scene.size().points().filter(|&cell| scene.contents[cell] != Content::Floor);
    let taken: Vec<_> = taken.map(|cell| layout.cell(cell)).collect();
    for piece in 0..(room.size.area() / CHARACTERS_PER_PIECE).min(MOST_PIECES) {
        let (x, y) = place_of(piece, progress);
        let at = Point::new(
            room.at.x + (x * f32::from(room.size.width)) as u16,
            room.at.y + (y * f32::from(room.size.height)) as u16,
        );
        let is_free = room.has_point(at) && !taken.iter().any(|place| place.has_point(at));
        if is_free && frame.character(at).glyph() == ' ' {
            let floor = frame.character(at).style().bg;
            let tumble = piece + (progress * 14.0 + piece as f32 * 0.37) as usize;
            let style = look.style(color_of(piece, palette), floor);
            frame.put(at.x, at.y, glyphs[tumble % glyphs.len()], style);
        }
    }
}
