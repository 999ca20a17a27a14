//! What is said while a puzzle is being solved. Its ending is that of any stage.

use crate::app::runner::Runner;
use crate::app::wording::hint;
use crate::game::{Crash, Obstacle, Position};
use crate::options::{Action, Bindings};
use crate::view::{Line, Tone};

/// A plan needs the snake's full length, which the board does not show until it has unrolled.
pub fn unrolling(position: &Position) -> Option<Line> {
    let snake = &position.snakes[0];
    if !position.rules.is_puzzle() || snake.growth() == 0 {
        return None;
    }
    let full_length = snake.length() + snake.growth() as usize;
    Some(Line::figure("Length", format!("{} of {full_length}", snake.length())))
}

/// Why the snake stays where it is, if the player may wonder.
fn standstill(runner: &Runner) -> Option<Line> {
    let position = runner.shown();
    if position.is_stuck() {
        return Some(Line::badge("No move left", Tone::Bad));
    }
    Some(Line::bold(in_the_way(position, runner.refused()?), Tone::Bad))
}

fn in_the_way(position: &Position, crash: Crash) -> &'static str {
    let ahead = position.board.neighbour(crash.from, crash.toward);
    match crash.obstacle {
        Obstacle::Spikes => "Spikes are in the way",
        Obstacle::Crate => "The crate has no room to move",
        Obstacle::Fall => "You would fall on the spikes",
        _ if ahead.is_some_and(|cell| position.is_door(cell)) => "Eat every apple first",
        Obstacle::Border | Obstacle::Wall => "A wall is in the way",
        Obstacle::Itself if position.snakes[0].neck() == Some(crash.toward) => "You cannot back up",
        Obstacle::Itself | Obstacle::Rival | Obstacle::HeadOn => "Your body is in the way",
    }
}

pub fn hints(runner: &Runner, keys: &Bindings) -> Vec<Line> {
    let mut hints = Vec::from_iter(standstill(runner));
    if hints.is_empty() {
        hints.push(Line::hint("arrows", "step"));
    }
    hints.extend([hint(keys, Action::Undo, "undo"), hint(keys, Action::Restart, "restart")]);
    hints
}
