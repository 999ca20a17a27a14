//! The landscape of each world.

use super::color::{Color, rgb};
use super::roles::Skyline::{self, Jagged, Rolling};
use super::roles::{Outdoors, WORLD_COUNT};

impl Outdoors {
    pub(super) const fn plain(sky: Color, earth: Color, turf: Color) -> Self {
        Self {
            sky: [sky; 2],
            earth: [earth; 2],
            turf,
            horizon: None,
            hills: None,
            cloud: None,
            stars: None,
        }
    }

    const fn with_distance(self, horizon: u32, skyline: Skyline, hills: [u32; 2]) -> Self {
        let hills = Some((skyline, [rgb(hills[0]), rgb(hills[1])]));
        Self { horizon: Some(rgb(horizon)), hills, ..self }
    }

    const fn with_clouds(self, color: u32) -> Self {
        Self { cloud: Some(rgb(color)), ..self }
    }

    const fn with_stars(self, color: u32) -> Self {
        Self { stars: Some(rgb(color)), ..self }
    }
}

const fn flat(sky: [u32; 2], earth: [u32; 2], turf: u32) -> Outdoors {
    Outdoors {
        sky: [rgb(sky[0]), rgb(sky[1])],
        earth: [rgb(earth[0]), rgb(earth[1])],
        ..Outdoors::plain(rgb(sky[0]), rgb(earth[0]), rgb(turf))
    }
}

/// Noon in the Meadow, dusk in the Rift, morning in the Quarry, a winter's night at Mirror Lake,
/// and sunset over Clockwork. No sky is so pale, green or red that a snake or an apple is lost.
pub(super) const WORLDS: [Outdoors; WORLD_COUNT] = [
    flat([0x2f7bd0, 0x3a86d8], [0x7d4e30, 0x74482c], 0x3aa040)
        .with_distance(0xa8e8ff, Rolling, [0x4c9cc4, 0x3c8ca4])
        .with_clouds(0xb4d8f8),
    flat([0x342470, 0x3c2c7a], [0x261a40, 0x20163a], 0x9a70f0)
        .with_distance(0xe070d0, Jagged, [0x6c3c9c, 0x56308c])
        .with_stars(0xd7afff),
    flat([0x206c90, 0x2c789a], [0x4c443c, 0x443c36], 0xd0b488)
        .with_distance(0xc8ecc0, Jagged, [0x4c8c9c, 0x407488])
        .with_clouds(0x9cc8d4),
    flat([0x0c1c44, 0x142650], [0x6888b0, 0x6080a8], 0xc0e8fc)
        .with_distance(0x3090c0, Jagged, [0x183c68, 0x122c54])
        .with_stars(0xd7ffff),
    flat([0x44286c, 0x503678], [0x38261c, 0x302018], 0xc49a44)
        .with_distance(0xffa860, Rolling, [0x844c74, 0x684068])
        .with_clouds(0xb0749c),
];

pub(super) const WORLDS_IN_256: [Outdoors; WORLD_COUNT] = [
    flat([0x005faf, 0x005fd7], [0x875f00; 2], 0x00af00).with_clouds(0x87afff),
    flat([0x5f5f87, 0x5f5faf], [0x262626, 0x303030], 0xaf87ff).with_stars(0xd7afff),
    flat([0x5f87af, 0x5f87d7], [0x4e4e4e, 0x585858], 0xd7af87).with_clouds(0xafafd7),
    flat([0x00005f, 0x000087], [0x5f5f87; 2], 0xafd7ff).with_stars(0xd7ffff),
    flat([0x262626, 0x303030], [0x875f00; 2], 0xd7af5f).with_clouds(0x585858),
];

/// For a blue snake, which would be lost in a blue sky.
pub(super) const NIGHT: Outdoors = flat([0x141a33, 0x1e2644], [0x5c5650, 0x524c47], 0x9aa694)
    .with_distance(0x484878, Rolling, [0x222848, 0x1a1e38])
    .with_stars(0xbcbcbc);
pub(super) const NIGHT_IN_256: Outdoors =
    flat([0x1c1c1c, 0x303030], [0x626262, 0x585858], 0x87af87).with_stars(0xbcbcbc);
