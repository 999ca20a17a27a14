//! What is particular to a puzzle: its apples lie there from the start, and no move may crash.

use super::geometry::{Direction, Point};
use super::position::{Crash, Obstacle, Position, Tile};
use super::report::Report;
use super::state::GameState;

/// All of a puzzle's position that decides which moves are left. It is small, because a solver
/// keeps millions.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Arrangement {
    /// The snake from its tail, and then the apples.
    cells: Box<[Point]>,
    length: u16,
    growth: u16,
    neck: Option<Direction>,
}

impl Arrangement {
    pub fn of(position: &Position) -> Self {
        let snake = &position.snakes[0];
        Self {
            cells: snake.body().iter().chain(&position.food).copied().collect(),
            length: snake.length() as u16,
            growth: snake.growth() as u16,
            neck: snake.neck(),
        }
    }

    /// The bytes that it takes on the heap.
    pub fn heap_size(&self) -> usize {
        size_of_val(&*self.cells)
    }
}

impl Position {
    /// What the snake would hit, if this is a puzzle and the turn is therefore refused.
    pub fn refusal(&self, turn: Option<Direction>) -> Option<Crash> {
        if !self.rules.is_puzzle() {
            return None;
        }
        let snake = &self.snakes[0];
        // Other games go straight on instead, which here would be a move that nobody asked for.
        if let Some(toward) = turn.filter(|&turn| snake.neck() == Some(turn)) {
            return Some(Crash { from: snake.head(), toward, obstacle: Obstacle::Itself });
        }
        self.destination(0, [turn, None]).err()
    }

    /// The moves that a puzzle would not refuse.
    pub fn allowed_moves(&self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(|&way| self.refusal(Some(way)).is_none())
    }

    /// Whether this is an unsolved puzzle that refuses every move.
    pub fn is_stuck(&self) -> bool {
        self.outcome.is_none() && self.allowed_moves().next().is_none()
    }
}

impl GameState {
    pub(super) fn place_drawn_apples(&mut self) {
        self.position.food = self.position.board.apples().to_vec();
        for cell in self.position.food.clone() {
            self.set_tile(cell, Tile::Food);
        }
    }

    /// Puts an unsolved puzzle into one of its other positions, at a cost that does not depend on
    /// the size of the board. The move count, the score and the heading are left as they were.
    pub fn arrange(&mut self, arrangement: &Arrangement) {
        for index in 0..self.position.snakes[0].length() {
            self.set_tile(self.position.snakes[0].body()[index], Tile::Empty);
        }
        while let Some(cell) = self.position.food.pop() {
            self.set_tile(cell, Tile::Empty);
        }
        let (body, apples) = arrangement.cells.split_at(arrangement.length.into());
        for &cell in body {
            self.set_tile(cell, Tile::Snake(0));
        }
        for &cell in apples {
            self.set_tile(cell, Tile::Food);
        }
        self.position.food.extend(apples);
        let meals = (self.position.board.apples().len() - apples.len()) as u32;
        self.position.snakes[0].lay(body, arrangement.neck, arrangement.growth.into(), meals);
        self.update_door(&mut Report::default());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{points, puzzle, walk};
    use crate::game::{Outcome, Random, Stream, Twist, Twists};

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

    #[test]
    fn an_arranged_game_goes_on_as_the_one_that_was_played() {
        let mut setup = puzzle(3, &["@.*..", ".1#*.", "*..1.", "...*D"]);
        setup.rules.twists = Twists::NONE.with(Twist::Flip);
        let mut random = Random::new(1, Stream::Bot);
        let mut arranged = GameState::new(&setup);
        for _ in 0..200 {
            let mut played = GameState::new(&setup);
            for _ in 0..60 {
                arranged.arrange(&Arrangement::of(played.position()));
                let allowed: Vec<_> = played.position().allowed_moves().collect();
                assert_eq!(allowed, Vec::from_iter(arranged.position().allowed_moves()));
                let Some(&way) = allowed.get(random.below(allowed.len())) else { break };
                if played.step([Some(way), None]).outcome.is_some() {
                    break;
                }
                arranged.step([Some(way), None]);
                assert_eq!(
                    Arrangement::of(arranged.position()),
                    Arrangement::of(played.position())
                );
            }
        }
    }
}
