//! The board as shapes, at any zoom.

mod body;
mod ground;
mod head;
mod items;
mod sprites;

use self::sprites::{Sprite, Sprites};
use super::appearance::Appearance;
use super::canvas::Canvas;
use crate::game::Direction;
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
    sprites: Option<&'static Sprites>,
    /// Everything inside the border.
    floor: Area,
    canvas: Canvas,
}

pub fn draw(scene: &Scene, zoom: Zoom, look: &Look, place: Rect, frame: &mut Frame) {
    let has_blocks = look.technique == Technique::Blocks;
    let mut painter = Painter {
        scene,
        palette: &look.palette,
        zoom,
        has_blocks,
        sprites: Sprites::of(zoom, has_blocks),
        floor: zoom.floor(scene.size()),
        canvas: Canvas::new(place.size, Color::Background),
    };
    let snakes = 0..scene.snakes.len();
    let appearances: Vec<Appearance> =
        snakes.map(|snake| Appearance::of(scene, snake, &look.palette)).collect();

    painter.floor();
    // The ghost comes first, so that it hides nothing.
    painter.ghost();
    // Walls cover the leaf or the rim of what lies loose on the floor.
    let (loose, fixed): (Vec<Item>, Vec<Item>) = scene.items.iter().partition(|item| {
        matches!(item.kind, ItemKind::Warning | ItemKind::Apple | ItemKind::Bonus { .. })
    });
    loose.into_iter().for_each(|item| painter.item(item));
    painter.border();
    painter.walls();
    fixed.into_iter().for_each(|item| painter.item(item));
    for (snake, appearance) in appearances.iter().enumerate() {
        painter.body(snake, appearance);
    }
    painter.crashes();
    for (snake, appearance) in appearances.iter().enumerate() {
        painter.head(snake, appearance);
    }
    painter.canvas.print(place.at, look, frame);
}

impl Painter<'_> {
    /// Adds a detail that reaches beyond its cell, where there is room for it.
    fn decorate(&mut self, area: Area, color: Color) {
        self.canvas.decorate(area.within(self.floor), color, self.palette.ground.floor);
    }

    fn sprite(&mut self, sprite: Sprite, block: Area, facing: Direction, color: Color) {
        for (pixel, mark) in sprites::pixels(sprite, block.grown(self.zoom.margin), facing) {
            let color = match mark {
                'w' => self.palette.flash,
                'p' => self.palette.eye,
                'l' => self.palette.leaf,
                _ => color,
            };
            self.canvas.fill(pixel, color);
        }
    }
}
