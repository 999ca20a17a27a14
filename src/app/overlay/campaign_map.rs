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
    Bars, Dialog, Line, Look, Map, Page, Popup, Region, Row, Scene, Stop, StopRow, StopState, Tone,
};

#[derive(Clone)]
pub struct CampaignMap {
    chosen: usize,
}

/// Stages that lie side by side on the map.
struct MapRow {
    world: usize,
    kind: RowKind,
    stages: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum RowKind {
    Rightwards,
    Leftwards,
    /// They stand on the right, after their heading.
    Puzzles,
}

impl MapRow {
    /// Each stage with its column.
    fn places(&self) -> impl Iterator<Item = (usize, usize)> {
        let column = |place: usize| match self.kind {
            RowKind::Rightwards => place,
            RowKind::Leftwards => Stop::COLUMNS - 1 - place,
            RowKind::Puzzles => Stop::COLUMNS - self.stages.len() + place,
        };
        self.stages.iter().enumerate().map(move |(place, &stage)| (stage, column(place)))
    }
}

/// From the top. The trail turns at the end of each row, and a long world takes several.
fn rows(campaign: &Campaign) -> Vec<MapRow> {
    let mut rows = Vec::new();
    let mut ways = [RowKind::Rightwards, RowKind::Leftwards].into_iter().cycle();
    for world in 0..campaign.worlds().len() {
        let (trail, puzzles): (Vec<_>, Vec<_>) =
            campaign.stages_in(world).partition(|&index| index < campaign.way_length);
        for (stages, kind) in trail.chunks(Stop::COLUMNS).zip(&mut ways) {
            rows.push(MapRow { world, kind, stages: stages.to_vec() });
        }
        if !puzzles.is_empty() {
            rows.push(MapRow { world, kind: RowKind::Puzzles, stages: puzzles });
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
        } else if let Some(needed) = campaign.stars_to_open(self.chosen) {
            let earned = progress.stars_in_world(campaign, stage.world);
            note.push(Line::plain(format!(
                "Locked until you have {needed} stars in {world}. You have {earned}."
            )));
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
        let (theme, charset) = (cx.theme(&situation.activity.runner), situation.charset());
        let (campaign, progress) = (&cx.campaign, &cx.records.progress);
        let look = |world| Look::new(theme, Some(world), cx.caps);
        let stops = |row: &MapRow| -> Vec<Stop> {
            row.places().map(|place| self.stop(place, campaign, progress, charset)).collect()
        };
        let region = |rows: &[MapRow]| {
            let world = rows[0].world;
            let (puzzles, trail): (Vec<_>, Vec<_>) =
                rows.iter().partition(|row| row.kind == RowKind::Puzzles);
            let stop_row = |row: &MapRow| StopRow {
                stops: stops(row),
                runs_leftwards: row.kind == RowKind::Leftwards,
            };
            let (earned, all) =
                (progress.stars_in_world(campaign, world), 3 * campaign.stages_in(world).count());
            Region {
                look: look(world),
                tone: Tone::World(world),
                name: campaign.worlds()[world].clone(),
                tally: Line::toned(
                    format!("{earned} of {all} {}", charset.pick("★", "*")),
                    Tone::Dim,
                ),
                trail: trail.into_iter().map(stop_row).collect(),
                puzzles: puzzles.into_iter().flat_map(stops).collect(),
            }
        };
        let regions = rows(campaign).chunk_by(|a, b| a.world == b.world).map(region).collect();
        let title =
            Line::bold(format!("Campaign: {}", stage::summary(progress, campaign)), Tone::Plain);
        let chosen = &campaign.stages()[self.chosen];
        Page {
            window: cx.window,
            look: look(chosen.world),
            scene: Scene::preview(&chosen.setup),
            bars: Some(Bars { figures: vec![title], extras: Vec::new(), hints }),
            popup: Some(Popup::Map(Map { regions, card })),
            way_out: String::new(),
        }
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
        let label = match campaign.stars_to_open(index) {
            Some(needed) if state == StopState::Locked => {
                format!("at {needed}{}", charset.pick("★", "*"))
            }
            Some(_) => charset.pick("◆ ", "? ").to_owned(),
            None if stage.rival.is_some() => "DUEL".to_owned(),
            None if is_out_of_reach => charset.pick("○", "o").to_owned(),
            None => format!("{}-{}", stage.world + 1, number_in_world(index, campaign)),
        };
        let tone = match stage.kind() {
            StageKind::Duel => Tone::Snake(1),
            StageKind::Puzzle if state == StopState::Locked => Tone::Dim,
            StageKind::Timed | StageKind::Puzzle => Tone::World(stage.world),
        };
        Stop { column, label, stars, tone, state, is_chosen: index == self.chosen }
    }
}

/// Counted from 1.
fn number_in_world(index: usize, campaign: &Campaign) -> usize {
    campaign.stages_in(campaign.stages()[index].world).filter(|&other| other <= index).count()
}
