//! The end of a stage as it is shown: the snake slides out by the door.

use super::data::{BoardKind, Content, Item, Scene};
use crate::game::{Direction, Point, Position};

/// A snake that has reached the door rests for this part of the ending, and then slides out.
const REST_IN_DOOR: f32 = 0.15;
/// A shorter snake slides out as fast as one of this length does, and is gone sooner.
const LEAST_SLIDE: usize = 14;
/// A crate takes as long for the first cell of its fall as the snake does to slide by so many.
const SLID_PER_FIRST_FALLEN: f32 = 3.0;

pub fn slide_out(scene: &mut Scene, position: &Position) {
    let progress = ((scene.ending - REST_IN_DOOR) / (1.0 - REST_IN_DOOR)).max(0.0);
    for snake in scene.snakes.iter_mut().filter(|snake| position.is_door(snake.path.head().at)) {
        let cells = snake.path.segments.len().max(LEAST_SLIDE) as f32 * progress;
        snake.slid = cells.fract();
        for cell in snake.slide_out(cells as usize) {
            scene.contents[cell] = Content::Floor;
        }
    }
    if scene.kind == BoardKind::SideView && scene.bodies().next().is_none() {
        let length = position.snakes[0].length() as f32;
        let slid_since_gone = length.max(LEAST_SLIDE as f32) * progress + 1.0 - length;
        let fallen = (slid_since_gone / SLID_PER_FIRST_FALLEN).powi(2);
        drop_crates(scene, if progress < 1.0 { fallen } else { f32::MAX });
    }
}

/// The rules end at the door, which would leave the crates on the snake's back in the air.
fn drop_crates(scene: &mut Scene, most_cells: f32) {
    let is_crate = |cell| scene.items.iter().any(|item| item.at == cell && item.kind.is_crate());
    let room_below = |item: &Item| {
        let below = |&cell: &Point| scene.beside(cell, Direction::Down);
        let is_floor = |&cell: &Point| scene.contents[cell] == Content::Floor;
        let column = std::iter::successors(below(&item.at), below);
        column.take_while(|cell| is_floor(cell) || is_crate(*cell)).filter(is_floor).count()
    };
    let rooms: Vec<usize> = scene.items.iter().map(room_below).collect();
    for (item, room) in scene.items.iter_mut().zip(rooms) {
        item.fall(most_cells.min(room as f32));
    }
    scene.update_contents();
}
