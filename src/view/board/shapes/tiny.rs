//! At half a character a cell, each thing is one block of colour. A letter would hide a second
//! cell, so it is used only for want of colour.

use super::painter::Painter;
use crate::game::Direction::Left;
use crate::game::Point;
use crate::view::appearance::Appearance;
use crate::view::board::marks::PORTAL_MARKS;
use crate::view::layout::COLUMN;
use crate::view::palette::Color;
use crate::view::scene::{Item, ItemKind};

impl Painter<'_> {
    pub fn tiny_things(&mut self) {
        let scene = self.scene;
        scene.items.iter().for_each(|&item| self.tiny_item(item));
        let appearance = |snake| Appearance::of(scene, snake, self.palette);
        scene.bodies().for_each(|(index, _)| self.tiny_body(index, &appearance(index)));
        scene.snakes.iter().for_each(|snake| self.crash(snake));
        for (index, snake) in scene.heads() {
            self.dot(snake.path.head().at, appearance(index).head, ['◆', '◇'][index]);
        }
    }

    fn dot(&mut self, cell: Point, color: Color, glyph: char) {
        let block = self.zoom.block(cell);
        if self.palette.is_monochrome() {
            self.canvas.write(block.centre(), &[glyph], color, self.palette.ground.floor[0]);
        } else {
            self.canvas.fill(block, color);
        }
    }

    fn tiny_item(&mut self, Item { at, kind }: Item) {
        let palette = self.palette;
        let block = self.zoom.block(at);
        match kind {
            ItemKind::Warning => self.canvas.hatch(block, palette.danger),
            ItemKind::Apple => {
                let width = if palette.is_monochrome() { COLUMN / 2 } else { COLUMN };
                self.canvas.fill(block.edge(Left, width), palette.food);
            }
            ItemKind::Bonus { .. } => self.dot(at, palette.gold, '$'),
            ItemKind::Brick => self.canvas.fill(block, palette.brick),
            ItemKind::ShutDoor { .. } => self.dot(at, palette.gate(), '╫'),
            ItemKind::OpenDoor => self.dot(at, palette.gold, '»'),
            ItemKind::Portal { pair } => self.dot(at, palette.portals[pair], PORTAL_MARKS[pair][0]),
            ItemKind::Spikes { .. } if palette.is_monochrome() => self.dot(at, palette.spikes, '▲'),
            // A whole block of steel would pass for the shut door.
            ItemKind::Spikes { .. } => self.canvas.hatch(block, palette.spikes),
            ItemKind::Crate { .. } => self.dot(at, palette.wood, 'X'),
        }
    }

    fn tiny_body(&mut self, index: usize, appearance: &Appearance) {
        let snake = &self.scene.snakes[index];
        for segment in &snake.path.segments {
            let block = self.zoom.block(segment.at);
            let mut color = appearance.body(segment.behind_head);
            if let Some(meal) = snake.meal_in(segment) {
                // Without a shape to tell them apart, it must not have the colour of food.
                color = color.mixed(appearance.meal(meal), 45);
            }
            self.canvas.fill(block, color);
            if appearance.needs_other_skin() {
                self.canvas.hatch(block, self.palette.ground.floor[0]);
            }
        }
    }
}
