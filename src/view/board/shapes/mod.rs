//! The board as shapes, at any zoom.

mod body;
mod ground;
mod head;
mod items;

use super::canvas::Canvas;
use super::mood::Mood;
use super::scene::Scene;
use crate::view::frame::{Frame, Rect};
use crate::view::layout::{Area, Zoom};
use crate::view::look::{Look, Technique};
use crate::view::palette::{Color, Palette};

struct Painter<'a> {
    scene: &'a Scene<'a>,
    palette: &'a Palette,
    zoom: Zoom,
    /// Without blocks, a shape must fill whole characters and letters must be ASCII.
    has_blocks: bool,
    /// Everything inside the border.
    floor: Area,
    canvas: Canvas,
}

pub fn draw(scene: &Scene, zoom: Zoom, look: &Look, place: Rect, frame: &mut Frame) {
    let mut painter = Painter {
        scene,
        palette: &look.palette,
        zoom,
        has_blocks: look.technique == Technique::Blocks,
        floor: zoom.floor(scene.position.board.size()),
        canvas: Canvas::new(place.size, Color::Background),
    };
    let snakes = 0..scene.position.snakes.len();
    let moods: Vec<Mood> = snakes.map(|snake| Mood::of(scene, snake, &look.palette)).collect();

    painter.floor();
    // The ghost comes first, so that it hides nothing.
    painter.ghost();
    painter.border();
    painter.walls();
    painter.warnings();
    painter.door();
    painter.portals();
    painter.food();
    for (snake, mood) in moods.iter().enumerate() {
        painter.body(snake, mood);
    }
    painter.crashes();
    for (snake, mood) in moods.iter().enumerate() {
        painter.head(snake, mood);
    }
    painter.canvas.print(place.at, look, frame);
}

impl Painter<'_> {
    /// The radius for a corner, which is square where a character has no room for a curve.
    fn rounding(&self, radius: i32) -> i32 {
        if self.has_blocks && self.zoom.margin > 0 { radius } else { 0 }
    }
}
