//! The board in square pixels.

use super::half_blocks;
use super::scene::{MovePhase, Scene};
use super::sprites::{BY_PITCH, Sprite, Sprites, TITLE};
use crate::game::{Direction, Edges, Point, Position, Size, Tile};
use crate::view::frame::{Frame, Rect};
use crate::view::layout::Zoom;
use crate::view::look::Look;
use crate::view::palette::Ink;

/// More guides than this would be a mesh.
const MOST_GUIDED_FOODS: usize = 2;

/// A place on the canvas. It may lie outside, where nothing is drawn.
type Dot = (i32, i32);

fn shifted((x, y): Dot, direction: Direction, by: i32) -> Dot {
    let (dx, dy) = direction.offset();
    (x + dx * by, y + dy * by)
}

struct Canvas {
    zoom: Zoom,
    size: Size,
    inks: Vec<Ink>,
    pitch: i32,
    /// The side of a cell without its gap.
    pipe: i32,
    sprites: &'static Sprites,
}

pub fn draw(scene: &Scene, zoom: Zoom, look: &Look, area: Rect, frame: &mut Frame) {
    let position = scene.position;
    let mut canvas = Canvas::new(zoom, position.board.size());
    // Without gaps or colour, a guide would pass for a wall.
    if scene.guides && (zoom.pitch > 1 || !look.palette.is_monochrome()) {
        canvas.guides(position);
    }
    if scene.start_screen.is_some() {
        canvas.title(position);
    }
    canvas.border(position, scene.border_ink());
    canvas.walls(position);
    if let Some((animation, ink)) = scene.meal() {
        canvas.sparks(animation.at, animation.stage as i32, ink);
    }
    for &food in &position.food {
        canvas.sprite(canvas.sprites.food, canvas.corner(food), Direction::Right, Ink::Food);
    }
    if let Some(bonus) = position.bonus {
        canvas.sprite(canvas.sprites.bonus, canvas.corner(bonus.at), Direction::Right, Ink::Gold);
    }
    (0..position.snakes.len()).for_each(|index| canvas.body(scene, index));
    (0..position.snakes.len()).for_each(|index| canvas.head(scene, index));
    for crash in scene.crashes() {
        let (x, y) = shifted(canvas.corner(crash.from), crash.toward, canvas.pitch);
        // The border is thinner than a cell: keep the middle of the mark on it.
        let inside = |at: i32, side: u16| {
            at.clamp(-canvas.pipe / 2, i32::from(side) - 1 - (canvas.pipe - 1) / 2)
        };
        let at = (inside(x, canvas.size.width), inside(y, canvas.size.height));
        canvas.sprite(canvas.sprites.crash, at, Direction::Right, Ink::Flash);
    }
    half_blocks::print(&canvas.inks, zoom, look, area, frame);
}

impl Canvas {
    fn new(zoom: Zoom, board: Size) -> Self {
        let (size, pitch) = (zoom.dots(board), i32::from(zoom.pitch));
        let (pipe, sprites) =
            (pitch - i32::from(zoom.gap()), &BY_PITCH[usize::from(zoom.pitch) - 1]);
        Self { zoom, size, inks: vec![Ink::Floor; size.area()], pitch, pipe, sprites }
    }

    /// The top left dot of a cell.
    fn corner(&self, cell: Point) -> Dot {
        let along = |index| i32::from(self.zoom.margin()) + i32::from(index) * self.pitch;
        (along(cell.x), along(cell.y))
    }

    fn at(&mut self, (x, y): Dot) -> Option<&mut Ink> {
        let dot = Point::new(x.try_into().ok()?, y.try_into().ok()?);
        self.size.contains(dot).then(|| &mut self.inks[self.size.index(dot)])
    }

    fn dot(&mut self, dot: Dot, ink: Ink) {
        if let Some(place) = self.at(dot) {
            *place = ink;
        }
    }

    fn square(&mut self, (left, top): Dot, ink: Ink) {
        for y in top..top + self.pipe {
            (left..left + self.pipe).for_each(|x| self.dot((x, y), ink));
        }
    }

    fn sprite(&mut self, sprite: Sprite, (left, top): Dot, facing: Direction, ink: Ink) {
        let (last, gap) = (sprite.len() as i32 - 1, i32::from(self.zoom.gap()));
        for (across, row) in (0..).zip(sprite) {
            for (ahead, mark) in (0..).zip(row.bytes()) {
                let (x, y) = match facing {
                    Direction::Right => (ahead, across),
                    Direction::Left => (last - ahead, across),
                    Direction::Down => (across, ahead),
                    Direction::Up => (across, last - ahead),
                };
                let ink = match mark {
                    b'#' => ink,
                    b'e' => Ink::Eye,
                    b'l' => Ink::Leaf,
                    b'*' => Ink::Flash,
                    b't' => Ink::Food,
                    _ => continue,
                };
                self.dot((left - gap + x, top - gap + y), ink);
            }
        }
    }

