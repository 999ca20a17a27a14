//! The campaign's map: where each stage lies on it, and what is said of the chosen one.

use super::navigation::stepped;
use super::situation::Situation;
use crate::app::captions::stage;
use crate::app::request::Request;
use crate::app::wording::{Charset, counted};
use crate::game::Direction;
use crate::levels::campaign::{Campaign, StageKind, rival_name};
use crate::options::Action;
use crate::saves::Progress;
use crate::view::{
    Bars, Dialog, Line, Map, Page, Places, Popup, Region, Row, Stop, StopRow, StopState, Tone,
};

#[derive(Clone)]
pub struct CampaignMap {
    chosen: usize,
}

/// Stages that lie side by side on the map.
struct MapRow {
    world: usize,
    runs_leftwards: bool,
    stages: Vec<usize>,
}

impl MapRow {
    /// Each stage with its column.
    fn places(&self) -> impl Iterator<Item = (usize, usize)> {
        let column = |place| if self.runs_leftwards { Stop::COLUMNS - 1 - place } else { place };
        self.stages.iter().enumerate().map(move |(place, &stage)| (stage, column(place)))
    }
}

/// From the top. The trail turns at the end of each row, and a long world takes several.
fn rows(campaign: &Campaign) -> Vec<MapRow> {
    let mut rows = Vec::new();
    for world in 0..campaign.worlds().len() {
        for stages in Vec::from_iter(campaign.stages_in(world)).chunks(Stop::COLUMNS) {
            rows.push(MapRow {
                world,
                runs_leftwards: rows.len() % 2 == 1,
                stages: stages.to_vec(),
            });
        }
    }
    rows
}

impl CampaignMap {
    pub fn new(chosen: usize) -> Self {
        Self { chosen }
    }

    pub fn act(
        &mut self,
        action: Action,
        campaign: &Campaign,
        progress: &Progress,
    ) -> Option<Request> {
        match action {
            Action::Steer(_, way) => self.chosen = self.neighbour(way, campaign)?,
            Action::Confirm | Action::Pause if progress.is_open(campaign, self.chosen) => {
                return Some(Request::PlayStage(self.chosen));
            }
            Action::Help => {
                return Some(Request::Explain(campaign.stages()[self.chosen].clone().into()));
            }
            Action::Campaign => return Some(Request::Back),
            _ => {}
        }
        None
    }

    /// The nearest stage that way on the screen. Up and down go round.
    fn neighbour(&self, way: Direction, campaign: &Campaign) -> Option<usize> {
        let rows = rows(campaign);
        let row = rows.iter().position(|row| row.stages.contains(&self.chosen))?;
        let (_, column) = rows[row].places().find(|&(stage, _)| stage == self.chosen)?;
        let (row, column) = match way {
            Direction::Left => (row, column.saturating_sub(1)),
            Direction::Right => (row, column + 1),
            Direction::Up | Direction::Down => (stepped(row, rows.len(), way), column),
        };
        let (nearest, _) = rows[row].places().min_by_key(|(_, other)| other.abs_diff(column))?;
        Some(nearest)
    }

    /// What there is to know about the chosen stage.
    pub fn card(&self, situation: &Situation) -> Dialog {
        let (campaign, progress) = (&situation.cx.campaign, &situation.cx.records.progress);
        let stage = &campaign.stages()[self.chosen];
        let world = &campaign.worlds()[stage.world];
        let kind = match stage.kind() {
            StageKind::Timed => Line::toned(
                format!("{world}, stage {}", number_in_world(self.chosen, campaign)),
                Tone::Dim,
            ),
            StageKind::Duel => Line::toned("A duel against ", Tone::Dim)
                .and(Line::bold(rival_name(stage.world), Tone::Snake(1))),
            StageKind::Puzzle => Line::toned("A puzzle: take your time", Tone::Dim),
        };
        let mut note = Vec::new();
        if progress.is_open(campaign, self.chosen) {
            if !stage.idea.is_empty() {
                note.push(Line::plain(&stage.idea));
            }
            note.extend(stage::targets(stage, situation.charset()));
            note.extend(stage::saved_attempt(&campaign.keys[self.chosen], &situation.cx.saves));
            if let Some(best) = progress.result(campaign, self.chosen) {
                let label = if stage.rival.is_some() { "Your fastest win:" } else { "Your best:" };
                note.push(Line::figure(label, counted(best.moves, "move")));
            }
        } else {
            note.push(Line::plain(
                "Locked until you have cleared all but one of the stages before it.",
            ));
        }
        Dialog {
            tone: Tone::World(stage.world),
            note,
            ..Dialog::new(&stage.name, [Row::Left(kind)])
        }
    }

    /// The map takes the whole window, and the board on it is the chosen stage.
    pub fn page(&self, card: Dialog, hints: Vec<Line>, situation: &Situation) -> Page {
        let cx = situation.cx;
        let charset = situation.charset();
        let (campaign, progress) = (&cx.campaign, &cx.records.progress);
        let stops = |row: &MapRow| -> Vec<Stop> {
            row.places().map(|place| self.stop(place, campaign, progress, charset)).collect()
        };
        let region = |rows: &[MapRow]| {
            let world = rows[0].world;
            let stop_row =
                |row: &MapRow| StopRow { stops: stops(row), runs_leftwards: row.runs_leftwards };
            let earned = progress.stars_in_world(campaign, world);
            // A world that is still locked has no stars to count.
            let tally = if earned > 0 || progress.is_open(campaign, rows[0].stages[0]) {
                situation.star_tally(earned, campaign.stages_in(world).count())
            } else {
                Line::default()
            };
            Region {
                look: situation.look(world),
                tone: Tone::World(world),
                name: campaign.worlds()[world].clone(),
                tally,
                trail: rows.iter().map(stop_row).collect(),
            }
        };
        let regions = rows(campaign).chunk_by(|a, b| a.world == b.world).map(region).collect();
        let title =
            Line::bold(format!("Campaign: {}", stage::summary(progress, campaign)), Tone::Plain);
        let chosen = &campaign.stages()[self.chosen];
        let bars = Bars { figures: vec![title], extras: Vec::new(), hints };
        let map = Map { places: Places::Trail(regions), card, has_picture: true };
        situation.preview(&chosen.setup, chosen.world, bars, Popup::Map(map))
    }

    fn stop(
        &self,
        (index, column): (usize, usize),
        campaign: &Campaign,
        progress: &Progress,
        charset: Charset,
    ) -> Stop {
        let stage = &campaign.stages()[index];
        let (state, stars) = match progress.result(campaign, index) {
            Some(result) => (StopState::Cleared, stage::stars(result.stars, charset)),
            None if progress.is_open(campaign, index) => {
                (StopState::Open, stage::stars(0, charset))
            }
            None => (StopState::Locked, Line::default()),
        };
        let is_out_of_reach = state == StopState::Locked && index != self.chosen;
        let label = match stage.kind() {
            StageKind::Duel => "DUEL".to_owned(),
            _ if is_out_of_reach => charset.pick("○", "o").to_owned(),
            StageKind::Timed | StageKind::Puzzle => {
                format!("{}-{}", stage.world + 1, number_in_world(index, campaign))
            }
        };
        let tone = if stage.rival.is_some() { Tone::Snake(1) } else { Tone::World(stage.world) };
        Stop { column, label, stars, tone, state, is_chosen: index == self.chosen }
    }
}

/// Counted from 1.
fn number_in_world(index: usize, campaign: &Campaign) -> usize {
    campaign.stages_in(campaign.stages()[index].world).filter(|&other| other <= index).count()
}
