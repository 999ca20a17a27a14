//! Food, portals, the door, spikes, crates, warnings and the mark of a crash.

use super::art::StampKind;
use super::painter::Painter;
use super::stamp::Stamp;
use crate::game::Direction::{self, Down, Left, Right, Up};
use crate::game::Point;
use crate::view::board::marks::{PORTAL_MARKS, teeth, two_digits};
use crate::view::layout::{Area, COLUMN, ROW};
use crate::view::palette::Color;
use crate::view::scene::{Content, Impact, Item, ItemKind, SnakeFigure};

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
            ItemKind::Spikes { pointing } => self.spikes(at, pointing),
            ItemKind::Crate { .. } => self.wooden_crate(at),
        }
    }

    fn portal(&mut self, cell: Point, color: Color, marks: [char; 2]) {
        let block = self.lettered_block(cell);
        let inside = self.palette.eye.mixed(color, PORTAL_GLOW);
        self.stamp(Stamp { block, inside, ..self.stamp_on(cell, StampKind::Portal, color) });
        self.canvas.write(block.centre(), &marks, color, inside);
    }

    fn spikes(&mut self, cell: Point, pointing: Direction) {
        let (block, steel) = (self.lettered_block(cell), self.palette.spikes);
        let glyphs = if self.has_blocks {
            [['▲', '▼', '◄', '►'][pointing as usize]; 2]
        } else {
            teeth(pointing)
        };
        for (glyph, column) in glyphs.into_iter().cycle().zip(0..block.width() / COLUMN) {
            self.canvas.texture(
                block.edge(Left, COLUMN).shifted(Right, column * COLUMN),
                glyph,
                steel,
            );
        }
    }

    /// In one colour it is hollow, or it would join the head that pushes it.
    fn wooden_crate(&mut self, cell: Point) {
        let (block, palette) = (self.lettered_block(cell), self.palette);
        let (ink, wood) = if palette.is_monochrome() {
            (palette.wood, palette.eye)
        } else {
            (palette.eye, palette.wood)
        };
        let is_odd = block.width() / COLUMN % 2 == 1;
        let planks: &[char] = if is_odd { &['[', 'X', ']'] } else { &['[', ']'] };
        self.canvas.fill(block, wood);
        self.canvas.write(block.centre(), planks, ink, wood);
    }

    /// An arch around a doorway. It may stand out over the floor or a wall.
    fn doorway(&mut self, cell: Point, frame: Color, inside: Color) {
        let block = self.lettered_block(cell);
        let is_free =
            |way| matches!(self.content_beside(cell, way), Content::Floor | Content::Wall);
        let room = self.room(self.block_with_margin(cell), is_free);
        let posts = block.extended(Left, self.zoom.gap).extended(Right, self.zoom.gap);
        for part in [posts, block.extended(Up, ROW / 2)] {
            self.canvas.fill(part.within(room), frame);
        }
        self.canvas.fill(block, inside);
    }

    /// It bears the number of apples that are still to eat.
    fn gate(&mut self, cell: Point, apples: u32) {
        let palette = self.palette;
        let inside = palette.behind_gate();
        self.doorway(cell, palette.gate(), inside);

        let plate = self.lettered_block(cell);
        let number = apples.min(99).to_string();
        let has_apple = (number.len() as i32) < plate.width() / COLUMN;
        let apple = if self.has_blocks { '●' } else { '@' };
        let sign: Vec<char> = number.chars().chain(has_apple.then_some(apple)).collect();
        let ink = if palette.is_monochrome() { palette.eye } else { palette.flash };
        self.canvas.write(plate.centre(), &sign, ink, inside);
    }

    /// A golden arch with light in it. In one colour it is hollow, unlike the gate.
    fn open_door(&mut self, cell: Point) {
        let palette = self.palette;
        let (ink, light) = if palette.is_monochrome() {
            (palette.gold, palette.eye)
        } else {
            (palette.eye, palette.flash)
        };
        self.doorway(cell, palette.gold, light);
        let arrows = [if self.has_blocks { '»' } else { '>' }; 2];
        self.canvas.write(self.lettered_block(cell).centre(), &arrows, ink, light);
    }

    pub fn crash(&mut self, snake: &SnakeFigure) {
        let mark = match snake.crash {
            None => return,
            Some(Impact::Cell(cell) | Impact::Spikes(cell)) => self.lettered_block(cell),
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
