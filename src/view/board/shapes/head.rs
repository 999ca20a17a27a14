//! A snake's head and its face.

use super::Painter;
use crate::game::Direction::{self, Down, Left, Right, Up};
use crate::view::board::mood::{Face, Mood};
use crate::view::layout::{Area, COLUMN, ROW, Zoom};

/// A head of this width has room for eyes that are drawn, not written.
const WIDE_HEAD: i32 = 5 * COLUMN;

impl Painter<'_> {
    pub fn head(&mut self, index: usize, mood: &Mood) {
        let position = self.scene.position;
        let snake = &position.snakes[index];
        let facing = self.scene.facing(index);
        let lag = if position.has_just_flipped(index) { 0 } else { self.head_lag(snake) };
        let head = self.zoom.block(snake.head()).shifted(facing, -lag);
        match self.zoom {
            Zoom::TINY if self.palette.is_monochrome() => {
                let floor = self.palette.ground.floor[0];
                self.canvas.write(head.centre(), &[['◆', '◇'][index]], mood.head, floor);
            }
            Zoom::TINY => self.canvas.fill(head, mood.head),
            Zoom::SMALL => {
                // Eyes cannot lie between two rows. They wait a frame while the snout goes ahead.
                let face =
                    if matches!(facing, Up | Down) { head.shifted(facing, -lag) } else { head };
                self.canvas.fill(head, mood.head);
                self.write_eyes(face.centre(), facing, mood);
            }
            _ if !self.has_blocks => {
                self.canvas.fill(head, mood.head);
                self.write_eyes(head.centre(), facing, mood);
            }
            _ => self.large_head(head, facing, mood),
        }
    }

    fn write_eyes(&mut self, centre: (i32, i32), facing: Direction, mood: &Mood) {
        let (open, dead) = if self.has_blocks { ('•', '×') } else { ('o', 'x') };
        let eyes = match (mood.face, facing) {
            (Face::Hungry, Right) => [open, '<'],
            (Face::Hungry, Left) => ['>', open],
            (Face::Awake | Face::Hungry, _) => [open; 2],
            (Face::Happy, _) => ['^'; 2],
            (Face::Asleep, _) => ['-'; 2],
            (Face::Dead, _) => [dead; 2],
        };
        self.canvas.write(centre, &eyes, self.palette.eye, mood.head);
    }

    fn large_head(&mut self, block: Area, facing: Direction, mood: &Mood) {
        let head = block.grown(self.zoom.margin);
        self.canvas.fill_rounded(head, head.width() * 2 / 5, mood.head);
        if head.width() < WIDE_HEAD {
            let (x, y) = head.centre();
            // Where the head lies on two whole rows, the eyes take the lower one only going down.
            let y = if facing == Down { y + ROW / 4 } else { y };
            return self.write_eyes((x, y), facing, mood);
        }
        let size = self.zoom.margin;
        let sides = if matches!(facing, Up | Down) { [Left, Right] } else { [Up, Down] };
        for side in sides {
            let pupil = block
                .edge(facing, size)
                .edge(side, size)
                .shifted(facing, -size * i32::from(head.width() > WIDE_HEAD));
            let closed = match mood.face {
                Face::Awake | Face::Hungry => None,
                Face::Happy => Some('^'),
                Face::Asleep => Some('-'),
                Face::Dead => Some('X'),
            };
            if let Some(glyph) = closed {
                self.canvas.write(pupil.centre(), &[glyph], self.palette.eye, mood.head);
            } else {
                self.canvas.fill(pupil.shifted(facing, -size), self.palette.flash);
                self.canvas.fill(pupil, self.palette.eye);
            }
        }
        if mood.face == Face::Hungry {
            let (x, y) = head.extended(facing, size).edge(facing, size).centre();
            self.canvas
                .decorate(Area::new(x - size / 2, y - size / 2, size, size), self.palette.danger);
        }
    }
}
