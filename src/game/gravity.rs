//! After each move, whatever is not held falls.

use super::board::Pieces;
use super::geometry::Point;
use super::position::{Crate, Position, Tile};

/// How far a snake falls.
#[derive(Clone, Copy, Default)]
pub(super) struct Fall {
    pub cells: u16,
    /// Whether it ends with a part of the snake in spikes.
    pub is_fatal: bool,
}

/// Which things rest on the ground, or on others that do.
struct Held {
    snake: bool,
    crates: [bool; Pieces::MAX_CRATES],
}

impl Held {
    /// Notes that the snake is held, and with it all that lies on it.
    fn add_snake(&mut self, body: &(impl Iterator<Item = Point> + Clone), crates: &[Crate]) {
        self.snake = true;
        for (index, one) in crates.iter().enumerate() {
            if body.clone().any(|cell| cell == below(one.at)) {
                self.add_crate(index, body, crates);
            }
        }
    }

    /// Notes that a crate is held, and with it all that lies on it.
    fn add_crate(
        &mut self,
        index: usize,
        body: &(impl Iterator<Item = Point> + Clone),
        crates: &[Crate],
    ) {
        if std::mem::replace(&mut self.crates[index], true) {
            return;
        }
        let at = crates[index].at;
        if let Some(upper) = crates.iter().position(|one| below(one.at) == at) {
            self.add_crate(upper, body, crates);
        }
        if !self.snake && body.clone().any(|cell| below(cell) == at) {
            self.add_snake(body, crates);
        }
    }
}

impl Position {
    /// The head, or else the cell of a crate, that nothing holds up. A puzzle starts with none.
    pub fn unheld_cell(&self) -> Option<Point> {
        if !self.rules.gravity {
            return None;
        }
        let snake = &self.snakes[0];
        let held = self.held(snake.body().iter().copied(), &self.crates, None);
        if !held.snake {
            return Some(snake.head());
        }
        self.crates.iter().zip(held.crates).find(|(_, is_held)| !is_held).map(|(one, _)| one.at)
    }

    /// The position in the middle of the last move: the head has moved, eaten and pushed, and
    /// nothing has fallen yet. `None` if nothing fell.
    pub fn before_fall(&self) -> Option<Self> {
        if self.snakes[0].fell() == 0 && self.crates.iter().all(|one| one.fell == 0) {
            return None;
        }
        let mut before = self.clone();
        let size = self.board.size();
        for (cell, _) in self.loose_tiles() {
            let is_spiked = self.board.pieces().spikes.contains(&cell);
            before.tiles[size.index(cell)] = if is_spiked { Tile::Spikes } else { Tile::Empty };
        }
        before.snakes[0].set_fall(0);
        for one in &mut before.crates {
            one.at.y -= std::mem::take(&mut one.fell);
        }
        for (cell, tile) in Vec::from_iter(before.loose_tiles()) {
            before.tiles[size.index(cell)] = tile;
        }
        Some(before)
    }

    /// The cells of everything that can fall, each with its tile.
    fn loose_tiles(&self) -> impl Iterator<Item = (Point, Tile)> {
        let snake = self.snakes[0].body().iter().map(|&cell| (cell, Tile::Snake(0)));
        snake.chain(self.crates.iter().map(|one| (one.at, Tile::Crate)))
    }

    /// Lets a snake with this body and these crates fall, until all is held or the snake is in
    /// spikes. The position gives only the ground, less any apple that `head` has just eaten.
    pub(super) fn fall(
        &self,
        body: impl Iterator<Item = Point> + Clone,
        head: Point,
        crates: &mut [Crate],
    ) -> Fall {
        let mut fall = Fall::default();
        while !fall.is_fatal {
            let lowered = |by| body.clone().map(move |cell| Point::new(cell.x, cell.y + by));
            let held = self.held(lowered(fall.cells), crates, Some(head));
            if held.snake && !held.crates[..crates.len()].contains(&false) {
                break;
            }
            for (one, _) in crates.iter_mut().zip(held.crates).filter(|(_, is_held)| !is_held) {
                one.at.y += 1;
                one.fell += 1;
            }
            if !held.snake {
                fall.cells += 1;
                fall.is_fatal = lowered(fall.cells).any(|cell| self.tile(cell) == Tile::Spikes);
            }
        }
        fall
    }

    fn held(
        &self,
        body: impl Iterator<Item = Point> + Clone,
        crates: &[Crate],
        eaten: Option<Point>,
    ) -> Held {
        let mut held = Held { snake: false, crates: [false; Pieces::MAX_CRATES] };
        if body.clone().any(|cell| self.is_on_ground(cell, eaten)) {
            held.add_snake(&body, crates);
        }
        for (index, one) in crates.iter().enumerate() {
            if self.is_on_ground(one.at, eaten) || self.tile(below(one.at)) == Tile::Spikes {
                held.add_crate(index, &body, crates);
            }
        }
        held
    }

