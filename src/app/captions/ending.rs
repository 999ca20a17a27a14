//! How a game has ended, in the words that every kind of game shares.

use crate::app::names::Names;
use crate::app::phase::Phase;
use crate::app::runner::Runner;
use crate::app::session::Session;
use crate::app::wording::counted;
use crate::game::{Obstacle, Outcome, Position};
use crate::saves::{Occasion, StageResult};
use crate::text::clock_time;
use crate::view::{Dialog, Row, Tone};

pub const NOT_COUNTED: &str = "The autopilot's points do not count";

/// Why the game ended, in a sentence for each thing that happened.
pub fn causes(session: &Session, names: &Names) -> Vec<Row> {
    let position = session.position();
    let mut causes = crashes(position, names);
    causes.extend((0..position.snakes.len()).filter_map(|snake| fault(session, snake)));
    causes.extend(match position.outcome {
        Some(Outcome::Filled) => Some(format!("Board full in {}", counted(position.moves, "move"))),
        Some(Outcome::TimeUp) if position.snakes.len() > 1 || position.rules.goal.is_some() => {
            Some("Time ran out".into())
        }
        Some(Outcome::Cleared) if position.snakes.len() > 1 => {
            position.winner().map(|winner| format!("{} reached the door", names.of(winner)))
        }
        Some(Outcome::TimeUp | Outcome::Cleared | Outcome::Crashed) | None => None,
    });
    causes.into_iter().map(Row::centred).collect()
}

/// A sentence about why this snake's program gave no move.
pub fn fault(session: &Session, snake: usize) -> Option<String> {
    let game = session.recording();
    let program = match &game.names {
        Some(names) => &names[snake],
        None => ["The program", "The rival program"][snake],
    };
    // A recording keeps only the kind of fault, so a replay has no more than that to tell.
    match (session.controllers.program_error(snake), game.forfeits[snake]) {
        (Some(error), _) => Some(format!("{program} {error}")),
        (None, Some(forfeit)) => Some(format!("{program} {forfeit}")),
        (None, None) => None,
    }
}

fn crashes(position: &Position, names: &Names) -> Vec<String> {
    if position.outcome != Some(Outcome::Crashed) {
        return Vec::new();
    }
    let sentence = |index: usize| {
        let other = if names.you == Some(1 - index) { "you" } else { names.of(1 - index) };
        let what = match position.crashes[index]?.obstacle {
            Obstacle::Border | Obstacle::Wall => "the wall",
            Obstacle::Itself if names.you == Some(index) => "your own body",
            Obstacle::Itself => "its own body",
            Obstacle::Rival => other,
            Obstacle::HeadOn if position.wins_head_on(1 - index) => {
                let was = if names.you == Some(1 - index) { "were" } else { "was" };
                return Some(format!("The heads met, and {other} {was} longer"));
            }
            Obstacle::HeadOn => return Some("The heads met".to_owned()),
            // Only a puzzle has these, and it refuses the move.
            Obstacle::Spikes | Obstacle::Crate | Obstacle::Fall => return None,
        };
        Some(format!("{} hit {what}", names.of(index)))
    };
    let mut sentences: Vec<_> = (0..position.snakes.len()).filter_map(sentence).collect();
    sentences.dedup();
    sentences
}

/// The title, the cause and the figures of a game of one snake.
pub fn solo(session: &Session, names: &Names) -> Dialog {
    let position = session.position();
    let (title, tone) = match position.outcome {
        Some(Outcome::Filled) if names.you.is_some() => ("You win!", Tone::Accent),
        Some(Outcome::Filled) => ("A win!", Tone::Accent),
        Some(Outcome::Cleared) => ("Cleared!", Tone::Accent),
        Some(Outcome::TimeUp) => ("Time's up", Tone::Accent),
        None if !session.has_program_failed() => ("End of the recording", Tone::Accent),
        Some(Outcome::Crashed) | None => ("Game over", Tone::Bad),
    };
    let (tally, time) = (position.tally(), clock_time(session.recording().played));
    let mut rows = causes(session, names);
    rows.push(Row::centred(format!("Score {}  Length {}  Time {time}", tally.score, tally.length)));
    Dialog { tone, ..Dialog::new(title, rows) }
}

pub fn round_of_match(session: &Session, names: &Names) -> Dialog {
    let title = match session.winner() {
        Some(winner) => format!("{} won the round", names.of(winner)),
        None if session.controllers.start_failure().is_some() => "No round was played".to_owned(),
        None if session.position().outcome.is_none() && !session.has_program_failed() => {
            "End of the recording".to_owned()
        }
        None => "A draw".to_owned(),
    };
    Dialog::new(title, causes(session, names))
}

/// For a crash that only sends the snake back to the start.
pub fn setback(wreck: &Position, names: &Names) -> Dialog {
    let life = format!("That life scored {}", counted(wreck.snakes[0].score(), "point"));
    let rows = crashes(wreck, names).into_iter().chain([life]).map(Row::centred);
    Dialog { tone: Tone::Bad, ..Dialog::new("Back to the start", rows) }
}

/// A game that is only watched is paused in order to look at it, so a pause has no dialog.
pub fn spectator_dialog(runner: &Runner, names: &Names) -> Option<Dialog> {
    match runner.phase() {
        Phase::Setback { .. } => Some(setback(runner.shown(), names)),
        Phase::Over { .. } if runner.session().standing().is_some() => {
            Some(round_of_match(runner.session(), names))
        }
        Phase::Over { .. } => Some(solo(runner.session(), names)),
        Phase::Waiting
        | Phase::Countdown { .. }
        | Phase::Running
        | Phase::Thinking
        | Phase::Paused(_) => None,
    }
}

pub fn stars_in_moves(StageResult { moves, stars, .. }: StageResult) -> String {
    format!("{} in {}", counted(stars.into(), "star"), counted(moves, "move"))
}

pub fn result_line(session: &Session, names: &Names) -> String {
    let (position, tally) = (session.position(), session.position().tally());
    let game = session.recording();
    if let Occasion::Stage { .. } = game.occasion {
        return match session.stage_result() {
            Some(result) => format!("{}: {}", game.title, stars_in_moves(result)),
            None => format!("{}: {}", game.title, counted(position.moves, "move")),
        };
    }
    match session.standing() {
        Some(duel) => names.standing(duel),
        None => {
            format!("Score {}, Length {}, Level {}", tally.score, tally.length, position.level())
        }
    }
}
