//! The end of a game. Its save is given up only when what replaces it is on disk.

use super::Store;
use crate::saves::progress::Achievement;
use crate::saves::recording::Recording;

impl Store {
    /// Stores a game that is over or was given up. `sequel` is the next round of an open match.
    pub fn end(
        &mut self,
        recording: Recording,
        achievement: Option<Achievement>,
        sequel: Option<Recording>,
    ) {
        // A program can forfeit before the first move, and that leaves nothing to replay.
        let is_filed = recording.moves.is_empty() || self.keep(&recording, achievement.as_ref());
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

    /// Deletes the saves of a match that had to stay until this later round was on disk.
    pub(super) fn drop_rounds_before(&mut self, round: &Recording) {
        let is_earlier = |other: &mut Recording| other.id == round.id && other.setup != round.setup;
        let earlier: Vec<_> = self.unreplaced_rounds.extract_if(.., is_earlier).collect();
        for round in earlier {
            self.drop_saves_of(&round);
        }
    }
}
