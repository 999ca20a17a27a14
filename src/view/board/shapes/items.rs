//! Food, portals, the door, warnings and the mark of a crash.

use super::Painter;
use crate::game::Direction::{Down, Left, Right, Up};
use crate::game::Point;
use crate::view::board::PORTAL_MARKS;
use crate::view::layout::{Area, COLUMN, ROW, Zoom};
use crate::view::palette::Color;
use crate::view::scene::{Content, Impact, Item, ItemKind};

impl Painter<'_> {
    pub fn item(&mut self, Item { at, kind }: Item) {
        match kind {
            ItemKind::Warning => self.warning(at),
            ItemKind::Apple => self.apple(at),
            ItemKind::Bonus { moves_left, .. } => self.coin(at, moves_left),
            ItemKind::Brick => self.brick(at),
            ItemKind::ShutDoor { .. } => self.door(at, false),
            ItemKind::OpenDoor => self.door(at, true),
            ItemKind::Portal { pair } => self.portal(at, pair),
        }
    }

    fn apple(&mut self, cell: Point) {
        let palette = self.palette;
        let block = self.zoom.block(cell);
        if let Some(sprites) = self.sprites {
            return self.sprite(sprites.apple, block, Right, palette.food);
        }
        if self.zoom == Zoom::TINY {
            let width = if palette.is_monochrome() { COLUMN / 2 } else { COLUMN };
            return self.canvas.fill(block.edge(Left, width), palette.food);
        }
        let (x, y) = block.centre();
        if !self.has_blocks {
            self.canvas.fill(block, palette.food);
            return self.canvas.texture(
                Area::new(x, block.top - ROW, COLUMN, ROW),
                '/',
                palette.leaf,
            );
        }
        let glint = if palette.is_monochrome() { palette.eye } else { palette.flash };
        if self.zoom == Zoom::SMALL {
            self.decorate(Area::new(x - 4, block.top - 8, 4, 8), palette.stem);
            self.decorate(Area::new(x, block.top - 4, 8, 4), palette.leaf);
            // The underside leaves a hairline in some fonts, which shows on a light floor.
            if !palette.is_monochrome() {
                self.decorate(block.shifted(Down, 2).edge(Down, 2), palette.food.darker(25));
            }
        }
        self.ball(cell, palette.food);
        let has_room_above = self
            .scene
            .beside(cell, Up)
            .is_some_and(|above| self.scene.contents[above] == Content::Floor);
        if self.zoom == Zoom::MEDIUM {
            self.canvas.fill(Area::new(x, block.top - 8, 8, 8), palette.leaf);
        } else if !has_room_above {
            self.canvas.fill(Area::new(x, block.top, 8, 4), palette.leaf);
        }
        // The glint needs a character that the fruit fills.
        if block.top % ROW == 0 {
            self.canvas.write((x - COLUMN / 2, y), &['˙'], glint, palette.food);
        }
    }

    /// The bonus shows the moves for which it will stay.
    fn coin(&mut self, cell: Point, moves_left: u16) {
        let shown = moves_left.min(99) as u8;
        let digits = [shown / 10, shown % 10].map(|digit| char::from(b'0' + digit));
        let marks = if self.zoom == Zoom::TINY { ['$'; 2] } else { digits };
        self.ball(cell, self.palette.gold);
        self.inscribe(self.solid_block(cell), marks, self.palette.eye, self.palette.gold);
    }

    /// Fills a cell with something as round as the zoom allows.
    pub(super) fn ball(&mut self, cell: Point, color: Color) {
        let block = self.zoom.block(cell);
        if let Some(sprites) = self.sprites {
            return self.sprite(sprites.ball, block, Right, color);
        }
        self.canvas.fill(block, color);
        // A few characters cannot have round corners, but a sliver on each side suggests them.
        let slivers: &[_] = match self.zoom {
            Zoom::SMALL => &[(Left, 1), (Right, 1), (Up, 2)],
            Zoom::MEDIUM => &[(Left, 4), (Right, 4), (Up, 4), (Down, 4)],
            _ => &[],
        };
        for &(side, depth) in slivers {
            self.decorate(block.shifted(side, depth).edge(side, depth), color);
        }
    }

    /// At the tiny zoom a letter would hide a second cell, so it is used only for want of colour.
    fn inscribe(&mut self, area: Area, marks: [char; 2], color: Color, background: Color) {
        if self.zoom != Zoom::TINY {
            self.canvas.write(area.centre(), &marks, color, background);
        } else if self.palette.is_monochrome() {
            self.canvas.write(area.centre(), &marks[..1], background, color);
        }
    }

    /// Where there is room, a portal is a ring around a dark hole.
    fn portal(&mut self, cell: Point, pair: usize) {
        let (color, dark) = (self.palette.portals[pair], self.palette.eye);
        let block = self.zoom.block(cell);
        self.ball(cell, color);
        if self.sprites.is_some() {
            self.canvas.fill(block, dark);
            self.inscribe(block, PORTAL_MARKS[pair], color, dark);
        } else {
            self.inscribe(block, PORTAL_MARKS[pair], dark, color);
        }
    }

    fn door(&mut self, cell: Point, is_open: bool) {
        let palette = self.palette;
        let block = self.solid_block(cell);
        if is_open {
            self.ball(cell, palette.gold);
            self.canvas.fill(block, palette.flash);
            let arrows = if self.has_blocks { ['»'; 2] } else { ['>'; 2] };
            self.inscribe(block, arrows, palette.eye, palette.flash);
        } else if self.zoom == Zoom::TINY {
            self.canvas.fill(block, palette.stem);
            self.inscribe(block, ['╫'; 2], palette.eye, palette.stem);
        } else {
            self.canvas.fill(block, palette.ground.floor[0]);
            self.canvas.texture(block, if self.has_blocks { '╫' } else { 'H' }, palette.flash);
        }
    }

    fn warning(&mut self, cell: Point) {
        let block = self.solid_block(cell);
        if self.zoom == Zoom::TINY {
            self.canvas.hatch(block, self.palette.danger);
        } else {
            self.canvas.fill(block, self.palette.ground.floor[0]);
            let glyph = if self.has_blocks { '╳' } else { '!' };
            self.canvas.texture(block, glyph, self.palette.danger);
        }
    }

    pub fn crashes(&mut self) {
        let outside = self.floor.grown(self.zoom.border);
        for snake in &self.scene.snakes {
            let head = self.zoom.block(snake.path.head().at);
            let mark = match snake.crash {
                None => continue,
                Some(Impact::Cell(cell)) => self.solid_block(cell),
                Some(Impact::Border) => {
                    head.shifted(snake.path.facing, self.zoom.side).within(outside)
                }
            };
            self.canvas.fill(mark, self.palette.danger);
            let burst: &[char] = if mark.width() > COLUMN { &['*'; 2] } else { &['X'] };
            // A letter takes a whole row, and would stick out of a border that is thinner.
            if mark.height() >= ROW || self.palette.is_monochrome() {
                self.canvas.write(mark.centre(), burst, self.palette.eye, self.palette.danger);
            }
        }
    }
}
