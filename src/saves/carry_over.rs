//! Older releases filed a player's own stages by folder and file name. This files their results and
//! best runs by board instead.

use std::path::PathBuf;

use super::best_runs::{BEST_PREFIX, BestOf, best_name};
use super::progress::{Progress, StageResult};
use super::recording::playback::Playback;
use super::recording::{Occasion, Recording};
use super::store::{Store, disk, recordings};
use crate::levels::campaign::{Campaign, StageKey};

impl Store {
    /// Writes nothing unless there is something to carry over.
    pub fn carry_over(&mut self, opened: &Campaign) {
        // Whoever reads the progress next reports what is wrong with it.
        let Ok(stored) = self.load_rows::<Progress>() else { return };
        let mut carried = stored.clone();
        carried.carry_over(&[], opened);
        if carried == stored && self.runs_by_folder().is_empty() {
            return;
        }
        self.change("your earlier results", |store, directory| {
            let (paths, runs): (Vec<_>, Vec<_>) = store.runs_by_folder().into_iter().unzip();
            // The rows go first, since a run that has been moved no longer counts as theirs.
            store.edit_rows(directory, |rows: &mut Progress| rows.carry_over(&runs, opened))?;
            for (path, run) in paths.iter().zip(&runs) {
                let best_of = BestOf::stage(run);
                let new_path = directory.join(best_name(best_of));
                if new_path.exists() {
                    store.replace_best_if_beaten(directory, best_of, run)?;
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
            let own_prefix = format!("{BEST_PREFIX}{}", BestOf::stage(&run));
            if !is_own || path.file_name()?.to_str()?.starts_with(&own_prefix) {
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

impl Progress {
    /// Gives each result that is stored by file name to the board on which it was earned.
    /// `runs` are the best runs that were stored with those results, and they hold the boards.
    fn carry_over(&mut self, runs: &[Recording], opened: &Campaign) {
        for ((folder, file), result) in std::mem::take(&mut self.by_file) {
            let is_of_file = |run: &&Recording| {
                matches!(&run.occasion, Occasion::Stage { campaign, stage, .. }
                    if *campaign == folder && *stage == file)
            };
            match runs.iter().filter(is_of_file).collect::<Vec<_>>()[..] {
                [] => self.give_to_file(folder, file, result, opened),
                [run] if run.result.moves == result.moves => {
                    if let Some(stage) = StageKey::of(run) {
                        self.enter_stage(stage, result);
                    }
                }
                // The result is a mix from several boards. Each has a run that proves its own.
                _ => {}
            }
        }
    }

    /// Without a run, the best guess is the stage that the file holds when its folder is opened.
    fn give_to_file(
        &mut self,
        folder: String,
        file: String,
        result: StageResult,
        opened: &Campaign,
    ) {
        let index = opened.ids.iter().position(|id| *id == file);
        match index.filter(|_| opened.id == folder) {
            Some(index) if self.result(opened, index).is_some() => {}
            Some(index) => self.enter_stage(opened.keys[index].clone(), result),
            None => _ = self.by_file.insert((folder, file), result),
        }
    }
}
