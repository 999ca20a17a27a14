//! The menu: every feature, without a flag.

mod item;
mod page;

use super::navigation::stepped;
use super::situation::{PAGE_WIDTH, Situation};
use crate::app::captions::play::losses;
use crate::app::request::{MenuPage, Panel, Request};
use crate::game::Direction;
use crate::options::{Action, Flag, MenuOption};
use crate::text;
use crate::view::{Dialog, Line, Row, Tone};
use item::MenuItem;

const LEAST_LABEL_WIDTH: u16 = 10;

#[derive(Clone)]
pub struct Menu {
    pub page: MenuPage,
    /// An item and not a place, since Continue may appear once the saved games have been read.
    selected: Option<MenuItem>,
    /// The menu then shrinks to one row, so that the maze behind it can be seen.
    is_browsing_mazes: bool,
}

impl Menu {
    pub fn new(page: MenuPage) -> Self {
        Self { page, selected: None, is_browsing_mazes: false }
    }

    fn selected(&self, items: &[MenuItem], situation: &Situation) -> usize {
        let wanted = self.selected.or_else(|| page::first_selected(self.page, situation));
        items.iter().position(|&item| Some(item) == wanted).unwrap_or(0)
    }

    pub fn act(&mut self, action: Action, situation: &Situation) -> Option<Request> {
        let items = page::groups(self.page, situation).concat();
        let place = self.selected(&items, situation);
        let item = items[place];
        self.selected = Some(item);
        self.is_browsing_mazes = false;
        let leads_to_daily = |item: &MenuItem| {
            matches!(item, MenuItem::Daily | MenuItem::Open(Panel::Menu(MenuPage::Daily)))
        };
        match action {
            Action::Steer(_, way @ (Direction::Up | Direction::Down)) => {
                self.selected = Some(items[stepped(place, items.len(), way)]);
                None
            }
            Action::Steer(_, way) if item.value(situation).is_some() => {
                self.turn(item, way, situation)
            }
            Action::Steer(_, Direction::Left) if self.page != MenuPage::Main => Some(Request::Back),
            Action::Steer(_, Direction::Right) if matches!(item, MenuItem::Open(_)) => {
                item.request(situation)
            }
            Action::Confirm | Action::Pause => {
                item.request(situation).or_else(|| self.turn(item, Direction::Right, situation))
            }
            Action::Restart if page::starts_games(self.page, situation) => Some(Request::NewGame),
            Action::Continue if items.contains(&MenuItem::Continue) => Some(Request::Continue),
            Action::Campaign if items.contains(&MenuItem::Open(Panel::Map)) => {
                Some(Request::Open(Panel::Map))
            }
            Action::Puzzles if items.contains(&MenuItem::Open(Panel::Puzzles)) => {
                Some(Request::Open(Panel::Puzzles))
            }
            Action::Daily if items.iter().any(leads_to_daily) => Some(Request::PlayDaily),
            _ => None,
        }
    }

    fn turn(&mut self, item: MenuItem, way: Direction, situation: &Situation) -> Option<Request> {
        self.is_browsing_mazes = item == MenuItem::Setting(MenuOption(Flag::Maze));
        item.turn(way, situation)
    }

    pub fn dialog(&self, situation: &Situation) -> Dialog {
        let groups = page::groups(self.page, situation);
        let items = groups.concat();
        let selected = items[self.selected(&items, situation)];
        let labels = items.iter().filter(|item| item.detail(situation, false).width() > 0);
        let label_width =
            labels.map(|item| item.title(situation).width()).fold(LEAST_LABEL_WIDTH, u16::max);
        let row = |&item: &MenuItem| row(item, item == selected, label_width, situation);

        let has_rules = matches!(self.page, MenuPage::Play | MenuPage::Twists);
        let rules_wait = has_rules && situation.keeps_its_rules();
        let rows = if self.is_browsing_mazes && !rules_wait {
            vec![row(&selected)]
        } else if !situation.is_roomy() {
            items.iter().map(row).collect()
        } else {
            let spaced = |group: &Vec<MenuItem>| {
                [vec![Row::blank()], group.iter().map(row).collect()].concat()
            };
            groups.iter().flat_map(spaced).collect()
        };
        let mut note = situation.note(Line::toned(selected.about(situation), Tone::Dim));
        // Whatever is started from here leaves the game on the board.
        note.extend(losses(&situation.activity.runner, situation.cx));
        Dialog {
            note,
            footer: Line::plain(if rules_wait { "Changes are for the next game" } else { "" }),
            least_width: PAGE_WIDTH,
            ..Dialog::new(MenuItem::Open(Panel::Menu(self.page)).label(), rows)
        }
    }

    pub fn hints(&self, situation: &Situation) -> Vec<Line> {
        let items = page::groups(self.page, situation).concat();
        let enter = match items[self.selected(&items, situation)] {
            MenuItem::Setting(_) | MenuItem::Twist(_) => Line::hint("left/right", "change"),
            MenuItem::Open(_) => Line::hint("Enter", "open"),
            MenuItem::Continue => Line::hint("Enter", "go on"),
            MenuItem::Daily | MenuItem::DailyPuzzle | MenuItem::Start(_) | MenuItem::Autopilot => {
                Line::hint("Enter", "play")
            }
        };
        vec![Line::hint("up/down", "choose"), enter]
    }
}

fn row(item: MenuItem, is_selected: bool, label_width: u16, situation: &Situation) -> Row {
    let title = item.title(situation);
    let gap = Line::plain(text::padded("", label_width.saturating_sub(title.width()) + 2));
    let whole = title.clone().and(gap).and(item.detail(situation, is_selected));
    // A summary that would wrap is left out. A value never is.
    let room = PAGE_WIDTH.min(situation.cx.window.width.saturating_sub(4));
    let is_whole = whole.width() <= room || item.value(situation).is_some();
    Row::item(if is_whole { whole } else { title }, is_selected)
}
