//! The floor, the border and the walls.

use super::painter::Painter;
use crate::game::Direction::{self, Down, Left, Right, Up};
use crate::game::{Point, Size};
use crate::view::appearance::border_flash;
use crate::view::layout::{Area, COLUMN, ROW, Zoom};
use crate::view::palette::Color;
use crate::view::scene::Content;

impl Painter<'_> {
    pub fn floor(&mut self) {
        let ground = self.palette.ground;
        let [dark, light] = ground.floor;
        self.canvas.fill(self.floor, dark);
        if self.scene.is_puzzle() {
            self.countable_cells();
        } else if self.zoom != Zoom::TINY && !self.scene.has_plain_floor() {
            let cells = self.scene.size().points();
            for cell in cells.filter(|cell| (cell.x + cell.y) % 2 == 1) {
                if light != dark {
                    self.canvas.fill(self.zoom.block(cell), light);
                } else if let Some(color) = self.palette.floor_dots.filter(|_| cell.y % 2 == 1) {
                    self.mark(cell, if self.has_blocks { '·' } else { '.' }, color);
                }
                if let Some((glyph, color)) = ground.speck_at(cell) {
                    self.mark(cell, glyph, color);
                }
            }
        }
        for cell in self.scene.guide_cells() {
            if self.zoom != Zoom::TINY {
                self.mark(cell, if self.has_blocks { '•' } else { '+' }, self.palette.guide);
            } else if light != dark {
                self.canvas.fill(self.zoom.square(cell), light.mixed(self.palette.guide, 30));
            }
        }
    }

    /// A chessboard or, for want of colours, a dot on every cell.
    fn countable_cells(&mut self) {
        let [dark, light] = self.palette.ground.floor;
        for cell in self.scene.size().points() {
            if light != dark && (cell.x + cell.y) % 2 == 1 {
                self.canvas.fill(self.zoom.square(cell), light);
            } else if light == dark && self.zoom != Zoom::TINY {
                self.mark(cell, if self.has_blocks { '·' } else { '.' }, self.palette.guide);
            }
        }
    }

    /// Seen from the side, the walls and the border are earth, with grass in the open.
    pub fn landscape(&mut self) {
        let Zoom { side, margin, gap, border } = self.zoom;
        let outside = self.floor.grown(border);
        let Size { width, height } = self.scene.size();
        let cells = (-1..=height.into()).flat_map(|y| (-1..=width.into()).map(move |x| (x, y)));
        let earth: Vec<(i32, i32)> = cells.filter(|&cell| self.scene.is_earth(cell)).collect();
        // The earth takes the margin around it, so that a snake lies right on the grass.
        let first = self.zoom.block(Point::new(0, 0)).grown(margin);
        let area = |(x, y)| first.shifted(Right, x * side).shifted(Down, y * side).within(outside);
        for way in Direction::ALL {
            self.canvas.fill(outside.edge(way, border), self.palette.ground.floor[0]);
        }
        for &cell in &earth {
            if self.has_snake_color(self.palette.ground.wall) && self.zoom != Zoom::TINY {
                // A texture fills whole characters, and must leave those in which a snake lies.
                let Area { top, bottom, .. } = area(cell);
                let (top, bottom) = ((top + ROW - 1) / ROW * ROW, (bottom + ROW - 1) / ROW * ROW);
                self.textured_wall(Area { top, bottom, ..area(cell) });
            } else {
                self.canvas.fill(area(cell), self.palette.ground.wall);
            }
        }
        if !self.has_snake_color(self.palette.ground.wall_top) {
            for (x, y) in earth.into_iter().filter(|&(x, y)| !self.scene.is_earth((x, y - 1))) {
                // It stops at a cliff, which has taken the margin.
                let inset = |x| if self.scene.is_earth((x, y - 1)) { -margin } else { 0 };
                let turf = area((x, y)).extended(Left, inset(x - 1)).extended(Right, inset(x + 1));
                self.canvas.fill(turf.edge(Up, gap), self.palette.ground.wall_top);
            }
        }
    }

    /// Puts one glyph in the middle of a cell.
    fn mark(&mut self, cell: Point, glyph: char, color: Color) {
        let (x, y) = self.zoom.core(cell).centre();
        self.canvas.texture(Area::new(x - COLUMN / 2, y - ROW / 2, COLUMN, ROW), glyph, color);
    }

    /// Solid where it stops a snake, and dashed where it wraps.
    pub fn border(&mut self) {
        let flash = border_flash(self.scene, self.palette);
        let outside = self.floor.grown(self.zoom.border);
        let (open, solid): (Vec<_>, Vec<_>) =
            [Down, Left, Right, Up].into_iter().partition(|&side| self.scene.wraps(side));
        for side in open {
            let color = flash.unwrap_or(self.palette.open_edge);
            self.dashes(outside.edge(side, self.zoom.border), color);
        }
        for side in solid {
            let strip = outside.edge(side, self.zoom.border);
            if self.has_textured_walls() {
                // A texture shows only where it covers the centre of a character.
                let reach = if side == Up { 0 } else { ROW / 2 };
                self.textured_wall(strip.extended(Down, reach));
            } else {
                let ground = self.palette.ground;
                self.canvas.fill(
                    strip,
                    flash.unwrap_or(if side == Up { ground.wall_top } else { ground.wall }),
                );
            }
        }
    }

    fn dashes(&mut self, strip: Area, color: Color) {
        let (way, length) = if strip.width() > strip.height() {
            (Right, strip.width())
        } else {
            (Down, strip.height())
        };
        let dash = strip.edge(way.opposite(), self.zoom.border);
        for start in (0..length).step_by(2 * self.zoom.border as usize) {
            self.canvas.fill(dash.shifted(way, start), color);
        }
    }

    fn has_snake_color(&self, color: Color) -> bool {
        color == self.palette.snakes[0].head
    }

    /// A snake touches the walls at the small zoom, so in one colour they need a texture.
    fn has_textured_walls(&self) -> bool {
        self.zoom == Zoom::SMALL && self.has_snake_color(self.palette.ground.wall)
    }

    fn textured_wall(&mut self, area: Area) {
        let [floor, _] = self.palette.ground.floor;
        self.canvas.fill(area, floor);
        self.canvas.texture(area, '▒', self.palette.ground.wall);
    }

    pub fn walls(&mut self) {
        let walls: Vec<Point> = self.scene.cells_with(Content::Wall).collect();
        if self.has_textured_walls() {
            return walls.iter().for_each(|&cell| self.textured_wall(self.zoom.block(cell)));
        }
        walls.iter().for_each(|&cell| self.wall(cell, self.palette.ground.wall));
        if self.has_blocks && self.zoom != Zoom::TINY {
            walls.iter().for_each(|&cell| self.wall_top(cell));
            walls.iter().for_each(|&cell| self.mortar(cell));
        }
    }

    /// Whether each of these steps from a cell leads into a wall, the door or a solid border.
    fn is_joined(&self, cell: Point, ways: &[Direction]) -> bool {
        let mut reached = cell;
        for &way in ways {
            match self.scene.beside(reached, way) {
                Some(next) if self.scene.contents[next] == Content::Wall => reached = next,
                Some(next) if Some(next) == self.door => reached = next,
                Some(_) => return false,
                None if self.scene.wraps(way) => return false,
                None => {}
            }
        }
        true
    }

    fn wall(&mut self, cell: Point, color: Color) {
        let block = self.zoom.block(cell);
        let margin = self.zoom.margin;
        self.canvas.fill(block, color);
        if margin == 0 {
            return;
        }
        for way in Direction::ALL {
            if self.is_joined(cell, &[way]) {
                self.canvas.fill(block.shifted(way, margin), color);
            }
        }
        for (across, down) in [(Left, Up), (Left, Down), (Right, Up), (Right, Down)] {
            if self.is_joined(cell, &[across, down]) && self.is_joined(cell, &[down, across]) {
                self.canvas.fill(block.shifted(across, margin).shifted(down, margin), color);
            }
        }
    }

    /// Light falls from above, on every upper edge.
    fn wall_top(&mut self, cell: Point) {
        let margin = self.zoom.margin;
        let color = self.palette.ground.wall_top;
        let top = self.zoom.block(cell).edge(Up, margin.max(self.zoom.gap));
        if !self.is_joined(cell, &[Up]) {
            self.canvas.fill(top, color);
        }
        for way in [Left, Right] {
            let is_covered = self.is_joined(cell, &[way, Up]) && self.is_joined(cell, &[Up, way]);
            if self.is_joined(cell, &[way]) && !is_covered {
                self.canvas.fill(top.extended(way, margin).edge(way, margin), color);
            }
        }
    }

    /// Draws the joints between a wall's stones, in each character that the wall fills.
    fn mortar(&mut self, cell: Point) {
        let wall = self.palette.ground.wall;
        let area = self.block_with_margin(cell);
        let has_shades = matches!(wall, Color::Rgb(_));
        let joints = if has_shades { wall.darker(33) } else { self.palette.ground.floor[0] };
        self.canvas.pattern(area, wall, &['─', '┴', '─', '┬'], joints);
    }

    pub fn brick(&mut self, cell: Point) {
        let color = self.palette.brick;
        self.wall(cell, color);
        let area = self.block_with_margin(cell);
        let mortar = if self.has_blocks { ['┴', '┬'] } else { ['_', '|'] };
        self.canvas.pattern(area, color, &mortar, self.palette.ground.floor[0]);
    }
}
