//! `snake replay --bot-input`: what a bot was sent for one move of a recording.

use super::failure::Failure;
use super::output::{print, warn};
use crate::game::{Named, Rival, Skill};
use crate::options::MoveNumber;
use crate::players::program;
use crate::saves::{Playback, Recording};
use crate::text;

/// What a trace calls the two snakes.
const SIDES: [&str; 2] = ["first", "rival"];

/// Prints the line of rules and the line of that move.
pub fn run(playback: &Playback, wanted: MoveNumber, snake: Option<&str>) -> Result<(), Failure> {
    let recording = playback.recording();
    if recording.setup.rules.is_puzzle() {
        return Err(Failure::Data("this is a puzzle, and bots are sent no puzzles".into()));
    }
    let snake = match snake {
        Some(name) => snake_named(name, recording)?,
        None => likeliest_snake(recording),
    };
    // A game that a move has ended asks for no further one. A forfeit comes after its question.
    let has_ended_by_a_move = recording.result.outcome.is_some();
    let last = recording.moves.len().saturating_sub(has_ended_by_a_move.into());
    let made = match wanted {
        MoveNumber::Last => last,
        MoveNumber::After(made) if made <= last => made,
        MoveNumber::After(made) => {
            let problem = format!("this game has moves 0 to {last}, and no move {made}");
            return Err(Failure::Usage(problem));
        }
    };
    // The rules list the walls as they were at the start.
    let rules = program::rules_line(playback.at(0).position());
    print(&(rules + &program::move_line(playback.at(made).position(), snake)))
}

fn snake_named(name: &str, recording: &Recording) -> Result<usize, Failure> {
    let sides = &SIDES[..recording.setup.starts.len()];
    let names: Vec<&str> = recording.names.iter().flatten().map(String::as_str).collect();
    let place_in = |words: &[&str]| words.iter().position(|word| *word == name);
    place_in(&names).or_else(|| place_in(sides)).ok_or_else(|| {
        let known = text::one_of(&[&names, sides].concat());
        Failure::Usage(format!("--snake accepts {known} here, not '{}'", text::excerpt(name)))
    })
}

/// The snake that a program steered, or else the first.
fn likeliest_snake(recording: &Recording) -> usize {
    if recording.duel.is_none_or(|duel| duel.rival != Rival::Program) {
        return 0;
    }
    match &recording.names {
        Some([first, rival]) if Skill::from_name(first).is_none() => {
            warn(&format!("these are the lines of {first}; --snake gives those of {rival}"));
            0
        }
        None if recording.assisted => 0,
        Some(_) | None => 1,
    }
}
