//! The sprites of everything in a scene but the snakes.

use super::art::{Art, PORTAL_SPINS, Points, Sprite, Wall};
use super::geometry::{Bounds, Real, Sides, ramp, xy};
use crate::game::{Direction, Point, Size};
use crate::view::appearance::{border_flash, has_speck};
use crate::view::confetti::{color_of, place_of};
use crate::view::layout::{Area, COLUMN, ROW};
use crate::view::palette::Palette;
use crate::view::scene::{Content, Item, ItemKind, Label, Scene};

/// A portal turns by one step so many times in a move.
const SPINS_PER_MOVE: f32 = 3.0;
/// The points of a meal rise in so many steps.
const RISING_STEPS: f32 = 24.0;
/// Each piece of confetti changes a few tiles in every frame, so there are fewer than in text.
const CONFETTI_PIECES: usize = 56;

pub fn specks(scene: &Scene, palette: &Palette, sprites: &mut Vec<Sprite>) {
    if palette.ground.speck.is_some() {
        let is_bare = |&cell: &Point| has_speck(cell) && scene.contents[cell] != Content::Wall;
        let cells = scene.size().points().filter(is_bare);
        sprites.extend(cells.map(|cell| Sprite::on(cell, Art::Speck)));
    }
}

pub fn guides(scene: &Scene, sprites: &mut Vec<Sprite>) {
    let cells = scene.guide_cells().filter(|cell| !scene.guides.contains(cell));
    sprites.extend(cells.map(|cell| Sprite::on(cell, Art::Guide)));
}

/// The walls and the border. `extent` is the size of the board in characters, border included.
pub fn walls(
    scene: &Scene,
    first_cell: Area,
    extent: Size,
    palette: &Palette,
    sprites: &mut Vec<Sprite>,
) {
    let walls = Walls::of(scene);
    let ground = palette.ground;
    for cell in scene.board.walls().filter(|&cell| scene.contents[cell] == Content::Wall) {
        let joined = walls.joined((cell.x.into(), cell.y.into()));
        let wall = Wall { block: Bounds::CELL, joined, flash: None, has_joints: true };
        sprites.push(Sprite::on(cell, Art::Wall(wall)));
    }

    let flash = border_flash(scene, palette);
    let (width, height) = (walls.width, walls.height);
    let side = first_cell.width();
    let right = i32::from(extent.width) * COLUMN - first_cell.left - width * side;
    let bottom = i32::from(extent.height) * ROW - first_cell.top - height * side;
    // A cell of the border is cut down to the thickness that the layout leaves for it.
    let cut = |dots: i32| dots as f32 / side as f32 - 1.0;
    let rows = [-1, height].into_iter().flat_map(|y| (-1..=width).map(move |x| (x, y)));
    let columns = [-1, width].into_iter().flat_map(|x| (0..height).map(move |y| (x, y)));
    for cell in rows.chain(columns) {
        let beyond = walls.sides_beyond(cell);
        let block = beyond.iter().fold(Bounds::CELL, |block, side| match side {
            Direction::Up => block.extended(side, cut(first_cell.top)),
            Direction::Down => block.extended(side, cut(bottom)),
            Direction::Left => block.extended(side, cut(first_cell.left)),
            Direction::Right => block.extended(side, cut(right)),
        });
        let art = if walls.is_solid(cell) {
            Art::Wall(Wall { block, joined: walls.joined(cell), flash, has_joints: false })
        } else {
            Art::OpenEdge { block, beyond, color: flash.unwrap_or(ground.wall) }
        };
        sprites.push(Sprite::new(cell, art));
    }
}

/// Knows which cells are solid, the ring of the border included.
struct Walls<'a> {
    scene: &'a Scene,
    width: i32,
    height: i32,
    wrapping: Sides,
}

impl<'a> Walls<'a> {
    fn of(scene: &'a Scene) -> Self {
        let wrapping = Direction::ALL.into_iter().filter(|&side| scene.wraps(side)).collect();
        let Size { width, height } = scene.size();
        Self { scene, width: width.into(), height: height.into(), wrapping }
    }

    /// The sides of the board beyond which a cell lies.
    fn sides_beyond(&self, (x, y): (i32, i32)) -> Sides {
        let is_beyond = |side: &Direction| match side {
            Direction::Up => y < 0,
            Direction::Down => y >= self.height,
            Direction::Left => x < 0,
            Direction::Right => x >= self.width,
        };
        Direction::ALL.into_iter().filter(is_beyond).collect()
    }

