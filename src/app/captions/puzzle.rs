//! What is said while a puzzle is being solved. Its ending is that of any stage.

use super::{daily_puzzle, stage};
use crate::app::puzzle::{Answer, Listed, PuzzleRun};
use crate::app::runner::Runner;
use crate::app::series::StageRun;
use crate::app::wording::{Charset, counted, hint};
use crate::game::{Crash, Direction, Edges, Obstacle, Position, Tail, Tile, Twist};
use crate::levels::campaign::{CHAPTERS, Chapter, Puzzle};
use crate::options::{Action, Bindings};
use crate::players::solver::hint::Hint;
use crate::saves::{Hints, Progress};
use crate::view::{Bars, Dialog, Line, Row, Tone};

/// The player's progress in a few words.
pub fn summary(progress: &Progress) -> String {
    let all = Puzzle::all().count();
    match Puzzle::all().filter(|&puzzle| progress.has_solved(puzzle)).count() {
        0 => format!("{all} to solve, at your own pace"),
        solved => format!("{solved} of {all} solved"),
    }
}

/// Names the chapter that the first solution of this puzzle has opened.
pub fn opened_chapter(run: &PuzzleRun, progress: &Progress) -> Option<Row> {
    let Listed::BuiltIn(Puzzle { chapter, .. }) = run.listed? else { return None };
    let is_opened = |next: &&Chapter| next.solved_to_open == progress.solved_in(chapter);
    let next = CHAPTERS.get(chapter + 1).filter(is_opened)?;
    Some(Row::Centred(Line::bold(format!("A new chapter opens: {}", next.name), Tone::Good)))
}

pub fn status(run: &StageRun, runner: &Runner, charset: Charset) -> Bars {
    let position = runner.shown();
    let mut figures = Vec::from_iter(stage::apples(position, charset));
    figures.push(Line::figure("Moves", position.moves));
    let game = runner.session().recording();
    if game.hints == Hints::Moves {
        figures.push(stage::stars(1, charset).and(Line::toned(" with hints", Tone::Dim)));
    } else {
        figures.extend(stage::star_budget(run.targets, position, charset));
    }
    figures.extend(unrolling(position));
    Bars { figures, extras: vec![Line::bold(&game.title, Tone::Plain)], hints: Vec::new() }
}

/// The answer to the hint key or, before the first move, the puzzle's idea or its kind of day.
pub fn instruction(run: &PuzzleRun, runner: &Runner) -> Option<String> {
    let Some(answer) = &run.answer else {
        let idea = run.date().map_or(run.idea.clone(), daily_puzzle::kind);
        return (runner.is_waiting() && !idea.is_empty()).then_some(idea);
    };
    let words = match *answer {
        Answer::Trick if run.hint.is_empty() => "This puzzle has no hint in words.",
        Answer::Trick => &run.hint,
        Answer::Searching => "Looking for a solution...",
        Answer::Found(Hint::Move(_)) if runner.is_over() => return None,
        Answer::Found(Hint::Move(_)) => "That is the next move of a shortest solution.",
        Answer::Found(Hint::GoBack(moves)) => {
            let moves = counted(moves as u64, "move");
            return Some(format!("Went back {moves}, to where it can still be won."));
        }
        Answer::Found(Hint::Lost) => "It cannot be won from here. Undo some moves.",
        Answer::Found(Hint::NoSolution) => "This puzzle has no solution.",
        Answer::Found(Hint::CannotTell) => "Cannot tell: there are too many ways to try.",
    };
    Some(words.to_owned())
}

/// The same answer in a box, for a window that is too narrow for it on one line.
pub fn wrapped_answer(run: &PuzzleRun, runner: &Runner, width: u16) -> Option<Dialog> {
    let words = Line::plain(instruction(run, runner).filter(|_| run.answer.is_some())?);
    (words.width() + 2 > width).then(|| Dialog::new("Hint", [Row::Centred(words)]))
}

