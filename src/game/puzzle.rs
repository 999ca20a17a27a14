//! What is particular to a puzzle: its pieces lie there from the start, crates can be pushed, and
//! no move may crash.

use super::board::Pieces;
use super::geometry::{Direction, Point};
use super::gravity::Fall;
use super::position::{Crash, Crate, Obstacle, Position, Tile};
use super::state::GameState;

/// Where a move leaves the snake and the crates. It is worked out before anything moves, so that a
/// move that is refused leaves nothing to take back.
pub(super) struct Landing {
    /// The cell that the head enters, before any fall.
    pub head: Point,
    pub crates: Vec<Crate>,
    pub fall: Fall,
}

impl Position {
    /// What a turn in a puzzle leads to, or why it is refused.
    pub(super) fn safe_landing(&self, turn: Option<Direction>) -> Result<Landing, Crash> {
        let landing = self.landing(turn)?;
        if landing.fall.is_fatal {
            let snake = &self.snakes[0];
            let toward = snake.course(turn);
            return Err(Crash { from: snake.head(), toward, obstacle: Obstacle::Fall });
        }
        Ok(landing)
    }

    /// Like `safe_landing`, but lets a fatal fall happen.
    fn landing(&self, turn: Option<Direction>) -> Result<Landing, Crash> {
        let snake = &self.snakes[0];
        let toward = turn.unwrap_or(snake.heading());
        let crash = |obstacle| Crash { from: snake.head(), toward, obstacle };
        // Other games go straight on instead, which here would be a move that nobody asked for.
        if turn.is_some() && turn == snake.neck() {
            return Err(crash(Obstacle::Itself));
        }
        let head = self.destination(0, [turn, None])?;
        let mut crates: Vec<Crate> = self.crates.iter().map(|one| Crate::resting(one.at)).collect();
        if self.tile(head) == Tile::Crate {
            let beyond = self.room_to_push(head, toward).ok_or(crash(Obstacle::Crate))?;
            for one in crates.iter_mut().filter(|one| is_between(one.at, head, beyond)) {
                one.at = one.at.shifted(toward.offset()).expect("the cell beyond is on the board");
                one.pushed = Some(toward);
            }
        }
        let mut fall = Fall::default();
        if self.rules.gravity && !self.is_door(head) {
            fall = self.fall(self.body_after_move(head), head, &mut crates);
        }
        Ok(Landing { head, crates, fall })
    }

    /// The snake from its tail, once its head has entered this cell.
    pub(super) fn body_after_move(&self, head: Point) -> impl Iterator<Item = Point> + Clone {
        let snake = &self.snakes[0];
        let tail_moves = snake.growth() == 0 && self.tile(head) != Tile::Food;
        snake.body().range(usize::from(tail_moves)..).copied().chain([head])
    }

    /// The cell beyond a row of crates, if it is bare floor by the time that they reach it.
    fn room_to_push(&self, first: Point, toward: Direction) -> Option<Point> {
        let snake = &self.snakes[0];
        let mut ahead = self.board.floor_ahead(first, toward);
        let beyond = ahead.find(|&cell| self.tile(cell) != Tile::Crate)?;
        let is_vacated = beyond == snake.tail() && snake.growth() == 0;
        (self.tile(beyond) == Tile::Empty || is_vacated).then_some(beyond)
    }

    /// The moves that a puzzle would not refuse.
    pub fn allowed_moves(&self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(|&way| self.safe_landing(Some(way)).is_ok())
    }

    /// Whether this is an unsolved puzzle that refuses every move.
    pub fn is_stuck(&self) -> bool {
        self.rules.is_puzzle() && self.outcome.is_none() && self.allowed_moves().next().is_none()
    }
}

/// Whether a cell lies on the straight line between two others, which count too.
fn is_between(cell: Point, from: Point, to: Point) -> bool {
    from.distance(cell) + cell.distance(to) == from.distance(to)
}

impl GameState {
    pub(super) fn place_pieces(&mut self) {
        let Pieces { apples, spikes, crates } = self.position.board.pieces().clone();
        apples.iter().for_each(|&cell| self.set_tile(cell, Tile::Food));
        spikes.iter().for_each(|&cell| self.set_tile(cell, Tile::Spikes));
        crates.iter().for_each(|&cell| self.set_tile(cell, Tile::Crate));
        self.position.food = apples;
        self.position.crates = crates.into_iter().map(Crate::resting).collect();
    }

    /// Ends a puzzle's move, in which the snake has moved and the crates have not.
    pub(super) fn land(&mut self, Landing { crates, fall, .. }: Landing) {
        for Crate { at, .. } in std::mem::replace(&mut self.position.crates, crates) {
            // The head has taken the cell of a crate that it pushes.
            if self.position.tile(at) == Tile::Crate {
                self.set_tile(at, Tile::Empty);
            }
        }
        if fall.cells > 0 {
            self.set_snake_tiles(Tile::Empty);
            self.position.snakes[0].set_fall(fall.cells);
            self.set_snake_tiles(Tile::Snake(0));
        }
        self.set_crate_tiles(Tile::Crate);
    }

