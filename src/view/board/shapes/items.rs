//! Food, portals, the door, warnings and the mark of a crash.

use super::art::StampKind;
use super::painter::Painter;
use super::stamp::Stamp;
use crate::game::Direction::Down;
use crate::game::Point;
use crate::view::board::marks::{PORTAL_MARKS, two_digits};
use crate::view::layout::{Area, COLUMN, ROW};
use crate::view::palette::Color;
use crate::view::scene::{Impact, Item, ItemKind, SnakeFigure};

/// How much of a portal's colour its hole has, in per cent.
const PORTAL_GLOW: u32 = 25;

impl Painter<'_> {
    pub fn item(&mut self, Item { at, kind }: Item) {
        let palette = self.palette;
        let block = self.lettered_block(at);
        match kind {
            ItemKind::Warning => {
                self.canvas.fill(block, palette.ground.floor[0]);
                self.canvas.texture(block, if self.has_blocks { '╳' } else { '!' }, palette.danger);
            }
            ItemKind::Apple => {
                self.stamp(Stamp { block, ..self.stamp_on(at, StampKind::Apple, palette.food) });
            }
            ItemKind::Bonus { moves_left, .. } => {
                self.stamp(Stamp { block, ..self.stamp_on(at, StampKind::Coin, palette.gold) });
                let digits = two_digits(moves_left.into());
                self.canvas.write(block.centre(), &digits, palette.eye, palette.gold);
            }
            ItemKind::Brick => self.brick(at),
            ItemKind::ShutDoor { apples } => self.gate(at, apples),
            ItemKind::OpenDoor => self.open_door(at),
            ItemKind::Portal { pair } => self.portal(at, palette.portals[pair], PORTAL_MARKS[pair]),
        }
    }

    fn portal(&mut self, cell: Point, color: Color, marks: [char; 2]) {
        let block = self.lettered_block(cell);
        let inside = self.palette.eye.mixed(color, PORTAL_GLOW);
        self.stamp(Stamp { block, inside, ..self.stamp_on(cell, StampKind::Portal, color) });
        self.canvas.write(block.centre(), &marks, color, inside);
    }

    /// Bars, and a plate with the apples that are still to eat.
    fn gate(&mut self, cell: Point, apples: u32) {
        let palette = self.palette;
        let (doorway, color) = (self.block_with_margin(cell), palette.gate());
        self.canvas.fill(doorway, color);
        self.canvas.pattern(
            doorway,
            color,
            &[if self.has_blocks { '╋' } else { '+' }],
            color.mixed(palette.eye, 60),
        );

        let plate = self.lettered_block(cell);
        let (_, y) = plate.centre();
        self.canvas.fill(Area { top: y - 2, bottom: y, ..plate }, color);
        let number = apples.min(99).to_string();
        let has_apple = (number.len() as i32) < plate.width() / COLUMN;
        let apple = if self.has_blocks { '●' } else { '@' };
        let mut sign: Vec<char> = number.chars().chain(has_apple.then_some(apple)).collect();
        if has_apple {
            // A yellow apple would be lost on the pale gate.
            let ink = if palette.is_monochrome() { palette.eye } else { palette.food.darker(25) };
            self.canvas.write(plate.centre(), &sign, ink, color);
            sign[number.len()] = ' ';
        }
        self.canvas.write(plate.centre(), &sign, palette.eye, color);
    }

    /// A golden frame with light in it. In one colour it is hollow, unlike the gate.
    fn open_door(&mut self, cell: Point) {
        let palette = self.palette;
        let block = self.lettered_block(cell);
        let (ink, light) = if palette.is_monochrome() {
            (palette.gold, palette.eye)
        } else if block.height() > ROW {
            (palette.eye, palette.flash)
        } else {
            (palette.eye, palette.gold)
        };
        self.canvas.fill(self.block_with_margin(cell), palette.gold);
        self.canvas.fill(block, light);
        self.canvas.write(
            block.centre(),
            &[if self.has_blocks { '»' } else { '>' }; 2],
            ink,
            light,
        );
    }

    pub fn crash(&mut self, snake: &SnakeFigure) {
        let mark = match snake.crash {
            None => return,
            Some(Impact::Cell(cell)) => self.lettered_block(cell),
            Some(Impact::Border) => {
                let head = self.zoom.block(snake.path.head().at);
                let beyond = head.shifted(snake.path.facing, self.zoom.side);
                beyond.within(self.floor.grown(self.zoom.border))
            }
        };
        self.canvas.fill(mark, self.palette.danger);
        let burst: &[char] = if mark.width() > COLUMN { &['*'; 2] } else { &['X'] };
        // A letter takes a whole row, and would stick out of a border that is thinner.
        if mark.height() >= ROW || self.palette.is_monochrome() {
            self.canvas.write(mark.centre(), burst, self.palette.eye, self.palette.danger);
        }
    }

    /// A cell's block, moved down where it would not hold a whole row of letters.
    fn lettered_block(&self, cell: Point) -> Area {
        let block = self.zoom.block(cell);
        let is_split = block.height() == ROW && block.top % ROW != 0;
        if is_split { block.shifted(Down, ROW / 2) } else { block }
    }
}
