//! Confetti that is thrown up from the lower corners of the board, and flutters down.

use super::angle::sine;
use super::palette::{Color, Palette};
use crate::game::{Random, Stream};

/// The part of the time in which a piece rises.
const RISE: f32 = 0.2;

pub fn color_of(piece: usize, palette: &Palette) -> Color {
    let [first, second, ..] = palette.portals;
    let colors = [palette.gold, palette.snakes[0].head, palette.snakes[1].body[0], first, second];
    colors[piece % colors.len()]
}

/// Across and down the board, from 0 to 1. A piece that is below the board has more than 1.
pub fn place_of(piece: usize, progress: f32) -> (f32, f32) {
    let hash = Random::new(piece as u64, Stream::Seeds).bits().to_be_bytes();
    let [reach, height, delay, speed, ..] = hash.map(|byte| f32::from(byte) / 255.0);
    let age = progress - 0.12 * delay;
    // The air slows a piece, so it comes to a stop at the top of its flight.
    let thrown = 1.0 - (1.0 - age / RISE).max(0.0).powi(2);
    let fallen = (age - RISE).max(0.0) * (1.5 + 0.7 * speed);
    let x = thrown * (0.02 + 0.6 * reach) + 0.015 * sine(fallen * 2.2 + 1.4 * speed);
    let y = 1.0 - thrown * (1.0 - 0.6 * height * height) + fallen;
    (if piece.is_multiple_of(2) { x } else { 1.0 - x }, y)
}