    /// Whether a cell lies on the border, a wall, the door or an apple.
    #[inline]
    fn is_on_ground(&self, cell: Point, eaten: Option<Point>) -> bool {
        let ground = below(cell);
        if ground.y == self.board.size().height {
            return true;
        }
        match self.tile(ground) {
            // Floor that no snake can get to is blocked too, and holds nothing.
            Tile::Blocked => self.board.is_wall(ground),
            Tile::Door => true,
            Tile::Food => Some(ground) != eaten,
            Tile::Empty | Tile::Snake(_) | Tile::Crate | Tile::Spikes | Tile::Portal => false,
        }
    }
}

fn below(cell: Point) -> Point {
    Point::new(cell.x, cell.y + 1)
}

#[cfg(test)]
mod tests {
    use crate::game::testing::{picture, side_view, walk};
    use crate::game::{Direction, GameState, Obstacle, Outcome, Point};

    fn after(moves: &str, start: &[&str]) -> GameState {
        let mut game = GameState::new(&side_view(start));
        assert_eq!(game.position().unheld_cell(), None);
        walk(&mut game, moves);
        game
    }

    fn picture_after(moves: &str, start: &[&str]) -> Vec<String> {
        picture(after(moves, start).position())
    }

    #[test]
    fn the_snake_falls_in_one_piece_once_its_last_cell_leaves_the_ledge() {
        let ledge = ["oo@...D", "###....", "###...*"];
        assert_eq!(picture_after("RR", &ledge), ["..oo@.D", "###....", "###...*"]);
        let game = after("RRR", &ledge);
        assert_eq!(picture(game.position()), ["......D", "###....", "###oo@*"]);
        assert_eq!(game.position().snakes[0].fell(), 2);
        let before = game.position().before_fall().unwrap();
        assert_eq!(picture(&before), ["...oo@D", "###....", "###...*"]);
        assert_eq!(before.snakes[0].vacated(), Some(Point::new(2, 0)));
    }

    #[test]
    fn apples_and_the_door_hold_the_snake_and_a_fall_eats_nothing() {
        assert_eq!(picture_after("RR", &["o@..", "##..", "D..*"]), ["....", "##o@", "D..*"]);
        assert_eq!(picture_after("RR", &["o@..", "##D.", "*..."]), ["..o@", "##D.", "*..."]);
        assert_eq!(picture_after("RRR", &["o@*..", "##..D"]), ["..oo@", "##..D"], "open door");
    }

    #[test]
    fn an_apple_that_is_eaten_holds_nothing_any_more() {
        assert_eq!(picture_after("D", &["o@D", ".*.", "..."]), ["..D", "oo.", ".@."]);
    }

    #[test]
    fn a_fall_into_spikes_is_refused_and_can_be_shown() {
        let mut game = after("R", &["o@..*D", "##..##", "##.^##"]);
        let before = game.clone();
        let refused = game.step([Some(Direction::Right), None]).refused;
        assert_eq!((refused.map(|crash| crash.obstacle), &game), (Some(Obstacle::Fall), &before));
        assert!(!game.position().allowed_moves().any(|way| way == Direction::Right));
        let end = game.after_fatal_fall(Direction::Right).unwrap();
        assert_eq!(picture(&end), ["....*D", "##..##", "##o@##"]);
        assert_eq!(picture(&end.before_fall().unwrap()), ["..o@*D", "##..##", "##.^##"]);
        assert_eq!(game.after_fatal_fall(Direction::Down), None);
    }

    #[test]
    fn spikes_hold_a_crate_and_the_crate_holds_the_snake() {
        let pit = ["o@X..*D", "###..##", "###^^##"];
        assert_eq!(picture_after("R", &pit), [".o@..*D", "###X.##", "###^^##"]);
        assert_eq!(picture_after("RRR", &pit), ["...o@*D", "###X.##", "###^^##"]);
    }

    #[test]
    fn crates_ride_on_the_snake_and_each_falls_as_far_as_it_can() {
        let game = after("RR", &["..X.D", "..X..", ".o@..", "###..", "###.*"]);
        assert_eq!(picture(game.position()), ["....D", "..X..", "..X..", "###o@", "###.*"]);
        assert!(game.position().crates.iter().all(|one| one.fell == 1));
    }

    #[test]
    fn a_snake_and_a_crate_that_rest_on_each_other_fall_together() {
        let hanging_by_the_tail = ["ooo.D", "oX#.*", "oo@..", "....."];
        let fallen = ["....D", "oo#.*", "oX...", "ooo@."];
        assert_eq!(picture_after("R", &hanging_by_the_tail), fallen);
    }

    #[test]
    fn the_door_is_entered_by_a_move_and_nothing_falls_after_it() {
        let game = after("RRR", &["o@*.D", "###..", "###^^"]);
        assert_eq!(game.position().outcome, Some(Outcome::Cleared));
        assert_eq!(game.position().before_fall(), None);
    }
}
