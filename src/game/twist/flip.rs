//! At each meal, head and tail change places, unless that would shut the snake in.

use std::collections::VecDeque;

use super::Twist;
use crate::game::cell_set::CellSet;
use crate::game::geometry::{Direction, Point};
use crate::game::position::{Position, Tile};
use crate::game::report::Report;
use crate::game::rules::FlipNeeds;
use crate::game::snake::Snake;

/// So many free cells count as safe for any snake, which bounds the cost of a meal.
const AMPLE_ROOM: usize = 256;

impl Position {
    /// Whether a snake's head and tail changed places on the last move.
    pub fn has_just_flipped(&self, snake: usize) -> bool {
        self.flipped[snake]
    }

    pub(in crate::game) fn flip_snakes(&mut self, ate: [bool; 2], report: &mut Report) {
        if !self.rules.twists.contains(Twist::Flip) {
            return;
        }
        // Both snakes are judged before either flips, so their order cannot matter.
        let flips = [0, 1].map(|index| if ate[index] { self.plan_flip(index, ate) } else { None });
        for (index, flip) in flips.into_iter().enumerate() {
            let Some(moved) = &mut report.snakes[index] else { continue };
            moved.missed_flip = ate[index] && flip.is_none();
            if let Some(Flip { heading, neck }) = flip {
                self.snakes[index].reverse(heading, neck);
                self.flipped[index] = true;
                moved.flipped_to = Some(heading);
            }
        }
    }

    /// The new head goes straight on if it can. `None` where it has no safe way at all.
    fn plan_flip(&self, index: usize, ate: [bool; 2]) -> Option<Flip> {
        let snake = &self.snakes[index];
        let neck = self.board.direction(snake.tail(), *snake.body().get(1)?)?;
        let can_enter = |first: Point| match self.rules.flip_needs {
            FlipNeeds::Room => {
                self.is_free(first)
                    && !self.is_contested(index, first, ate)
                    && self.has_room(snake, first)
            }
            FlipNeeds::Cell => self.is_free(first) || self.tile(first) == Tile::Door,
        };
        let is_safe =
            |&way: &Direction| self.board.floor_toward(snake.tail(), way).is_some_and(can_enter);
        let heading = [neck.opposite()].into_iter().chain(Direction::ALL).find(is_safe)?;
        Some(Flip { heading, neck })
    }

    fn is_free(&self, cell: Point) -> bool {
        matches!(self.tile(cell), Tile::Empty | Tile::Food)
    }

    /// Whether the other snake could enter a cell on the next move, from whichever end leads.
    fn is_contested(&self, index: usize, cell: Point, ate: [bool; 2]) -> bool {
        let Some(rival) = self.snakes.get(1 - index) else { return false };
        let can_lead = |end: Point| end == rival.head() || (ate[1 - index] && end == rival.tail());
        Direction::ALL.into_iter().filter_map(|way| self.board.neighbour(cell, way)).any(can_lead)
    }

    /// Whether the free cells joined to `first` let a flipped snake live. They do if they lead to
    /// its new tail, if they hold it twice over with a loop to turn round in, or if they are many.
    fn has_room(&self, snake: &Snake, first: Point) -> bool {
        let size = self.board.size();
        let mut seen = CellSet::empty(size.area());
        seen.insert(size.index(first));
        let mut queue = VecDeque::from([first]);
        let mut count = 1;
        let mut has_loop = false;
        while let Some(cell) = queue.pop_front() {
            let mut ways_back = 0;
            for exit in self.board.exits(cell) {
                if exit == snake.head() && snake.growth() == 0 {
                    return true;
                } else if self.is_free(exit) && seen.insert(size.index(exit)) {
                    queue.push_back(exit);
                    count += 1;
                } else if self.is_free(exit) {
                    ways_back += 1;
                }
            }
            // One way back leads to the cell that this one was found from. A second closes a loop.
            has_loop |= ways_back > 1;
            if count >= AMPLE_ROOM || (has_loop && count >= 2 * snake.length()) {
                return true;
            }
        }
        false
    }
}

/// The directions from the new head.
struct Flip {
    heading: Direction,
    neck: Direction,
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::game::GameState;
    use crate::game::testing::{drawn, points, puzzle, twisted, walk};
    use crate::levels::Mode;

    /// The game after every snake has gone straight on, onto the food that is marked `*`.
    fn after_meal(picture: &[&str]) -> GameState {
        let setup = drawn(twisted(Mode::Arcade, &[Twist::Flip]).rules, picture);
        let size = setup.board.size();
        let cells = picture.concat();
        let food = cells.match_indices('*').map(|(index, _)| size.point(index));
        let mut game =
            GameState::new(&setup).with_food(&Vec::from_iter(food.map(|at| (at.x, at.y))));
        game.step([None; 2]);
        game
    }

    fn new_heading(picture: &[&str]) -> Option<Direction> {
        let game = after_meal(picture);
        game.position().has_just_flipped(0).then(|| game.position().snakes[0].heading())
    }

    #[test]
    fn a_meal_swaps_head_and_tail_and_the_next_move_waits() {
        let mut game = after_meal(&["...abc*.", "........"]).with_food(&[(1, 0)]);
        assert_eq!(*game.position().snakes[0].body(), points(&[(6, 0), (5, 0), (4, 0), (3, 0)]));
        assert_eq!(game.position().period(), Duration::from_millis(125 + 450));
        walk(&mut game, "R");
        assert_eq!(
            game.position().snakes[0].head(),
            Point::new(2, 0),
            "the old way is now the neck"
        );
        assert_eq!(game.position().period(), Duration::from_millis(125));
        walk(&mut game, "L");
        assert_eq!(
            *game.position().snakes[0].body(),
            points(&[(1, 0), (2, 0), (3, 0), (4, 0), (5, 0)])
        );
    }

    #[test]
    fn the_new_head_turns_away_from_a_wall_or_a_trap() {
        assert_eq!(new_heading(&["abc*.", "....."]), Some(Direction::Down));
        assert_eq!(new_heading(&["##.....", "..abc*.", "#######"]), Some(Direction::Up));
    }

    #[test]
    fn a_flip_leads_out_of_a_dead_end_but_never_into_one() {
        assert_eq!(new_heading(&["....abc*", "....####"]), Some(Direction::Left));
        assert_eq!(new_heading(&["abc*....", "####...."]), None, "the tail cannot move");
        assert_eq!(new_heading(&["..abc*..", "..####.."]), None, "the room is too small");
        assert_eq!(new_heading(&["..........abc*..", "##############.."]), None, "no room to turn");
    }

    #[test]
    fn in_a_puzzle_one_free_cell_or_the_open_door_is_room_enough() {
        let flips = |picture: &[&str]| {
            let mut setup = puzzle(1, picture);
            setup.rules.twists = setup.rules.twists.with(Twist::Flip);
            setup.rules.flip_needs = FlipNeeds::Cell;
            GameState::new(&setup).step([None; 2]).has_flipped(0)
        };
        for row in [".o@*D", "*o@*D", "Do@*."] {
            assert!(flips(&[row]), "{row}");
        }
        for row in ["#o@*D", "^o@*D", "Xo@*D", "Do@**"] {
            assert!(!flips(&[row]), "{row}");
        }
    }

    #[test]
    fn the_new_head_keeps_out_of_the_rivals_reach() {
        assert_eq!(new_heading(&["AB..abc*.", "........."]), Some(Direction::Down));
        assert_eq!(new_heading(&["*BA.abc*.", "........."]), Some(Direction::Down), "both flip");
    }
}
