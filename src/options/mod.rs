//! What the player has chosen: flags, the config file, key bindings and menu choices. The same
//! table also gives help, the man page and completions.

mod arguments;
mod bindings;
mod choices;
mod command;
pub mod completions;
pub mod config;
mod entries;
mod error;
mod in_force;
mod key_settings;
mod keyboard_layouts;
pub mod manual;
mod menu_option;
mod menu_row;
mod parse;
mod parsed;
mod settings;
mod spec;
mod table;
#[cfg(test)]
mod tests;
mod value;

pub use arguments::Invocation;
pub use bindings::{Action, Bindings, Hand};
pub use choices::{remember, remember_keys};
pub use command::Command;
pub use error::OptionsError;
pub use in_force::{USUAL_WINDOW, in_force};
pub use key_settings::{KEY_SETTINGS, KeySetting};
pub use menu_option::MenuOption;
pub use menu_row::Surroundings;
pub use parsed::{DEFAULT_GAMES, MoveNumber, Options};
#[cfg(test)]
pub use settings::Opponent;
pub use settings::{Seed, Settings, Terrain, Theme};
pub use spec::Flag;
