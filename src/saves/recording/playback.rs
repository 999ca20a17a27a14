use std::str::FromStr;

use super::{Recording, Summary};
use crate::game::GameState;
use crate::saves::fields::LoadError;
use crate::text::ParseError;

const MOST_SNAPSHOTS: usize = 32;
const LEAST_STRIDE: usize = 4096;

/// A recording that is known to lead to its result.
#[derive(Debug)]
pub struct Playback {
    recording: Recording,
    /// The game after every `stride` moves, so that seeking is quick however long it is.
    snapshots: Vec<GameState>,
    stride: usize,
}

impl Playback {
    /// Plays the recording through, and refuses it unless it arrives at its result.
    pub fn new(recording: Recording) -> Result<Self, LoadError> {
        let diverged =
            || Err(ParseError::new("its moves no longer lead to its recorded result").into());
        if recording.result.moves != recording.moves.len() as u64 {
            return diverged();
        }
        let stride = (recording.moves.len() / MOST_SNAPSHOTS).max(LEAST_STRIDE);
        let mut game = GameState::new(&recording.setup);
        let mut snapshots = vec![game.clone()];
        for (made, &turns) in (1usize..).zip(&recording.moves) {
            game.step(turns);
            if made.is_multiple_of(stride) {
                snapshots.push(game.clone());
            }
        }
        if Summary::of(game.position()) != recording.result {
            return diverged();
        }
        Ok(Self { recording, snapshots, stride })
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// The game after so many moves, or at its end.
    pub fn at(&self, moves: usize) -> GameState {
        let moves = moves.min(self.recording.moves.len());
        let snapshot = (moves / self.stride).min(self.snapshots.len() - 1);
        let mut game = self.snapshots[snapshot].clone();
        for &turns in &self.recording.moves[snapshot * self.stride..moves] {
            game.step(turns);
        }
        game
    }
}

impl FromStr for Playback {
    type Err = LoadError;

    fn from_str(text: &str) -> Result<Self, LoadError> {
        Self::new(text.parse()?)
    }
}
