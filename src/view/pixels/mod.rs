//! Paints a scene in pixels.
//!
//! A scene becomes a list of sprites, which are plain data. A `Painting` cuts them into strips, and
//! `art` turns each sprite into anti-aliased shapes.

mod art;
mod floor;
mod geometry;
mod landscape;
mod paint;
mod painting;
mod pen;
mod scenery;
mod shapes;
mod snakes;
#[cfg(test)]
pub mod tests;
mod walls;

use super::emblem::Emblem;
use super::frame::Frame;
use super::layout::{Area, COLUMN, ROW};
use super::look::{Look, Medium};
use super::palette::Color;
use super::rect::Rect;
use super::scene::{BoardKind, Scene};
use crate::game::Direction;
use art::{Art, Facet, Letter, Sprite};
use floor::Floor;
use geometry::xy;
use painting::Painting;

/// Cells that are narrower than this, in dots, lie on a plain floor unless they must be counted.
/// They share characters, and a chessboard makes every strip an image.
const SMALLEST_SQUARE: i32 = 2 * COLUMN;
/// The part of an ending that the last move takes.
const LAST_MOVE: f32 = 0.15;

/// `first_cell` is where the board's top left cell lies within its border.
pub fn draw(scene: &Scene, first_cell: Area, board: Rect, look: &Look, frame: &mut Frame) {
    let Some(medium) = look.medium() else { return };
    let palette = &look.palette;
    let [dark, light] = palette.ground.floor;
    let is_small = first_cell.width() < SMALLEST_SQUARE && !scene.is_puzzle();
    let is_plain = is_small || scene.has_plain_floor();
    let colors = if is_plain { [dark; 2] } else { [dark, light] };
    let last_row = if scene.wraps(Direction::Down) { dark } else { palette.ground.wall };
    let floor = Floor { first_cell, size: scene.size(), colors, last_row };

    let time = scene.time.min(time_of_last_move(scene));
    let columns = (first_cell.width() / COLUMN) as u16;
    let time = match medium {
        // Snakes move by whole pixels, so that their strips come round again.
        Medium::Images(pixels) => {
            frame.frames_per_move = 1;
            let steps = f32::from(columns * pixels.character.width);
            (time * steps).round() / steps
        }
        // An outline that was fitted anew in each frame would flicker, so each frame is one block
        // further on. The first comes with the move, which shows a turn at once.
        Medium::Fitted => {
            frame.frames_per_move = columns;
            let steps = f32::from(columns);
            (((time * steps + 0.001).floor() + 1.0) / steps).min(1.0)
        }
    };

    // From the bottom up.
    let mut sprites = Vec::with_capacity(512);
    if scene.kind == BoardKind::SideView {
        landscape::landscape(scene, &palette.outdoors, &mut sprites);
    } else {
        if !is_plain {
            scenery::specks(scene, palette, &mut sprites);
        }
        scenery::guides(scene, &mut sprites);
        snakes::ghost(scene, time, &mut sprites);
        walls::inner(scene, &mut sprites);
        walls::border(scene, first_cell, board.size, palette, &mut sprites);
    }
    scenery::fixed_items(scene, time, &mut sprites);
    scenery::dust(scene, &mut sprites);
    scenery::crates(scene, &mut sprites);
    // In text, confetti, arrows and points are written over the picture as characters.
    let has_fine_effects = look.pixels.is_some();
    if has_fine_effects {
        scenery::confetti(scene, palette, &mut sprites);
    }
    snakes::bodies(scene, time, palette, &mut sprites);
    if has_fine_effects {
        scenery::labels(scene, palette, &mut sprites);
    }
    scenery::food(scene, time, &mut sprites);
    snakes::heads(scene, time, palette, &mut sprites);
    snakes::crashes(scene, &mut sprites);
    // What slides or falls moves by whole blocks too, or by the dots that bound a sprite.
    let steps = if has_fine_effects { first_cell.width() as f32 } else { columns.into() };
    for Sprite { shift, .. } in &mut sprites {
        *shift = xy((shift.x * steps).round() / steps, (shift.y * steps).round() / steps);
    }
    Painting::draw(board, floor, sprites, look, frame);
    let has_effect = scene.ending < 1.0 || scene.nudge.is_some();
    if has_effect || (has_fine_effects && scene.is_moving()) {
        frame.set_moving();
    }
}

/// The move that ends a game glides like any other, though the game has stopped counting its time.
fn time_of_last_move(scene: &Scene) -> f32 {
    let has_crashed = scene.snakes.iter().any(|snake| snake.crash.is_some());
    if has_crashed { 1.0 } else { scene.ending / LAST_MOVE }
}

/// The game's name, as large as `place` allows. Any food of the board lies in front of it.
pub fn draw_title(
    place: Rect,
    background: Color,
    first_cell: Area,
    board: Rect,
    look: &Look,
    frame: &mut Frame,
) {
    let first_cell = first_cell
        .shifted(Direction::Left, (i32::from(place.at.x) - i32::from(board.at.x)) * COLUMN)
        .shifted(Direction::Up, (i32::from(place.at.y) - i32::from(board.at.y)) * ROW);
    let in_cells = |x: i32, y: i32| xy(x as f32, y as f32) * (1.0 / first_cell.width() as f32);
    let dots = Area::of_characters(place.size);
    let room = in_cells(dots.width(), dots.height());
    let (x, y) = first_cell.centre();
    let letters = Letter::all(room * 0.5 - in_cells(x, y), room);
    let sprites = letters.map(|letter| Sprite::new((0, 0), Art::Letter(letter))).collect();
    let floor = Floor::plain(first_cell, background);
    Painting::draw(place, floor, sprites, look, frame);
}

/// On a panel. The first and the last row of `place` are a margin.
pub fn draw_emblem(emblem: Emblem, place: Rect, look: &Look, frame: &mut Frame) {
    // The emblem is measured in cells that are one row high, from one in the middle.
    let (x, y) = Area::of_characters(place.size).centre();
    let middle = Area::new(x - ROW / 2, y - ROW / 2, ROW, ROW);
    let floor = Floor::plain(middle, look.palette.panel.background);
    let rows = f32::from(place.size.height - 2);
    let sprite = |polygon| Sprite::new((0, 0), Art::Facet(Facet::new(polygon, rows)));
    let sprites = emblem.polygons(rows, &look.palette).into_iter().map(sprite).collect();
    Painting::draw(place, floor, sprites, look, frame);
}
