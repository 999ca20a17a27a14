//! The terminal, signals, child processes and the clock. This is the only module with `unsafe`.
#![allow(unsafe_code)]

mod backlog;
mod caps;
mod clipboard;
pub mod clock;
pub mod console;
mod crash;
mod graphics;
mod input;
mod modes;
mod owed_replies;
mod parser;
pub mod pipe;
pub mod process;
mod signals;
mod sys;
mod terminal;

pub use caps::{Colors, TermCaps, locale};
pub use graphics::{DELETE_KITTY_IMAGES, Graphics, Pixels, Protocol};
pub use input::{Input, Key};
#[cfg(test)]
pub use parser::Parser;
pub use signals::{Ending, Interrupt, prepare_signals};
pub use sys::sync_file;
pub use terminal::Terminal;
