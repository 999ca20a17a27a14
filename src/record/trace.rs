//! A game as one line of JSON, complete enough for another program to referee it.

use std::io::{self, Write};

use crate::game::{GameState, Named, Point, Setup, Turns};

/// `stalled` says that the game was stopped for making no progress.
pub fn write_trace(
    out: &mut impl Write,
    setup: &Setup,
    moves: &[Turns],
    stalled: bool,
) -> io::Result<()> {
    let Setup { board, rules, starts, seed } = setup;
    let size = board.size();
    write!(out, r#"{{"width":{},"height":{},"seed":{seed},"#, size.width, size.height)?;
    write!(out, r#""edges":"{}","tail":"{}","#, board.edges().name(), rules.tail.name())?;
    write!(
        out,
        r#""crash":"{}","walls":{},"food":["#,
        rules.on_crash.name(),
        cells(board.walls())
    )?;

    // The food is written as it appears: a long game has too much of it to collect.
    let (mut game, mut letters) = (GameState::new(setup), [String::new(), String::new()]);
    let (mut remaining, mut comma) = (moves.iter(), "");
    loop {
        for food in game.new_food() {
            write!(out, "{comma}[{},{},{}]", game.position().moves, food.x, food.y)?;
            comma = ",";
        }
        let Some(&turns) = remaining.next() else { break };
        for (index, snake) in game.position().snakes.iter().enumerate() {
            letters[index].push(snake.course(turns[index]).letter());
        }
        game.step(turns);
    }

    let end = game.position();
    let snake = |index: usize, score, length| {
        let (start, moves) = (&starts[index], &letters[index]);
        let (cells, growth) = (cells(start.cells.iter().copied()), start.growth);
        format!(
            r#""start":{cells},"growth":{growth},"moves":"{moves}","score":{score},"length":{length}"#
        )
    };
    write!(out, "],{}", snake(0, end.tally().score, end.tally().length))?;
    if let Some(rival) = end.snakes.get(1) {
        let winner = end.winner().map_or("null", |index| [r#""first""#, r#""rival""#][index]);
        write!(
            out,
            r#","rival":{{{}}},"winner":{winner}"#,
            snake(1, rival.score(), rival.length())
        )?;
    }
    writeln!(out, r#","result":"{}"}}"#, if stalled { "stalled" } else { end.outcome.name() })
}

fn cells(cells: impl Iterator<Item = Point>) -> String {
    let pairs: Vec<String> = cells.map(|cell| format!("[{},{}]", cell.x, cell.y)).collect();
    format!("[{}]", pairs.join(","))
}
