//! Scores and progress, and the recordings that prove them.

use std::io;
use std::path::{Path, PathBuf};

use super::{Store, export, files, recordings};
use crate::saves::ScoreBook;
use crate::saves::progress::{Achievement, BestOf, Progress, Records};
use crate::saves::recording::{Playback, Recording};

pub(super) const LAST: &str = "last.snake";
pub(super) const BEST_PREFIX: &str = "best-";

impl Store {
    /// What the files hold, and whatever more the best recordings prove.
    pub fn records(&mut self) -> Records {
        let stored = Records { scores: self.read_rows(), progress: self.read_rows() };
        self.with_proofs(stored)
    }

    /// Fails, naming the file, where it cannot be read or is from a newer version.
    pub fn scores(&mut self) -> io::Result<ScoreBook> {
        let scores = self.load_rows()?;
        Ok(self.with_proofs(Records { scores, ..Records::default() }).scores)
    }

    pub fn progress(&mut self) -> io::Result<Progress> {
        let progress = self.load_rows()?;
        Ok(self.with_proofs(Records { progress, ..Records::default() }).progress)
    }

    /// A row may be missing through damage, or because the game was killed before it wrote the row.
    fn with_proofs(&self, mut records: Records) -> Records {
        for path in self.recordings_named(BEST_PREFIX) {
            // Playing a recording through is the costly part, so only one with news is played.
            let claim = recordings::read(&path).ok().and_then(|best| proved_by(&best));
            if let Some(achievement) = claim.filter(|claim| records.lacks(claim))
                && recordings::read::<Playback>(&path).is_ok()
            {
                records.enter(&achievement);
            }
        }
        records
    }

    pub fn last_path(&self) -> Option<PathBuf> {
        self.path(LAST).filter(|path| path.exists())
    }

    pub fn best_path(&self, best_of: BestOf) -> Option<PathBuf> {
        self.path(&best_name(best_of)).filter(|path| path.exists())
    }

    /// The best run of a set, and the beaten ones that are kept beside it.
    pub fn best_paths(&self, best_of: BestOf) -> Vec<PathBuf> {
        self.recordings_named(&format!("{BEST_PREFIX}{best_of}"))
    }

    /// Files a game as the last one, and as the best of its kind if it is. Returns whether what it
    /// has earned is on disk or, if it has earned nothing, its recording.
    pub fn keep(&mut self, recording: &Recording, achievement: Option<&Achievement>) -> bool {
        if let Some(path) = self.record_to.clone()
            && let Err(error) = export::write(&path, recording)
        {
            self.tell(format!("Could not write {}: {error}", path.display()), path.display());
        }
        let Some(achievement) = achievement else { return self.keep_as_last(recording) };
        // The recording goes first, since it can prove the result and not the other way round.
        let is_proved = match BestOf::game(recording) {
            Some(best_of) => self.keep_if_best(best_of, recording),
            None => true,
        };
        let is_credited = self.credit(achievement);
        self.keep_as_last(recording);

        let is_filed = is_proved && is_credited;
        self.unfiled.retain(|&game| game != recording.id);
        if !is_filed {
            self.unfiled.push(recording.id);
        }
        is_filed
    }

    fn keep_as_last(&mut self, recording: &Recording) -> bool {
        self.change("the recording", |store, directory| {
            let path = directory.join(LAST);
            // Another window may have played the same game further.
            let is_behind = |old: Recording| old.continues(recording) && old != *recording;
            if store.claim(&path)?.is_some_and(is_behind) {
                return Ok(());
            }
            recordings::write(&path, recording)
        })
        .is_some()
    }

    fn keep_if_best(&mut self, best_of: BestOf, recording: &Recording) -> bool {
        self.change("your best game", |store, directory| {
            store.write_if_best(directory, best_of, recording)
        })
        .is_some()
    }

    /// Keeps the better of this run and the best so far. The other stays beside it if it is the
    /// only proof of something. The caller holds the lock.
    pub(super) fn write_if_best(
        &mut self,
        directory: &Path,
        best_of: BestOf,
        run: &Recording,
    ) -> io::Result<()> {
        let path = directory.join(best_name(best_of));
        let Some(old) = self.claim::<Playback>(&path)? else {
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
        let has_row = proved_by(old).is_none_or(|result| self.enter(directory, &result).is_ok());
        if (!has_row && !run.continues(old)) || self.is_only_proof(best_of, old, run) {
            recordings::write(&spare_path(directory, best_of), old)?;
        }
        recordings::write(&path, run)
    }

    /// Whether a beaten run proves what no other does: a day played on time, or more stars.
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

    pub fn credit(&mut self, achievement: &Achievement) -> bool {
        self.change("your result", |store, directory| store.enter(directory, achievement)).is_some()
    }

    fn enter(&mut self, directory: &Path, achievement: &Achievement) -> io::Result<()> {
        match achievement {
            Achievement::Score(score) => {
                self.edit_rows(directory, |scores: &mut ScoreBook| scores.enter(score.clone()))
            }
            other => self.edit_rows(directory, |progress: &mut Progress| progress.enter(other)),
        }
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
    let ended = (best.id / 1_000_000).saturating_add(best.played.as_secs());
    Achievement::of(best, Some(0), ended).filter(|_| BestOf::game(best).is_some())
}
