//! The game's name in large letters.

use super::canvas::Canvas;
use super::mood::blend;
use crate::game::{Point, Size};
use crate::view::frame::Frame;
use crate::view::layout::{Area, COLUMN, ROW};
use crate::view::look::{Look, Technique};

/// `#` is a letter, and `@` the head of the snake that forms the S.
type Picture = &'static [&'static str];

const BOLD: Picture = &[
    ".#####@@@..##.....##....#####....##....###..########",
    "######@@@..###....##...#######...##...###...########",
    "##.........####...##..###...###..##..###....##......",
    "##.........#####..##..##.....##..##.###.....##......",
    "########...##.###.##..##.....##..#####......######..",
    ".########..##..#####..#########..#####......######..",
    ".......##..##...####..#########..##.###.....##......",
    ".......##..##....###..##.....##..##..###....##......",
    ".########..##.....##..##.....##..##...###...########",
    "########...##.....##..##.....##..##....###..########",
];

const THIN: Picture = &[
    ".####.#...#..###..#..#.####",
    "#.....##..#.#...#.#.#..#...",
    ".###..#.#.#.#####.##...###.",
    "....#.#..##.#...#.#.#..#...",
    "####..#...#.#...#.#..#.####",
];

/// Clear columns on each side of the letters.
const PADDING: i32 = 1;

#[derive(Clone, Copy)]
pub struct Title {
    picture: Picture,
    /// The size of one of the picture's characters, in dots.
    pixel: (i32, i32),
}

impl Title {
    /// Largest first.
    pub fn choices(look: &Look) -> Vec<Self> {
        let title = |picture, columns: i32, half_rows: i32| Self {
            picture,
            pixel: (columns * COLUMN, half_rows * ROW / 2),
        };
        match look.technique {
            Technique::Blocks => vec![title(BOLD, 2, 2), title(BOLD, 1, 1), title(THIN, 1, 1)],
            Technique::Spaces => vec![title(BOLD, 2, 2), title(THIN, 2, 2), title(THIN, 1, 2)],
            Technique::Ascii => vec![title(THIN, 2, 2), title(THIN, 1, 2)],
        }
    }

    /// In characters, with half a row or more to spare above and below.
    pub fn size(self) -> Size {
        let width = self.picture[0].len() as i32 * self.pixel.0 / COLUMN + 2 * PADDING;
        let height = (self.picture.len() as i32 * self.pixel.1 + 2 * self.top()) / ROW;
        Size::new(width as u16, height as u16)
    }

    /// The dots above the letters.
    fn top(self) -> i32 {
        if self.picture.len() as i32 * self.pixel.1 % ROW == 0 { ROW } else { ROW * 3 / 4 }
    }

    pub fn draw(self, at: Point, look: &Look, frame: &mut Frame) {
        let palette = &look.palette;
        let colors = palette.snakes[0];
        let mut canvas = Canvas::new(self.size(), palette.ground.floor[0]);
        let (width, height) = self.pixel;
        let top = self.top() / height * height;
        let mut head: Option<Area> = None;
        for (y, row) in (0..).zip(self.picture) {
            for (x, mark) in (0..).zip(row.chars()).filter(|&(_, mark)| mark != '.') {
                let pixel =
                    Area::new(PADDING * COLUMN + x * width, top + y * height, width, height);
                let color = blend(&colors.body, x as u32, row.len() as u32);
                if mark == '@' {
                    head = Some(Area {
                        right: pixel.right,
                        bottom: pixel.bottom,
                        ..head.unwrap_or(pixel)
                    });
                } else if look.technique == Technique::Ascii {
                    canvas.texture(pixel, '#', color);
                } else {
                    canvas.fill(pixel, color);
                }
            }
        }
        if let Some(head) = head {
            canvas.fill(head, colors.head);
            let eye = if look.is_ascii() { 'o' } else { '•' };
            let (x, y) = head.centre();
            canvas.write((x + width / 2, y), &[eye; 2], palette.eye, colors.head);
            let tongue = (head.right + COLUMN / 2, y);
            canvas.write(tongue, &['<'], palette.danger, palette.ground.floor[0]);
        }
        canvas.print(at, look, frame);
    }
}
