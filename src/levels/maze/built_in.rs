//! The mazes inside the binary, from the easiest to the hardest.

use super::Maze;
use crate::game::{Point, Size};

const BLOCKS: Size = Size::new(16, 10);

/// The name, description and drawing of each maze.
///
/// A character is a block of 2x2 cells. Only the upper half is drawn: the lower is the same
/// turned by half a circle, which makes every maze fair to two snakes.
#[rustfmt::skip]
const DESIGNS: [(&str, &str, [&str; BLOCKS.height as usize / 2]); 9] = [
    ("pillars", "Open ground, and six things to mind", [
        "................",
        "................",
        "...#...##...#...",
        "................",
        "@...............",
    ]),
    ("cross", "Four fields round a crossing", [
        "................",
        "@...............",
        ".......##.......",
        ".......##.......",
        "...##########...",
    ]),
    ("arena", "A ring road and a pit with four gates", [
        "@...............",
        "................",
        "..####....####..",
        "..#..........#..",
        "................",
    ]),
    ("pinwheel", "Four vanes that turn you about", [
        "..........#.....",
        "@.........#.....",
        "..........#.....",
        "######....#.....",
        "................",
    ]),
    ("rooms", "Six rooms, and doors that a long snake shuts", [
        "....#......#....",
        "@...............",
        "....#......#....",
        "....#......#....",
        "#.#####..#####.#",
    ]),
    ("slalom", "Up, down, and the long way back", [
        "@...............",
        "..#..#....#..#..",
        "..#..####.#..#..",
        "..#.......#..#..",
        "..#..#....#..###",
    ]),
    ("lattice", "A crossing at every other step", [
        "@...............",
        ".#.#.#.##.#.#.#.",
        "................",
        ".#.#.#.##.#.#.#.",
        "................",
    ]),
    ("spiral", "Two ways in, both of them long", [
        "@...............",
        "###############.",
        "..............#.",
        ".#.##########.#.",
        ".#.#..........#.",
    ]),
    ("catacomb", "Dead ends, and just room to turn in them", [
        "@......#.....#..",
        ".#####.#.###.#.#",
        ".#...#...#.#...#",
        ".#.#.#####.###.#",
        "...#.........#..",
    ]),
];

impl Maze {
    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        DESIGNS.iter().map(|&(name, ..)| name)
    }

    pub fn built_in(name: &str) -> Option<Self> {
        let (name, about, rows) =
            DESIGNS.iter().find(|(known, ..)| known.eq_ignore_ascii_case(name))?;
        let drawn =
            |block: Point| Some(rows.get(usize::from(block.y))?.as_bytes()[usize::from(block.x)]);
        let is_wall = |block| drawn(block).or_else(|| drawn(BLOCKS.mirror(block))) == Some(b'#');
        let start = BLOCKS.points().find(|&block| drawn(block) == Some(b'@'))?;
        let size = Size::new(BLOCKS.width * 2, BLOCKS.height * 2);
        Some(Self {
            about: vec![(*about).to_owned()],
            ..Self::from_blocks(name, size, start, is_wall)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Start;

    #[test]
    fn every_maze_is_one_room_and_fair_to_two() {
        for name in Maze::built_in_names() {
            let Maze { board, head, .. } = Maze::built_in(name).unwrap();
            assert_eq!(board.reachable(&[head]).len() + board.walls().count(), 32 * 20, "{name}");
            let rival = Start::coiled(&board, head, 3).rival(&board).unwrap();
            assert_eq!(rival.head(), board.size().mirror(head), "{name}");
        }
    }
}
