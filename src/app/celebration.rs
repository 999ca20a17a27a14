//! What a win is greeted with, and when. Every time here is counted from the end of the game.

use std::time::Duration;

use super::context::Context;
use super::series::{Series, StageRun};
use super::session::Session;
use crate::levels::daily::{Medal, Medals};
use crate::view::Emblem;

/// The card of a stage waits until the snake has slid out.
const CARD_OPENS: Duration = Duration::from_millis(800);
const STAR_LANDS: Duration = Duration::from_millis(420);
/// How long the stars stay before the crown of a cleared world takes their place.
const STARS_REST: Duration = Duration::from_millis(1200);
const PRIZE_LANDS: Duration = Duration::from_millis(600);
const CONFETTI_FALLS: Duration = Duration::from_millis(2200);
/// A steering key that comes within this time was meant for the game.
pub const LAST_STEERING: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub enum Celebration {
    Stage {
        stars: u8,
        /// The world of which this was the last stage left.
        cleared_world: Option<usize>,
    },
    BestScore,
    MatchWon,
    Medal {
        medal: Medal,
        /// Whether no earlier try of the day had earned it.
        is_new: bool,
    },
}

impl Celebration {
    /// For a game that has just ended, and has been entered in the records.
    pub fn of(series: &Series, session: &Session, cx: &Context) -> Option<Self> {
        let (game, score) = (session.recording(), session.position().tally().score);
        if game.assisted {
            return None;
        }
        let best_score = |to_beat: u64| (score > to_beat).then_some(Self::BestScore);
        match series {
            Series::Stage(run) | Series::Puzzle(run, _) => {
                let stars = session.stage_result()?.stars;
                Some(Self::Stage { stars, cleared_world: newly_cleared_world(run, cx) })
            }
            &Series::Solo(_, table) => {
                // A first score has beaten nothing, so it gets no cup.
                let other =
                    cx.records.scores.table(table).iter().find(|other| other.game != game.id)?;
                best_score(other.tally.score)
            }
            Series::Daily(run) => {
                let medals = Medals::on(run.date);
                match medals.earned_by(score) {
                    Some(medal) => {
                        let is_new = run.to_beat.unwrap_or(0) < medals.score_for(medal);
                        Some(Self::Medal { medal, is_new })
                    }
                    None => best_score(run.to_beat?),
                }
            }
            Series::Match(_) => {
                let champion = session.standing()?.champion()?;
                (champion == 0 || session.has_two_people()).then_some(Self::MatchWon)
            }
            Series::Race => None,
        }
    }

    /// When everything has come to rest.
    pub fn length(self) -> Duration {
        match self.confetti_begins() {
            Some(begins) => begins + CONFETTI_FALLS,
            None => self.emblem_has_landed(),
        }
    }

    /// Whether the card is still to come, or its stars are. Enter then only skips to the end.
    pub fn is_unfolding(self, age: Duration) -> bool {
        match self {
            Self::Stage { cleared_world: Some(_), .. } => age < self.crown_falls(),
            Self::Stage { cleared_world: None, .. } => age < self.emblem_has_landed(),
            Self::BestScore | Self::MatchWon | Self::Medal { .. } => false,
        }
    }

    /// `None` while the card is still to come.
    pub fn emblem(self, age: Duration) -> Option<Emblem> {
        Some(match self {
            Self::Stage { cleared_world: Some(_), .. } if age >= self.crown_falls() => {
                Emblem::Crown { arrival: (age - self.crown_falls()).div_duration_f32(PRIZE_LANDS) }
            }
            Self::Stage { stars, .. } => {
                let landed = age.checked_sub(CARD_OPENS)?.div_duration_f32(STAR_LANDS);
                Emblem::Stars { landed: landed.min(stars.into()) }
            }
            Self::Medal { medal, .. } => {
                Emblem::Medal { medal, arrival: age.div_duration_f32(PRIZE_LANDS) }
            }
            Self::BestScore | Self::MatchWon => {
                Emblem::Cup { arrival: age.div_duration_f32(PRIZE_LANDS) }
            }
        })
    }

    /// How far the confetti has fallen, from 0 to 1.
    pub fn confetti(self, age: Duration) -> Option<f32> {
        let fallen = age.checked_sub(self.confetti_begins()?)?.div_duration_f32(CONFETTI_FALLS);
        (fallen < 1.0).then_some(fallen)
    }

    fn emblem_has_landed(self) -> Duration {
        match self {
            Self::Stage { stars, .. } => CARD_OPENS + STAR_LANDS * stars.into(),
            Self::BestScore | Self::MatchWon | Self::Medal { .. } => PRIZE_LANDS,
        }
    }

    fn crown_falls(self) -> Duration {
        self.emblem_has_landed() + STARS_REST
    }

    fn confetti_begins(self) -> Option<Duration> {
        match self {
            Self::Stage { cleared_world: Some(_), .. } => Some(self.crown_falls()),
            Self::Stage { stars: 3, .. } => Some(self.emblem_has_landed() - STAR_LANDS / 2),
            Self::Stage { .. } | Self::Medal { is_new: false, .. } => None,
            Self::BestScore | Self::MatchWon | Self::Medal { is_new: true, .. } => {
                Some(Duration::ZERO)
            }
        }
    }
}

/// The stage's world, if this first clear of the stage has completed it.
fn newly_cleared_world(run: &StageRun, cx: &Context) -> Option<usize> {
    let (index, campaign) = (run.index?, &cx.campaign);
    if run.to_beat.is_some() || campaign.is_draft {
        return None;
    }
    let world = campaign.stages()[index].world;
    cx.records.progress.has_cleared(campaign, world).then_some(world)
}
