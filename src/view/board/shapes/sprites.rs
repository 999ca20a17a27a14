//! Pictures for the larger zooms. Each covers a cell's block and the margin around it.
//!
//! `#` is the picture's own colour, `w` is white, `p` a pupil and `l` a leaf.

use crate::game::Direction::{self, Down, Left, Right, Up};
use crate::view::layout::{Area, Zoom};

pub type Sprite = &'static [&'static str];

pub struct Sprites {
    /// Faces right.
    pub head: Sprite,
    pub apple: Sprite,
    pub ball: Sprite,
}

#[rustfmt::skip]
static BY_SIZE: [Sprites; 3] = [
    Sprites {
        head:  &[".ww#.", "#wp##", "#####", "#wp##", ".ww#."],
        apple: &["..ll.", ".###.", "#w###", "#####", ".###."],
        ball:  &[".###.", "#####", "#####", "#####", ".###."],
    },
    Sprites {
        head:  &[".#ww..", "##wp#.", "######", "######", "##wp#.", ".#ww.."],
        apple: &["...ll.", ".####.", "#w####", "######", "######", ".####."],
        ball:  &[".####.", "######", "######", "######", "######", ".####."],
    },
    Sprites {
        head:  &[".##ww..", "###wp#.", "#######", "#######", "#######", "###wp#.", ".##ww.."],
        apple: &["...lll.", ".##l##.", "#w#####", "#######", "#######", ".#####.", "..###.."],
        ball:  &["..###..", ".#####.", "#######", "#######", "#######", ".#####.", "..###.."],
    },
];

impl Sprites {
    /// `None` where the zoom is too small for one, or there are no blocks to draw it with.
    pub fn of(zoom: Zoom, has_blocks: bool) -> Option<&'static Self> {
        let size = zoom.side.checked_div(zoom.margin)? as usize + 1;
        BY_SIZE.iter().find(|sprites| has_blocks && sprites.ball.len() == size)
    }
}

/// The place and the mark of each of a sprite's pixels, when it fills `area` and faces this way.
pub fn pixels(sprite: Sprite, area: Area, facing: Direction) -> impl Iterator<Item = (Area, char)> {
    let last = sprite.len() as i32 - 1;
    let side = area.width() / (last + 1);
    let marks = (0..).zip(sprite).flat_map(|(across, row)| {
        (0..).zip(row.chars()).map(move |(ahead, mark)| (ahead, across, mark))
    });
    marks.filter(|&(.., mark)| mark != '.').map(move |(ahead, across, mark)| {
        let (x, y) = match facing {
            Right => (ahead, across),
            Left => (last - ahead, across),
            Down => (across, ahead),
            Up => (across, last - ahead),
        };
        (Area::new(area.left + x * side, area.top + y * side, side, side), mark)
    })
}
