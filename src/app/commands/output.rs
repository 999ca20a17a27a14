//! What commands write to the shell.

use std::io::{self, Write};

use super::failure::Failure;
use crate::text;

/// One line on standard error, with nothing in it that a terminal would obey or hide.
pub fn warn(message: &str) {
    _ = writeln!(io::stderr(), "snake: {}", text::printable(&text::revealed(message)));
}

pub fn print(text: &str) -> Result<(), Failure> {
    Ok(io::stdout().write_all(text.as_bytes())?)
}