/// A plan needs the snake's full length, which the board does not show until it has unrolled.
fn unrolling(position: &Position) -> Option<Line> {
    let snake = &position.snakes[0];
    let full_length = snake.length() + snake.growth() as usize;
    (snake.growth() > 0).then(|| Line::figure("Unrolls to", full_length))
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
    let has_gravity = position.rules.gravity;
    match crash.obstacle {
        Obstacle::Spikes => "Spikes are in the way",
        Obstacle::Crate => "The crate has no room to move",
        Obstacle::Fall => "You would fall on the spikes",
        _ if ahead.is_some_and(|cell| position.is_door(cell)) => "Eat every apple first",
        // Seen from the side, the sky runs off the picture, and all that is solid is ground.
        Obstacle::Border if has_gravity && crash.toward != Direction::Down => "The board ends here",
        Obstacle::Border | Obstacle::Wall if has_gravity => "The ground is in the way",
        Obstacle::Border | Obstacle::Wall => "A wall is in the way",
        Obstacle::Itself if position.snakes[0].neck() == Some(crash.toward) => "You cannot back up",
        Obstacle::Itself | Obstacle::Rival | Obstacle::HeadOn => "Your body is in the way",
    }
}

/// The keys under a puzzle that is not solved yet.
pub fn key_hints(run: &PuzzleRun, runner: &Runner, keys: &Bindings) -> Vec<Line> {
    // With no move left, a hint can only go back, which is free.
    let may_cost_stars =
        runner.session().recording().hints == Hints::Advice && !runner.shown().is_stuck();
    // The price comes first, so that the narrowest window tells it before the key is pressed.
    let mut hints =
        Vec::from_iter(may_cost_stars.then(|| hint(keys, Action::Hint, "move, 1 star at most")));
    hints.push(standstill(runner).unwrap_or(Line::hint("arrows", "step")));
    if !runner.is_waiting() {
        hints.push(hint(keys, Action::Undo, "undo"));
    } else if run.has_earlier_try() {
        hints.push(hint(keys, Action::Undo, "bring your moves back"));
    }
    if !may_cost_stars {
        hints.push(hint(keys, Action::Hint, "hint"));
    }
    if !runner.is_waiting() {
        hints.push(hint(keys, Action::Restart, "restart"));
    }
    hints
}

/// The rules that this puzzle has a use for, and no others.
pub fn rules(position: &Position) -> Vec<&'static str> {
    let (rules, board) = (&position.rules, &position.board);
    let has = |tile| board.size().points().any(|cell| position.tile(cell) == tile);
    let (has_spikes, has_crates) = (has(Tile::Spikes), has(Tile::Crate));
    let mut lines = vec![
        "Eat every apple, then leave by the door. Each apple makes you longer.",
        "A move that would crash is refused, and not counted.",
        match rules.tail {
            Tail::Safe => "You may follow right behind your tail.",
            Tail::Fatal => "You must not follow right behind your tail.",
        },
    ];
    if board.edges() == Edges::Wrap {
        lines.push("The edges wrap around.");
    }
    if !board.portals().is_empty() {
        lines.push("You leave a portal's twin heading the way that you went in.");
    }
    if rules.twists.contains(Twist::Flip) {
        lines.push("A meal swaps your head and your tail, unless the tail is shut in.");
    }
    if rules.gravity {
        lines.push("You fall until a part of you lies on ground, an apple or the door.");
    }
    if has_spikes && rules.gravity {
        lines.push("Spikes block you, but do not hold you: a fall on them is taken back.");
    } else if has_spikes {
        lines.push("Spikes block you like a wall.");
    }
    if has_crates {
        lines.push("Your head pushes crates, if the cell beyond them is empty.");
    }
    if has_crates && rules.gravity {
        lines.push("Crates fall too. You can stand on them, and carry them on your back.");
    }
    if has_crates && rules.gravity && has_spikes {
        lines.push("Spikes hold a crate.");
    }
    lines
}
