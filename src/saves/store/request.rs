//! What a running game asks of the store, and what the store answers.

use std::path::PathBuf;
use std::sync::Arc;

use super::{ConfigValues, EndedGame, Store, StoredGame};
use crate::levels::maze::Maze;
use crate::saves::progress::{Achievement, BestOf};
use crate::saves::recording::{GameId, Playback, Recording};

#[derive(Debug, PartialEq)]
pub enum StoreRequest {
    /// File a recording, with what it has earned.
    Keep(Box<Recording>, Option<Achievement>),
    /// An achievement that no recording goes with.
    Credit(Achievement),
    /// A copy of the run that the race with this id is against, for when it is resumed.
    KeepChallenge(GameId, Box<Recording>),
    Save(Box<Recording>),
    /// File a game, and then delete the saves that it has made out of date.
    End(Box<EndedGame>),
    DeleteSave(StoredGame),
    /// The menu has changed the setting of this name.
    Remember {
        name: &'static str,
        value: String,
        config: ConfigValues,
    },
    ListSaves,
    ListReplays,
    ListMazes,
    Open(StoredGame, OpenFor),
    OpenBest(BestOf, OpenFor),
    OpenChallenge(GameId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenFor {
    Resuming,
    Replaying,
    Ghost,
}

pub enum StoreAnswer {
    Saves(Vec<StoredGame>),
    Replays(Vec<StoredGame>),
    Mazes(Vec<Arc<Maze>>),
    Opened(Box<Playback>, OpenFor),
    Notice(String),
}

impl StoreRequest {
    /// Whether the answer changes what the next key means, so that the key has to wait for it.
    pub fn is_awaited(&self) -> bool {
        matches!(
            self,
            Self::DeleteSave(_)
                | Self::ListReplays
                | Self::ListMazes
                | Self::Open(..)
                | Self::OpenBest(_, OpenFor::Replaying)
        )
    }
}

impl Store {
    pub fn serve(&mut self, request: StoreRequest) -> Vec<StoreAnswer> {
        let answer = self.answer(request);
        answer.into_iter().chain(self.take_notices().into_iter().map(StoreAnswer::Notice)).collect()
    }

    fn answer(&mut self, request: StoreRequest) -> Option<StoreAnswer> {
        use StoreRequest as Request;
        match request {
            Request::Keep(recording, achievement) => {
                _ = self.keep(&recording, achievement.as_ref())
            }
            Request::Credit(achievement) => _ = self.credit(&achievement),
            Request::KeepChallenge(race, run) => self.keep_challenge(race, &run),
            Request::Save(recording) => _ = self.save(&recording),
            Request::End(game) => self.end(*game),
            Request::Remember { name, value, config } => self.remember(name, &value, &config),
            Request::DeleteSave(save) => {
                self.delete_save(&save);
                return Some(StoreAnswer::Saves(self.saves()));
            }
            Request::ListSaves => return Some(StoreAnswer::Saves(self.saves())),
            Request::ListReplays => return Some(StoreAnswer::Replays(self.replays())),
            Request::ListMazes => return Some(StoreAnswer::Mazes(self.own_mazes())),
            Request::Open(game, purpose) => {
                let path = self.present_path(game, purpose);
                return self.open_for(path, purpose);
            }
            Request::OpenBest(best_of, purpose) => {
                return self.open_for(self.best_path(best_of), purpose);
            }
            Request::OpenChallenge(race) => {
                return self.open_for(self.challenge_path(race), OpenFor::Ghost);
            }
        }
        None
    }

    /// A save changes its name when another takes its place, and another window may play it on.
    fn present_path(&mut self, game: StoredGame, purpose: OpenFor) -> Option<PathBuf> {
        if purpose != OpenFor::Resuming {
            return Some(game.path);
        }
        let states = self.saves().into_iter().filter(|save| save.id == game.id);
        states.min_by_key(|save| save.state != game.state).map(|save| save.path)
    }

    fn open_for(&mut self, path: Option<PathBuf>, purpose: OpenFor) -> Option<StoreAnswer> {
        Some(match path.and_then(|path| self.load::<Playback>(&path)) {
            Some(playback) => StoreAnswer::Opened(playback.into(), purpose),
            None if purpose == OpenFor::Ghost => return None,
            None => StoreAnswer::Notice("That game's recording is no longer there".into()),
        })
    }
}
