//! What every part of the board is painted with. The files beside this one add a part each.

use super::art::Art;
use crate::game::{Direction, Point, Size};
use crate::view::board::canvas::Canvas;
use crate::view::layout::{Area, Zoom};
use crate::view::look::{Look, Technique};
use crate::view::palette::{Color, Palette};
use crate::view::scene::{Content, ItemKind, Scene};

pub struct Painter<'a> {
    pub scene: &'a Scene,
    pub palette: &'a Palette,
    pub zoom: Zoom,
    /// Without blocks, a shape must fill whole characters and letters must be ASCII.
    pub has_blocks: bool,
    pub art: Art,
    /// Everything inside the border.
    pub floor: Area,
    pub door: Option<Point>,
    pub canvas: Canvas,
}

impl<'a> Painter<'a> {
    /// `size` is that of the board and its border, in characters.
    pub fn new(scene: &'a Scene, zoom: Zoom, look: &'a Look, size: Size) -> Self {
        let has_blocks = look.technique == Technique::Blocks;
        let door = scene
            .items
            .iter()
            .find(|item| matches!(item.kind, ItemKind::ShutDoor { .. } | ItemKind::OpenDoor));
        Self {
            scene,
            palette: &look.palette,
            zoom,
            has_blocks,
            art: Art::of(zoom, has_blocks, look.palette.is_monochrome()),
            floor: zoom.floor(scene.size()),
            door: door.map(|door| door.at),
            canvas: Canvas::new(size, Color::Background),
        }
    }

    /// The border counts as a wall.
    pub fn content_beside(&self, cell: Point, way: Direction) -> Content {
        self.scene.beside(cell, way).map_or(Content::Wall, |near| self.scene.contents[near])
    }
}
