//! The two kinds of JSON value that plain formatting cannot write.

use std::fmt;

pub fn string(text: &str) -> String {
    format!("\"{}\"", crate::text::printable(text).replace('\\', r"\\").replace('"', "\\\""))
}

/// A number with three decimals. It keeps the formatting of floats out of the binary.
#[derive(Clone, Copy)]
pub struct Thousandths(pub u64);

impl Thousandths {
    pub fn of(value: f64) -> Self {
        Self((value * 1000.0 + 0.5) as u64)
    }
}

impl fmt::Display for Thousandths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{:03}", self.0 / 1000, self.0 % 1000)
    }
}
