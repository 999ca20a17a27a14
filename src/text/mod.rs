//! Text that comes from outside: reading it, saying what is wrong with it and showing it safely.

mod base64;
mod date;
mod decode;
mod error;
mod field;
mod file;
mod hash;
mod invisible;
pub mod json;
mod printable;
mod quotes;
mod suggest;
pub mod value;
mod width;

pub use base64::base64;
pub use date::{Date, clock_time};
#[cfg(test)]
pub use decode::decode;
pub use error::{FileError, ParseError};
pub use field::Field;
pub use file::{numbered_lines, read, read_stored};
pub use hash::fnv1a;
pub use invisible::{as_seen, revealed};
pub use printable::{excerpt, printable};
pub use quotes::{quoted, unquoted};
pub use suggest::{did_you_mean, one_of};
pub use width::{columns, cropped, padded, width, wrap};
