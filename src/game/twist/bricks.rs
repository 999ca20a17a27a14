//! Every other meal leaves a wall. It shows as a warning first, which a snake may still cross.

use super::Twist;
use super::site::{Site, is_just_ahead};
use crate::game::geometry::Point;
use crate::game::position::{PendingBrick, Position, Tile};
use crate::game::random::{Random, Stream};
use crate::game::report::{BoardChange, Report};
use crate::game::snake::Snake;
use crate::game::state::GameState;

const MEALS_PER_BRICK: u32 = 2;
const WARNING_MOVES: u64 = 10;
const MOST_PENDING: usize = 8;
const TRIES: usize = 64;

impl Position {
    /// Whether a wall here would cover nothing and surprise nobody.
    fn is_clear_for_brick(&self, cell: Point) -> bool {
        let is_about_to_enter =
            |snake: &Snake| is_just_ahead(&self.board, snake.head(), snake.heading(), cell);
        self.tile(cell) == Tile::Empty
            && self.bonus.is_none_or(|bonus| bonus.at != cell)
            && !self.snakes.iter().any(is_about_to_enter)
    }
}

impl GameState {
    pub(in crate::game) fn lay_bricks(&mut self, ate: [bool; 2], report: &mut Report) {
        if !self.position.rules.twists.contains(Twist::Bricks) {
            return;
        }
        self.harden_oldest_brick();
        // The closing walls may have covered other bricks in this move.
        let Position { board, pending_bricks, .. } = &mut self.position;
        let built = pending_bricks.extract_if(.., |brick| board.is_wall(brick.at));
        report.board.extend(built.map(|brick| BoardChange::BrickBuilt(brick.at)));
        for index in (0..2).filter(|&index| ate[index]) {
            if self.position.snakes[index].meals().is_multiple_of(MEALS_PER_BRICK) {
                self.announce_brick(report);
            }
        }
    }

    /// Bricks harden in order, because each was judged with the earlier ones in place.
    fn harden_oldest_brick(&mut self) {
        let Position { board, pending_bricks, .. } = &self.position;
        let oldest = pending_bricks.iter().find(|brick| !board.is_wall(brick.at));
        if let Some(&PendingBrick { at, due }) = oldest
            && due <= self.position.moves
            && self.position.is_clear_for_brick(at)
        {
            self.build_wall(at);
        }
    }

    fn announce_brick(&mut self, report: &mut Report) {
        // Each brick has a generator of its own, so that its tries do not shift the next brick.
        let mut random = Random::new(self.brick_seeds.bits(), Stream::Bricks);
        let position = &self.position;
        if position.pending_bricks.len() == MOST_PENDING {
            return;
        }
        let reserved: Vec<Point> = position.pending_bricks().collect();
        let door = position.door().map(|door| door.at);
        let site = Site { board: &position.board, door, reserved: &reserved };
        let coming_food = self.coming_food();
        let found = (0..TRIES).map(|_| random.pick(&self.first_floor)).find(|&cell| {
            position.is_clear_for_brick(cell)
                && !coming_food.contains(&cell)
                && site.can_spare(cell)
        });
        if let Some(at) = found {
            let due = position.moves + WARNING_MOVES;
            self.position.pending_bricks.push(PendingBrick { at, due });
            report.board.push(BoardChange::BrickAnnounced(at));
            // The tile stays as it is, but food may no longer appear on it.
            self.set_tile(at, Tile::Empty);
        }
    }

    /// Gives a new life the floor that the first one had.
    pub(in crate::game) fn clear_bricks(&mut self) {
        for brick in std::mem::take(&mut self.position.pending_bricks) {
            self.set_tile(brick.at, self.position.tile(brick.at));
        }
        for cell in std::mem::take(&mut self.position.bricks) {
            self.position.set_wall(cell, false);
            self.position.floor_cells += 1;
            self.set_tile(cell, Tile::Empty);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::testing::{any_setup, field, hungry_turns, seeded, twisted, walk};
    use crate::game::{Board, Edges};
    use crate::levels::{Mode, Preset};

    /// A snake that starts at 3,2 and has eaten on each of its moves to the right.
    fn fed(meals: u16) -> GameState {
        let mut preset: Preset = twisted(Mode::Endless, &[Twist::Bricks]);
        preset.edges = Edges::Walls;
        let mut game = GameState::new(&field(preset, 40, 40, 1));
        for x in 4..4 + meals {
            game = game.with_food(&[(x, 2)]);
            walk(&mut game, "R");
        }
        game.with_food(&[(39, 39)])
    }

    #[test]
    fn every_other_meal_leaves_a_warning_that_turns_solid() {
        assert_eq!(
            [1, 2, 3, 4].map(|meals| fed(meals).position().warnings().count()),
            [0, 1, 1, 2]
        );
        let mut game = fed(2);
        let warned: Vec<Point> = game.position().warnings().collect();
        walk(&mut game, "RRRRRRRRR");
        assert!(game.position().bricks().is_empty() && !game.position().board.is_wall(warned[0]));
        walk(&mut game, "R");
        assert_eq!(
            (game.position().bricks(), game.position().warnings().count()),
            (&warned[..], 0)
        );
        assert!(game.position().board.is_wall(warned[0]));
    }

    #[test]
    fn a_restart_clears_bricks_and_warnings() {
        let mut game = fed(4);
        walk(&mut game, "RRRRRRUU");
        assert_eq!((game.position().bricks().len(), game.position().warnings().count()), (1, 1));
        walk(&mut game, "U");
        assert_eq!(
            (game.position().board.walls().count(), game.position().warnings().count()),
            (0, 0)
        );
        assert_eq!(game.empty.len(), 40 * 40 - 3 - 1);
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn a_brick_never_surprises_or_spoils_the_floor(mut setup in any_setup()) {
            setup.rules.twists = setup.rules.twists.with(Twist::Bricks);
            setup.rules.closing = None;
            setup.rules.goal = None;
            let mut game = GameState::new(&setup);
            let mut random = Random::new(setup.seed, Stream::Bot);
            while game.position().outcome.is_none() && game.position().moves < 200 {
                let before = game.position().clone();
                game.step(hungry_turns(&before, &mut random));
                let now = game.position();
                let Some(&brick) = now.bricks().get(before.bricks().len()) else { continue };
                prop_assert!(before.warnings().any(|cell| cell == brick));
                for snake in &now.snakes {
                    let onward = |&cell: &Point| before.board.floor_toward(cell, snake.heading());
                    prop_assert!(std::iter::successors(Some(snake.head()), onward).take(5).all(|cell| cell != brick));
                }
                let floor = now.board.reachable(&[now.snakes[0].head()]);
                prop_assert_eq!(floor.len(), now.floor_cells);
                let is_dead_end = |board: &Board, cell| board.exits(cell).count() < 2;
                prop_assert!(floor.iter().all(|&cell| is_dead_end(&now.board, cell) == is_dead_end(&before.board, cell)));
            }
        }
    }
}
