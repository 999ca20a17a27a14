//! Phrases that several screens share.

use super::names::Names;
use crate::options::{Action, Bindings};
use crate::saves::{Occasion, StoredGame};
use crate::view::Line;

/// Which characters text may use. The theme or the terminal may keep it to ASCII.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Charset {
    Unicode,
    Ascii,
}

impl Charset {
    pub fn pick(self, unicode: &'static str, ascii: &'static str) -> &'static str {
        if self == Self::Unicode { unicode } else { ascii }
    }
}

/// The key of an action, and what it does here.
pub fn hint(keys: &Bindings, action: Action, meaning: &str) -> Line {
    Line::hint(keys.name(action), meaning)
}

/// For a key that would read as punctuation if it stood bare.
pub fn bracketed_hint(keys: &Bindings, action: Action, meaning: &str) -> Line {
    Line::hint(format!("[{}]", keys.name(action)), meaning)
}

/// "1 move", "2 moves".
pub fn counted(count: u64, noun: &str) -> String {
    if count == 1 { format!("1 {noun}") } else { format!("{count} {noun}s") }
}

pub fn capitalised(word: &str) -> String {
    word[..1].to_uppercase() + &word[1..]
}

/// How far a stored game has come.
pub fn how_far(game: &StoredGame, keys: &Bindings) -> String {
    match (&game.occasion, game.duel) {
        (Occasion::Stage { .. }, _) => counted(game.moves, "move"),
        (_, Some(duel)) => Names::for_stored(game, keys).standing(duel),
        (_, None) => counted(game.score, "point"),
    }
}

/// Enough to recognise a saved game by.
pub fn saved_game(game: &StoredGame, keys: &Bindings) -> String {
    match game.occasion {
        Occasion::Stage { .. } | Occasion::Daily(_) => game.title.clone(),
        Occasion::Race => format!("a race, {}", how_far(game, keys)),
        Occasion::Ordinary => how_far(game, keys),
    }
}
