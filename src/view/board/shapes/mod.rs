//! The board as shapes, at any zoom.

mod art;
mod body;
mod ground;
mod items;
mod painter;
mod stamp;
mod tiny;

use self::painter::Painter;
use crate::view::appearance::Appearance;
use crate::view::frame::Frame;
use crate::view::layout::Zoom;
use crate::view::look::Look;
use crate::view::rect::Rect;
use crate::view::scene::{BoardKind, Scene};

pub fn draw(scene: &Scene, zoom: Zoom, look: &Look, place: Rect, frame: &mut Frame) {
    let mut painter = Painter::new(scene, zoom, look, place.size);
    painter.floor();
    // The ghost lies under everything else, so that it hides nothing.
    painter.ghost();
    if scene.kind == BoardKind::SideView {
        painter.landscape();
    } else {
        painter.border();
        painter.walls();
    }
    if zoom == Zoom::TINY {
        painter.tiny_things();
    } else {
        scene.items.iter().for_each(|&item| painter.item(item));
        scene.bodies().for_each(|(index, _)| painter.body(index));
        scene.snakes.iter().for_each(|snake| painter.crash(snake));
        for (index, snake) in scene.heads() {
            painter.head(snake, Appearance::of(scene, index, &look.palette).head);
        }
    }
    painter.canvas.print(place.at, look, frame);
}
