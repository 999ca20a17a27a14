//! The best run of each table, stage and day, in `best-SET.snake`. It proves the result.

use std::cmp::Reverse;
use std::fmt::{self, Display, Formatter};
use std::io;
use std::path::{Path, PathBuf};

use super::losses::Part;
use super::recording::playback::Playback;
use super::recording::{Hints, Occasion, Recording, Summary};
use super::records::{Achievement, Records};
use super::store::{Store, files, recordings};
use crate::levels::RulesKey;
use crate::levels::campaign::StageKey;
use crate::text::{Date, fnv1a};

pub(super) const BEST_PREFIX: &str = "best-";

/// A set of games of which the best one's recording is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BestOf {
    Table(RulesKey),
    /// A hash of the stage's board and rules, since a run fits no other.
    Stage(u64),
    Day(Date),
}

impl BestOf {
    /// The set that a game competes in.
    pub fn game(game: &Recording) -> Option<Self> {
        match game.occasion {
            Occasion::Ordinary => {
                game.duel.is_none().then(|| Self::Table(RulesKey::of(&game.setup)))
            }
            Occasion::Stage { .. } => Some(Self::stage(game)),
            Occasion::Daily(date) => Some(Self::Day(date)),
            Occasion::Race => None,
        }
    }

    pub fn stage(game: &Recording) -> Self {
        if let Some(StageKey::Own(hash)) = StageKey::of(game) {
            return Self::Stage(hash);
        }
        let (rules, seed) = (RulesKey::of(&game.setup), game.setup.seed);
        Self::Stage(fnv1a(format!("built-in {rules} {seed}").bytes()))
    }

    pub fn prefers(self, new: &Recording, old: &Recording) -> bool {
        match self {
            // A player's own moves come first, and stars before moves. Both runs are judged by the
            // new one's targets, since those of a player's own stage may have changed.
            Self::Stage(_) => {
                let rank = |run: &Recording| {
                    let Summary { outcome, moves, .. } = run.result;
                    let stars = new.occasion.stars(outcome, moves);
                    (run.hints != Hints::Moves, stars, Reverse(moves), Reverse(run.hints))
                };
                rank(new) > rank(old)
            }
            // A game that goes on without another point still replaces its own beginning.
            Self::Table(_) | Self::Day(_) => {
                new.result.tally > old.result.tally
                    || (new.result.tally == old.result.tally && new.continues(old))
            }
        }
    }
}

/// The part of a file's name that tells the set.
impl Display for BestOf {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Table(table) => table.fmt(f),
            Self::Stage(key) => write!(f, "stage-{key:016x}"),
            Self::Day(date) => write!(f, "daily-{date}"),
        }
    }
}

impl Store {
    /// Adds the results that the best recordings prove and the rows lack.
    /// A row may be missing through damage, or because the game was killed before it wrote the row.
    pub(super) fn with_proofs(&self, mut records: Records) -> Records {
        for path in self.recordings_named(BEST_PREFIX) {
            // Playing a recording through is the costly part, so that check comes last.
            if let Ok(best) = recordings::read(&path)
                && let Some(achievement) = proved_by(&best)
                && records.lacks(&achievement)
                && recordings::read::<Playback>(&path).is_ok()
            {
                records.enter(&achievement);
            }
        }
        records
    }

    pub fn best_path(&self, best_of: BestOf) -> Option<PathBuf> {
        self.path(&best_name(best_of)).filter(|path| path.exists())
    }

    pub fn open_best(&mut self, best_of: BestOf) -> Option<Playback> {
        self.load(&self.best_path(best_of)?)
    }

    /// The best run of a set, and the beaten ones that are kept beside it.
    pub fn best_paths(&self, best_of: BestOf) -> Vec<PathBuf> {
        self.recordings_named(&format!("{BEST_PREFIX}{best_of}"))
    }

    pub(super) fn write_if_best(&mut self, best_of: BestOf, recording: &Recording) -> bool {
        self.write_part(recording, Part::BestRun, |store, directory| {
            store.replace_best_if_beaten(directory, best_of, recording)
        })
    }

    /// Keeps the better of this run and the best so far. The other stays beside it if it is the
    /// only proof of something. The caller holds the lock.
    pub(super) fn replace_best_if_beaten(
        &mut self,
        directory: &Path,
        best_of: BestOf,
        run: &Recording,
    ) -> io::Result<()> {
        let path = directory.join(best_name(best_of));
        let Some(old) = self.load_to_replace::<Playback>(&path)? else {
            return recordings::write(&path, run);
        };
        let old = old.recording();
        if !best_of.prefers(run, old) {
            if self.is_only_proof(best_of, run, old) {
                recordings::write(&spare_path(directory, best_of), run)?;
            }
            return Ok(());
        }
        // The old recording may be the only trace of its result, until a row holds that.
        let has_row =
            proved_by(old).is_none_or(|result| self.edit_records(directory, &result).is_ok());
        if (!has_row && !run.continues(old)) || self.is_only_proof(best_of, old, run) {
            recordings::write(&spare_path(directory, best_of), old)?;
        }
        recordings::write(&path, run)
    }

    /// Whether a beaten run proves what no other does: a day played on time, more stars or
    /// fewer moves.
    fn is_only_proof(&self, best_of: BestOf, beaten: &Recording, best: &Recording) -> bool {
        if matches!(best_of, BestOf::Table(_)) {
            return false;
        }
        let spares =
            self.best_paths(best_of).into_iter().filter(|path| !path.ends_with(best_name(best_of)));
        let spares: Vec<Recording> =
            spares.filter_map(|path| recordings::read(&path).ok()).collect();
        let mut proved = Records::default();
        for result in spares.iter().chain([best]).filter_map(proved_by) {
            proved.enter(&result);
        }
        proved_by(beaten).is_some_and(|result| proved.lacks(&result))
    }
}

/// A free name for a beaten run that is kept beside the best.
fn spare_path(directory: &Path, best_of: BestOf) -> PathBuf {
    let name = |number| format!("{BEST_PREFIX}{best_of}-{number}.snake");
    files::first_free((2u64..).map(|number| directory.join(name(number))))
}

pub(super) fn best_name(best_of: BestOf) -> String {
    format!("{BEST_PREFIX}{best_of}.snake")
}

/// What a best recording stands for. Only a game that the first snake won is kept as a best.
fn proved_by(best: &Recording) -> Option<Achievement> {
    let ended = best.began_at().saturating_add(best.played.as_secs());
    Achievement::of(best, Some(0), ended).filter(|_| BestOf::game(best).is_some())
}
