//! What opens in front of the game. An overlay changes only itself, and returns a request for the rest.

mod campaign_map;
mod game_list;
mod help;
mod key_list;
mod menu;
mod navigation;
mod puzzle_page;
mod scores;
mod situation;

pub use situation::Situation;

use super::context::Context;
use super::puzzle::Listed;
use super::request::{MenuPage, Panel, Request};
use super::series;
use super::wording::hint;
use crate::options::Action;
use crate::saves::Recording;
use crate::view::{Dialog, Line};
use campaign_map::CampaignMap;
use game_list::GameList;
pub use help::Help;
use key_list::KeyList;
use menu::Menu;
use puzzle_page::PuzzlePage;
use scores::ScoreTables;

#[derive(Clone)]
pub enum Overlay {
    Menu(Menu),
    Help(Help),
    Keys(KeyList),
    Scores(ScoreTables),
    Games(GameList),
    Map(CampaignMap),
    Puzzles(PuzzlePage),
}

impl Overlay {
    /// `game` is the one on the board.
    pub fn open(panel: Panel, game: &Recording, cx: &mut Context) -> Self {
        match panel {
            Panel::Menu(page) => {
                match page {
                    MenuPage::Main => cx.store.reload_saves(),
                    MenuPage::Play => cx.load_mazes(),
                    MenuPage::Twists
                    | MenuPage::Daily
                    | MenuPage::Versus
                    | MenuPage::Records
                    | MenuPage::Settings => {}
                }
                Self::Menu(Menu::new(page))
            }
            Panel::Help => Self::Help(Help::default()),
            Panel::Keys => Self::Keys(KeyList::default()),
            Panel::Map => {
                cx.store.reload_saves();
                let next_to_clear = cx.records.progress.next_stage(&cx.campaign);
                let stage = series::stage_index(game, &cx.campaign).unwrap_or(next_to_clear);
                Self::Map(CampaignMap::new(stage))
            }
            Panel::Puzzles | Panel::EarlierPuzzles => {
                cx.store.reload_saves();
                let chosen = match Listed::of(game) {
                    _ if panel == Panel::EarlierPuzzles => Listed::Daily(cx.today().yesterday()),
                    Some(on_the_board) => on_the_board,
                    None => Listed::first_to_play(&cx.records.progress),
                };
                Self::Puzzles(PuzzlePage::new(chosen, cx.today()))
            }
            Panel::Scores => Self::Scores(ScoreTables::new(game, &cx.records.scores)),
            Panel::Saves => Self::Games(GameList::saves()),
            Panel::Replays => Self::Games(GameList::replays(cx.store.wait().replays())),
        }
    }

    /// `action` is `None` for a key that has no meaning.
    pub fn act(&mut self, action: Option<Action>, situation: &Situation) -> Option<Request> {
        match (self, action) {
            (Self::Help(help), action) => help.act(action, situation),
            (Self::Games(games), action) if games.is_asking() => games.answer(action),
            (_, None) => None,
            (_, Some(Action::Menu)) => Some(Request::Back),
            (Self::Puzzles(page), Some(action)) => page.act(action, situation.cx),
            (Self::Map(map), Some(action)) => {
                map.act(action, &situation.cx.campaign, &situation.cx.records.progress)
            }
            (_, Some(Action::Help)) => Some(Request::Open(Panel::Help)),
            (Self::Menu(menu), Some(action)) => menu.act(action, situation),
            (Self::Keys(keys), Some(action)) => keys.act(action, situation.cx),
            (Self::Scores(scores), Some(action)) => scores.act(action, situation.cx),
            (Self::Games(games), Some(action)) => games.act(action, &situation.cx.saves),
        }
    }

    pub fn dialog(&self, situation: &Situation) -> Dialog {
        match self {
            Self::Menu(menu) => menu.dialog(situation),
            Self::Help(help) => help.dialog(situation),
            Self::Keys(keys) => keys.dialog(situation),
            Self::Scores(scores) => scores.dialog(situation.cx),
            Self::Games(games) => games.dialog(situation),
            Self::Map(map) => map.card(situation),
            Self::Puzzles(page) => page.card(situation),
        }
    }

    pub fn hints(&self, situation: &Situation) -> Vec<Line> {
        let cx = situation.cx;
        let mut hints = match self {
            // Help lists the quit key itself, and the list of keys may be waiting to rebind it.
            Self::Help(_) => return vec![Line::hint("any key", "back")],
            Self::Keys(keys) => return keys.hints(),
            Self::Games(games) if games.is_asking() => {
                return vec![Line::hint("Enter", "delete"), Line::hint("Esc", "keep")];
            }
            Self::Menu(menu) => menu.hints(situation),
            Self::Scores(_) => scores::hints(&cx.records.scores),
            Self::Games(games) => games.hints(cx),
            Self::Map(_) | Self::Puzzles(_) => {
                let rules = hint(&cx.settings.bindings, Action::Help, "rules");
                vec![Line::hint("arrows", "choose"), Line::hint("Enter", "play"), rules]
            }
        };
        hints.push(Line::hint("Esc", "back"));
        if matches!(self, Self::Menu(menu) if menu.page == MenuPage::Main) {
            hints.push(hint(&cx.settings.bindings, Action::Help, "help"));
        }
        hints.push(hint(&cx.settings.bindings, Action::Quit, "quit"));
        hints
    }
}
