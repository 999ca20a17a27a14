//! Who wins a game and, where two snakes meet, who plays and how the match stands.

use std::cmp::Ordering;

use super::named::named;
use super::position::{Outcome, Position};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Skill {
    Easy,
    #[default]
    Normal,
    Hard,
    Expert,
}

named!(Skill { Easy => "easy", Normal => "normal", Hard => "hard", Expert => "expert" });

/// Who steers the second snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rival {
    Person,
    Computer(Skill),
    /// A program that was named on the command line.
    Program,
}

named!(Rival {
    Person => "human",
    Computer(Skill::Easy) => "easy",
    Computer(Skill::Normal) => "normal",
    Computer(Skill::Hard) => "hard",
    Computer(Skill::Expert) => "expert",
    Program => "program",
});

/// A match between two snakes, as it stands before a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duel {
    pub rival: Rival,
    pub wins: [u8; 2],
}

impl Duel {
    pub const ROUNDS_TO_WIN: u8 = 3;

    /// Whether either side has won a round.
    pub fn has_score(self) -> bool {
        self.wins != [0; 2]
    }

    /// The standing after a round that went to `winner`, or to nobody.
    pub fn after(mut self, winner: Option<usize>) -> Self {
        if let Some(winner) = winner {
            self.wins[winner] += 1;
        }
        self
    }

    pub fn champion(self) -> Option<usize> {
        self.wins.iter().position(|&wins| wins >= Self::ROUNDS_TO_WIN)
    }
}

impl Position {
    /// The snake that has won. `None` for a draw, a lone snake's loss and a game that goes on.
    ///
    /// A lone snake wins by leaving or by filling the board. Of two, the winner is the survivor, the
    /// one that left, the longer on a full board, or the one with more points when time is up.
    pub fn winner(&self) -> Option<usize> {
        let outcome = self.outcome?;
        if self.snakes.len() == 1 {
            return match outcome {
                Outcome::Cleared | Outcome::Filled => Some(0),
                Outcome::Crashed | Outcome::TimeUp => None,
            };
        }
        let standing = |index: usize| {
            let snake = &self.snakes[index];
            match outcome {
                Outcome::Crashed => u64::from(self.crashes[index].is_none()),
                Outcome::Cleared => u64::from(self.has_left(index)),
                Outcome::Filled => snake.length() as u64,
                Outcome::TimeUp => snake.score(),
            }
        };
        match standing(0).cmp(&standing(1)) {
            Ordering::Greater => Some(0),
            Ordering::Less => Some(1),
            Ordering::Equal => None,
        }
    }
}
