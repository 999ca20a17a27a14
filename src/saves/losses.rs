//! What could not be stored. It is remembered, so that the game can say so for as long as it holds.

use std::collections::{BTreeMap, BTreeSet};

use super::recording::GameId;
use crate::text;

/// One of the things that are stored of a game. The one that matters most comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Result,
    Save,
    Try,
    Hint,
    BestRun,
    Replay,
    /// The file that `--record` names.
    Export,
    Ghost,
}

impl Part {
    fn words(self) -> &'static str {
        match self {
            Self::Result => "the result",
            Self::Save => "the game",
            Self::Try => "the count of tries",
            Self::Hint => "the use of a hint",
            Self::BestRun => "the best run",
            Self::Replay => "the replay",
            Self::Export => "the recording",
            Self::Ghost => "the ghost",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cause {
    /// As in " in /home/me". It is empty where the error names the place itself.
    pub place: String,
    pub error: String,
}

#[derive(Clone, Debug, Default)]
pub struct Losses {
    /// With the game's title.
    of_games: BTreeMap<(GameId, Part), (String, Cause)>,
    /// Sentences about whatever belongs to no game.
    others: Vec<String>,
}

impl Losses {
    pub fn has(&self, game: GameId, part: Part) -> bool {
        self.of_games.contains_key(&(game, part))
    }

    /// What was lost of one game and why, in two short lines.
    pub fn of_game(&self, game: GameId) -> Option<[String; 2]> {
        let lost: Vec<_> = self.of_games.iter().filter(|((id, _), _)| *id == game).collect();
        let (_, (_, cause)) = lost.first()?;
        Some([could_not_save(lost.iter().map(|((_, part), _)| *part)), cause.error.clone()])
    }

    /// Every loss. Games with the same title and the same trouble share a sentence.
    pub fn sentences(&self) -> Vec<String> {
        let mut alike: BTreeMap<_, BTreeSet<Part>> = BTreeMap::new();
        for ((_, part), title_and_cause) in &self.of_games {
            alike.entry(title_and_cause).or_default().insert(*part);
        }
        let of_games = alike.into_iter().map(|((title, Cause { place, error }), parts)| {
            format!("{} ({title}){place}: {error}", could_not_save(parts))
        });
        self.others.iter().cloned().chain(of_games).collect()
    }

    pub(super) fn add(&mut self, game: GameId, title: &str, part: Part, cause: Cause) {
        self.of_games.insert((game, part), (title.to_owned(), cause));
    }

    /// For a part that has been written after all, or is no longer needed.
    pub(super) fn remove(&mut self, game: GameId, part: Part) {
        self.of_games.remove(&(game, part));
    }

    /// Returns the sentence, unless it has been said before.
    pub(super) fn add_other(
        &mut self,
        what: &str,
        Cause { place, error }: Cause,
    ) -> Option<String> {
        let sentence = format!("Could not save {what}{place}: {error}");
        if self.others.contains(&sentence) {
            return None;
        }
        self.others.push(sentence.clone());
        Some(sentence)
    }
}

fn could_not_save(parts: impl IntoIterator<Item = Part>) -> String {
    let words: Vec<_> = parts.into_iter().map(Part::words).collect();
    format!("Could not save {}", text::one_of(&words))
}
