//! What every part of the board is painted with. The files beside this one add a part each.

use super::art::StampArt;
use crate::game::{Direction, Point, Size};
use crate::view::board::canvas::Canvas;
use crate::view::layout::{Area, Zoom};
use crate::view::look::{Look, Technique};
use crate::view::palette::{Color, Palette};
use crate::view::scene::{Content, Scene};

pub struct Painter<'a> {
    pub scene: &'a Scene,
    pub palette: &'a Palette,
    pub zoom: Zoom,
    /// Without blocks, a shape must fill whole characters and letters must be ASCII.
    pub has_blocks: bool,
    pub art: StampArt,
    /// Everything inside the border.
    pub floor: Area,
    pub door: Option<Point>,
    pub canvas: Canvas,
}

impl<'a> Painter<'a> {
    /// `size` is that of the board and its border, in characters.
    pub fn new(scene: &'a Scene, zoom: Zoom, look: &'a Look, size: Size) -> Self {
        let has_blocks = look.technique == Technique::Blocks;
        let door = scene.items.iter().find(|item| item.kind.is_door());
        Self {
            scene,
            palette: &look.palette,
            zoom,
            has_blocks,
            art: StampArt::of(zoom, has_blocks, look.palette.is_monochrome()),
            floor: zoom.floor(scene.size()),
            door: door.map(|door| door.at),
            canvas: Canvas::new(size, Color::Background),
        }
    }

    /// A cell's block with the margin around it, which reaches to the walls beside it.
    pub fn block_with_margin(&self, cell: Point) -> Area {
        self.zoom.block(cell).grown(self.zoom.margin).within(self.floor)
    }

    /// The border counts as a wall.
    pub fn content_beside(&self, cell: Point, way: Direction) -> Content {
        self.scene.beside(cell, way).map_or(Content::Wall, |near| self.scene.contents[near])
    }
}
