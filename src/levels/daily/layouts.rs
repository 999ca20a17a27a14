//! The mazes of the daily game. Changing, adding or moving one would change past days.

use std::ops::RangeInclusive;

use crate::game::{Board, Direction, Edges, Point, Size, Start};

pub struct DailyMaze {
    pub name: &'static str,
    size: Size,
    edges: Edges,
    /// The snake starts near the left end of this row.
    start_row: u16,
    /// Blocks of wall in the top left quarter, as columns and rows. The other quarters mirror it.
    blocks: &'static [[RangeInclusive<u16>; 2]],
}

impl DailyMaze {
    pub fn board(&self) -> Board {
        Board::new(self.size, self.edges, |cell| {
            let opposite = self.size.mirror(cell);
            let x = cell.x.min(opposite.x);
            let y = cell.y.min(opposite.y);
            self.blocks.iter().any(|[columns, rows]| columns.contains(&x) && rows.contains(&y))
        })
    }

    pub fn start(&self) -> Start {
        let cells = (2..5).map(|x| Point::new(x, self.start_row)).collect();
        Start { cells, heading: Direction::Right, growth: 0 }
    }
}

pub const LAYOUTS: [DailyMaze; 11] = [
    DailyMaze {
        name: "meadow",
        size: Size::new(30, 18),
        edges: Edges::Walls,
        start_row: 9,
        blocks: &[[0..=2, 0..=0], [0..=1, 1..=1], [0..=0, 2..=2]],
    },
    DailyMaze {
        name: "crossroads",
        size: Size::new(34, 20),
        edges: Edges::Wrap,
        start_row: 9,
        blocks: &[[5..=12, 6..=6], [12..=12, 3..=6]],
    },
    DailyMaze {
        name: "orchard",
        size: Size::new(34, 18),
        edges: Edges::Walls,
        start_row: 8,
        blocks: &[[4..=5, 4..=5], [12..=13, 4..=5]],
    },
    DailyMaze {
        name: "lanes",
        size: Size::new(38, 17),
        edges: Edges::Wrap,
        start_row: 8,
        blocks: &[[3..=14, 5..=5], [9..=18, 0..=0]],
    },
    DailyMaze {
        name: "island",
        size: Size::new(32, 20),
        edges: Edges::Walls,
        start_row: 3,
        blocks: &[[11..=15, 9..=9], [12..=15, 8..=8], [14..=15, 7..=7]],
    },
    DailyMaze {
        name: "gates",
        size: Size::new(30, 20),
        edges: Edges::Wrap,
        start_row: 9,
        blocks: &[[0..=9, 0..=0], [0..=0, 0..=5]],
    },
    DailyMaze {
        name: "courtyard",
        size: Size::new(34, 20),
        edges: Edges::Walls,
        start_row: 9,
        blocks: &[[7..=13, 4..=4], [7..=7, 4..=6]],
    },
    DailyMaze {
        name: "stars",
        size: Size::new(36, 20),
        edges: Edges::Wrap,
        start_row: 4,
        blocks: &[
            [7..=9, 1..=1],
            [8..=8, 0..=2],
            [16..=17, 9..=9],
            [17..=17, 8..=9],
            [0..=0, 9..=9],
        ],
    },
    DailyMaze {
        name: "hourglass",
        size: Size::new(36, 18),
        edges: Edges::Walls,
        start_row: 8,
        blocks: &[
            [12..=17, 0..=0],
            [13..=17, 1..=1],
            [14..=17, 2..=2],
            [15..=17, 3..=3],
            [16..=17, 4..=4],
        ],
    },
    DailyMaze {
        name: "steps",
        size: Size::new(34, 20),
        edges: Edges::Wrap,
        start_row: 9,
        blocks: &[[3..=6, 2..=2], [6..=9, 3..=3], [9..=12, 4..=4], [12..=13, 5..=5]],
    },
    DailyMaze {
        name: "harbour",
        size: Size::new(36, 18),
        edges: Edges::Walls,
        start_row: 8,
        blocks: &[[8..=8, 0..=3], [17..=17, 3..=5]],
    },
];
