//! Pictures for each pitch. Each covers a cell and the gap around it, and heads face right.
//!
//! `#` is the sprite's own ink, `e` an eye, `l` a leaf, `*` a glint and `t` a tongue.

pub type Sprite = &'static [&'static str];

pub struct Sprites {
    pub head: Sprite,
    pub food: Sprite,
    pub bonus: Sprite,
    pub crash: Sprite,
}

#[rustfmt::skip]
pub static BY_PITCH: [Sprites; 4] = [
    Sprites { head: &["#"], food: &["#"], bonus: &["#"], crash: &["#"] },
    Sprites {
        head:  &["#..", "##.", "#.."],
        food:  &[".l.", "###", "###"],
        bonus: &["###", "#.#", "###"],
        crash: &["#.#", ".#.", "#.#"],
    },
    Sprites {
        head:  &["##..", "###.", "###.", "##.."],
        food:  &[".l..", "####", "####", ".##."],
        bonus: &[".##.", "#..#", "#..#", ".##."],
        crash: &["#..#", ".##.", ".##.", "#..#"],
    },
    Sprites {
        head:  &["###..", "##e#.", "####t", "##e#.", "###.."],
        food:  &["..ll.", ".###.", "#*###", "#####", ".###."],
        bonus: &["..#..", ".###.", "##.##", ".###.", "..#.."],
        crash: &["#...#", ".#.#.", "..#..", ".#.#.", "#...#"],
    },
];

#[rustfmt::skip]
pub const TITLE: Sprite = &[
    "#####..#####..#####..#...#..#####",
    "#......#...#..#...#..#..##..#....",
    "#......#...#..#...#..#.##...#....",
    "#####..#...#..#####..###....####.",
    "....#..#...#..#...#..#.##...#....",
    "....#..#...#..#...#..#..##..#....",
    "#####..#...#..#...#..#...#..#####",
];
