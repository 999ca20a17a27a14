use std::sync::Arc;

use super::twist::portals;
use super::{Board, Point, PortalSpacing, Rules, Start};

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
    /// A new game on the same board and under the same rules.
    pub fn with_seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        // Most seeds place the same portals either way, and older releases can replay those games.
        self.rules.portal_spacing = PortalSpacing::Loose;
        if portals::would_place_a_close_pair(&self) {
            self.rules.portal_spacing = PortalSpacing::Strict;
        }
        self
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
