//! Reads the command line and the config file, and writes help, the man page and completions.

mod arguments;
mod command;
pub mod completions;
pub mod config;
pub mod manual;
mod options;
mod parse;
mod spec;
mod table;
#[cfg(test)]
mod tests;
mod value;

pub use arguments::Invocation;
pub use command::Command;
pub use options::Options;
pub use spec::Flag;