    /// Dotted lines along the food's row and column, to line up with from afar.
    fn guides(&mut self, position: &Position) {
        let Size { width, height } = position.board.size();
        if position.food.len() > MOST_GUIDED_FOODS || position.outcome.is_some() {
            return;
        }
        for food in &position.food {
            let (row, column) = (
                (0..width).map(|x| Point::new(x, food.y)),
                (0..height).map(|y| Point::new(food.x, y)),
            );
            for cell in row.chain(column) {
                let (x, y) = self.corner(cell);
                if self.pipe == 3 {
                    self.dot((x + 1, y + 1), Ink::Guide)
                } else {
                    self.square((x, y), Ink::Guide)
                }
            }
        }
    }

    /// The game's name, in the half of the board that the snake is not in.
    fn title(&mut self, position: &Position) {
        let (width, height) = (i32::from(self.size.width), i32::from(self.size.height));
        let (columns, rows) = (TITLE[0].len() as i32, TITLE.len() as i32);
        let scale = ((width - 4) / columns).min(height / 3 / rows).min(self.pipe);
        let snake_is_high = position.snakes[0].head().y < position.board.size().height / 2;
        let middle = if snake_is_high { height * 3 / 4 } else { height / 4 };
        let (left, top) = ((width - columns * scale) / 2, middle - rows * scale / 2);
        for (x, y) in (0..rows * scale).flat_map(|y| (0..columns * scale).map(move |x| (x, y))) {
            if TITLE[(y / scale) as usize].as_bytes()[(x / scale) as usize] == b'#' {
                self.dot((left + x, top + y), Ink::Title);
            }
        }
    }

    /// Solid where it kills, dashed where it wraps.
    fn border(&mut self, position: &Position, ink: Ink) {
        let (right, bottom) = (i32::from(self.size.width) - 1, i32::from(self.size.height) - 1);
        let across = (0..=right).flat_map(|x| [(x, 0), (x, bottom)]);
        for (x, y) in across.chain((0..=bottom).flat_map(|y| [(0, y), (right, y)])) {
            if position.board.edges() == Edges::Walls || (x + y) % 4 < 2 {
                self.dot((x, y), ink);
            }
        }
    }

    /// Blocked cells, joined to each other and to a solid border.
    fn walls(&mut self, position: &Position) {
        let (size, solid_border) = (position.board.size(), position.board.edges() == Edges::Walls);
        if position.floor_cells == size.area() {
            return;
        }
        let is_blocked = |cell: Point, offset| {
            let near = cell.shifted(offset).filter(|&near| size.contains(near));
            near.map_or(solid_border, |near| position.tile(near) == Tile::Blocked)
        };
        let gap = i32::from(self.zoom.gap());
        for cell in size.points().filter(|&cell| position.tile(cell) == Tile::Blocked) {
            let (x, y) = self.corner(cell);
            for (dx, dy) in (-gap..=gap).flat_map(|dy| (-gap..=gap).map(move |dx| (dx, dy))) {
                if [(dx, 0), (0, dy), (dx, dy)].into_iter().all(|offset| is_blocked(cell, offset)) {
                    self.square((x + dx, y + dy), Ink::Wall);
                }
            }
        }
    }

    fn sparks(&mut self, cell: Point, stage: i32, ink: Ink) {
        let (x, y) = self.corner(cell);
        let (near, far) = (-1 - stage * self.pitch / 2, self.pipe + stage * self.pitch / 2);
        for dot in
            [(x + near, y + near), (x + far, y + near), (x + near, y + far), (x + far, y + far)]
        {
            if let Some(place @ (Ink::Floor | Ink::Guide)) = self.at(dot) {
                *place = ink;
            }
        }
    }

    /// How far both ends of a snake still are from their cells.
    fn lag(&self, scene: &Scene) -> i32 {
        if scene.move_phase == MovePhase::First { self.pitch / 2 } else { 0 }
    }

    fn body(&mut self, scene: &Scene, index: usize) {
        let (gap, lag) = (i32::from(self.zoom.gap()), self.lag(scene));
        let trailing = scene.trailing(&scene.position.snakes[index]);
        for segment in scene.segments(index) {
            let corner = self.corner(segment.at);
            if segment.to_head.is_some() {
                self.square(corner, segment.ink);
            }
            if let (None, Some(way), Some(_)) = (segment.to_tail, trailing, segment.to_head) {
                self.square(shifted(corner, way, -lag), segment.ink);
            }
            // A link belongs to its upper or left cell, which gives each character one colour.
            // One that crosses an edge shows at both borders.
            for way in segment.to_tail.into_iter().chain(segment.to_head) {
                let is_first_of_two = matches!(way, Direction::Down | Direction::Right);
                let at_border =
                    if way == Direction::Up { segment.at.y == 0 } else { segment.at.x == 0 };
                if is_first_of_two || at_border {
                    let behind = if segment.to_head.is_none() { lag } else { 0 };
                    self.square(shifted(corner, way, gap + behind), segment.ink);
                }
            }
        }
    }

    fn head(&mut self, scene: &Scene, index: usize) {
        let snake = &scene.position.snakes[index];
        let facing = scene
            .crashes()
            .find(|crash| crash.from == snake.head())
            .map_or(snake.heading(), |crash| crash.toward);
        let (x, y) = shifted(self.corner(snake.head()), facing, -self.lag(scene));
        self.sprite(self.sprites.head, (x, y), facing, Ink::Head { snake: index as u8 });
    }
}
