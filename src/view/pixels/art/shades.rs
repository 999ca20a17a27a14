//! White, black and shadow, as each theme has them.

use crate::view::palette::Palette;
use crate::view::pixels::paint::Paint;

/// The colour of eyes and glints. A theme with one ink has nothing lighter than its floor.
pub fn white(palette: &Palette) -> Paint {
    if palette.is_monochrome() { palette.ground.floor[0].into() } else { Paint::WHITE }
}

/// The colour of pupils and holes.
pub fn black(palette: &Palette) -> Paint {
    if palette.is_monochrome() { palette.food.into() } else { [14, 12, 22].into() }
}

/// How dark a shadow makes the floor.
pub fn shadow(palette: &Palette) -> f32 {
    palette.shadow as f32 / 100.0
}
