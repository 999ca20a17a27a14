//! Bytes to keys, and keys to actions. No I/O.

mod bindings;
mod layouts;
mod parser;

pub use bindings::{Action, Bindings, Hand};
pub use parser::{Input, Key, Parser};
