//! The menu: every feature, without a flag.

use std::sync::Arc;
use std::time::Duration;

use super::{App, Errand, Opponent, Overlay, Phase, Purpose, Terrain, Theme};
use crate::game::{Direction, Edges, Named};
use crate::input::Action;
use crate::maze::Maze;

const SPEEDS: [u16; 9] = [3, 5, 8, 10, 12, 15, 20, 30, 60];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuItem {
    Continue,
    NewGame,
    Mode,
    Maze,
    Edges,
    Speed,
    Opponent,
    Skill,
    Theme,
    Autopilot,
    Scores,
    Help,
    Quit,
}

/// The name of an item that holds a value is also the name of its option.
impl Named for MenuItem {
    const NAMES: &'static [(&'static str, Self)] = &[
        ("continue", Self::Continue),
        ("new game", Self::NewGame),
        ("mode", Self::Mode),
        ("maze", Self::Maze),
        ("edges", Self::Edges),
        ("speed", Self::Speed),
        ("opponent", Self::Opponent),
        ("skill", Self::Skill),
        ("theme", Self::Theme),
        ("autopilot", Self::Autopilot),
        ("scores", Self::Scores),
        ("help", Self::Help),
        ("quit", Self::Quit),
    ];
}

/// The choice after the current one, or before it, going round.
fn cycle<T: Clone + PartialEq>(
    choices: impl IntoIterator<Item = T>,
    current: &T,
    forward: bool,
) -> T {
    let mut choices: Vec<T> = choices.into_iter().collect();
    if !forward {
        choices.reverse();
    }
    let next = choices.iter().position(|choice| choice == current).map_or(0, |index| index + 1);
    choices[next % choices.len()].clone()
}

fn turn<T: Named>(value: &mut T, forward: bool) {
    *value = cycle(T::all(), value, forward);
}

/// Like `turn`, where `None` leaves the choice to the mode.
fn turn_optional<T: Clone + PartialEq>(
    value: &mut Option<T>,
    choices: impl IntoIterator<Item = T>,
    forward: bool,
) {
    *value = cycle([None].into_iter().chain(choices.into_iter().map(Some)), value, forward);
}

impl App {
    /// The items that make sense now.
    pub fn menu_items(&self) -> Vec<MenuItem> {
        use MenuItem as Item;
        let applies = |item: &Item| match item {
            Item::Continue | Item::Theme | Item::Help | Item::Quit => true,
            Item::Skill => self.settings.opponent == Opponent::Bot,
            Item::Autopilot => self.is_played() && self.session.standing().is_none(),
            Item::Speed | Item::Opponent | Item::Scores => self.is_played(),
            Item::NewGame | Item::Mode | Item::Maze | Item::Edges => {
                !matches!(self.purpose, Purpose::Replay(_))
            }
        };
        Item::all().filter(applies).collect()
    }

    pub fn menu_value(&self, item: MenuItem) -> Option<String> {
        let settings = &self.settings;
        let name = match item {
            MenuItem::Mode => settings.mode?.name(),
            MenuItem::Maze => settings.terrain.name(),
            MenuItem::Edges => settings.overrides.edges.map_or("auto", Named::name),
            MenuItem::Speed => match settings.overrides.speed {
                Some(speed) => &format!("{speed} a second"),
                None => "auto",
            },
            MenuItem::Opponent => settings.opponent.name(),
            MenuItem::Skill => settings.skill.name(),
            MenuItem::Theme => settings.theme.map_or("auto", Named::name),
            _ => return None,
        };
        Some(name.to_owned())
    }

    /// Whether a change of rules has to wait, because it would cost the game in progress.
    pub fn rules_wait_for_new_game(&self) -> bool {
        self.is_played() && self.session.is_in_progress()
    }

    pub(super) fn act_in_menu(&mut self, action: Action, item: MenuItem, now: Duration) {
        let holds_value = self.menu_value(item).is_some();
        match action {
            Action::Menu => self.overlay = None,
            Action::Steer(_, way @ (Direction::Up | Direction::Down)) => {
                self.overlay =
                    Some(Overlay::Menu(cycle(self.menu_items(), &item, way == Direction::Down)));
            }
            Action::Steer(_, way) if holds_value => self.change(item, way == Direction::Right, now),
            Action::Confirm | Action::Pause if holds_value => self.change(item, true, now),
            Action::Confirm | Action::Pause => self.choose(item, now),
            Action::Restart => self.choose(MenuItem::NewGame, now),
            _ => {}
        }
    }

    fn choose(&mut self, item: MenuItem, now: Duration) {
        self.overlay = None;
        match item {
            MenuItem::Continue if self.phase != Phase::Waiting => self.run(now),
            MenuItem::NewGame => self.new_game(now),
            MenuItem::Autopilot => {
                if self.session.is_over() {
                    self.new_game(now);
                }
                self.act_in_game(Action::Autopilot, now);
            }
            MenuItem::Scores => self.overlay = Some(Overlay::Scores),
            MenuItem::Help => self.overlay = Some(Overlay::Help),
            MenuItem::Quit => self.wants_to_quit = true,
            _ => {}
        }
    }

    fn change(&mut self, item: MenuItem, forward: bool, now: Duration) {
        let settings = &mut self.settings;
        match item {
            MenuItem::Mode => settings.mode.iter_mut().for_each(|mode| turn(mode, forward)),
            MenuItem::Maze => {
                settings.terrain = cycle(terrains(&self.first_terrain), &settings.terrain, forward)
            }
            MenuItem::Edges => turn_optional(&mut settings.overrides.edges, Edges::all(), forward),
            MenuItem::Speed => turn_optional(&mut settings.overrides.speed, SPEEDS, forward),
            MenuItem::Opponent => turn(&mut settings.opponent, forward),
            MenuItem::Skill => turn(&mut settings.skill, forward),
            MenuItem::Theme => turn_optional(&mut settings.theme, Theme::all(), forward),
            _ => return,
        }
        // A choice that cannot be played is not remembered: it would stop the next start.
        if let Err(problem) = self.settings.setup(self.window, 0) {
            self.notices = vec![problem];
            return;
        }
        self.notices.clear();
        self.errands.push(Errand::Remember(item.name(), self.settings.clone().into()));
        if item != MenuItem::Theme && !self.rules_wait_for_new_game() {
            self.new_game(now);
        }
    }
}

fn terrains(first: &Terrain) -> Vec<Terrain> {
    let built_in =
        Maze::built_in_names().filter_map(Maze::built_in).map(Arc::new).map(Terrain::Drawn);
    let mut terrains: Vec<_> =
        [Terrain::Open].into_iter().chain(built_in).chain([Terrain::Random]).collect();
    if !terrains.contains(first) {
        terrains.push(first.clone());
    }
    terrains
}
