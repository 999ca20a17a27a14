//! Where food and the bonus appear.

use super::geometry::Point;
use super::position::{Bonus, Tile};
use super::report::{BoardChange, Report};
use super::rules::FoodOrder;
use super::snake::Snake;
use super::state::GameState;

const MEALS_PER_BONUS: u32 = 5;
/// How many of the coming meals are kept free of bricks: more than a stage or a daily game has.
const MOST_COMING_FOOD: usize = 128;

impl GameState {
    pub(super) fn refill_food(&mut self, report: &mut Report) {
        let wanted = self.position.rules.food.wanted(self.position.free_cells());
        while self.position.food.len() < wanted
            && let Some(cell) = self.next_food_cell()
        {
            self.set_tile(cell, Tile::Food);
            self.position.food.push(cell);
            self.position.food_appeared_at = self.position.moves;
            report.board.push(BoardChange::FoodPlaced(cell));
            // The bonus gives way, so that it has no effect on where food lies.
            if let Some(bonus) = self.position.bonus.take_if(|bonus| bonus.at == cell) {
                self.place_bonus(bonus.moves_left, report);
            }
        }
    }

    /// `None`, with no random number drawn, where no cell is empty.
    fn next_food_cell(&mut self) -> Option<Point> {
        let empty_cells = self.empty.len();
        if empty_cells == 0 {
            return None;
        }
        let size = self.position.board.size();
        let rank = match self.position.rules.food_order {
            FoodOrder::AmongEmpty => self.food_random.below(empty_cells),
            FoodOrder::Fixed => {
                let planned = self.food_random.pick(&self.first_floor);
                self.empty.count_below(size.index(planned)) % empty_cells
            }
        };
        self.empty.nth(rank).map(|index| size.point(index))
    }

    /// The cells of the next meals, where those are known. They cover at most a quarter of the
    /// floor, which leaves room for bricks on a small board.
    pub fn coming_food(&self) -> Vec<Point> {
        let count = match self.position.rules.food_order {
            FoodOrder::AmongEmpty => 0,
            FoodOrder::Fixed => (self.first_floor.len() / 4).min(MOST_COMING_FOOD),
        };
        let mut random = self.food_random.clone();
        (0..count).map(|_| random.pick(&self.first_floor)).collect()
    }

    pub(super) fn age_bonus(&mut self) {
        if let Some(bonus) = self.position.bonus.take().filter(|bonus| bonus.moves_left > 1) {
            self.position.bonus = Some(Bonus { moves_left: bonus.moves_left - 1, ..bonus });
        }
    }

    /// Places a new bonus if a snake has just earned one.
    pub(super) fn offer_bonus(&mut self, ate: [bool; 2], report: &mut Report) {
        let has_earned =
            |(snake, ate): (&Snake, bool)| ate && snake.meals().is_multiple_of(MEALS_PER_BONUS);
        let bonus_moves = self.position.rules.bonus_moves;
        if bonus_moves > 0 && self.position.snakes.iter().zip(ate).any(has_earned) {
            self.place_bonus(bonus_moves, report);
        }
    }

    fn place_bonus(&mut self, moves_left: u16, report: &mut Report) {
        let random = match self.position.rules.food_order {
            FoodOrder::AmongEmpty => &mut self.food_random,
            FoodOrder::Fixed => &mut self.bonus_random,
        };
        let index = self.empty.nth(random.below(self.empty.len()));
        let size = self.position.board.size();
        self.position.bonus = index.map(|index| Bonus { at: size.point(index), moves_left });
        report.board.retain(|change| !matches!(change, BoardChange::BonusPlaced(_)));
        report.board.extend(self.position.bonus.map(BoardChange::BonusPlaced));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{field, hungry_turns, placed_food, twisted, walk};
    use crate::game::{OnCrash, Random, Setup, Stream, Twist};
    use crate::levels::Mode;

    fn fixed_order(twists: &[Twist]) -> Setup {
        let mut setup = field(twisted(Mode::Arcade, twists), 30, 20, 7);
        setup.rules.food_order = FoodOrder::Fixed;
        setup.rules.on_crash = OnCrash::Restart;
        setup
    }

    #[test]
    fn the_nth_food_lies_on_the_same_cell_unless_a_snake_covers_it() {
        let planned = {
            let game = GameState::new(&fixed_order(&[]));
            [game.position().food.clone(), game.coming_food()].concat()
        };
        let mut bonuses = 0;
        let mut bricks = 0;
        for player in 0..10 {
            let mut game = GameState::new(&fixed_order(&[Twist::Bricks]));
            let mut random = Random::new(player, Stream::Bot);
            for &cell in &planned[1..60] {
                let mut placed = Vec::new();
                while placed.is_empty() {
                    placed = placed_food(&game.step(hungry_turns(game.position(), &mut random)));
                }
                assert!(placed == [cell] || game.position().tile(cell) == Tile::Snake(0));
                bonuses += usize::from(game.position().bonus.is_some());
                bricks += game.position().bricks().len();
            }
        }
        assert!(bonuses > 0 && bricks > 0);
    }

    #[test]
    fn food_whose_cell_is_taken_goes_to_the_next_empty_one() {
        let mut game = GameState::new(&fixed_order(&[])).with_food(&[(8, 10)]);
        let planned = game.coming_food()[0];
        game.set_tile(planned, Tile::Blocked);
        walk(&mut game, "R");
        let size = game.position().board.size();
        assert_eq!(game.position().food, [size.point(size.index(planned) + 1)]);
    }
}
