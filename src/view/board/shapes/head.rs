//! A snake's head and its face.

use super::Painter;
use super::sprites::{self, Sprite};
use crate::game::Direction::{self, Down, Left, Right, Up};
use crate::view::board::mood::{Face, Mood};
use crate::view::layout::{Area, COLUMN, ROW, Zoom};

impl Painter<'_> {
    pub fn head(&mut self, index: usize, mood: &Mood) {
        let position = self.scene.position;
        let snake = &position.snakes[index];
        let facing = self.scene.facing(index);
        let lag = if position.has_just_flipped(index) { 0 } else { self.head_lag(snake) };
        let head = self.zoom.block(snake.head()).shifted(facing, -lag);
        if let Some(sprites) = self.sprites {
            return self.large_head(sprites.head, head, facing, mood);
        }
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
            Zoom::MEDIUM => {
                // A wide and a tall rectangle together have rounded corners.
                let tall = head.extended(Up, ROW / 2).extended(Down, ROW / 2);
                let wide =
                    head.grown(ROW / 4).extended(Left, COLUMN / 2).extended(Right, COLUMN / 2);
                self.canvas.fill(wide, mood.head);
                self.canvas.fill(tall, mood.head);
                // Where the head lies on two rows, the eyes take the lower one only going down.
                let (x, y) = head.centre();
                self.write_eyes((x, y + i32::from(facing == Down) * ROW / 4), facing, mood);
            }
            _ => {
                self.canvas.fill(head, mood.head);
                self.write_eyes(head.centre(), facing, mood);
            }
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

    fn large_head(&mut self, sprite: Sprite, block: Area, facing: Direction, mood: &Mood) {
        let margin = self.zoom.margin;
        let head = block.grown(margin);
        let pixels = || sprites::pixels(sprite, head, facing);
        if mood.face == Face::Hungry {
            let (x, y) = head.shifted(facing, margin).edge(facing, margin).centre();
            let tongue = Area::new(x - margin / 2, y - margin / 2, margin, margin);
            self.decorate(tongue, self.palette.danger);
        }
        // White eyes would be lost on a head as pale as the small one.
        let color = mood.head.mixed(mood.body(0), 45);
        let closed_eye = match mood.face {
            Face::Awake | Face::Hungry => return self.sprite(sprite, block, facing, color),
            Face::Happy => '^',
            Face::Asleep => '-',
            Face::Dead => 'X',
        };
        pixels().for_each(|(pixel, _)| self.canvas.fill(pixel, mood.head));
        for (pupil, _) in pixels().filter(|&(_, mark)| mark == 'p') {
            self.canvas.write(pupil.centre(), &[closed_eye], self.palette.eye, mood.head);
        }
    }
}
