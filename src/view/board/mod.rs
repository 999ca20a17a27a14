//! The board and everything on it.

mod animation;
mod glyphs;
mod half_blocks;
mod pixels;
mod scene;
mod sprites;

pub use animation::Animations;
pub use scene::{MovePhase, Offer, Scene, StartScreen};

use super::frame::Frame;
use super::layout::{Layout, Scale};
use super::look::Look;

pub fn draw(scene: &Scene, layout: &Layout, look: &Look, frame: &mut Frame) {
    match layout.scale {
        Scale::Pixels(zoom) => pixels::draw(scene, zoom, look, layout.board, frame),
        Scale::Glyphs { columns } => glyphs::draw(scene, columns, look, layout.board, frame),
    }
}
