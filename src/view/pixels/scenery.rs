//! The sprites of everything in a scene but the snakes and the walls.

use super::art::{Art, PORTAL_SPINS, Points, Sprite};
use super::geometry::{Real, ramp, xy};
use crate::game::Size;
use crate::view::confetti::{color_of, place_of};
use crate::view::palette::Palette;
use crate::view::scene::{Content, Dust, Item, ItemKind, Label, Scene};

/// A portal turns by one step so many times in a move.
const SPINS_PER_MOVE: f32 = 3.0;
/// The points of a meal rise in so many steps.
const RISING_STEPS: f32 = 24.0;
const DUST_STEPS: f32 = 8.0;
/// Each piece of confetti changes a few strips in every frame, so there are fewer than in text.
const CONFETTI_PIECES: usize = 56;

pub fn specks(scene: &Scene, palette: &Palette, sprites: &mut Vec<Sprite>) {
    if palette.ground.speck.is_none() {
        return;
    }
    for cell in scene.size().points() {
        if palette.ground.speck_at(cell).is_some() && scene.contents[cell] != Content::Wall {
            sprites.push(Sprite::on(cell, Art::Speck));
        }
    }
}

pub fn guides(scene: &Scene, sprites: &mut Vec<Sprite>) {
    let cells = scene.guide_cells().filter(|cell| !scene.guides.contains(cell));
    sprites.extend(cells.map(|cell| Sprite::on(cell, Art::Guide)));
}

/// Every item that a snake can lie on or hit.
pub fn fixed_items(scene: &Scene, time: f32, sprites: &mut Vec<Sprite>) {
    // Portals keep time with the moves, so they stand still when the game does.
    let moves = scene.snakes.first().map_or(0, |snake| snake.head_move);
    // After 60 moves a portal has turned a whole number of times, and the count still fits a byte.
    let spin = ((moves % 60) as f32 + time) * SPINS_PER_MOVE;
    for &Item { at, kind } in &scene.items {
        let art = match kind {
            ItemKind::Apple | ItemKind::Bonus { .. } | ItemKind::Crate { .. } => continue,
            ItemKind::Spikes { pointing } => Art::Spikes { pointing },
            ItemKind::Warning => Art::Warning,
            ItemKind::Brick => Art::Brick,
            ItemKind::ShutDoor { apples } => Art::ShutDoor { apples },
            ItemKind::OpenDoor => Art::OpenDoor,
            ItemKind::Portal { pair } => Art::Portal { pair, spin: spin as u8 % PORTAL_SPINS },
        };
        sprites.push(Sprite::on(at, art));
    }
}

pub fn crates(scene: &Scene, sprites: &mut Vec<Sprite>) {
    for &Item { at, kind } in &scene.items {
        if let ItemKind::Crate { shift: (x, y) } = kind {
            sprites.push(Sprite { shift: xy(x, y), ..Sprite::on(at, Art::Crate) });
        }
    }
}

pub fn dust(scene: &Scene, sprites: &mut Vec<Sprite>) {
    for &Dust { at, progress } in &scene.dust {
        let progress = Real((progress * DUST_STEPS).floor() / DUST_STEPS);
        sprites.push(Sprite::on(at, Art::Dust { progress }));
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
                if let Some(cell) = scene.floor_beside(path.head().at, path.facing) {
                    let color = palette.snakes[snake].head;
                    sprites.push(Sprite::on(cell, Art::Arrow { way: path.facing, color }));
                }
            }
            Label::Points { at, points, progress } => {
                let progress = Real((progress * RISING_STEPS).floor() / RISING_STEPS);
                let points = Points::new(points, progress, at, scene.size());
                sprites.push(Sprite::on(at, Art::Points(points)));
            }
            Label::Name { .. } | Label::Exit { .. } | Label::Level(_) | Label::NoFlip(_) => {}
        }
    }
}
