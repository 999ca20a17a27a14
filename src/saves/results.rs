//! A result spans several files. This reads them together, and writes them in an order in which
//! nothing is given up before what replaces it is on disk.

use std::io;

use super::best_runs::{BEST_PREFIX, BestOf};
use super::export;
use super::listing::StoredGame;
use super::losses::{Cause, Part};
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

    /// Writes a game as the last one, and as the best of its kind if it is. Returns whether what it
    /// has earned is on disk or, if it has earned nothing, its recording.
    pub fn write_result(
        &mut self,
        recording: &Recording,
        achievement: Option<&Achievement>,
    ) -> bool {
        self.write_export(recording);
        let Some(achievement) = achievement else { return self.write_last_game(recording) };
        // The recording goes first, since it can prove the result and not the other way round.
        let is_proved = match BestOf::game(recording) {
            Some(best_of) => self.write_if_best(best_of, recording),
            None => true,
        };
        let has_row = self.write_achievement(recording, achievement);
        self.write_last_game(recording);
        is_proved && has_row
    }

    fn write_export(&mut self, game: &Recording) {
        let Some(path) = &self.record_to else { return };
        match export::write(path, game) {
            Ok(()) => self.losses.remove(game.id, Part::Export),
            Err(error) => {
                let place = format!(" as {}", path.display());
                let cause = Cause { place, error: error.to_string() };
                self.losses.add(game.id, &game.title, Part::Export, cause);
            }
        }
    }

    /// Stores a game that is over or was given up. `sequel` is the next round of an open match.
    pub fn replace_save_with_result(
        &mut self,
        recording: Recording,
        achievement: Option<Achievement>,
        sequel: Option<Recording>,
    ) {
        // Nobody will come back to this game, so its save and its ghost are no longer missed.
        self.losses.remove(recording.id, Part::Save);
        self.losses.remove(recording.id, Part::Ghost);
        // There is nothing to replay of a program that the system cannot start, or of a match that
        // is given up between two rounds.
        let is_empty = recording.moves.is_empty() && !recording.is_forfeited();
        let is_written = if is_empty {
            achievement.is_none_or(|earned| self.write_achievement(&recording, &earned))
        } else {
            self.write_result(&recording, achievement.as_ref())
        };
        let is_replaced = match &sequel {
            Some(sequel) => self.write_save(sequel),
            None => is_written,
        };
        if is_replaced {
            self.delete_saves_of(&recording);
            self.delete_rounds_before(&recording);
        } else if sequel.is_some() {
            self.unreplaced_rounds.push(recording);
        }
    }
}
