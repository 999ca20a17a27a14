//! Everything on disk (see docs/formats.md). Each kind of stored thing has a file here, and `store`
//! is the one way to the disk that they share.

mod best_runs;
mod carry_over;
pub mod export;
mod fields;
mod last_game;
mod listing;
mod losses;
mod own_mazes;
mod progress;
mod recording;
mod records;
mod results;
mod saved_games;
mod scores;
pub mod store;
#[cfg(test)]
mod tests;
mod worker;

pub use best_runs::BestOf;
pub use listing::StoredGame;
pub use losses::Part;
pub use progress::{Progress, StageResult};
pub use recording::playback::Playback;
pub use recording::trace::write_trace;
pub use recording::{GameId, Hints, Occasion, Recording, Summary};
pub use records::{Achievement, Records, began_on};
pub use scores::{Score, ScoreBook};
pub use store::Store;
pub use worker::{Loaded, StoreWorker, Subject};
