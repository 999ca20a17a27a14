//! The colours that show how a game is going.

use crate::view::palette::{Color, Palette};
use crate::view::scene::{Face, Flash, Scene, Swallowed};

/// Segments from one of a body's colours to the next.
const SEGMENTS_PER_COLOR: u64 = 8;

/// How one snake looks in this frame.
pub struct Appearance<'a> {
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
        let figure = &scene.snakes[snake];
        let ending_color = match figure.face {
            Face::Awake | Face::Hungry => None,
            // Two snakes keep their colours, which say who won.
            Face::Happy => (scene.snakes.len() == 1).then_some(palette.gold),
            Face::Asleep | Face::Dead => Some(palette.dead),
        };
        let reached = (figure.path.segments.len() as f32 * scene.ending) as usize;
        Self {
            head: if figure.path.has_flipped { palette.flash } else { palette.snakes[snake].head },
            palette,
            snake,
            head_move: figure.head_move,
            ending: ending_color.map(|color| (color, reached)),
        }
    }

    /// Where both snakes have one colour, the second needs another skin to be told apart.
    pub fn needs_other_skin(&self) -> bool {
        self.snake == 1 && self.palette.is_monochrome()
    }

    /// A swallowed meal, as it shows through the skin.
    pub fn meal(&self, meal: Swallowed) -> Color {
        if self.palette.is_monochrome() {
            self.palette.eye
        } else if meal.is_bonus {
            self.palette.gold
        } else {
            self.palette.food
        }
    }

    /// A segment keeps the colour that it was laid with, so a move redraws only the two ends.
    pub fn body(&self, behind_head: usize) -> Color {
        let colors = self.palette.snakes[self.snake].body;
        let last = (colors.len() as u64 - 1) * SEGMENTS_PER_COLOR;
        let laid = (self.head_move as i64 - behind_head as i64).rem_euclid(2 * last as i64) as u64;
        // The colours run up to the last one, and back again.
        let step = last - laid.abs_diff(last);
        let color = match self.ending {
            Some((color, reached)) if behind_head <= reached => color,
            _ => Color::blend(&colors, step as u32, last as u32),
        };
        if laid.is_multiple_of(2) { color } else { color.darker(self.palette.stripe) }
    }
}

pub fn border_flash(scene: &Scene, palette: &Palette) -> Option<Color> {
    Some(match scene.border_flash? {
        Flash::Triumph => palette.gold,
        Flash::Defeat => palette.danger.darker(35),
    })
}
