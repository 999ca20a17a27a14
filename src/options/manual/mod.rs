//! `--help` and the man page.

mod common;
mod help;
mod man_page;

pub use common::VERSION;
pub use help::help;
pub use man_page::man_page;
