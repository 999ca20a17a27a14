//! Arguments and the config file to a command. One table also feeds help, manual and completions.

mod arguments;
mod command;
pub mod completions;
pub mod config;
pub mod manual;
mod options;
#[cfg(test)]
mod tests;
mod values;

pub use arguments::Invocation;
pub use command::Command;
pub use options::Options;
