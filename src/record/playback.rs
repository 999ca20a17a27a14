use std::str::FromStr;

use super::{LoadError, Recording, Summary};
use crate::game::GameState;
use crate::text::ParseError;

const MOST_LANDMARKS: usize = 32;
const LEAST_STRIDE: usize = 4096;

/// A recording that is known to lead to its result.
#[derive(Debug)]
pub struct Playback {
    recording: Recording,
    /// The game after every `stride` moves, so that seeking is quick however long it is.
    landmarks: Vec<GameState>,
    stride: usize,
}

impl Playback {
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// The game after so many moves, or at its end.
    pub fn at(&self, moves: usize) -> GameState {
        let moves = moves.min(self.recording.moves.len());
        let landmark = (moves / self.stride).min(self.landmarks.len() - 1);
        let mut game = self.landmarks[landmark].clone();
        for &turns in &self.recording.moves[landmark * self.stride..moves] {
            game.step(turns);
        }
        game
    }
}

impl FromStr for Playback {
    type Err = LoadError;

    fn from_str(text: &str) -> Result<Self, LoadError> {
        let recording: Recording = text.parse()?;
        let diverged =
            || Err(ParseError::new("its moves no longer lead to its recorded result").into());
        if recording.result.moves != recording.moves.len() as u64 {
            return diverged();
        }
        let stride = (recording.moves.len() / MOST_LANDMARKS).max(LEAST_STRIDE);
        let mut game = GameState::new(&recording.setup);
        let mut landmarks = vec![game.clone()];
        for (made, &turns) in (1usize..).zip(&recording.moves) {
            game.step(turns);
            if made.is_multiple_of(stride) {
                landmarks.push(game.clone());
            }
        }
        if Summary::of(game.position()) != recording.result {
            return diverged();
        }
        Ok(Self { recording, landmarks, stride })
    }
}
