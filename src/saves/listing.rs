//! A stored game, as a list shows it.

use std::cmp::Reverse;
use std::path::PathBuf;
use std::time::SystemTime;

use super::recording::playback::Playback;
use super::recording::{GameId, Occasion, Recording, Summary};
use super::store::Store;
use crate::game::Duel;
use crate::levels::campaign::StageKey;
use crate::text::Date;

/// Enough of a recording to show it in a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredGame {
    pub path: PathBuf,
    pub id: GameId,
    pub title: String,
    pub score: u64,
    pub moves: u64,
    /// The match, with this round counted if it is over.
    pub duel: Option<Duel>,
    pub names: Option<[String; 2]>,
    pub sides: [usize; 2],
    pub occasion: Occasion,
    pub stage: Option<StageKey>,
    pub written: SystemTime,
    /// Whether it is a save of a cleared stage, after which another game has been played.
    pub is_old_attempt: bool,
    pub(super) has_points: bool,
    pub(super) is_over: bool,
    /// Tells this state of the game from every other.
    pub(super) state: Summary,
}

impl StoredGame {
    /// Whether this is another attempt at the stage or the day on which `game` is played.
    pub fn is_attempt_at(&self, game: &Recording) -> bool {
        let is_same_challenge = match game.occasion {
            Occasion::Ordinary | Occasion::Race => false,
            // An author may have changed the stage's name or targets since.
            Occasion::Stage { .. } => self.stage == StageKey::of(game),
            Occasion::Daily(_) => self.occasion == game.occasion,
        };
        is_same_challenge && self.id != game.id
    }

    pub fn date(&self) -> Date {
        Date::of(self.written.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs())
    }
}

/// A round that was won counts as a point.
pub fn has_points(game: &Recording) -> bool {
    game.result.tally.score > 0 || game.duel.is_some_and(Duel::has_score)
}

/// A recording does not say who won, so a round that is over has to be played through.
fn standing(game: &Recording) -> Option<Duel> {
    let before = game.duel?;
    if game.is_over()
        && let Ok(playback) = Playback::new(game.clone())
    {
        return Some(before.after(game.winner(playback.at(usize::MAX).position())));
    }
    Some(before)
}

impl Store {
    pub fn open_replay(&mut self, game: &StoredGame) -> Option<Playback> {
        self.load(&game.path)
    }

    /// The newest first.
    pub(super) fn describe(&mut self, paths: impl IntoIterator<Item = PathBuf>) -> Vec<StoredGame> {
        let describe = |path: PathBuf| {
            let game: Recording = self.load(&path)?;
            Some(StoredGame {
                written: path.metadata().and_then(|file| file.modified()).ok()?,
                path,
                score: game.result.tally.score,
                moves: game.result.moves,
                duel: standing(&game),
                sides: game.setup.sides(),
                is_old_attempt: false,
                has_points: has_points(&game),
                is_over: game.is_over(),
                stage: StageKey::of(&game),
                id: game.id,
                state: game.result,
                title: game.title,
                names: game.names,
                occasion: game.occasion,
            })
        };
        let mut games: Vec<_> = paths.into_iter().filter_map(describe).collect();
        games.sort_by_key(|game| Reverse((game.written, game.id)));
        games
    }
}
