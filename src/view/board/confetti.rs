//! Confetti that is thrown up from the lower corners of the board, and flutters down.

use crate::game::{Point, Random, Size, Stream};
use crate::view::frame::{Frame, Rect};
use crate::view::layout::Layout;
use crate::view::look::Look;
use crate::view::placement::covers;
use crate::view::scene::{Content, Scene};

const CHARACTERS_PER_PIECE: usize = 12;
const MOST_PIECES: usize = 240;
/// The part of the time in which a piece rises.
const RISE: f32 = 0.2;

/// `progress` goes from 0 to 1, by when every piece has left the board.
pub fn draw(progress: f32, scene: &Scene, layout: &Layout, look: &Look, frame: &mut Frame) {
    let (room, palette) = (layout.inside_border(), &look.palette);
    let [first, second, ..] = palette.portals;
    let colors = [palette.gold, palette.snakes[0].head, palette.snakes[1].body[0], first, second];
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
        let character = Rect { at, size: Size::new(1, 1) };
        if room.contains(character) && !covers(character, &taken) {
            let tumble = piece + (progress * 14.0 + piece as f32 * 0.37) as usize;
            let style = look.style(colors[piece % colors.len()], palette.ground.floor[0]);
            frame.put(at.x, at.y, glyphs[tumble % glyphs.len()], style);
        }
    }
}

/// Across and down the board, from 0 to 1. A piece that is below the board has more than 1.
fn place_of(piece: usize, progress: f32) -> (f32, f32) {
    let hash = Random::new(piece as u64, Stream::Seeds).bits().to_be_bytes();
    let [reach, height, delay, speed, ..] = hash.map(|byte| f32::from(byte) / 255.0);
    let age = progress - 0.12 * delay;
    // The air slows a piece, so it comes to a stop at the top of its flight.
    let thrown = 1.0 - (1.0 - age / RISE).max(0.0).powi(2);
    let fallen = (age - RISE).max(0.0) * (1.5 + 0.7 * speed);
    let x = thrown * (0.02 + 0.6 * reach) + 0.015 * (fallen * 14.0 + 9.0 * speed).sin();
    let y = 1.0 - thrown * (1.0 - 0.6 * height * height) + fallen;
    (if piece.is_multiple_of(2) { x } else { 1.0 - x }, y)
}
