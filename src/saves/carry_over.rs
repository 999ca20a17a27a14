//! Moves results and best runs that are stored by a folder's path to the boards that they are of.

use std::path::PathBuf;

use super::records::{BEST_PREFIX, best_name};
use super::{Store, disk, recordings};
use crate::levels::campaign::{Campaign, StageKey};
use crate::saves::progress::{BestOf, Progress};
use crate::saves::recording::{Playback, Recording};

impl Store {
    /// Writes nothing unless there is something to carry over.
    pub fn carry_over(&mut self, at_hand: &Campaign) {
        // Whoever reads the progress next reports what is wrong with it.
        let Ok(stored) = self.load_rows::<Progress>() else { return };
        let mut carried = stored.clone();
        carried.carry_over(&[], at_hand);
        if carried == stored && self.runs_by_folder().is_empty() {
            return;
        }
        self.change("your earlier results", |store, directory| {
            let (paths, runs): (Vec<_>, Vec<_>) = store.runs_by_folder().into_iter().unzip();
            // The rows go first, since a run that has been moved no longer counts as theirs.
            store.edit_rows(directory, |rows: &mut Progress| rows.carry_over(&runs, at_hand))?;
            for (path, run) in paths.iter().zip(&runs) {
                let best_of = BestOf::stage(run);
                let new_path = directory.join(best_name(best_of));
                if new_path.exists() {
                    store.write_if_best(directory, best_of, run)?;
                    disk::delete(path)?;
                } else {
                    disk::rename(path, &new_path)?;
                }
            }
            Ok(())
        });
    }

    /// The best runs of the player's own stages whose files are not named after their boards.
    fn runs_by_folder(&self) -> Vec<(PathBuf, Recording)> {
        let read = |path: PathBuf| {
            let run: Recording = recordings::read(&path).ok()?;
            let is_own = matches!(StageKey::of(&run), Some(StageKey::Own(_)));
            if !is_own || self.best_paths(BestOf::stage(&run)).contains(&path) {
                return None;
            }
            recordings::read::<Playback>(&path).ok().map(|_| (path, run))
        };
        self.recordings_named(&format!("{BEST_PREFIX}stage-"))
            .into_iter()
            .filter_map(read)
            .collect()
    }
}
