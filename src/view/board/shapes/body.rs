//! The body of a snake or of the ghost.

use super::Painter;
use crate::game::{Direction, Point, Snake};
use crate::view::board::mood::Mood;
use crate::view::board::scene::{MovePhase, Segment};
use crate::view::layout::{Area, COLUMN, ROW, Zoom};

/// The thickness of the tail in per cent, for each half of a cell from its tip.
const TAPER: [i32; 3] = [34, 58, 84];
/// The ghost's thickness in per cent, which tells it from a snake without the help of colour.
const GHOST_THICKNESS: i32 = 67;

/// A part of a body, all of which lies on one cell.
struct Piece {
    area: Area,
    radius: i32,
    behind_head: usize,
}

impl Painter<'_> {
    pub fn body(&mut self, index: usize, mood: &Mood) {
        let position = self.scene.position;
        let snake = &position.snakes[index];
        for Piece { area, radius, behind_head } in self.pieces(snake, 100) {
            self.canvas.fill_rounded(area, radius, mood.body(behind_head));
        }
        if index == 1 && self.palette.is_monochrome() {
            for &cell in snake.body() {
                let core = self.zoom.core(cell);
                let whole_columns = core.edge(Direction::Left, core.width() / COLUMN * COLUMN);
                self.canvas.hatch(whole_columns, self.palette.ground.floor[0]);
            }
        }
        for lump in self.scene.animations.lumps(index, position.moves) {
            // The tail is too thin to hold one.
            let place = snake.length().checked_sub(lump.behind_head + 1).filter(|&place| place > 0);
            let Some(place) = place else { continue };
            let meal = if lump.is_bonus { self.palette.gold } else { self.palette.food };
            let swelling = if self.has_blocks { self.zoom.margin / 2 } else { 0 };
            let area = self.zoom.block(snake.body()[place]).grown(swelling);
            let color = mood.body(lump.behind_head).mixed(meal, 65);
            self.canvas.fill_rounded(area, self.rounding(area.width() / 3), color);
        }
    }

    pub fn ghost(&mut self) {
        let Some(ghost) = self.scene.ghost else { return };
        let color = self.palette.ghost;
        let is_faint = self.palette.has_faint_ghost;
        let stipple = if self.has_blocks { '░' } else { ':' };
        let head = self.zoom.core(ghost.head()).shifted(ghost.heading(), -self.head_lag(ghost));
        let head = Piece { area: head, radius: self.rounding(head.width() / 3), behind_head: 0 };
        let body = self.pieces(ghost, if is_faint { GHOST_THICKNESS } else { 100 });
        for Piece { area, radius, .. } in body.into_iter().chain([head]) {
            if is_faint {
                self.canvas.fill_rounded(area, radius, color);
            } else {
                self.canvas.texture(area, stipple, color);
            }
        }
    }

    /// How far a head still is from its cell. One that wraps or leaves a portal is there at once.
    pub(super) fn head_lag(&self, snake: &Snake) -> i32 {
        let has_moved = snake.length() > 1 || snake.vacated().is_some();
        let back = snake.heading().opposite();
        let is_gliding = self.scene.move_phase == MovePhase::First
            && has_moved
            && snake.neck().is_none_or(|neck| neck == back)
            && self.scene.is_direct(snake.head(), back);
        if is_gliding { self.half_a_cell() } else { 0 }
    }

    /// Rounded down to what the characters can show cleanly.
    fn half_a_cell(&self) -> i32 {
        let step = if self.has_blocks { COLUMN } else { ROW };
        self.zoom.side / 2 / step * step
    }

    /// The body from its tail, with `thickness` in per cent.
    fn pieces(&self, snake: &Snake, thickness: i32) -> Vec<Piece> {
        let can_taper = self.has_blocks && self.zoom != Zoom::TINY;
        let taper = TAPER.into_iter().filter(|_| can_taper).chain(std::iter::repeat(100));
        let mut halves = taper.map(|percent| if can_taper { percent.min(thickness) } else { 100 });
        let mut next_half = || halves.next().unwrap_or(100);
        let mut pieces = Vec::with_capacity(3 * snake.length() + 1);

        let trailing = self.scene.trailing(snake).filter(|_| self.zoom != Zoom::TINY);
        if let Some((vacated, way)) = trailing {
            let area = self.arm(vacated, way, next_half(), false);
            pieces.push(Piece { area, radius: 0, behind_head: snake.length() });
        }
        for Segment { at, to_tail, to_head, behind_head } in self.scene.segments(snake) {
            let mut add = |area, radius| pieces.push(Piece { area, radius, behind_head });
            let to_tail = to_tail.or(trailing.map(|(_, way)| way.opposite()));
            let (rear, front) = (next_half(), next_half());
            if self.zoom == Zoom::TINY {
                add(self.zoom.tile(at), 0);
                continue;
            }
            match (to_tail, to_head) {
                (None, None) => {}
                (Some(back), None) => add(self.arm(at, back, rear, false), 0),
                (None, Some(ahead)) => {
                    let tip = self.arm(at, ahead.opposite(), rear, false);
                    add(tip.within(self.zoom.core(at)), 0);
                    add(self.arm(at, ahead, front, false), 0);
                }
                (Some(back), Some(ahead)) => {
                    let is_bend = back != ahead.opposite();
                    if is_bend {
                        let joint = self.narrowed(at, rear);
                        add(joint, self.rounding(joint.width() / 2));
                    }
                    add(self.arm(at, back, rear, is_bend), 0);
                    add(self.arm(at, ahead, front, is_bend), 0);
                }
            }
        }
        pieces
    }

    /// The half of a segment that leads to one side of its cell.
    fn arm(&self, cell: Point, way: Direction, thickness: i32, is_bend: bool) -> Area {
        let strip = self.narrowed(cell, thickness);
        let tile = self.zoom.tile(cell);
        let half = self.half_a_cell();
        let (x, y) = if is_bend { strip.centre() } else { (tile.left + half, tile.bottom - half) };
        // The margin to the left and below is another cell's, which a wrap or a portal skips.
        let reach = if self.scene.is_direct(cell, way) { 0 } else { self.zoom.margin };
        match way {
            Direction::Up => Area { top: tile.top, bottom: y, ..strip },
            Direction::Down => Area { top: y, bottom: tile.bottom + reach, ..strip },
            Direction::Left => Area { left: tile.left - reach, right: x, ..strip },
            Direction::Right => Area { left: x, right: tile.right, ..strip },
        }
    }

    /// A cell's core, shrunk to `percent`. A block character cannot show a strip that floats
    /// inside it, so the core shrinks towards the nearest line between two characters.
    fn narrowed(&self, cell: Point, percent: i32) -> Area {
        let core = self.zoom.core(cell);
        let (x, y) = core.centre();
        let x = if self.zoom == Zoom::SMALL { core.left } else { x };
        let y = (y + ROW / 2) / ROW * ROW;
        let towards = |anchor: i32, edge: i32| anchor + (edge - anchor) * percent / 100;
        Area {
            left: towards(x, core.left),
            top: towards(y, core.top),
            right: towards(x, core.right),
            bottom: towards(y, core.bottom),
        }
    }
}
