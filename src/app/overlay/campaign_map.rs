//! The campaign's map: a row of stages for each world.

use super::navigation::stepped;
use crate::app::captions::stage;
use crate::app::context::Context;
use crate::app::request::Request;
use crate::app::wording::{Glyphs, counted};
use crate::game::Direction;
use crate::levels::campaign::Campaign;
use crate::options::Action;
use crate::text;
use crate::view::{Dialog, Line, Row, Tone};

const WIDTH: u16 = 60;
const WORLD_NAME_WIDTH: u16 = 14;
const STAGES_PER_ROW: usize = 5;

#[derive(Clone)]
pub struct CampaignMap {
    selected: usize,
}

impl CampaignMap {
    pub fn new(selected: usize) -> Self {
        Self { selected }
    }

    pub fn act(&mut self, action: Action, cx: &Context) -> Option<Request> {
        match action {
            Action::Steer(_, way @ (Direction::Left | Direction::Right)) => {
                self.selected = stepped(self.selected, cx.campaign.ids.len(), way);
            }
            Action::Steer(_, way) => {
                let rows = rows(&cx.campaign);
                let row = rows.iter().position(|row| row.contains(&self.selected))?;
                let (column, target) =
                    (self.selected - rows[row][0], &rows[stepped(row, rows.len(), way)]);
                self.selected = target[column.min(target.len() - 1)];
            }
            Action::Confirm | Action::Pause if is_open(self.selected, cx) => {
                return Some(Request::PlayStage(self.selected));
            }
            Action::Campaign => return Some(Request::Back),
            _ => {}
        }
        None
    }

    pub fn dialog(&self, cx: &Context, glyphs: Glyphs) -> Dialog {
        let (is_wide, is_tall) = (cx.window.width >= WIDTH + 4, cx.window.height >= 20);
        let mut lines = Vec::new();
        for row in rows(&cx.campaign) {
            let world = cx.campaign.stages()[row[0]].world;
            let is_reached = is_open(row[0], cx);
            let name = text::cropped(&cx.campaign.worlds()[world], WORLD_NAME_WIDTH - 1);
            let mut line = Line::default();
            if is_wide {
                line = Line::bold(
                    text::padded(name, WORLD_NAME_WIDTH),
                    if is_reached { Tone::World(world) } else { Tone::Dim },
                );
            }
            for &index in &row {
                let tone = if is_open(index, cx) { Tone::World(world) } else { Tone::Dim };
                let path = if index == row[0] {
                    0
                } else if is_wide {
                    2
                } else {
                    1
                };
                line = line
                    .and(Line::toned(glyphs.pick("─", "-").repeat(path), tone))
                    .and(self.marker(index, is_wide, cx, glyphs));
            }
            lines.extend(is_tall.then(Row::blank));
            lines.push(if row.contains(&self.selected) {
                Row::Focused(line)
            } else {
                Row::Left(line)
            });
        }
        let title = format!("Campaign: {}", stage::summary(&cx.records.progress, &cx.campaign));
        Dialog { note: self.details(cx, glyphs), least_width: WIDTH, ..Dialog::new(title, lines) }
    }

    fn marker(&self, index: usize, has_number: bool, cx: &Context, glyphs: Glyphs) -> Line {
        let number = if has_number { format!("{:>2} ", index + 1) } else { String::new() };
        let result = cx.records.progress.result(&cx.campaign, index);
        let (state, tone) = match result {
            Some(result) => (stage::stars(result.stars, glyphs), Tone::Accent),
            None if is_open(index, cx) => (stage::stars(0, glyphs), Tone::Plain),
            None => (glyphs.pick("·", " ").repeat(3), Tone::Dim),
        };
        if index == self.selected {
            return Line::badge(number + &state, Tone::Accent);
        }
        let number_tone = if tone == Tone::Dim { tone } else { Tone::Plain };
        Line::toned(format!(" {number}"), number_tone).and(Line::toned(state + " ", tone))
    }

    fn details(&self, cx: &Context, glyphs: Glyphs) -> Vec<Line> {
        let stage = &cx.campaign.stages()[self.selected];
        let kind = if stage.rival.is_some() { ", a duel" } else { "" };
        let world = Line::toned(
            format!("  {}{kind}", cx.campaign.worlds()[stage.world]),
            Tone::World(stage.world),
        );
        let heading = Line::bold(&stage.name, Tone::Plain).and(world);
        if !is_open(self.selected, cx) {
            let how =
                ["Locked. It opens once you have cleared", "all but one of the stages before it."];
            return [heading]
                .into_iter()
                .chain(how.map(|line| Line::toned(line, Tone::Dim)))
                .collect();
        }
        let best = cx.records.progress.result(&cx.campaign, self.selected);
        let best = best
            .map(|result| Line::figure("   Best", counted(result.moves, "move")))
            .unwrap_or_default();
        vec![heading, Line::plain(&stage.idea), stage::targets(stage.targets, glyphs).and(best)]
    }
}

fn is_open(index: usize, cx: &Context) -> bool {
    cx.records.progress.is_open(&cx.campaign, index)
}

/// The stages of each row. A long world takes several.
fn rows(campaign: &Campaign) -> Vec<Vec<usize>> {
    let stages = campaign.stages();
    let indices: Vec<usize> = (0..stages.len()).collect();
    let worlds = indices.chunk_by(|&a, &b| stages[a].world == stages[b].world);
    worlds.flat_map(|world| world.chunks(STAGES_PER_ROW)).map(<[usize]>::to_vec).collect()
}
