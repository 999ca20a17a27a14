//! A snake, head and body, and the ghost.

use super::art::StampKind;
use super::painter::Painter;
use super::stamp::Stamp;
use crate::game::{Direction, Point};
use crate::view::appearance::Appearance;
use crate::view::layout::{Area, COLUMN, ROW, Zoom};
use crate::view::palette::Color;
use crate::view::scene::{Content, Face, HALFWAY, Link, Passage, Path, Segment, SnakeFigure};

/// The thickness of the tail in per cent, for each half of a cell from its tip.
const TAPER: [i32; 3] = [34, 58, 84];
/// At the small zoom, where it could pass for a wall, the ghost is only so many per cent thick.
const SMALL_GHOST_THICKNESS: i32 = 67;

/// A rectangle of a body, all of which belongs to one segment.
struct Piece {
    area: Area,
    behind_head: usize,
}

impl Painter<'_> {
    pub fn head(&mut self, snake: &SnakeFigure, color: Color) {
        let (cell, facing) = (snake.path.head().at, snake.path.facing);
        let kind = match facing {
            Direction::Left | Direction::Right => StampKind::HeadAcross,
            Direction::Up | Direction::Down => StampKind::HeadUpright,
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

    pub fn body(&mut self, index: usize) {
        let snake = &self.scene.snakes[index];
        let appearance = Appearance::of(self.scene, index, self.palette);
        let [dark, light] = self.palette.ground.floor;
        for Piece { area, behind_head } in self.pieces(&snake.path, 100) {
            // On one colour of floor, a move takes far fewer bytes to send.
            self.canvas.replace_background(area, light, dark);
            self.canvas.fill(area, appearance.body(behind_head));
        }
        if appearance.needs_other_skin() {
            snake.path.cells().skip(1).for_each(|cell| self.ring(cell));
        }
        // The tail is too thin to hold a meal.
        for segment in &snake.path.segments[1..] {
            if let Some(meal) = snake.meal_in(segment) {
                self.swelling(segment, appearance.meal(meal), appearance.body(segment.behind_head));
            }
        }
    }

    /// In one colour, the second snake has a ring on each segment.
    fn ring(&mut self, cell: Point) {
        let [floor, _] = self.palette.ground.floor;
        let block = self.zoom.block(cell);
        // A texture fills whole characters, which the cells of this zoom do not.
        if self.zoom == Zoom::MEDIUM {
            return self.canvas.hatch(block, floor);
        }
        let ring =
            if self.zoom == Zoom::SMALL { block.edge(Direction::Left, COLUMN) } else { block };
        self.canvas.fill(ring, floor);
        self.canvas.texture(ring, '▒', self.palette.snakes[1].head);
    }

    /// The meal shows through. The body does not swell towards a fold, which it would join.
    fn swelling(&mut self, segment: &Segment, meal: Color, skin: Color) {
        let is_free = |way| {
            let is_linked =
                segment.to_tail.iter().chain(&segment.to_head).any(|link| link.way == way);
            is_linked || self.content_beside(segment.at, way) != Content::Snake
        };
        // A large dot in the floor's colour would cut the body in two.
        let dot = if self.palette.is_monochrome() { '•' } else { '●' };
        self.stamp(Stamp {
            room: self.room(self.zoom.core(segment.at), is_free),
            inside: meal,
            glyph: Some(if self.has_blocks { dot } else { 'o' }),
            ..self.stamp_on(segment.at, StampKind::Swallowed, skin)
        });
    }

    pub fn ghost(&mut self) {
        let Some(ghost) = &self.scene.ghost else { return };
        let is_faint = self.palette.has_faint_ghost;
        let is_thin = is_faint && self.zoom == Zoom::SMALL;
        let body = self.pieces(ghost, if is_thin { SMALL_GHOST_THICKNESS } else { 100 });
        let head = self.zoom.block(ghost.head().at).shifted(ghost.facing, -self.head_lag(ghost));
        for area in body.into_iter().map(|piece| piece.area).chain([head]) {
            if is_faint {
                self.canvas.fill(area, self.palette.ghost);
            } else {
                let stipple = if self.has_blocks { '░' } else { ':' };
                // A cell in the upper half of a character must reach its centre to count.
                let reach = if self.zoom == Zoom::TINY { ROW / 4 } else { 0 };
                self.canvas.texture(
                    area.extended(Direction::Down, reach),
                    stipple,
                    self.palette.ghost,
                );
            }
        }
    }

    /// How far a head still is from its cell. One that wraps or leaves a portal is there at once.
    pub(super) fn head_lag(&self, path: &Path) -> i32 {
        let straight_back = Link { way: path.facing.opposite(), passage: Passage::Direct };
        let is_gliding = self.scene.time < HALFWAY
            && !path.has_flipped
            && path.head().to_tail == Some(straight_back);
        if is_gliding { self.half_a_cell() } else { 0 }
    }

    /// Rounded down to what the characters can show cleanly.
    fn half_a_cell(&self) -> i32 {
        let step = if self.has_blocks { COLUMN } else { ROW };
        self.zoom.side / 2 / step * step
    }

    /// The body from its tail, with `thickness` in per cent.
    fn pieces(&self, path: &Path, thickness: i32) -> Vec<Piece> {
        if self.zoom == Zoom::TINY {
            let piece = |&Segment { at, behind_head, .. }| Piece {
                area: self.zoom.square(at),
                behind_head,
            };
            return path.segments.iter().map(piece).collect();
        }
        let mut taper = TAPER.into_iter().filter(|_| self.has_blocks);
        let mut next_half = || taper.next().unwrap_or(100).min(thickness);
        let mut pieces = Vec::with_capacity(2 * path.segments.len());

        if self.scene.time < HALFWAY
            && let Some(Segment { at, to_head: Some(ahead), behind_head, .. }) = path.vacated
        {
            pieces.push(Piece { area: self.arm(at, ahead, next_half()), behind_head });
        }
        for &Segment { at, to_tail, to_head, behind_head } in &path.segments {
            let is_tip = pieces.is_empty();
            let mut add = |area| pieces.push(Piece { area, behind_head });
            let rear = next_half();
            let front = next_half();
            match (to_tail.filter(|_| !is_tip), to_head) {
                (None, None) => {}
                (Some(back), None) => {
                    let neck = self.arm(at, back, rear);
                    add(neck.extended(back.way.opposite(), -self.head_lag(path)));
                }
                (None, Some(ahead)) => {
                    let back = Link { way: ahead.way.opposite(), ..ahead };
                    add(self.arm(at, back, rear).within(self.zoom.block(at)));
                    add(self.arm(at, ahead, front));
                }
                (Some(back), Some(ahead)) if back.way == ahead.way.opposite() => {
                    add(self.arm(at, back, rear));
                    add(self.arm(at, ahead, front));
                }
                (Some(back), Some(ahead)) => {
                    add(self.bent_arm(at, back, rear));
                    add(self.bent_arm(at, ahead, front));
                    if rear == 100 && self.needs_fillet(at, [back.way, ahead.way]) {
                        add(self.zoom.square(at));
                    }
                }
            }
        }
        pieces
    }

    /// No block character has the shape of the small bend that opens up and to the right, and the
    /// nearest has a notch. So that bend is filled in, unless it would then touch a fold.
    fn needs_fillet(&self, cell: Point, ways: [Direction; 2]) -> bool {
        let is_clear = |above| self.content_beside(above, Direction::Right) != Content::Snake;
        self.zoom == Zoom::SMALL
            && ways.contains(&Direction::Up)
            && ways.contains(&Direction::Right)
            && self.scene.beside(cell, Direction::Up).is_some_and(is_clear)
    }

    /// An arm that reaches across its cell. In a thick body it stops short of the outer corner,
    /// which rounds the bend.
    fn bent_arm(&self, cell: Point, link: Link, thickness: i32) -> Area {
        let joint = self.narrowed(cell, thickness);
        let is_thick = self.has_blocks && joint.width() > 2 * self.zoom.margin;
        let rounding = if is_thick { self.zoom.margin } else { 0 };

        self.reaching(joint.extended(link.way.opposite(), -rounding), cell, link)
    }

    /// The half of a straight segment that leads to one side of its cell.
    fn arm(&self, cell: Point, link: Link, thickness: i32) -> Area {
        let strip = self.narrowed(cell, thickness);
        let square = self.zoom.square(cell);
        let x = square.left + self.half_a_cell();
        let y = square.bottom - self.half_a_cell();
        let from_the_middle = match link.way {
            Direction::Up => Area { bottom: y, ..strip },
            Direction::Down => Area { top: y, ..strip },
            Direction::Left => Area { right: x, ..strip },
            Direction::Right => Area { left: x, ..strip },
        };
        self.reaching(from_the_middle, cell, link)
    }

    /// An area, drawn out to one side of its cell.
    fn reaching(&self, area: Area, cell: Point, link: Link) -> Area {
        let square = self.zoom.square(cell);
        // The margin to the left and below is another cell's, which a wrap or a portal skips.
        let skipped = if link.passage == Passage::Direct { 0 } else { self.zoom.margin };
        match link.way {
            Direction::Up => Area { top: square.top, ..area },
            Direction::Down => Area { bottom: square.bottom + skipped, ..area },
            Direction::Left => Area { left: square.left - skipped, ..area },
            Direction::Right => Area { right: square.right, ..area },
        }
    }

    /// A cell's core, shrunk to `percent`. A block character cannot show a strip that floats
    /// inside it, so the core shrinks towards a line between two characters.
    fn narrowed(&self, cell: Point, percent: i32) -> Area {
        let core = self.zoom.core(cell);
        let towards = |anchor: i32, edge: i32| anchor + (edge - anchor) * percent / 100;
        let y = (core.centre().1 + ROW / 2) / ROW * ROW;
        let (left, right) = if self.zoom == Zoom::SMALL {
            (core.left, towards(core.left, core.right))
        } else {
            // Only whole columns have no seams.
            let columns = core.width() / COLUMN;
            let kept = ((columns * percent + 50) / 100).max(1);
            let left = core.left + (columns - kept) / 2 * COLUMN;
            (left, left + kept * COLUMN)
        };
        Area { left, top: towards(y, core.top), right, bottom: towards(y, core.bottom) }
    }
}
