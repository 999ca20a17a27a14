//! A puzzle's position as a small key, for searches that go through millions of them.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hash, Hasher};
use std::rc::Rc;

use super::geometry::{Direction, Point};
use super::position::{Crate, Position, Tile};
use super::puzzle::Landing;
use super::report::Report;
use super::state::GameState;

/// All of a puzzle's position that decides which moves are left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrangement {
    /// The snake from its tail, the apples, and then the crates in row order.
    cells: Rc<[Point]>,
    length: u16,
    apples: u16,
    growth: u16,
    neck: Option<Direction>,
}

/// What one move from an arrangement leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Successor {
    Refused,
    Reached(Arrangement),
    Cleared,
}

/// A map with a quick hasher, because the standard one would take a quarter of a search's time.
pub type ArrangementMap<T> = HashMap<Arrangement, T, BuildHasherDefault<QuickHasher>>;

impl Arrangement {
    pub fn of(position: &Position) -> Self {
        // A field that is forgotten here would make the solver merge positions that differ.
        let Position {
            snakes,
            food,
            crates,
            // These are the same all through a puzzle, or follow from the three above.
            board: _,
            rules: _,
            tiles: _,
            floor_cells: _,
            outcome: _,
            // These tell of the past.
            moves: _,
            food_appeared_at: _,
            flipped: _,
            // No puzzle has these.
            bonus: _,
            crashes: _,
            best_earlier_life: _,
            bricks: _,
            pending_bricks: _,
            rings_closed: _,
        } = position;
        let (body, neck, growth) = snakes[0].pose();
        Self::new(body.iter().copied(), neck, growth, food, crates)
    }

    fn new(
        body: impl Iterator<Item = Point>,
        neck: Option<Direction>,
        growth: u32,
        apples: &[Point],
        crates: &[Crate],
    ) -> Self {
        let others = apples.iter().copied().chain(crates.iter().map(|one| one.at));
        let mut cells: Rc<[Point]> = body.chain(others).collect();
        let first_crate = cells.len() - crates.len();
        // Crates are all alike, so two that change places make no new position.
        Rc::make_mut(&mut cells)[first_crate..].sort_unstable_by_key(|at| (at.y, at.x));
        let length = (first_crate - apples.len()) as u16;
        Self { cells, length, apples: apples.len() as u16, growth: growth as u16, neck }
    }

    pub fn body(&self) -> &[Point] {
        &self.cells[..self.length.into()]
    }

    pub fn head(&self) -> Point {
        self.cells[usize::from(self.length) - 1]
    }

    /// Those that are left, in the order in which the board lists them.
    pub fn apples(&self) -> &[Point] {
        &self.cells[self.length.into()..][..self.apples.into()]
    }

    pub fn crates(&self) -> &[Point] {
        &self.cells[self.length.into()..][self.apples.into()..]
    }

    /// The bytes that its cells take on the heap.
    pub fn heap_size(&self) -> usize {
        size_of_val(&*self.cells)
    }
}

impl Hash for Arrangement {
    /// The other fields are left out, because they seldom differ where the cells are the same.
    fn hash<H: Hasher>(&self, state: &mut H) {
        for cell in self.cells.iter() {
            state.write_u32(u32::from(cell.x) << 16 | u32::from(cell.y));
        }
    }
}

/// Mixes each number in with one multiplication.
#[derive(Default)]
pub struct QuickHasher(u64);

