//! What the player has chosen: flags, the config file, key bindings and menu choices. The same
//! table also gives help, the man page and completions.

mod arguments;
mod bindings;
mod command;
pub mod completions;
pub mod config;
mod error;
mod keyboard_layouts;
pub mod manual;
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
pub use command::Command;
pub use error::UsageError;
pub use parsed::Options;
pub use settings::{Opponent, Seed, Settings, Terrain, Theme};
pub use spec::Flag;
