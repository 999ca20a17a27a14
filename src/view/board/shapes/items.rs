//! Food, portals, the door, warnings and the mark of a crash.

use super::Painter;
use crate::game::Direction::{Down, Left, Right, Up};
use crate::game::Point;
use crate::view::board::scene::PORTAL_MARKS;
use crate::view::layout::{Area, COLUMN, ROW, Zoom};
use crate::view::palette::Color;

impl Painter<'_> {
    pub fn food(&mut self) {
        let position = self.scene.position;
        position.food.iter().for_each(|&cell| self.apple(cell));
        if let Some(bonus) = position.bonus {
            // A coin that shows the moves for which it will stay.
            let left = u32::from(bonus.moves_left).min(99);
            let digits = [left / 10, left % 10].map(|digit| char::from(b'0' + digit as u8));
            let marks = if self.zoom == Zoom::TINY { ['$'; 2] } else { digits };
            self.token(bonus.at, marks, self.palette.gold);
        }
    }

    fn apple(&mut self, cell: Point) {
        let palette = self.palette;
        let block = self.zoom.block(cell);
        if self.zoom == Zoom::TINY {
            let width = if palette.is_monochrome() { COLUMN / 2 } else { COLUMN };
            return self.canvas.fill(block.edge(Left, width), palette.food);
        }
        if !self.has_blocks {
            self.canvas.fill(block, palette.food);
            let (x, _) = block.centre();
            return self.canvas.texture(
                Area::new(x, block.top - ROW, COLUMN, ROW),
                '/',
                palette.leaf,
            );
        }
        let fruit = self.ball(cell, palette.food);
        let (x, _) = fruit.centre();
        if self.zoom == Zoom::SMALL {
            self.canvas.decorate(Area::new(x - 4, fruit.top - 8, 4, 8), palette.stem);
            self.canvas.decorate(Area::new(x, fruit.top - 4, 8, 4), palette.leaf);
            let glint = (x - COLUMN / 2, fruit.top + ROW / 2);
            self.canvas.write(
                glint,
                &['˙'],
                palette.eye.mixed(palette.flash, self.shine()),
                palette.food,
            );
        } else {
            let column = x / COLUMN * COLUMN;
            let top = block.top - self.zoom.margin;
            self.canvas
                .fill(Area::new(column, top, fruit.width() / 3 / COLUMN * COLUMN, 8), palette.leaf);
            let glint = (fruit.left + fruit.width() / 3, fruit.top + fruit.height() * 2 / 5);
            self.canvas.write(
                glint,
                &['•'],
                palette.eye.mixed(palette.flash, self.shine()),
                palette.food,
            );
        }
    }

    fn shine(&self) -> u32 {
        if self.palette.is_monochrome() { 0 } else { 100 }
    }

    /// Draws something round on a cell, and returns where it lies.
    fn ball(&mut self, cell: Point, color: Color) -> Area {
        let block = self.zoom.block(cell);
        if self.zoom.margin > 0 {
            let ball = if self.has_blocks { block.grown(self.zoom.margin / 2) } else { block };
            self.canvas.fill_rounded(ball, self.rounding(ball.width() * 2 / 5), color);
            return ball;
        }
        self.canvas.fill(block, color);
        if self.zoom == Zoom::SMALL {
            // Two characters cannot have round corners, but a sliver on each side suggests them.
            for (side, depth) in [(Left, 1), (Right, 1), (Down, 2)] {
                let color = if side == Down { color.darker(30) } else { color };
                self.canvas.decorate(block.extended(side, depth).edge(side, depth), color);
            }
        }
        block
    }

    /// A ball with two characters on it.
    fn token(&mut self, cell: Point, marks: [char; 2], color: Color) {
        let ball = self.ball(cell, color);
        self.inscribe(ball, marks, self.palette.eye, color);
    }

    /// At the tiny zoom a letter would hide a second cell, so it is used only for want of colour.
    fn inscribe(&mut self, area: Area, marks: [char; 2], color: Color, background: Color) {
        if self.zoom != Zoom::TINY {
            self.canvas.write(area.centre(), &marks, color, background);
        } else if self.palette.is_monochrome() {
            self.canvas.write(area.centre(), &marks[..1], background, color);
        }
    }

    pub fn portals(&mut self) {
        let pairs = self.scene.position.board.portals();
        for ((pair, marks), color) in pairs.iter().zip(PORTAL_MARKS).zip(self.palette.portals) {
            for &cell in pair {
                if self.zoom == Zoom::SMALL {
                    let block = self.zoom.block(cell);
                    self.canvas.decorate(block.extended(Up, 2).edge(Up, 2), color);
                }
                self.token(cell, marks, color);
            }
        }
    }

    pub fn door(&mut self) {
        let Some(door) = self.scene.position.door() else { return };
        let palette = self.palette;
        let block = self.solid_block(door.at);
        if door.is_open {
            let glow = if self.has_blocks { self.zoom.gap } else { 0 };
            self.canvas.decorate(block.grown(glow), palette.gold);
            self.canvas.fill(block, palette.flash);
            let marks = if self.has_blocks { ['»', '»'] } else { ['>', '>'] };
            self.inscribe(block, marks, palette.eye, palette.flash);
        } else if self.zoom == Zoom::TINY {
            self.canvas.fill(block, palette.stem);
        } else {
            self.canvas.fill(block, palette.ground.floor[0]);
            self.canvas.texture(block, if self.has_blocks { '╫' } else { 'H' }, palette.gold);
        }
    }

    pub fn warnings(&mut self) {
        let [floor, _] = self.palette.ground.floor;
        for cell in self.scene.position.warnings() {
            let block = self.solid_block(cell);
            if self.zoom == Zoom::TINY {
                self.canvas.hatch(block, self.palette.danger);
            } else {
                self.canvas.fill(block, floor);
                let glyph = if self.has_blocks { '╱' } else { '/' };
                self.canvas.texture(block, glyph, self.palette.danger);
            }
        }
    }

    pub fn crashes(&mut self) {
        let outside = self.floor.grown(self.zoom.border);
        for crash in self.scene.crashes() {
            let on_border = || {
                let beyond = self.zoom.block(crash.from).shifted(crash.toward, self.zoom.side);
                beyond.within(outside)
            };
            let obstacle = self.scene.position.board.neighbour(crash.from, crash.toward);
            let mark = obstacle.map_or_else(on_border, |cell| self.solid_block(cell));
            self.canvas.fill(mark, self.palette.danger);
            let cross: &[char] = if mark.width() > COLUMN { &['>', '<'] } else { &['X'] };
            if self.zoom != Zoom::TINY || self.palette.is_monochrome() {
                self.canvas.write(mark.centre(), cross, self.palette.eye, self.palette.danger);
            }
        }
    }
}
