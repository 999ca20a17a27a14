use std::sync::Arc;

use super::board::Board;
use super::geometry::Point;
use super::rules::Rules;
use super::start::Start;

/// Everything that decides a game apart from the turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub board: Arc<Board>,
    pub rules: Rules,
    /// One or two.
    pub starts: Vec<Start>,
    pub seed: u64,
}

impl Setup {
    /// The snakes as they start, from left to right.
    pub fn sides(&self) -> [usize; 2] {
        match &self.starts[..] {
            [first, second] if second.head().x < first.head().x => [1, 0],
            _ => [0, 1],
        }
    }

    pub(super) fn heads(&self) -> Vec<Point> {
        self.starts.iter().map(Start::head).collect()
    }

    /// Whether turning the board by half a circle swaps the snakes and changes nothing else.
    pub fn is_symmetric(&self) -> bool {
        let mirror = |cell| self.board.size().mirror(cell);
        let opposite = |a: &Start, b: &Start| {
            mirror(a.head()) == b.head() && a.heading.opposite() == b.heading
        };
        let has_mirror_image = |&[first, second]: &[Point; 2]| {
            self.board.partner(mirror(first)) == Some(mirror(second))
        };
        matches!(&self.starts[..], [first, second] if opposite(first, second))
            && self.board.walls().all(|wall| self.board.is_wall(mirror(wall)))
            && self.board.portals().iter().all(has_mirror_image)
    }
}
