//! The terminal, signals, child processes and the clock. This is the only module with `unsafe`.
#![allow(unsafe_code)]

mod backlog;
mod caps;
pub mod clock;
pub mod console;
mod crash;
mod graphics;
mod keys;
mod line_check;
mod modes;
pub mod pipe;
pub mod process;
mod replies;
mod signals;
mod sys;
mod terminal;

pub use caps::{Colors, TermCaps, locale};
pub use graphics::{Graphics, Pixels, Protocol};
#[cfg(test)]
pub use keys::Parser;
pub use keys::{Input, Key};
pub use signals::{Ending, Interrupt, prepare_signals};
pub use terminal::Terminal;
