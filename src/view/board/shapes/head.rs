//! A snake's head and its face.

use super::art::StampKind;
use super::painter::Painter;
use super::stamp::Stamp;
use crate::game::Direction::{Down, Left, Right, Up};
use crate::view::palette::Color;
use crate::view::scene::{Content, Face, SnakeFigure};

impl Painter<'_> {
    pub fn head(&mut self, snake: &SnakeFigure, color: Color) {
        let (cell, facing) = (snake.path.head().at, snake.path.facing);
        let kind = match facing {
            Left | Right => StampKind::HeadAcross,
            Up | Down => StampKind::HeadUpright,
        };
        let glyph = match snake.face {
            Face::Awake | Face::Hungry => self.art.eye,
            Face::Happy => Some('^'),
            Face::Asleep => Some('-'),
            Face::Dead => Some(if self.has_blocks { '×' } else { 'x' }),
        };
        // The back of the head lies on the neck.
        let is_free = |way| match self.content_beside(cell, way) {
            Content::Floor => true,
            Content::Snake => way == facing.opposite(),
            Content::Wall | Content::Item => false,
        };
        let block = self.zoom.block(cell);
        self.stamp(Stamp {
            kind,
            block: block.shifted(facing, -self.head_lag(&snake.path)),
            room: self.room(block.grown(self.zoom.margin), is_free),
            facing,
            own: color,
            inside: self.palette.eye,
            glyph,
            is_mouth_open: snake.face == Face::Hungry,
        });
    }
}
