//! The sprites of the walls and the border.

use super::art::{Art, Sprite, Wall};
use super::geometry::{Bounds, Sides};
use crate::game::{Direction, Point, Size};
use crate::view::appearance::border_flash;
use crate::view::layout::{Area, COLUMN, ROW};
use crate::view::palette::Palette;
use crate::view::scene::Scene;

pub fn inner(scene: &Scene, sprites: &mut Vec<Sprite>) {
    let solid = SolidCells::of(scene);
    for cell in scene.size().points().filter(|&cell| scene.is_fixed_wall(cell)) {
        let joined = solid.joined((cell.x.into(), cell.y.into()));
        let wall = Wall { block: Bounds::CELL, joined, flash: None, has_joints: true };
        sprites.push(Sprite::on(cell, Art::Wall(wall)));
    }
}

/// `extent` is the size of the board in characters, border included.
pub fn border(
    scene: &Scene,
    first_cell: Area,
    extent: Size,
    palette: &Palette,
    sprites: &mut Vec<Sprite>,
) {
    let solid = SolidCells::of(scene);
    let flash = border_flash(scene, palette);
    let (width, height) = (solid.width, solid.height);
    let side = first_cell.width();
    let right = i32::from(extent.width) * COLUMN - first_cell.left - width * side;
    let bottom = i32::from(extent.height) * ROW - first_cell.top - height * side;
    // A cell of the border is cut down to the thickness that the layout leaves for it.
    let cut = |dots: i32| dots as f32 / side as f32 - 1.0;
    let rows = [-1, height].into_iter().flat_map(|y| (-1..=width).map(move |x| (x, y)));
    let columns = [-1, width].into_iter().flat_map(|x| (0..height).map(move |y| (x, y)));
    for cell in rows.chain(columns) {
        let beyond = solid.sides_beyond(cell);
        let block = beyond.iter().fold(Bounds::CELL, |block, side| match side {
            Direction::Up => block.extended(side, cut(first_cell.top)),
            Direction::Down => block.extended(side, cut(bottom)),
            Direction::Left => block.extended(side, cut(first_cell.left)),
            Direction::Right => block.extended(side, cut(right)),
        });
        let art = if solid.contains(cell) {
            Art::Wall(Wall { block, joined: solid.joined(cell), flash, has_joints: false })
        } else {
            Art::OpenEdge { block, beyond, color: flash.unwrap_or(palette.ground.wall) }
        };
        sprites.push(Sprite::new(cell, art));
    }
}

/// Knows which cells are solid, the ring of the border included.
struct SolidCells<'a> {
    scene: &'a Scene,
    width: i32,
    height: i32,
    wrapping: Sides,
}

impl<'a> SolidCells<'a> {
    fn of(scene: &'a Scene) -> Self {
        let wrapping = Direction::ALL.into_iter().filter(|&side| scene.wraps(side)).collect();
        let Size { width, height } = scene.size();
        Self { scene, width: width.into(), height: height.into(), wrapping }
    }

    /// The sides of the board beyond which a cell lies.
    fn sides_beyond(&self, (x, y): (i32, i32)) -> Sides {
        Sides::new(y < 0, y >= self.height, x < 0, x >= self.width)
    }

    fn contains(&self, (x, y): (i32, i32)) -> bool {
        if (0..self.width).contains(&x) && (0..self.height).contains(&y) {
            return self.scene.is_fixed_wall(Point::new(x as u16, y as u16));
        }
        let is_border = (-1..=self.width).contains(&x) && (-1..=self.height).contains(&y);
        is_border && !self.sides_beyond((x, y)).is_within(self.wrapping)
    }

    fn joined(&self, cell: (i32, i32)) -> Sides {
        Sides::toward(cell, |near| self.contains(near))
    }
}
