//! The board and everything on it.

mod animation;
mod appearance;
mod canvas;
mod card;
mod glyphs;
mod labels;
mod scene;
mod shapes;
mod start_screen;
#[cfg(test)]
mod tests;
mod title;

pub use animation::Animations;
pub use scene::{MovePhase, NameTag, Offer, Scene, StartScreen};

use super::frame::Frame;
use super::layout::{Layout, Scale};
use super::look::Look;

pub fn draw(scene: &Scene, layout: &Layout, look: &Look, frame: &mut Frame) {
    match layout.scale {
        Scale::Shapes(zoom) => shapes::draw(scene, zoom, look, layout.board, frame),
        Scale::Glyphs { columns } => glyphs::draw(scene, columns, look, layout.board, frame),
    }
    let labels = labels::draw(scene, layout, look, frame);
    if let Some(start_screen) = &scene.start_screen {
        start_screen::draw(start_screen, scene.position, &labels, layout, look, frame);
    }
}
