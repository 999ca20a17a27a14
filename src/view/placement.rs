//! Where words go when the board behind them still matters.

use super::layout::Layout;
use super::rect::Rect;
use super::scene::{Content, Impact, Scene};
use crate::game::Size;

/// Every place within `bounds` for something of this size, where it would cover nothing that is to
/// be kept clear. The caller picks the one that it likes best.
pub fn free_places(size: Size, bounds: Rect, keep_clear: &[Rect]) -> impl Iterator<Item = Rect> {
    let places = bounds.points().map(move |at| Rect { at, size });
    places.filter(move |&place| bounds.contains(place) && !covers(place, keep_clear))
}

pub fn covers(place: Rect, others: &[Rect]) -> bool {
    others.iter().any(|&other| other.overlaps(place))
}

/// What a player must be able to see: all around each head and each crash and, in a game that can
/// go on, the food, the door and the way ahead. One key starts such a game at once.
pub fn vital_parts(scene: &Scene, layout: &Layout) -> Vec<Rect> {
    let mut parts = Vec::new();
    for (_, snake) in scene.heads() {
        parts.push(layout.surroundings(snake.path.head().at));
        if let Some(Impact::Cell(cell)) = snake.crash {
            parts.push(layout.surroundings(cell));
        }
    }
    if scene.snakes.iter().all(|snake| snake.face.is_playing()) {
        let goals = scene.items.iter().filter(|item| item.kind.is_meal() || item.kind.is_door());
        parts.extend(goals.map(|item| layout.cell(item.at)));
        let ways = scene.snakes.iter().flat_map(|snake| &snake.way_ahead);
        parts.extend(ways.map(|&cell| layout.cell(cell)));
    }
    parts
}

/// Where each cell shows that is not bare floor.
pub fn taken_cells(scene: &Scene, layout: &Layout) -> Vec<Rect> {
    let taken = scene.size().points().filter(|&cell| scene.contents[cell] != Content::Floor);
    taken.map(|cell| layout.cell(cell)).collect()
}

/// Where each cell of each snake shows.
pub fn bodies(scene: &Scene, layout: &Layout) -> Vec<Rect> {
    scene.bodies().flat_map(|(_, snake)| snake.path.cells()).map(|cell| layout.cell(cell)).collect()
}
