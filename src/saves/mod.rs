//! Everything on disk (see docs/formats.md).

mod fields;
mod progress;
mod recording;
mod scores;
pub mod store;
mod worker;

pub use crate::levels::RulesKey;
pub use fields::{LoadError, number};
pub use progress::*;
pub use recording::*;
pub use scores::{Score, ScoreBook};
pub use store::{Store, StoredGame};
pub use worker::{Loaded, StoreWorker};
