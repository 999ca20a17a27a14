//! Which items each page of the menu has.

use super::item::MenuItem;
use crate::app::activity::Role;
use crate::app::overlay::situation::Situation;
use crate::app::request::{MenuPage, Panel};
use crate::game::{Named, Rival, Skill, Twist};
use crate::options::{Flag, MenuOption};

/// The items that make sense now, in groups that stand apart where there is room.
pub fn groups(page: MenuPage, situation: &Situation) -> Vec<Vec<MenuItem>> {
    let open = |page| MenuItem::Open(Panel::Menu(page));
    let is_watching = matches!(situation.activity.role, Role::Watch(_));
    match page {
        MenuPage::Main => main_items(situation).into_iter().map(|item| vec![item]).collect(),
        MenuPage::Play => {
            let mut rules = vec![Flag::Mode, Flag::Maze, Flag::Size, Flag::Edges, Flag::Food];
            // A game that is watched has keys for its speed.
            if !is_watching {
                rules.push(Flag::Speed);
            }
            let mut rules: Vec<MenuItem> =
                rules.into_iter().map(MenuOption).map(MenuItem::Setting).collect();
            rules.push(open(MenuPage::Twists));
            let mut groups = vec![vec![MenuItem::Start(None)], rules];
            if !is_watching {
                groups.push(vec![MenuItem::Autopilot]);
            }
            groups
        }
        MenuPage::Twists => vec![Twist::all().map(MenuItem::Twist).collect()],
        MenuPage::Daily => {
            [MenuItem::Daily, MenuItem::DailyPuzzle, MenuItem::Open(Panel::EarlierPuzzles)]
                .map(|item| vec![item])
                .into()
        }
        MenuPage::Versus => {
            let against = |rival| MenuItem::Start(Some(rival));
            let mut others = vec![against(Rival::Person)];
            if situation.cx.settings.programs.rival.is_some() {
                others.push(against(Rival::Program));
            }
            vec![Skill::all().map(Rival::Computer).map(against).collect(), others]
        }
        MenuPage::Records => [Panel::Scores, Panel::Replays, Panel::Saves]
            .map(|panel| vec![MenuItem::Open(panel)])
            .into(),
        MenuPage::Settings => {
            vec![
                MenuOption::of_the_look().map(MenuItem::Setting).collect(),
                vec![MenuItem::Open(Panel::Keys)],
            ]
        }
    }
}

fn main_items(situation: &Situation) -> Vec<MenuItem> {
    let open = |page| MenuItem::Open(Panel::Menu(page));
    match situation.activity.role {
        Role::Play(_) | Role::Finale => {
            let mut items = Vec::new();
            if situation.has_game_to_continue() {
                items.push(MenuItem::Continue);
            }
            items.extend(
                [Panel::Menu(MenuPage::Play), Panel::Map, Panel::Puzzles].map(MenuItem::Open),
            );
            items.extend(
                [MenuPage::Daily, MenuPage::Versus, MenuPage::Records, MenuPage::Settings]
                    .map(open),
            );
            items
        }
        Role::Watch(_) => vec![MenuItem::Continue, open(MenuPage::Play), open(MenuPage::Settings)],
        Role::Replay(_) => vec![MenuItem::Continue, open(MenuPage::Settings)],
    }
}

/// The item that a page opens on, if that is not its first.
pub fn first_selected(page: MenuPage, situation: &Situation) -> Option<MenuItem> {
    (page == MenuPage::Versus).then(|| MenuItem::Start(Some(situation.cx.settings.likely_rival())))
}

/// Whether the restart key begins a new game from this page.
pub fn starts_games(page: MenuPage, situation: &Situation) -> bool {
    match page {
        MenuPage::Main => !matches!(situation.activity.role, Role::Replay(_)),
        MenuPage::Play | MenuPage::Versus => true,
        MenuPage::Twists | MenuPage::Daily | MenuPage::Records | MenuPage::Settings => false,
    }
}
