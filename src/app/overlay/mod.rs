//! What opens in front of the game. An overlay changes only itself, and returns a command for the rest.

mod campaign_map;
mod game_list;
mod help;
mod menu;
mod scores;
pub mod setting;

use super::activity::Activity;
use super::command::Command;
use super::context::Context;
use crate::game::Direction;
use crate::options::Action;
use crate::saves::{Recording, StoreRequest, StoredGame};
use crate::view::{Dialog, Line};
use campaign_map::CampaignMap;
use game_list::GameList;
use help::Help;
use menu::Menu;
use scores::ScoreTables;

#[derive(Clone)]
pub enum Overlay {
    Menu(Menu),
    Help(Help),
    Scores(ScoreTables),
    Games(GameList),
    Map(CampaignMap),
}

/// What an overlay can see.
pub struct Situation<'a> {
    pub cx: &'a Context,
    pub activity: &'a Activity,
}

impl Overlay {
    pub fn menu() -> Self {
        Self::Menu(Menu::default())
    }

    pub fn help() -> Self {
        Self::Help(Help::default())
    }

    pub fn replays(replays: Vec<StoredGame>) -> Self {
        Self::Games(GameList::replays(replays))
    }

    /// It opens on the stage of `game`, or else on the next one to clear.
    pub fn campaign_map(game: Option<&Recording>, cx: &Context) -> Self {
        Self::Map(CampaignMap::new(game, cx))
    }

    /// What the store should look up when this opens.
    pub fn needs(&self) -> Option<StoreRequest> {
        match self {
            Self::Menu(menu) => menu.needs(),
            Self::Help(_) | Self::Scores(_) | Self::Games(_) | Self::Map(_) => None,
        }
    }

    /// `action` is `None` for a key that has no meaning.
    pub fn act(&mut self, action: Option<Action>, situation: &Situation) -> Option<Command> {
        match (self, action) {
            (Self::Help(help), action) => help.act(action, situation),
            (_, None) => None,
            (_, Some(Action::Menu)) => Some(Command::Back),
            (_, Some(Action::Help)) => Some(Command::Show(Self::help())),
            (Self::Menu(menu), Some(action)) => menu.act(action, situation),
            (Self::Scores(scores), Some(action)) => scores.act(action, situation.cx),
            (Self::Games(games), Some(action)) => games.act(action, situation.cx),
            (Self::Map(map), Some(action)) => map.act(action, situation.cx),
        }
    }

    pub fn dialog(&self, situation: &Situation) -> Dialog {
        match self {
            Self::Menu(menu) => menu.dialog(situation),
            Self::Help(help) => help.dialog(situation),
            Self::Scores(scores) => scores.dialog(situation.cx),
            Self::Games(games) => games.dialog(situation.cx),
            Self::Map(map) => map.dialog(situation.cx),
        }
    }

    pub fn hints(&self, cx: &Context) -> Vec<Line> {
        let keys = match self {
            Self::Help(_) => return vec![Line::hint("any key", "back")],
            Self::Menu(_) => vec![Line::hint("arrows", "choose"), Line::hint("Enter", "select")],
            Self::Scores(_) => {
                let tables = cx.records.scores.tables().len();
                let hints = [
                    Line::hint("Enter", "replay the best"),
                    Line::hint("left/right", "other tables"),
                ];
                hints.into_iter().take(tables).collect()
            }
            Self::Games(games) => games.hints(cx),
            Self::Map(_) => vec![Line::hint("arrows", "choose"), Line::hint("Enter", "play")],
        };
        keys.into_iter().chain([Line::hint("Esc", "back")]).collect()
    }
}

/// The place after `index` in a list, or the one before, going round.
fn stepped(index: usize, length: usize, way: Direction) -> usize {
    let is_forward = matches!(way, Direction::Down | Direction::Right);
    (index + if is_forward { 1 } else { length.saturating_sub(1) }) % length.max(1)
}

/// Where a text that shows from line `scroll` on is after a key for up or down.
fn scrolled(dialog: &Dialog, way: Direction, cx: &Context) -> usize {
    let most = dialog.most_scroll(cx.window);
    let shown = dialog.scroll.min(most);
    if way == Direction::Down { (shown + 1).min(most) } else { shown.saturating_sub(1) }
}
