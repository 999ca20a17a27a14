//! A list of stored games: saves to open or delete, or recordings to replay.

use super::navigation::stepped;
use super::situation::{PAGE_WIDTH, Situation};
use crate::app::context::Context;
use crate::app::request::Request;
use crate::app::wording::{self, hint};
use crate::game::Direction;
use crate::options::Action;
use crate::saves::StoredGame;
use crate::view::{Dialog, Line, Row, Tone};

#[derive(Clone)]
pub struct GameList {
    kind: ListKind,
    selected: usize,
    /// The save that the player is being asked about.
    to_delete: Option<Box<StoredGame>>,
}

#[derive(Clone)]
enum ListKind {
    /// They are read from the context, so that the list follows a deletion.
    Saves,
    Replays(Vec<StoredGame>),
}

impl GameList {
    pub fn saves() -> Self {
        Self { kind: ListKind::Saves, selected: 0, to_delete: None }
    }

    pub fn replays(replays: Vec<StoredGame>) -> Self {
        Self { kind: ListKind::Replays(replays), selected: 0, to_delete: None }
    }

    fn games<'a>(&'a self, saves: &'a [StoredGame]) -> &'a [StoredGame] {
        match &self.kind {
            ListKind::Saves => saves,
            ListKind::Replays(replays) => replays,
        }
    }

    /// A deletion may have shortened the list.
    fn selected(&self, games: &[StoredGame]) -> usize {
        self.selected.min(games.len().saturating_sub(1))
    }

    pub fn act(&mut self, action: Action, saves: &[StoredGame]) -> Option<Request> {
        let games = self.games(saves);
        let (selected, count) = (self.selected(games), games.len());
        let game = games.get(selected)?.clone();
        match (action, &self.kind) {
            (Action::Steer(_, way @ (Direction::Up | Direction::Down)), _) => {
                self.selected = stepped(selected, count, way);
                None
            }
            (Action::Delete, ListKind::Saves) => {
                self.to_delete = Some(game.into());
                None
            }
            (Action::Confirm | Action::Pause, ListKind::Saves) => Some(Request::Resume(game)),
            (Action::Confirm | Action::Pause, ListKind::Replays(_)) => Some(Request::Replay(game)),
            _ => None,
        }
    }

    pub fn is_asking(&self) -> bool {
        self.to_delete.is_some()
    }

    /// The key that asks never confirms, because it may be held.
    pub fn answer(&mut self, action: Option<Action>) -> Option<Request> {
        let game = self.to_delete.take_if(|_| action != Some(Action::Delete))?;
        (action == Some(Action::Confirm)).then_some(Request::DeleteSave(*game))
    }

    pub fn dialog(&self, situation: &Situation) -> Dialog {
        let cx = situation.cx;
        let games = self.games(&cx.saves);
        let (title, none_yet) = match self.kind {
            ListKind::Saves => ("Saved games", "None yet. A game that you leave is saved here."),
            ListKind::Replays(_) => ("Replays", "None yet. Finish a game to watch it again."),
        };
        let Some(selected) = games.get(self.selected(games)) else {
            return Dialog::new(title, [Row::centred(none_yet)]);
        };
        let how_far = |game| wording::how_far(game, &cx.settings.bindings);
        let width = games.iter().map(|game| how_far(game).chars().count()).max().unwrap_or(0);
        let row = |game| {
            let far = how_far(game);
            let kind = match self.kind {
                ListKind::Saves => "",
                ListKind::Replays(_) if game.is_last_game() => "Last  ",
                ListKind::Replays(_) => "Best  ",
            };
            let aligned = Line::plain(format!("{kind}{far:>width$}  {}", game.title));
            let line = if aligned.width() + 2 <= cx.window.width {
                aligned
            } else {
                Line::plain(format!("{kind}{far}  {}", game.title))
            };
            Row::item(line, game == selected)
        };
        let note = match self.kind {
            ListKind::Saves if self.is_asking() => {
                Line::bold("Delete it for good? Enter does, and Esc keeps it.", Tone::Bad)
            }
            ListKind::Saves => Line::toned(format!("Saved on {}.", selected.date()), Tone::Dim),
            ListKind::Replays(_) => {
                let what = if selected.is_last_game() { "Your last game" } else { "A best game" };
                Line::toned(format!("{what}, from {}.", selected.date()), Tone::Dim)
            }
        };
        Dialog {
            note: situation.note(note),
            least_width: PAGE_WIDTH,
            ..Dialog::new(
                title,
                situation.is_roomy().then(Row::blank).into_iter().chain(games.iter().map(row)),
            )
        }
    }

    pub fn hints(&self, cx: &Context) -> Vec<Line> {
        match self.kind {
            _ if self.games(&cx.saves).is_empty() => Vec::new(),
            ListKind::Saves => {
                vec![
                    Line::hint("Enter", "continue"),
                    hint(&cx.settings.bindings, Action::Delete, "delete"),
                ]
            }
            ListKind::Replays(_) => vec![Line::hint("Enter", "watch")],
        }
    }
}
