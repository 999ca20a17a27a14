//! Paints a scene in text, and writes the words on a scene in pixels.

mod canvas;
mod confetti;
mod emblem;
mod glyphs;
mod instruction;
mod labels;
mod marks;
mod shapes;
mod start_screen;
#[cfg(test)]
mod tests;

use super::emblem::Emblem;
use super::frame::Frame;
use super::layout::{Layout, Scale};
use super::look::Look;
use super::pixels;
use super::rect::Rect;
use super::scene::Scene;

pub fn draw(scene: &Scene, layout: &Layout, look: &Look, frame: &mut Frame) {
    let look = &look.for_board(scene.kind);
    match layout.scale {
        Scale::Painted { first_cell } => pixels::draw(scene, first_cell, layout.board, look, frame),
        Scale::Shapes(zoom) => shapes::draw(scene, zoom, look, layout.board, frame),
        Scale::Glyphs { columns } => glyphs::draw(scene, columns, look, layout.board, frame),
    }
    // In pixels, confetti is painted with the board.
    if let Some(progress) = scene.confetti
        && look.pixels.is_none()
    {
        confetti::draw(progress, scene, layout, look, frame);
    }
    let labels = labels::draw(scene, layout, look, frame);
    if let Some(words) = &scene.instruction {
        instruction::draw(words, scene, &labels, layout, look, frame);
    }
    if let Some(start_screen) = &scene.start_screen {
        start_screen::draw(start_screen, scene, &labels, layout, look, frame);
    }
}

/// On a panel. The first and the last row of `place` are a margin.
pub fn draw_emblem(emblem: Emblem, place: Rect, look: &Look, frame: &mut Frame) {
    if look.pixels.is_some() {
        pixels::draw_emblem(emblem, place, look, frame);
    } else {
        emblem::draw(emblem, place, look, frame);
    }
}
