//! Progress that is stored by folder and file name, and the boards that it belongs to.

use super::{Progress, StageResult};
use crate::levels::campaign::{Campaign, StageKey};
use crate::saves::recording::{Occasion, Recording};

impl Progress {
    /// Gives each result that is stored by file name to the board on which it was earned.
    /// `runs` are the best runs that were stored with those results, and they hold the boards.
    pub fn carry_over(&mut self, runs: &[Recording], at_hand: &Campaign) {
        for ((folder, file), result) in std::mem::take(&mut self.by_file) {
            let is_of_file = |run: &&Recording| {
                matches!(&run.occasion, Some(Occasion::Stage { campaign, stage, .. })
                    if *campaign == folder && *stage == file)
            };
            match runs.iter().filter(is_of_file).collect::<Vec<_>>()[..] {
                [] => self.give_to_file(folder, file, result, at_hand),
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
        at_hand: &Campaign,
    ) {
        let index = at_hand.ids.iter().position(|id| *id == file);
        match index.filter(|_| at_hand.id == folder) {
            Some(index) if self.result(at_hand, index).is_some() => {}
            Some(index) => self.enter_stage(at_hand.keys[index].clone(), result),
            None => _ = self.by_file.insert((folder, file), result),
        }
    }
}