impl Hasher for QuickHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u32(byte.into()));
    }

    fn write_u32(&mut self, number: u32) {
        const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
        self.0 = (self.0 ^ u64::from(number)).wrapping_mul(GOLDEN_RATIO).rotate_left(26);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

impl GameState {
    /// What each of `Direction::ALL` leads to. The game is left in some unsolved position.
    pub fn successors(&mut self, from: &Arrangement) -> [Successor; 4] {
        self.arrange(from);
        Direction::ALL.map(|way| match self.position.safe_landing(Some(way)) {
            Err(_) => Successor::Refused,
            Ok(landing) => match self.position.tile(landing.head) {
                Tile::Door => Successor::Cleared,
                // Most moves change nothing that their landing does not tell, so they are not made.
                Tile::Empty | Tile::Crate | Tile::Snake(_) => {
                    Successor::Reached(self.position.arrangement_after(way, &landing))
                }
                // A meal may open the door or flip the snake, and only `step` knows those rules.
                _ => {
                    self.step([Some(way), None]);
                    let reached = Arrangement::of(&self.position);
                    self.arrange(from);
                    Successor::Reached(reached)
                }
            },
        })
    }

    /// Puts an unsolved puzzle into one of its other positions, at a cost that does not depend on
    /// the size of the board. The move count, the score and the heading are left as they were.
    pub fn arrange(&mut self, arrangement: &Arrangement) {
        let &Arrangement { neck, growth, cells: _, length: _, apples: _ } = arrangement;
        let (body, apples, crates) =
            (arrangement.body(), arrangement.apples(), arrangement.crates());
        self.set_snake_tiles(Tile::Empty);
        self.set_crate_tiles(Tile::Empty);
        if self.position.food != apples {
            while let Some(cell) = self.position.food.pop() {
                self.set_tile(cell, Tile::Empty);
            }
            apples.iter().for_each(|&cell| self.set_tile(cell, Tile::Food));
            self.position.food.extend(apples);
        }
        for (one, &at) in self.position.crates.iter_mut().zip(crates) {
            *one = Crate::resting(at);
        }
        let meals = (self.position.board.pieces().apples.len() - apples.len()) as u32;
        self.position.snakes[0].lay(body, neck, growth.into(), meals);
        self.set_snake_tiles(Tile::Snake(0));
        self.set_crate_tiles(Tile::Crate);
        self.update_door(&mut Report::default());
    }
}

impl Position {
    /// The arrangement after a move that eats nothing.
    fn arrangement_after(&self, way: Direction, landing: &Landing) -> Arrangement {
        let Landing { head, crates, fall } = landing;
        let snake = &self.snakes[0];
        let body = self.body_after_move(*head).map(|cell| Point::new(cell.x, cell.y + fall.cells));
        let neck = (snake.length() > 1 || snake.growth() > 0).then(|| way.opposite());
        Arrangement::new(body, neck, snake.growth().saturating_sub(1), &self.food, crates)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{picture, puzzle};
    use crate::game::{Random, Setup, Stream, Twist, Twists};

    #[test]
    fn an_arranged_game_goes_on_as_the_one_that_was_played() {
        let mut setup = puzzle(3, &["@.*..", ".1#*.", "*..1.", "...*D"]);
        setup.rules.twists = Twists::NONE.with(Twist::Flip);
        compare_arranged_with_played(&setup);
        compare_arranged_with_played(&puzzle(1, &["@.X.*", "..X^D"]));
        let mut setup = puzzle(1, &["...*...", "*...X.*", "oo@.X.D", "###.#^#"]);
        compare_arranged_with_played(&setup);
        setup.rules.gravity = true;
        compare_arranged_with_played(&setup);
        setup.rules.twists = Twists::NONE.with(Twist::Flip);
        compare_arranged_with_played(&setup);
    }

    fn by_step(game: &GameState, way: Direction) -> Successor {
        let mut game = game.clone();
        match game.step([Some(way), None]) {
            Report { refused: Some(_), .. } => Successor::Refused,
            Report { outcome: Some(_), .. } => Successor::Cleared,
            _ => Successor::Reached(Arrangement::of(game.position())),
        }
    }

    fn compare_arranged_with_played(setup: &Setup) {
        let mut random = Random::new(1, Stream::Bot);
        let mut arranged = GameState::new(setup);
        for _ in 0..50 {
            let mut played = GameState::new(setup);
            for _ in 0..60 {
                arranged.arrange(&Arrangement::of(played.position()));
                assert_eq!(picture(arranged.position()), picture(played.position()));
                let successors = arranged.successors(&Arrangement::of(played.position()));
                assert_eq!(successors, Direction::ALL.map(|way| by_step(&played, way)));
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