    fn is_solid(&self, (x, y): (i32, i32)) -> bool {
        if (0..self.width).contains(&x) && (0..self.height).contains(&y) {
            let cell = Point::new(x as u16, y as u16);
            return self.scene.contents[cell] == Content::Wall && self.scene.board.is_wall(cell);
        }
        let is_border = (-1..=self.width).contains(&x) && (-1..=self.height).contains(&y);
        is_border && self.sides_beyond((x, y)).iter().any(|side| !self.wrapping.contains(side))
    }

    fn joined(&self, (x, y): (i32, i32)) -> Sides {
        let is_joined = |side: &Direction| {
            let (across, down) = side.offset();
            self.is_solid((x + across, y + down))
        };
        Direction::ALL.into_iter().filter(is_joined).collect()
    }
}

/// Every item that a snake can lie on or hit.
pub fn fixtures(scene: &Scene, time: f32, sprites: &mut Vec<Sprite>) {
    // Portals keep time with the moves, so they stand still when the game does.
    let moves = scene.snakes.first().map_or(0, |snake| snake.head_move);
    let spin = ((moves % 60) as f32 + time) * SPINS_PER_MOVE;
    for &Item { at, kind } in &scene.items {
        let art = match kind {
            ItemKind::Apple | ItemKind::Bonus { .. } => continue,
            ItemKind::Warning => Art::Warning,
            ItemKind::Brick => Art::Brick,
            ItemKind::ShutDoor { apples } => Art::ShutDoor { apples },
            ItemKind::OpenDoor => Art::OpenDoor,
            ItemKind::Portal { pair } => Art::Portal { pair, spin: spin as u8 % PORTAL_SPINS },
        };
        sprites.push(Sprite::on(at, art));
    }
}

pub fn food(scene: &Scene, time: f32, sprites: &mut Vec<Sprite>) {
    for &Item { at, kind } in &scene.items {
        let art = match kind {
            ItemKind::Apple => Art::Apple { is_golden: false, size: Real(1.0) },
            ItemKind::Bonus { moves_left, moves } => Art::Bonus { moves_left, moves },
            _ => continue,
        };
        sprites.push(Sprite::on(at, art));
    }
    // The rules have taken a meal away a whole move before the mouth gets to it.
    for snake in &scene.snakes {
        let size = ramp(time, 0.9, 0.3);
        if let Some(meal) = snake.biting.filter(|_| size > 0.0) {
            let art = Art::Apple { is_golden: meal.is_bonus, size: Real(size) };
            sprites.push(Sprite::on(snake.path.head().at, art));
        }
    }
}

pub fn confetti(scene: &Scene, palette: &Palette, sprites: &mut Vec<Sprite>) {
    let Some(progress) = scene.confetti else { return };
    let Size { width, height } = scene.size();
    for piece in 0..CONFETTI_PIECES.min(scene.size().area() / 4) {
        let (across, down) = place_of(piece, progress);
        if down < 1.0 {
            let at = xy(across * f32::from(width) - 0.5, down * f32::from(height) - 0.5);
            let turns = Real(piece as f32 * 0.37 + progress * (2 + piece % 3) as f32);
            let art = Art::Confetti { at, turns, color: color_of(piece, palette) };
            sprites.push(Sprite::new((0, 0), art));
        }
    }
}

/// The labels that are not words.
pub fn labels(scene: &Scene, palette: &Palette, sprites: &mut Vec<Sprite>) {
    for label in &scene.labels {
        match *label {
            Label::Arrow { snake } => {
                let path = &scene.snakes[snake].path;
                let ahead = scene.beside(path.head().at, path.facing);
                if let Some(cell) = ahead.filter(|&cell| scene.contents[cell] == Content::Floor) {
                    let color = palette.snakes[snake].head;
                    sprites.push(Sprite::on(cell, Art::Arrow { way: path.facing, color }));
                }
            }
            Label::Points { at, points, progress } => {
                let progress = Real((progress * RISING_STEPS).floor() / RISING_STEPS);
                let points = Points::new(points, progress, at, scene.size());
                sprites.push(Sprite::on(at, Art::Points(points)));
            }
            Label::Name { .. } | Label::Exit { .. } | Label::Level(_) => {}
        }
    }
}