    /// The position with the snake in the spikes, if a move is refused for the fall after it.
    pub fn after_fatal_fall(&self, way: Direction) -> Option<Position> {
        let landing = self.position.landing(Some(way)).ok().filter(|it| it.fall.is_fatal)?;
        let mut game = self.clone();
        game.make_move([Some(way), None], |_| {});
        game.land(landing);
        Some(game.position)
    }

    pub(super) fn set_snake_tiles(&mut self, tile: Tile) {
        for index in 0..self.position.snakes[0].length() {
            self.set_tile(self.position.snakes[0].body()[index], tile);
        }
    }

    pub(super) fn set_crate_tiles(&mut self, tile: Tile) {
        for index in 0..self.position.crates.len() {
            self.set_tile(self.position.crates[index].at, tile);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{picture, points, puzzle, walk};
    use crate::game::{Outcome, Tail};

    #[test]
    fn the_apples_lie_there_from_the_start_and_the_last_opens_the_door() {
        let mut game = GameState::new(&puzzle(1, &["@*.*D", "....."]));
        assert_eq!(game.position().food, points(&[(1, 0), (3, 0)]));
        walk(&mut game, "RR");
        assert_eq!(game.position().food, points(&[(3, 0)]));
        assert!(!game.position().may_leave(0));
        walk(&mut game, "RR");
        assert_eq!((game.position().outcome, game.position().moves), (Some(Outcome::Cleared), 4));
    }

    #[test]
    fn a_move_that_would_crash_changes_nothing() {
        let mut game = GameState::new(&puzzle(5, &["@.#*", "..D.", "...."]));
        let mut refused_after = |moves, way| {
            walk(&mut game, moves);
            let before = game.clone();
            let refused = game.step([Some(way), None]).refused;
            assert_eq!(game, before);
            refused.map(|crash| crash.obstacle)
        };
        assert_eq!(refused_after("", Direction::Up), Some(Obstacle::Border));
        assert_eq!(refused_after("R", Direction::Right), Some(Obstacle::Wall));
        assert_eq!(refused_after("D", Direction::Right), Some(Obstacle::Wall), "the door is shut");
        assert_eq!(refused_after("", Direction::Up), Some(Obstacle::Itself), "the neck");
        assert_eq!(refused_after("L", Direction::Up), Some(Obstacle::Itself), "a growing tail");
    }

    #[test]
    fn spikes_stop_the_head_like_a_wall() {
        let refused = GameState::new(&puzzle(1, &["@^", "*D"])).step([None; 2]).refused;
        assert_eq!(refused.map(|crash| crash.obstacle), Some(Obstacle::Spikes));
    }

    #[test]
    fn a_row_of_crates_is_pushed_onto_bare_floor_and_nothing_else() {
        let push = |row: &str| {
            let mut game = GameState::new(&puzzle(1, &[row, "*...D"]));
            match game.step([Some(Direction::Right), None]).refused {
                Some(crash) => Err(crash.obstacle),
                None => Ok(picture(game.position()).remove(0)),
            }
        };
        assert_eq!(push("@XX.X"), Ok(".@XXX".into()));
        for row in ["@XXXX", "@XX#.", "@XX^.", "@XX*.", "@XXD."] {
            assert_eq!(push(row), Err(Obstacle::Crate), "{row}");
        }
    }

    #[test]
    fn a_crate_may_follow_the_tail_but_not_enter_the_body() {
        for tail in [Tail::Safe, Tail::Fatal] {
            let mut setup = puzzle(1, &["ooo*", "@XoD"]);
            setup.rules.tail = tail;
            let mut game = GameState::new(&setup);
            walk(&mut game, "R");
            assert_eq!(picture(game.position()), ["ooo*", "o@XD"]);
        }
        let game = GameState::new(&puzzle(1, &["ooo.*", "@XooD"]));
        assert!(game.position().is_stuck());
    }

    #[test]
    fn a_snake_is_stuck_only_if_not_even_its_tail_makes_way() {
        let is_stuck = |length| {
            let mut game = GameState::new(&puzzle(length, &["@.*D", "..##"]));
            walk(&mut game, "RDL");
            game.position().is_stuck()
        };
        assert_eq!([4, 5].map(is_stuck), [false, true]);
    }

    #[test]
    fn a_snake_that_fills_the_floor_still_leaves_by_the_door() {
        let mut game = GameState::new(&puzzle(1, &["@**D"]));
        walk(&mut game, "RRR");
        assert_eq!(game.position().outcome, Some(Outcome::Cleared));
    }
}
