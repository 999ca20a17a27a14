//! A time attack: the game ends after a number of moves, and quick meals multiply the points.

use super::Twist;
use crate::game::position::Position;
use crate::game::snake::Streak;

pub const HIGHEST_MULTIPLIER: u32 = 5;

impl Position {
    /// The moves until time is up, if the clock is on.
    pub fn moves_left(&self) -> Option<u64> {
        Some(u64::from(self.rules.time_limit()?).saturating_sub(self.moves))
    }

    /// What the points of a snake's next meal are multiplied by. Without the clock it is 1.
    pub fn multiplier(&self, snake: usize) -> u32 {
        (1 + self.snakes[snake].streak.meals).min(HIGHEST_MULTIPLIER)
    }

    /// The moves in which a snake must eat to keep its multiplier. With none to keep, it is 0.
    pub fn streak_moves_left(&self, snake: usize) -> u32 {
        self.snakes[snake].streak.moves_left
    }

    /// The moves that a streak allows between meals: half as many again as food is away on average.
    pub fn streak_moves(&self) -> u32 {
        let size = self.board.size();
        u32::from(size.width + size.height) / 2
    }

    pub(in crate::game) fn update_streaks(&mut self, ate: [bool; 2]) {
        if !self.rules.twists.contains(Twist::Clock) {
            return;
        }
        let streak_moves = self.streak_moves();
        for (snake, ate) in self.snakes.iter_mut().zip(ate) {
            let Streak { meals, moves_left } = snake.streak;
            snake.streak = match (ate, moves_left) {
                (true, _) => Streak { meals: meals + 1, moves_left: streak_moves },
                (false, 2..) => Streak { meals, moves_left: moves_left - 1 },
                (false, _) => Streak::default(),
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::game::testing::{drawn, field, twisted, walk};
    use crate::game::{GameState, Outcome, Rules, Twist};
    use crate::levels::Mode;

    #[test]
    fn time_is_up_after_a_minute_of_moves_however_many_lives_that_takes() {
        let rules = twisted(Mode::Endless, &[Twist::Clock]).rules;
        let mut game = GameState::new(&drawn(rules, &["ab..", "...."]));
        let mut crashes = 0;
        for moves_left in (2..=600).rev() {
            assert_eq!(game.position().moves_left(), Some(moves_left));
            crashes += u32::from(game.step([None; 2]).has_crash());
        }
        assert_eq!(game.step([None; 2]).outcome, Some(Outcome::TimeUp));
        assert!(crashes > 0 && game.position().outcome == Some(Outcome::TimeUp));
    }

    #[test]
    fn quick_meals_multiply_the_points_up_to_five_times() {
        let points_for_meals = |twists: &[Twist], gaps: &[u16]| -> Vec<u64> {
            // On this board a streak allows 103 moves between meals.
            let mut game = GameState::new(&field(twisted(Mode::Endless, twists), 202, 4, 1));
            let meal = |&gap: &u16| {
                let snake = game.position().snakes[0].clone();
                game = game.clone().with_food(&[((snake.head().x + gap) % 202, 2)]);
                walk(&mut game, &"R".repeat(gap.into()));
                game.position().snakes[0].score() - snake.score()
            };
            gaps.iter().map(meal).collect()
        };
        assert_eq!(points_for_meals(&[Twist::Clock], &[1; 6]), [10, 20, 30, 40, 50, 50]);
        assert_eq!(points_for_meals(&[Twist::Clock], &[1, 103, 104, 1]), [10, 20, 10, 20]);
        assert_eq!(points_for_meals(&[], &[1; 3]), [10; 3]);
    }

    #[test]
    fn of_two_snakes_the_one_with_more_points_wins() {
        let rules = Rules { clock_moves: Some(1), ..twisted(Mode::Calm, &[Twist::Clock]).rules };
        let winner = |food| {
            let mut game = GameState::new(&drawn(rules, &["abcd..", "AB...."])).with_food(&[food]);
            assert_eq!(game.step([None; 2]).outcome, Some(Outcome::TimeUp));
            game.position().winner()
        };
        assert_eq!([(4, 0), (2, 1), (5, 1)].map(winner), [Some(0), Some(1), None]);
    }
}
