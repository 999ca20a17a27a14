//! The small pictures, drawn for each zoom. A sheet holds several side by side, and the middle of
//! each lies on the middle of its cell.
//!
//! | Mark | Is |
//! |---|---|
//! | `#` | The thing's own colour |
//! | `o` | What is inside: a portal's hole, or the meal in a snake |
//! | `w`, `l`, `s` | White, a leaf, a stem |
//! | `E` | A pupil, or a swallowed meal. It may be drawn as a glyph |
//! | `g` | The white of an open eye |
//! | `M` | The mouth, which opens before a meal |
//! | `r`, `Y` | The tongue, as a pixel and as a glyph |
//! | `˙`, `/` | A glint and a leaf, as glyphs |
//! | Any other | That glyph, in the thing's colour |

use crate::view::layout::{COLUMN, Zoom};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StampKind {
    /// Faces right.
    HeadAcross,
    /// Faces up.
    HeadUpright,
    Apple,
    Coin,
    Portal,
    Swallowed,
}

#[derive(Clone, Copy)]
pub struct StampArt {
    /// The side of a pixel, in dots.
    pub pixel: i32,
    /// An open eye, where pixels are too coarse for one.
    pub eye: Option<char>,
    heads: &'static [&'static str],
    things: &'static [&'static str],
}

impl StampArt {
    pub fn of(zoom: Zoom, has_blocks: bool, is_monochrome: bool) -> Self {
        match zoom.side / COLUMN {
            _ if !has_blocks => Self { pixel: (zoom.side - zoom.margin) / 2, ..SPACES },
            ..=2 if is_monochrome => TWO_COLUMNS_IN_ONE_COLOR,
            ..=2 => TWO_COLUMNS,
            3 => THREE_COLUMNS,
            4 => FOUR_COLUMNS,
            5.. => Self { pixel: 2 * FOUR_COLUMNS.pixel, ..FOUR_COLUMNS },
        }
    }

    pub fn rows(self, kind: StampKind) -> impl ExactSizeIterator<Item = &'static str> {
        let (sheet, place) = match kind {
            StampKind::HeadAcross => (self.heads, 0),
            StampKind::HeadUpright => (self.heads, 1),
            StampKind::Apple => (self.things, 0),
            StampKind::Coin => (self.things, 1),
            StampKind::Portal => (self.things, 2),
            StampKind::Swallowed => (self.things, 3),
        };
        sheet.iter().map(move |row| row.split('|').nth(place).unwrap_or_default())
    }
}

#[rustfmt::skip]
const TWO_COLUMNS: StampArt = StampArt {
    pixel: 4,
    eye: Some('•'),
    heads: &[
        "        |Y   ",
        "        |    ",
        "        |    ",
        "####    |### ",
        "#E#EM#Y |### ",
        "######  |E#E#",
        "######  |####",
        "        |    ",
        "        |    ",
        "        |    ",
    ],
    things: &[
        "  s   |      |      |    ",
        "  sll | ▁ ▁  | #### |    ",
        " #### | #### |#oooo#|E   ",
        "▕˙###▏|▕####▏|#oooo#|oo  ",
        " #### | #### |#oooo#|oo  ",
        " #### | #### |#oooo#|oo  ",
        "      |      | #### |    ",
        "      |      |      |    ",
    ],
};

/// In one colour a square apple would pass for a head, so the fruit is wider and rounder.
#[rustfmt::skip]
const TWO_COLUMNS_IN_ONE_COLOR: StampArt = StampArt {
    things: &[
        "  s   |      |      |    ",
        "  sll | ▁ ▁  | #### |    ",
        "######| #### |#oooo#|E   ",
        "#˙####|▕####▏|#oooo#|oo  ",
        "######| #### |#oooo#|oo  ",
        "######| #### |#oooo#|oo  ",
        " #### |      | #### |    ",
        "      |      |      |    ",
    ],
    ..TWO_COLUMNS
};

#[rustfmt::skip]
const THREE_COLUMNS: StampArt = StampArt {
    pixel: 4,
    eye: Some('•'),
    heads: &[
        "              |        ",
        "              |   Y    ",
        "              |        ",
        "              |        ",
        "              |  ####  ",
        "   ######     |  ####  ",
        " ###E#EM###Y  | ###### ",
        " ##########   | ###### ",
        " ##########   |###E#E##",
        " ##########   |########",
        "              |########",
        "              |########",
        "              |        ",
        "              |        ",
        "              |        ",
        "              |        ",
    ],
    things: &[
        "        |        |        |        ",
        "        |        |        |        ",
        "    ll  |        |        |  ####  ",
        "  ##ll  |  ####  |  ####  |  ####  ",
        " #˙#### | ###### | #oooo# |  ##oo##",
        " ###### | ###### | #oooo# |  ##oo##",
        " ###### | ###### | #oooo# |  ######",
        " ###### | ###### | #oooo# |  ######",
        "  ####  |  ####  |  ####  |        ",
        "        |        |        |        ",
        "        |        |        |        ",
        "        |        |        |        ",
    ],
};

#[rustfmt::skip]
const FOUR_COLUMNS: StampArt = StampArt {
    pixel: 8,
    eye: None,
    heads: &[
        "           | r r ",
        "           |  r  ",
        "  ####     | #M# ",
        " #g#g##  r |#####",
        " #E#E##Mr  |#E#E#",
        " ####### r |#g#g#",
        "           | ### ",
        "           |     ",
        "           |     ",
    ],
    things: &[
        "  sll| ### | ### | ### ",
        " ### |#####|#ooo#|#####",
        "#w###|#####|#ooo#|##o##",
        "#####|#####|#ooo#|#####",
        " ### | ### | ### | ### ",
    ],
};

/// For coloured spaces, at any size. A cell is two pixels wide.
#[rustfmt::skip]
const SPACES: StampArt = StampArt {
    pixel: 8,
    eye: Some('o'),
    heads: &[
        "    |Y ",
        " EEY|EE",
        " ## |##",
        "    |  ",
    ],
    things: &[
        " /|  |  |  ",
        "##|##|oo|##",
        "##|##|oo|E#",
        "  |  |  |  ",
    ],
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rows_of_each_picture_are_equally_long() {
        for art in [TWO_COLUMNS, TWO_COLUMNS_IN_ONE_COLOR, THREE_COLUMNS, FOUR_COLUMNS, SPACES] {
            for sheet in [art.heads, art.things] {
                let widths = |row: &str| row.split('|').map(|part| part.chars().count()).collect();
                let first: Vec<usize> = widths(sheet[0]);
                assert!(sheet.iter().all(|row| widths(row) == first), "{sheet:#?}");
            }
        }
    }
}
