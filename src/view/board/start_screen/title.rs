//! The game's name in large letters.

use crate::game::{Point, Size};
use crate::view::board::canvas::Canvas;
use crate::view::frame::Frame;
use crate::view::layout::{Area, COLUMN, ROW};
use crate::view::look::{Look, Technique};
use crate::view::palette::Color;

/// `#` is a letter, and `@` the head of the snake that forms the S.
type Lettering = &'static [&'static str];

const BOLD: Lettering = &[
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

const THIN: Lettering = &[
    ".####.#...#..###..#..#.####",
    "#.....##..#.#...#.#.#..#...",
    ".###..#.#.#.#####.##...###.",
    "....#.#..##.#...#.#.#..#...",
    "####..#...#.#...#.#..#.####",
];

const LETTERS: u32 = 5;
/// Clear columns on each side of the letters.
const PADDING: i32 = 2;

#[derive(Clone, Copy)]
pub struct Title {
    lettering: Lettering,
    /// The size of one of the lettering's characters, in dots.
    pixel: (i32, i32),
}

impl Title {
    /// Largest first.
    pub fn choices(look: &Look) -> Vec<Self> {
        let title = |lettering, columns: i32, half_rows: i32| Self {
            lettering,
            pixel: (columns * COLUMN, half_rows * ROW / 2),
        };
        match look.technique {
            Technique::Blocks => vec![title(BOLD, 2, 2), title(BOLD, 1, 1), title(THIN, 1, 1)],
            Technique::Spaces | Technique::Ascii => {
                vec![title(BOLD, 2, 2), title(THIN, 2, 2), title(THIN, 1, 2)]
            }
        }
    }

    /// In characters, with room to spare above and below.
    pub fn size(self) -> Size {
        let width = self.lettering[0].len() as i32 * self.pixel.0 / COLUMN + 2 * PADDING;
        let height = self.lettering.len() as i32 * self.pixel.1 / ROW + 2;
        Size::new(width as u16, height as u16)
    }

    pub fn draw(self, at: Point, background: Color, look: &Look, frame: &mut Frame) {
        let palette = &look.palette;
        let colors = palette.snakes[0];
        let mut canvas = Canvas::new(self.size(), background);
        let (width, height) = self.pixel;

        let mut head: Option<Area> = None;
        for (y, row) in (0..).zip(self.lettering) {
            for (x, mark) in (0..).zip(row.chars()).filter(|&(_, mark)| mark != '.') {
                let pixel =
                    Area::new(PADDING * COLUMN + x * width, ROW + y * height, width, height);
                let column = x as u32;
                let columns = row.len() as u32;
                let color = if look.has_smooth_gradients() {
                    Color::blend(&colors.body, column, columns)
                } else {
                    Color::blend(&colors.body, column * LETTERS / (columns + 1), LETTERS - 1)
                };
                if mark == '@' {
                    head = Some(Area {
                        right: pixel.right,
                        bottom: pixel.bottom,
                        ..head.unwrap_or(pixel)
                    });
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
            canvas.write(tongue, &['<'], palette.danger, background);
        }
        canvas.print(at, look, frame);
    }
}
