//! The colours and the faces that show how a game is going.

use super::scene::Scene;
use crate::game::{Outcome, Tile};
use crate::view::palette::{Color, Palette};

/// Segments from one of a body's colours to the next.
const SEGMENTS_PER_COLOR: u64 = 8;
/// A snake opens its mouth this many cells before a meal.
const HUNGRY_WITHIN: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Awake,
    Hungry,
    Happy,
    /// Its time has run out.
    Asleep,
    Dead,
}

/// How one snake looks in this frame.
pub struct Appearance<'a> {
    pub face: Face,
    pub head: Color,
    palette: &'a Palette,
    snake: usize,
    /// The number of the move that placed the head.
    head_move: u64,
    /// The colour that an ending turns the snake, and how many segments it has reached.
    ending: Option<(Color, usize)>,
}

impl<'a> Appearance<'a> {
    pub fn of(scene: &Scene, snake: usize, palette: &'a Palette) -> Self {
        let position = scene.position;
        let face = face(scene, snake);
        let ending_color = match face {
            Face::Awake | Face::Hungry => None,
            // Two snakes keep their colours, which say who won.
            Face::Happy => (position.snakes.len() == 1).then_some(palette.gold),
            Face::Asleep | Face::Dead => Some(palette.dead),
        };
        let progress = scene.animations.ending_progress().unwrap_or(100) as usize;
        let reached = position.snakes[snake].length() * progress / 100;
        let is_new_head = position.has_just_flipped(snake) && position.outcome.is_none();
        Self {
            face,
            head: if is_new_head { palette.flash } else { palette.snakes[snake].head },
            palette,
            snake,
            // A crash counts as a move, but moves nothing.
            head_move: position.moves - u64::from(position.outcome == Some(Outcome::Crashed)),
            ending: ending_color.map(|color| (color, reached)),
        }
    }

    /// A segment keeps the colour that it was laid with, so a move redraws only the two ends.
    pub fn body(&self, behind_head: usize) -> Color {
        let colors = self.palette.snakes[self.snake].body;
        let last = (colors.len() as u64 - 1) * SEGMENTS_PER_COLOR;
        let laid = (self.head_move as i64 - behind_head as i64).rem_euclid(2 * last as i64) as u64;
        let color = match self.ending {
            Some((color, reached)) if behind_head <= reached => color,
            _ => Color::blend(&colors, (last - laid.abs_diff(last)) as u32, last as u32),
        };
        if laid.is_multiple_of(2) { color } else { color.darker(self.palette.stripe) }
    }
}

fn face(scene: &Scene, snake: usize) -> Face {
    let position = scene.position;
    let is_alone = position.snakes.len() == 1;
    let is_meal = |cell| {
        position.tile(cell) == Tile::Food || position.bonus.is_some_and(|bonus| bonus.at == cell)
    };
    match position.outcome {
        None if scene.way_ahead(snake).take(HUNGRY_WITHIN).any(is_meal) => Face::Hungry,
        None => Face::Awake,
        Some(_) if scene.crash(snake).is_some() => Face::Dead,
        Some(_) if position.winner() == Some(snake) => Face::Happy,
        Some(Outcome::Filled | Outcome::Cleared) if is_alone => Face::Happy,
        Some(Outcome::TimeUp) => Face::Asleep,
        Some(_) => Face::Awake,
    }
}

/// The colour in which the border flashes after a new level or an ending.
pub fn border_flash(scene: &Scene, palette: &Palette) -> Option<Color> {
    let animations = scene.animations;
    let is_early = |progress: Option<u32>| progress.is_some_and(|percent| percent < 60);
    match scene.position.outcome {
        None => is_early(animations.level_progress()).then_some(palette.gold),
        Some(_) if !is_early(animations.ending_progress()) => None,
        Some(Outcome::Crashed | Outcome::TimeUp) => Some(palette.danger.darker(35)),
        Some(Outcome::Filled | Outcome::Cleared) => Some(palette.gold),
    }
}
