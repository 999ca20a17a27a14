//! A result spans several files. This reads them together, and writes them in an order in which
//! nothing is given up before what replaces it is on disk.

use std::io;

use super::best_runs::{BEST_PREFIX, BestOf};
use super::export;
use super::listing::StoredGame;
use super::progress::Progress;
use super::recording::Recording;
use super::records::{Achievement, Records};
use super::scores::ScoreBook;
use super::store::Store;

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

    /// The last game, and then the best ones.
    pub fn replays(&mut self) -> Vec<StoredGame> {
        let mut replays = self.describe(self.last_path());
        replays.extend(self.describe(self.recordings_named(BEST_PREFIX)));
        replays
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

    /// Stores a game that is over or was given up. `sequel` is the next round of an open match.
    pub fn end(
        &mut self,
        recording: Recording,
        achievement: Option<Achievement>,
        sequel: Option<Recording>,
    ) {
        // A program that the system cannot start ends its game with nothing to replay.
        let is_empty = recording.moves.is_empty() && !recording.is_forfeited();
        let is_filed = is_empty || self.keep(&recording, achievement.as_ref());
        let is_replaced = match &sequel {
            Some(sequel) => self.save(sequel),
            None => is_filed,
        };
        if is_replaced {
            self.drop_saves_of(&recording);
            self.drop_rounds_before(&recording);
        } else if sequel.is_some() {
            self.unreplaced_rounds.push(recording);
        }
    }
}
