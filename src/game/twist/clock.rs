//! A time attack: the game ends after a number of moves, and quick meals multiply the points.

use crate::game::{Position, Rules, Twist};

const HIGHEST_MULTIPLIER: u32 = 5;

/// A run of meals in quick succession.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    meals: u32,
    moves_left: u32,
}

impl Rules {
    /// The moves that the clock allows, if it is on.
    pub fn time_limit(&self) -> Option<u32> {
        let one_minute = self.pace.first;
        self.twists.contains(Twist::Clock).then(|| self.clock_moves.unwrap_or(one_minute))
    }
}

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
