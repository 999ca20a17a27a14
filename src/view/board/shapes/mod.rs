//! The board as shapes, at any zoom.

mod art;
mod body;
mod ground;
mod head;
mod items;
mod stamp;
mod tiny;

use self::art::Art;
use super::canvas::Canvas;
use crate::game::Point;
use crate::view::appearance::Appearance;
use crate::view::frame::{Frame, Rect};
use crate::view::layout::{Area, Zoom};
use crate::view::look::{Look, Technique};
use crate::view::palette::{Color, Palette};
use crate::view::scene::{Item, ItemKind, Scene};

struct Painter<'a> {
    scene: &'a Scene,
    palette: &'a Palette,
    zoom: Zoom,
    /// Without blocks, a shape must fill whole characters and letters must be ASCII.
    has_blocks: bool,
    art: Art,
    /// Everything inside the border.
    floor: Area,
    door: Option<Point>,
    canvas: Canvas,
}

pub fn draw(scene: &Scene, zoom: Zoom, look: &Look, place: Rect, frame: &mut Frame) {
    let has_blocks = look.technique == Technique::Blocks;
    let is_door =
        |item: &&Item| matches!(item.kind, ItemKind::ShutDoor { .. } | ItemKind::OpenDoor);
    let door = scene.items.iter().find(is_door);
    let mut painter = Painter {
        scene,
        palette: &look.palette,
        zoom,
        has_blocks,
        art: Art::of(zoom, has_blocks, look.palette.is_monochrome()),
        floor: zoom.floor(scene.size()),
        door: door.map(|door| door.at),
        canvas: Canvas::new(place.size, Color::Background),
    };
    painter.floor();
    // The ghost lies under everything else, so that it hides nothing.
    painter.ghost();
    painter.border();
    painter.walls();
    if zoom == Zoom::TINY {
        painter.tiny_things();
    } else {
        painter.things();
    }
    painter.canvas.print(place.at, look, frame);
}

impl Painter<'_> {
    fn things(&mut self) {
        let Self { scene, palette, .. } = *self;
        scene.items.iter().for_each(|&item| self.item(item));
        scene.bodies().for_each(|(index, _)| self.body(index));
        scene.snakes.iter().for_each(|snake| self.crash(snake));
        for (index, snake) in scene.heads() {
            self.head(snake, Appearance::of(scene, index, palette).head);
        }
    }
}
