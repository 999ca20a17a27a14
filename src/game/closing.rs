//! The walls of a duel close in, one ring of cells at a time, so that every round ends.

use super::{GameState, OnCrash, Pace, Point, Position, Size, Tile};

/// For how many moves a ring shows before it turns solid.
const WARNING_MOVES: u64 = 24;
const LEAST_MOVES_PER_RING: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Closing {
    /// The move after which the outermost ring turns solid. At least 1.
    pub first: u32,
    /// The moves from one ring to the next. At least 1.
    pub every: u32,
}

impl Closing {
    /// Starts after about a minute, and takes about another to reach the middle.
    pub fn usual(pace: Pace, size: Size) -> Self {
        let every = (pace.first / u32::from(ring_count(size))).max(LEAST_MOVES_PER_RING);
        Self { first: pace.first, every }
    }
}

fn ring_count(size: Size) -> u16 {
    size.width.min(size.height).div_ceil(2)
}

/// The cells that have `depth` others between them and the nearest border, in row order.
fn ring(size: Size, depth: u16) -> impl Iterator<Item = Point> {
    let right = size.width - 1 - depth;
    let bottom = size.height - 1 - depth;
    (depth..=bottom).flat_map(move |y| {
        let stride = if y == depth || y == bottom { 1 } else { (right - depth).max(1) };
        (depth..=right).step_by(stride.into()).map(move |x| Point::new(x, y))
    })
}

impl Position {
    /// The moves until the walls next close in, if they will.
    pub fn closes_in(&self) -> Option<u64> {
        // A snake that restarts needs its starting cells, so the walls then stay where they are.
        let closing = self.rules.closing.filter(|_| self.rules.on_crash != OnCrash::Restart)?;
        let due =
            u64::from(closing.first) + u64::from(closing.every) * u64::from(self.rings_closed);
        (self.rings_closed < ring_count(self.board.size())).then(|| due.saturating_sub(self.moves))
    }

    /// The floor that turns solid when the walls next close in, however far off that is.
    pub fn next_ring(&self) -> impl Iterator<Item = Point> {
        let cells = self.closes_in().map(|_| ring(self.board.size(), self.rings_closed));
        cells.into_iter().flatten().filter(|&cell| {
            matches!(self.tile(cell), Tile::Empty | Tile::Food | Tile::Snake(_))
                && self.rules.goal.is_none_or(|goal| goal.door != cell)
        })
    }

    pub(super) fn closing_warnings(&self) -> impl Iterator<Item = Point> {
        let is_soon = self.closes_in().is_some_and(|moves| moves <= WARNING_MOVES);
        is_soon.then(|| self.next_ring()).into_iter().flatten()
    }
}

impl GameState {
    pub(super) fn close_walls(&mut self) {
        if self.position.closes_in() == Some(0) {
            for cell in self.position.next_ring().collect::<Vec<_>>() {
                self.build_wall(cell);
            }
            self.position.rings_closed += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{drawn, walk};
    use crate::game::{Mode, Obstacle, Rules};

    fn game(first: u32) -> GameState {
        let closing = Some(Closing { first, every: 30 });
        let picture = ["abc....", ".......", ".......", ".......", "......."];
        GameState::new(&drawn(Rules { closing, ..Mode::Calm.preset().rules }, &picture))
            .with_food(&[(6, 4)])
    }

    #[test]
    fn the_rings_cover_every_cell_once() {
        for size in Size::new(7, 7).points().map(|cell| Size::new(cell.x + 1, cell.y + 1)) {
            let mut cells: Vec<Point> =
                (0..ring_count(size)).flat_map(|depth| ring(size, depth)).collect();
            cells.sort_by_key(|&cell| size.index(cell));
            assert!(cells.into_iter().eq(size.points()), "{size}");
        }
    }

    #[test]
    fn a_ring_shows_before_it_closes() {
        let mut game = game(25);
        assert_eq!(
            (game.position().closes_in(), game.position().warnings().count()),
            (Some(25), 0)
        );
        walk(&mut game, "R");
        assert_eq!(
            (game.position().closes_in(), game.position().warnings().count()),
            (Some(24), 20)
        );
    }

    #[test]
    fn a_snake_in_a_closed_ring_may_leave_it_but_not_go_on() {
        let mut game = game(1);
        walk(&mut game, "R");
        assert_eq!((game.position().bricks().len(), game.position().closes_in()), (17, Some(30)));
        assert!(matches!(game.position().food[..], [Point { x: 1..=5, y: 1..=3 }]));
        assert_eq!(game.position().destination(0, [None; 2]).unwrap_err().obstacle, Obstacle::Wall);
        game = game.with_food(&[(1, 1)]);
        walk(&mut game, "DDD");
        assert_eq!((game.position().bricks().len(), game.position().floor_cells), (20, 15));
        assert_eq!(game.position().outcome, None);
    }
}
