//! What is written around a board. There is a file for each kind of series, and `play` picks one.

mod calendar;
pub mod daily;
pub mod daily_puzzle;
mod duel;
pub mod ending;
mod key_hints;
pub mod play;
pub mod puzzle;
mod race;
pub mod share;
mod solo;
pub mod stage;
pub mod start_screen;
pub mod status;

use crate::view::{Bars, Dialog, NameTag, StartScreen};

#[derive(Default)]
pub struct Captions {
    pub bars: Option<Bars>,
    pub dialog: Option<Dialog>,
    /// How far it has fallen, from 0 to 1.
    pub confetti: Option<f32>,
    pub name_tags: Vec<NameTag>,
    /// A sentence that tells the player what to do.
    pub instruction: Option<String>,
    pub start_screen: Option<StartScreen>,
}
