//! The colours of a board that is seen from the side.

use super::color::{Color, rgb};

#[derive(Clone, Copy, Debug, Hash)]
pub struct Outdoors {
    /// Each of these two is a chessboard, so that cells can be counted.
    pub sky: [Color; 2],
    pub earth: [Color; 2],
    /// What covers the earth wherever it lies open.
    pub turf: Color,
    /// What the sky fades to further down, where there are colours enough for that.
    pub horizon: Option<Color>,
    pub cloud: Option<Color>,
}

impl Outdoors {
    pub(super) const fn plain(sky: Color, earth: Color, turf: Color) -> Self {
        Self { sky: [sky; 2], earth: [earth; 2], turf, horizon: None, cloud: None }
    }

    /// The cell may lie in the border of a board with so many rows.
    pub fn sky_at(&self, (x, y): (i32, i32), rows: u16) -> Color {
        let square = self.sky[(x + y).rem_euclid(2) as usize];
        let depth = y.clamp(0, rows.into()) as u32;
        self.horizon.map_or(square, |horizon| square.mixed(horizon, 50 * depth / u32::from(rows)))
    }

    pub fn earth_at(&self, (x, y): (i32, i32)) -> Color {
        self.earth[(x + y).rem_euclid(2) as usize]
    }
}

const fn outdoors(sky: [u32; 2], earth: [u32; 2], turf: u32, cloud: u32) -> Outdoors {
    Outdoors {
        sky: [rgb(sky[0]), rgb(sky[1])],
        earth: [rgb(earth[0]), rgb(earth[1])],
        turf: rgb(turf),
        horizon: None,
        cloud: Some(rgb(cloud)),
    }
}

const fn fading_to(horizon: u32, outdoors: Outdoors) -> Outdoors {
    Outdoors { horizon: Some(rgb(horizon)), ..outdoors }
}

/// Noon in the Meadow, dusk in the Rift, dawn in the Quarry, a winter's night at Mirror Lake, and
/// sunset over Clockwork. No sky is so pale, green or red that the snake or an apple is lost in it.
pub(super) const WORLDS: [Outdoors; super::WORLD_COUNT] = [
    fading_to(0xb4ecff, outdoors([0x2f7bd0, 0x3b88da], [0x7d4e30, 0x72462a], 0x2f9440, 0xa8d2f6)),
    fading_to(0xc878d8, outdoors([0x2c2064, 0x362a70], [0x2a1c44, 0x24183c], 0x9a70f0, 0x5c48a0)),
    fading_to(0xffd0a0, outdoors([0x34588c, 0x3e6498], [0x5e544c, 0x554c44], 0xc8b48c, 0x8898b8)),
    fading_to(0x38a8c0, outdoors([0x0c1c40, 0x14284e], [0x3c5878, 0x35506e], 0xdceefa, 0x2c4878)),
    fading_to(0xffa850, outdoors([0x3c2c50, 0x48385c], [0x3a281c, 0x322218], 0xc49a44, 0x84587c)),
];

pub(super) const WORLDS_IN_256: [Outdoors; super::WORLD_COUNT] = [
    outdoors([0x0087d7, 0x0087ff], [0x875f00; 2], 0x008700, 0x87d7ff),
    outdoors([0x5f5f87, 0x5f5faf], [0x262626, 0x303030], 0xaf87ff, 0x8787d7),
    outdoors([0x5f87af, 0x5f87d7], [0x4e4e4e, 0x585858], 0xd7af87, 0xafafd7),
    outdoors([0x00005f, 0x000087], [0x5f5f87; 2], 0xd7ffff, 0x005faf),
    outdoors([0x262626, 0x303030], [0x875f00; 2], 0xd7af5f, 0x585858),
];

/// For a blue snake, which would be lost in a blue sky.
pub(super) const NIGHT: Outdoors =
    fading_to(0x585088, outdoors([0x141a33, 0x1e2644], [0x5c5650, 0x524c47], 0x9aa694, 0x323c62));
pub(super) const NIGHT_IN_256: Outdoors =
    outdoors([0x1c1c1c, 0x303030], [0x626262, 0x585858], 0x87af87, 0x444444);
