//! Which items each page of the menu has.

use super::item::Item;
use crate::app::activity::Role;
use crate::app::overlay::situation::Situation;
use crate::app::request::{MenuPage, Panel};
use crate::game::{Named, Rival, Skill, Twist};
use crate::options::{Flag, Setting};

/// The items that make sense now, in groups that stand apart where there is room.
pub fn groups(page: MenuPage, situation: &Situation) -> Vec<Vec<Item>> {
    let open = |page| Item::Open(Panel::Menu(page));
    let is_watching = matches!(situation.activity.role, Role::Watch(_));
    match page {
        MenuPage::Main => main_items(situation).into_iter().map(|item| vec![item]).collect(),
        MenuPage::Play => {
            let mut rules = vec![Flag::Mode, Flag::Maze, Flag::Size, Flag::Edges, Flag::Food];
            // A game that is watched has keys for its speed.
            rules.extend((!is_watching).then_some(Flag::Speed));
            let mut rules: Vec<Item> = rules.into_iter().map(Setting).map(Item::Setting).collect();
            rules.push(open(MenuPage::Twists));
            let mut groups = vec![vec![Item::Start(None)], rules];
            groups.extend((!is_watching).then(|| vec![Item::Autopilot]));
            groups
        }
        MenuPage::Twists => vec![Twist::all().map(Item::Twist).collect()],
        MenuPage::Versus => {
            let against = |rival| Item::Start(Some(rival));
            let mut others = vec![against(Rival::Person)];
            others.extend(
                situation.cx.settings.programs.rival.is_some().then_some(against(Rival::Program)),
            );
            vec![Skill::all().map(Rival::Computer).map(against).collect(), others]
        }
        MenuPage::Records => [Panel::Scores, Panel::Replays, Panel::Saves]
            .map(|panel| vec![Item::Open(panel)])
            .into(),
        MenuPage::Settings => {
            vec![Setting::of_the_look().map(Item::Setting).collect(), vec![Item::Open(Panel::Keys)]]
        }
    }
}

fn main_items(situation: &Situation) -> Vec<Item> {
    let open = |page| Item::Open(Panel::Menu(page));
    match situation.activity.role {
        Role::Play(_) | Role::Finale => {
            let mut items =
                Vec::from_iter(situation.has_game_to_continue().then_some(Item::Continue));
            items.extend([open(MenuPage::Play), Item::Open(Panel::Map), Item::Daily]);
            items.extend([MenuPage::Versus, MenuPage::Records, MenuPage::Settings].map(open));
            items
        }
        Role::Watch(_) => vec![Item::Continue, open(MenuPage::Play), open(MenuPage::Settings)],
        Role::Replay(_) => vec![Item::Continue, open(MenuPage::Settings)],
    }
}

/// The item that a page opens on, if that is not its first.
pub fn first_selected(page: MenuPage, situation: &Situation) -> Option<Item> {
    (page == MenuPage::Versus).then(|| Item::Start(Some(situation.cx.settings.likely_rival())))
}

/// Whether the restart key begins a new game from this page.
pub fn starts_games(page: MenuPage, situation: &Situation) -> bool {
    match page {
        MenuPage::Main => !matches!(situation.activity.role, Role::Replay(_)),
        MenuPage::Play | MenuPage::Versus => true,
        MenuPage::Twists | MenuPage::Records | MenuPage::Settings => false,
    }
}
