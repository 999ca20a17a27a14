//! Parts of a character, and the block glyphs that show them.

use crate::view::layout::{Area, COLUMN, ROW};

/// Part of a character, as 8 lines of 8 bits. The lowest bit is the top left.
pub type Mask = u64;

pub const WHOLE: Mask = Mask::MAX;
/// The height of a mask's line, in dots.
const LINE: i32 = ROW / 8;

/// The mask of a rectangle, in eighths of the character's width and height.
const fn rectangle(left: i32, top: i32, right: i32, bottom: i32) -> Mask {
    if left >= right || top >= bottom {
        return 0;
    }
    let line: Mask = (1 << right) - (1 << left);
    let every_line = line * 0x0101_0101_0101_0101;
    let top_lines = every_line >> (8 * (8 - (bottom - top)));
    top_lines << (8 * top)
}

const fn lower(eighths: i32) -> Mask {
    rectangle(0, 8 - eighths, 8, 8)
}

const fn left(eighths: i32) -> Mask {
    rectangle(0, 0, eighths, 8)
}

const UPPER_LEFT: Mask = rectangle(0, 0, 4, 4);
const UPPER_RIGHT: Mask = rectangle(4, 0, 8, 4);
const LOWER_LEFT: Mask = rectangle(0, 4, 4, 8);
const LOWER_RIGHT: Mask = rectangle(4, 4, 8, 8);
/// Every other quarter, like a chessboard.
pub const CHEQUERED: Mask = UPPER_RIGHT | LOWER_LEFT;
/// The smallest part, in the middle.
pub const CENTRE: Mask = rectangle(4, 4, 5, 5);

/// In many fonts these are the only blocks that reach all their edges. So they alone are also
/// used with their colours swapped, which stands in for the upper blocks.
const LOWER_BLOCKS: [(char, Mask); 8] = [
    (' ', 0),
    ('▄', lower(4)),
    ('▂', lower(2)),
    ('▆', lower(6)),
    ('▁', lower(1)),
    ('▃', lower(3)),
    ('▅', lower(5)),
    ('▇', lower(7)),
];

/// Of two that fit equally well, the earlier is used.
const OTHER_BLOCKS: [(char, Mask); 19] = [
    ('▖', LOWER_LEFT),
    ('▗', LOWER_RIGHT),
    ('▘', UPPER_LEFT),
    ('▝', UPPER_RIGHT),
    ('▙', !UPPER_RIGHT),
    ('▟', !UPPER_LEFT),
    ('▛', !LOWER_RIGHT),
    ('▜', !LOWER_LEFT),
    ('▚', UPPER_LEFT | LOWER_RIGHT),
    ('▞', CHEQUERED),
    ('▌', left(4)),
    ('▐', !left(4)),
    ('▎', left(2)),
    ('▊', left(6)),
    ('▏', left(1)),
    ('▍', left(3)),
    ('▋', left(5)),
    ('▉', left(7)),
    ('▕', !left(7)),
];

/// Every block glyph and the part that it fills, a space first.
pub fn all_blocks() -> impl Iterator<Item = &'static (char, Mask)> {
    LOWER_BLOCKS.iter().chain(&OTHER_BLOCKS)
}

/// The block that fills what this one leaves free, if there is one.
pub fn opposite_block(glyph: char) -> Option<char> {
    let &(_, shape) = all_blocks().find(|(block, _)| *block == glyph)?;
    all_blocks().find(|(_, other)| *other == !shape).map(|&(opposite, _)| opposite)
}

/// The block that differs least from a mask, and whether its colours must be swapped.
pub fn nearest_block(mask: Mask) -> (char, bool) {
    let straight =
        OTHER_BLOCKS.iter().chain(&LOWER_BLOCKS).map(|&(glyph, shape)| (glyph, shape, false));
    let swapped = LOWER_BLOCKS.iter().map(|&(glyph, shape)| (glyph, !shape, true));
    let nearest = straight.chain(swapped).min_by_key(|(_, shape, _)| (shape ^ mask).count_ones());
    nearest.map_or((' ', false), |(glyph, _, is_swapped)| (glyph, is_swapped))
}

/// The part of a character that an area covers. The area is seen from the character's top left.
pub fn mask_of(area: Area) -> Mask {
    let Area { left, top, right, bottom } = area.within(Area::new(0, 0, COLUMN, ROW));
    rectangle(left, top / LINE, right, bottom / LINE)
}
