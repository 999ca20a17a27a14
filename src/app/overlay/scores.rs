//! The score tables, one at a time.

use super::navigation::{scrolled, stepped};
use crate::app::context::Context;
use crate::app::request::Request;
use crate::app::score_table;
use crate::game::Direction;
use crate::levels::RulesKey;
use crate::options::Action;
use crate::saves::{BestOf, Recording, ScoreBook};
use crate::view::{Dialog, Line, Row, Tone};

#[derive(Clone)]
pub struct ScoreTables {
    /// The place of the table in `ScoreBook::tables`.
    shown: usize,
    scroll: usize,
}

impl ScoreTables {
    /// It opens on the table of this game, or else on the one that scored last.
    pub fn new(game: &Recording, scores: &ScoreBook) -> Self {
        let key = RulesKey::of(&game.setup);
        let shown = scores.tables().iter().position(|table| table[0].table == key);
        Self { shown: shown.unwrap_or(0), scroll: 0 }
    }

    pub fn act(&mut self, action: Action, cx: &Context) -> Option<Request> {
        let tables = cx.records.scores.tables();
        match action {
            Action::Steer(_, way @ (Direction::Up | Direction::Down)) => {
                self.scroll = scrolled(&self.dialog(cx), way, cx.window)
            }
            Action::Steer(_, way) => {
                *self = Self { shown: stepped(self.shown, tables.len(), way), scroll: 0 }
            }
            Action::Confirm | Action::Pause | Action::Replay => {
                let best_of = BestOf::Table(tables.get(self.shown)?[0].table);
                return Some(Request::ReplayBest(best_of));
            }
            _ => {}
        }
        None
    }

    pub fn dialog(&self, cx: &Context) -> Dialog {
        let tables = cx.records.scores.tables();
        let Some(table) = tables.get(self.shown) else {
            return Dialog::new("Scores", [Row::centred("None yet. Games under Play count here.")]);
        };
        let tones = [Tone::Dim, Tone::Accent].into_iter().chain(std::iter::repeat(Tone::Plain));
        let lines =
            score_table::lines(table, cx.window.width.saturating_sub(2)).into_iter().zip(tones);
        let mut rows = vec![Row::Centred(Line::bold(&table[0].title, Tone::Plain))];
        rows.extend(lines.map(|(line, tone)| Row::Left(Line::toned(line, tone))));
        let title = match tables.len() {
            1 => "Scores".to_owned(),
            count => format!("< Scores {} of {count} >", self.shown + 1),
        };
        Dialog { scroll: self.scroll, ..Dialog::new(title, rows) }
    }
}

pub fn hints(scores: &ScoreBook) -> Vec<Line> {
    let watch = Line::hint("Enter", "watch the best game");
    match scores.tables().len() {
        0 => Vec::new(),
        1 => vec![watch],
        _ => vec![watch, Line::hint("left/right", "other rules")],
    }
}
