use super::Named;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Skill {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Named for Skill {
    const NAMES: &'static [(&'static str, Self)] =
        &[("easy", Self::Easy), ("normal", Self::Normal), ("hard", Self::Hard)];
}

/// A match between two snakes, as it stands before a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duel {
    /// How well the computer plays the second snake. `None` where a person does.
    pub computer: Option<Skill>,
    pub wins: [u8; 2],
}

impl Duel {
    pub const ROUNDS_TO_WIN: u8 = 3;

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
