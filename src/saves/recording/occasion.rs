use std::fmt;

use crate::levels::campaign;
use crate::saves::fields::{number, words};
use crate::text::Date;

/// Why a game was played. It lets a resumed game be credited without looking anything up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Occasion {
    Stage {
        /// One word.
        campaign: String,
        /// One word.
        stage: String,
        world: usize,
        /// The most moves that earn two stars, and three.
        targets: [u64; 2],
    },
    Daily(Date),
    Race,
}

impl Occasion {
    /// Reads what `Display` writes.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let name = |word: &str| campaign::is_id(word).then(|| word.to_owned());
        match text.split_once(' ') {
            Some(("stage", rest)) => {
                let [campaign, stage, world, two_stars, three_stars] = words(rest)?;
                Some(Self::Stage {
                    campaign: name(campaign)?,
                    stage: name(stage)?,
                    world: number(world)?,
                    targets: [number(two_stars)?, number(three_stars)?],
                })
            }
            Some(("daily", date)) => Date::parse(date).map(Self::Daily),
            _ => (text == "race").then_some(Self::Race),
        }
    }
}

impl fmt::Display for Occasion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stage { campaign, stage, world, targets: [two_stars, three_stars] } => {
                write!(f, "stage {campaign} {stage} {world} {two_stars} {three_stars}")
            }
            Self::Daily(date) => write!(f, "daily {date}"),
            Self::Race => write!(f, "race"),
        }
    }
}
