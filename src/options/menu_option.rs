//! An option that the menu changes.

use super::menu_row::{MenuRow, Surroundings};
use super::settings::Settings;
use super::spec::{Flag, Group, Spec};
use super::table::SPECS;
use crate::game::Direction;

/// How far to look for the next value that makes a game.
const MOST_VALUES_TRIED: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MenuOption(pub Flag);

impl MenuOption {
    /// Those that change how a game looks or sounds.
    pub fn of_the_look() -> impl Iterator<Item = Self> {
        let in_menu = SPECS.iter().filter(|spec| spec.group == Group::Look && spec.menu.is_some());
        in_menu.map(|spec| Self(spec.flag))
    }

    pub fn is_a_rule(self) -> bool {
        Spec::of(self.0).group == Group::Rules
    }

    pub fn label(self) -> &'static str {
        self.row().label
    }

    pub fn value(self, settings: &Settings, around: Surroundings) -> String {
        match self.row().shown {
            Some(shown) => shown(settings, around),
            None => Spec::of(self.0).spelled(settings).unwrap_or_default(),
        }
    }

    pub fn about(self, settings: &Settings) -> String {
        match self.row().about {
            Some(about) => about(settings).to_owned(),
            None => format!("{}.", Spec::of(self.0).help),
        }
    }

    /// The settings with the next value that makes a game, to the left or the right.
    pub fn turned(
        self,
        settings: &Settings,
        way: Direction,
        around: Surroundings,
    ) -> Option<Settings> {
        let mut other = settings.clone();
        // A value from a flag may be none of the menu's, so going round need not come back to it.
        for _ in 0..MOST_VALUES_TRIED {
            (self.row().turn)(&mut other, way, around);
            if other == *settings {
                break;
            } else if other.setup(around.window, 0).is_ok() {
                return Some(other);
            }
        }
        None
    }

    fn row(self) -> MenuRow {
        Spec::of(self.0).menu.expect("the menu lists only options that have a row")
    }
}
