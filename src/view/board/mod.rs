//! Paints a scene in text.

mod appearance;
mod canvas;
mod card;
mod glyphs;
mod labels;
mod shapes;
mod start_screen;
#[cfg(test)]
mod tests;
mod title;

use super::frame::Frame;
use super::layout::{Layout, Scale};
use super::look::Look;
use super::scene::Scene;

/// The two characters that mark each pair of portals, so that pairs differ without colour.
const PORTAL_MARKS: [[char; 2]; 4] = [['(', ')'], ['[', ']'], ['<', '>'], ['{', '}']];

/// Text shows a move in two frames. Before this time, head and tail are half a cell behind.
pub const HALFWAY: f32 = 0.5;

pub fn draw(scene: &Scene, layout: &Layout, look: &Look, frame: &mut Frame) {
    match layout.scale {
        Scale::Shapes(zoom) => shapes::draw(scene, zoom, look, layout.board, frame),
        Scale::Glyphs { columns } => glyphs::draw(scene, columns, look, layout.board, frame),
    }
    let labels = labels::draw(scene, layout, look, frame);
    if let Some(start_screen) = &scene.start_screen {
        start_screen::draw(start_screen, scene, &labels, layout, look, frame);
    }
}
