use crate::game::Outcome;
use crate::levels::campaign;
use crate::saves::fields::{number, words};
use crate::text::Date;

const DOOR: &str = " door";

/// Why a game was played. It lets a resumed game be credited without looking anything up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Occasion {
    /// A game alone or a match, under rules that the player chose.
    Ordinary,
    Stage {
        /// One word.
        campaign: String,
        /// One word.
        stage: String,
        world: usize,
        /// The most moves that earn two stars, and three.
        targets: [u64; 2],
        /// Whether the third star needs the door, as it does in a duel. A duel that was recorded
        /// in version 2 keeps the stars that it earned without.
        needs_door: bool,
    },
    Daily(Date),
    Race,
}

impl Occasion {
    /// The stars for winning a stage with this outcome, in so many moves.
    pub fn stars(&self, outcome: Option<Outcome>, moves: u64) -> Option<u8> {
        let &Self::Stage { targets, needs_door, .. } = self else { return None };
        let has_missed_door = needs_door && outcome != Some(Outcome::Cleared);
        Some(campaign::stars(targets, moves, has_missed_door))
    }

    /// Reads what `text` writes.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let name = |word: &str| campaign::is_id(word).then(|| word.to_owned());
        match text.split_once(' ') {
            Some(("stage", rest)) => {
                let [campaign, stage, world, two_stars, three_stars] =
                    words(rest.strip_suffix(DOOR).unwrap_or(rest))?;
                Some(Self::Stage {
                    campaign: name(campaign)?,
                    stage: name(stage)?,
                    world: number(world)?,
                    targets: [number(two_stars)?, number(three_stars)?],
                    needs_door: rest.ends_with(DOOR),
                })
            }
            Some(("daily", date)) => Date::parse(date).map(Self::Daily),
            _ => (text == "race").then_some(Self::Race),
        }
    }

    /// The value of a recording's `occasion` line. An ordinary game has no such line.
    pub(super) fn text(&self) -> Option<String> {
        Some(match self {
            Self::Ordinary => return None,
            Self::Stage {
                campaign,
                stage,
                world,
                targets: [two_stars, three_stars],
                needs_door,
            } => {
                let door = if *needs_door { DOOR } else { "" };
                format!("stage {campaign} {stage} {world} {two_stars} {three_stars}{door}")
            }
            Self::Daily(date) => format!("daily {date}"),
            Self::Race => "race".to_owned(),
        })
    }
}
