//! A snake's head and its face.

use super::Painter;
use super::sprites::{self, Sprite};
use crate::game::Direction::{self, Down, Left, Right, Up};
use crate::view::board::appearance::Appearance;
use crate::view::layout::{Area, COLUMN, ROW, Zoom};
use crate::view::scene::Face;

impl Painter<'_> {
    pub fn head(&mut self, index: usize, appearance: &Appearance) {
        let snake = &self.scene.snakes[index];
        let (face, facing) = (snake.face, snake.path.facing);
        let lag = self.head_lag(&snake.path);
        let head = self.zoom.block(snake.path.head().at).shifted(facing, -lag);
        if let Some(sprites) = self.sprites {
            return self.large_head(sprites.head, head, facing, face, appearance);
        }
        match self.zoom {
            Zoom::TINY if self.palette.is_monochrome() => {
                let floor = self.palette.ground.floor[0];
                self.canvas.write(head.centre(), &[['◆', '◇'][index]], appearance.head, floor);
            }
            Zoom::TINY => self.canvas.fill(head, appearance.head),
            Zoom::SMALL => {
                // Eyes cannot lie between two rows. They wait a frame while the snout goes ahead.
                let eyes =
                    if matches!(facing, Up | Down) { head.shifted(facing, -lag) } else { head };
                self.canvas.fill(head, appearance.head);
                self.write_eyes(eyes.centre(), facing, face, appearance);
            }
            Zoom::MEDIUM => {
                // A wide and a tall rectangle together have rounded corners.
                let tall = head.extended(Up, ROW / 2).extended(Down, ROW / 2);
                let wide =
                    head.grown(ROW / 4).extended(Left, COLUMN / 2).extended(Right, COLUMN / 2);
                self.canvas.fill(wide, appearance.head);
                self.canvas.fill(tall, appearance.head);
                // Where the head lies on two rows, the eyes take the lower one only going down.
                let (x, y) = head.centre();
                self.write_eyes(
                    (x, y + i32::from(facing == Down) * ROW / 4),
                    facing,
                    face,
                    appearance,
                );
            }
            _ => {
                self.canvas.fill(head, appearance.head);
                self.write_eyes(head.centre(), facing, face, appearance);
            }
        }
    }

    fn write_eyes(
        &mut self,
        centre: (i32, i32),
        facing: Direction,
        face: Face,
        appearance: &Appearance,
    ) {
        let (open, dead) = if self.has_blocks { ('•', '×') } else { ('o', 'x') };
        let eyes = match (face, facing) {
            (Face::Hungry, Right) => [open, '<'],
            (Face::Hungry, Left) => ['>', open],
            (Face::Awake | Face::Hungry, _) => [open; 2],
            (Face::Happy, _) => ['^'; 2],
            (Face::Asleep, _) => ['-'; 2],
            (Face::Dead, _) => [dead; 2],
        };
        self.canvas.write(centre, &eyes, self.palette.eye, appearance.head);
    }

    fn large_head(
        &mut self,
        sprite: Sprite,
        block: Area,
        facing: Direction,
        face: Face,
        appearance: &Appearance,
    ) {
        let margin = self.zoom.margin;
        let head = block.grown(margin);
        let pixels = || sprites::pixels(sprite, head, facing);
        if face == Face::Hungry {
            let (x, y) = head.shifted(facing, margin).edge(facing, margin).centre();
            let tongue = Area::new(x - margin / 2, y - margin / 2, margin, margin);
            self.decorate(tongue, self.palette.danger);
        }
        // White eyes would be lost on a head as pale as the small one.
        let color = appearance.head.mixed(appearance.body(0), 45);
        let closed_eye = match face {
            Face::Awake | Face::Hungry => return self.sprite(sprite, block, facing, color),
            Face::Happy => '^',
            Face::Asleep => '-',
            Face::Dead => 'X',
        };
        pixels().for_each(|(pixel, _)| self.canvas.fill(pixel, appearance.head));
        for (pupil, _) in pixels().filter(|&(_, mark)| mark == 'p') {
            self.canvas.write(pupil.centre(), &[closed_eye], self.palette.eye, appearance.head);
        }
    }
}
