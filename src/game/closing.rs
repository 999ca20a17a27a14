//! The walls of a duel close in, one ring of cells at a time, so that every round ends.

use super::geometry::Point;
use super::position::{Position, Tile};
use super::report::{BoardChange, Report};
use super::rules::OnCrash;
use super::state::GameState;

/// For how many moves a ring shows before it turns solid.
const WARNING_MOVES: u64 = 24;

impl Position {
    /// The moves until the walls next close in, if they will.
    pub fn closes_in(&self) -> Option<u64> {
        // A snake that restarts needs its starting cells, so the walls then stay where they are.
        let closing = self.rules.closing.filter(|_| self.rules.on_crash != OnCrash::Restart)?;
        let due =
            u64::from(closing.first) + u64::from(closing.every) * u64::from(self.rings_closed);
        (self.rings_closed < self.board.size().ring_count()).then(|| due.saturating_sub(self.moves))
    }

    /// The moves until the walls reach a cell, if they will. It is 0 where they have.
    pub fn cell_closes_in(&self, cell: Point) -> Option<u64> {
        let opposite = self.board.size().mirror(cell);
        let ring = cell.x.min(cell.y).min(opposite.x).min(opposite.y);
        let Some(rings_before) = ring.checked_sub(self.rings_closed) else { return Some(0) };
        Some(self.closes_in()? + u64::from(self.rules.closing?.every) * u64::from(rings_before))
    }

    pub fn rings_closed(&self) -> u16 {
        self.rings_closed
    }

    /// The floor that turns solid when the walls next close in, however far off that is.
    fn next_ring(&self) -> impl Iterator<Item = Point> {
        let cells = self.closes_in().map(|_| self.board.size().ring(self.rings_closed));
        cells.into_iter().flatten().filter(|&cell| {
            matches!(self.tile(cell), Tile::Empty | Tile::Food | Tile::Snake(_))
                && !self.is_door(cell)
        })
    }

    /// The cells that will soon turn solid: pending bricks, and then the next ring. Until they do,
    /// a snake may cross them.
    pub fn warnings(&self) -> impl Iterator<Item = Point> {
        let is_soon = self.closes_in().is_some_and(|moves| moves <= WARNING_MOVES);
        let ring = is_soon.then(|| self.next_ring());
        self.pending_bricks().chain(ring.into_iter().flatten())
    }
}

impl GameState {
    pub(super) fn close_walls(&mut self, report: &mut Report) {
        if self.position.closes_in() == Some(0) {
            for cell in self.position.next_ring().collect::<Vec<_>>() {
                self.build_wall(cell);
            }
            self.position.rings_closed += 1;
            report.board.push(BoardChange::RingClosed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{drawn, walk};
    use crate::game::{Closing, Obstacle, Rules};
    use crate::levels::Mode;

    fn game(first: u32) -> GameState {
        let closing = Some(Closing { first, every: 30 });
        let picture = ["abc....", ".......", ".......", ".......", "......."];
        GameState::new(&drawn(Rules { closing, ..Mode::Calm.preset().rules }, &picture))
            .with_food(&[(6, 4)])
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
