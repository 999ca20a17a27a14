//! What each colour of a palette is for.

use super::color::Color;
use crate::game::Point;

pub const WORLD_COUNT: usize = 5;
/// One cell in so many has a speck.
const CELLS_PER_SPECK: u32 = 19;

/// The colours of one snake.
#[derive(Clone, Copy, Debug, Hash)]
pub struct SnakeColors {
    pub head: Color,
    /// The body runs through these and back again.
    pub body: [Color; 4],
}

/// The colours of the floor and the walls, which change with the campaign's world.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Ground {
    /// The two squares of a chessboard.
    pub floor: [Color; 2],
    /// A character that is scattered thinly over the floor.
    pub speck: Option<(char, Color)>,
    pub wall: Color,
    /// The edge of a wall that faces the light.
    pub wall_top: Color,
}

impl Ground {
    pub fn speck_at(&self, cell: Point) -> Option<(char, Color)> {
        let speck = self.speck?;
        scatter((cell.x.into(), cell.y.into())).is_multiple_of(CELLS_PER_SPECK).then_some(speck)
    }
}

/// A number for each cell, without a pattern that the eye would follow.
pub fn scatter((x, y): (i32, i32)) -> u32 {
    let mixed = ((x as u32) << 16 ^ y as u32).wrapping_mul(0x9e37_79b9);
    (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16
}

/// The colours of a board that is seen from the side.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Outdoors {
    /// Each of these two is a chessboard, so that cells can be counted.
    pub sky: [Color; 2],
    pub earth: [Color; 2],
    /// What covers the earth wherever it lies open.
    pub turf: Color,
    /// What the sky fades to further down, where there are colours enough for that.
    pub horizon: Option<Color>,
    /// A far range, and a near one.
    pub hills: Option<(Skyline, [Color; 2])>,
    pub cloud: Option<Color>,
    pub stars: Option<Color>,
}

#[derive(Clone, Copy, Debug, Hash)]
pub enum Skyline {
    Rolling,
    Jagged,
}

/// The colours of text on one kind of background.
#[derive(Clone, Copy, Debug, Hash)]
pub struct TextColors {
    pub background: Color,
    pub plain: Color,
    pub dim: Color,
    pub accent: Color,
    pub good: Color,
    pub bad: Color,
    /// Bronze, silver and gold.
    pub medals: [Color; 3],
    pub snakes: [Color; 2],
    pub worlds: [Color; WORLD_COUNT],
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Palette {
    pub ground: Ground,
    /// What a puzzle mixes into the second square of the floor, and how many per cent of it.
    pub puzzle_tint: (Color, u32),
    pub outdoors: Outdoors,
    /// Dots for a floor whose two squares look alike. `None` where no colour is faint enough.
    pub floor_dots: Option<Color>,
    pub guide: Color,
    /// A side of the border that wraps.
    pub open_edge: Color,
    pub brick: Color,
    pub spikes: Color,
    pub wood: Color,
    pub snakes: [SnakeColors; 2],
    /// How much darker every other segment is, in per cent.
    pub stripe: u32,
    /// How much darker a shadow makes the floor, in per cent.
    pub shadow: u32,
    pub eye: Color,
    pub dead: Color,
    pub ghost: Color,
    /// Whether `ghost` is faint enough to fill a shape with. Otherwise the ghost is stippled.
    pub has_faint_ghost: bool,
    pub food: Color,
    pub stem: Color,
    pub leaf: Color,
    pub gold: Color,
    pub danger: Color,
    pub flash: Color,
    /// One for each pair.
    pub portals: [Color; 4],
    pub panel: TextColors,
    pub terminal: TextColors,
}

impl Palette {
    /// A puzzle is planned by counting cells, so its floor has plain squares and nothing else.
    pub fn for_puzzle(self) -> Self {
        let [first, _] = self.ground.floor;
        let (tint, percent) = self.puzzle_tint;
        let floor = [first, first.mixed(tint, percent)];
        Self { ground: Ground { floor, speck: None, ..self.ground }, ..self }
    }

    /// From the side, the walls are earth and the floor is the sky, on which no shadow falls.
    pub fn for_side_view(self) -> Self {
        let Outdoors { sky, earth, turf, .. } = self.outdoors;
        let ground = Ground { floor: sky, speck: None, wall: earth[0], wall_top: turf };
        Self { ground, shadow: 0, ..self }
    }

    /// The inside of the shut door, in drawn art.
    pub fn behind_gate(&self) -> Color {
        if self.is_monochrome() { self.gate() } else { self.danger.darker(50).darker(24) }
    }

    /// The shut door, which is brighter than any wall.
    pub fn gate(&self) -> Color {
        self.dead.mixed(self.flash, 50)
    }

    /// Whether the snakes and the food share one colour, so that only shape tells them apart.
    pub fn is_monochrome(&self) -> bool {
        self.food == self.snakes[0].head
    }
}
