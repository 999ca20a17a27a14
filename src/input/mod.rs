//! Turns bytes into keys, and keys into actions. It does no I/O.

mod bindings;
mod layouts;
mod parser;

pub use bindings::{Action, Bindings, Hand};
pub use parser::{Input, Key, Parser};
