//! Finds a puzzle's pieces and its snake in the drawing, and checks that they go together.

use super::settings::{NamedMark, PuzzleSettings};
use crate::game::{Board, Direction, Edges, Food, GameState, Pieces, Point, Setup, Start};
use crate::levels::maze::MazeFile;
use crate::levels::stage_plan::PuzzlePlan;
use crate::text::ParseError;

/// `coiled` is the start of a snake whose body is not drawn.
pub fn puzzle_setup(
    file: &MazeFile,
    board: Board,
    coiled: Start,
    door: Point,
    flips: bool,
    settings: &PuzzleSettings,
) -> Result<Setup, ParseError> {
    check_edges_and_portals(file, &board, settings)?;
    let optional = |mark: Option<NamedMark>, most, things: &str| match mark {
        Some(mark) => cells(file, mark, most, things),
        None => Ok(Vec::new()),
    };
    let pieces = Pieces {
        apples: apples(file, settings)?,
        spikes: optional(settings.spikes, Pieces::MAX_SPIKES, "cells of spikes")?,
        crates: optional(settings.crates, Pieces::MAX_CRATES, "crates")?,
    };
    let start = match settings.body {
        Some(mark) => whole_snake(file, &board, coiled.head(), mark)?,
        None => coiled,
    };
    let (board, gravity) = (board.with_pieces(pieces), settings.gravity);
    let setup = PuzzlePlan { board, start, door, flips, gravity }.setup();
    check_is_at_rest(file, &setup)?;
    Ok(setup)
}

/// A fall or a row of crates must have an end, which a board that leads back into itself lacks.
fn check_edges_and_portals(
    file: &MazeFile,
    board: &Board,
    settings: &PuzzleSettings,
) -> Result<(), ParseError> {
    let subject = match (settings.gravity, settings.crates) {
        (true, _) => "gravity does",
        (false, Some(_)) => "crates do",
        (false, None) => return Ok(()),
    };
    let conflicts = [
        ("edges", board.edges() == Edges::Wrap, "edges that wrap"),
        ("portals", !board.portals().is_empty(), "portals"),
    ];
    for (key, is_used, what) in conflicts {
        if is_used && let Some(field) = file.header.get(key) {
            return Err(field.error(format!("{subject} not go with {what}")));
        }
    }
    Ok(())
}

/// The cells on which a mark is drawn: at least one, and at most `most` of these `things`.
fn cells(
    file: &MazeFile,
    NamedMark { word, field }: NamedMark,
    most: usize,
    things: &str,
) -> Result<Vec<Point>, ParseError> {
    let limit = format!("a puzzle has at most {most} {things}");
    let places = file.drawing.places_up_to(most, word, field, &limit)?;
    if places.is_empty() {
        let remedy = if field.key == "apples" { " apple" } else { ", or remove this line" };
        return Err(field.error(format!("the drawing has no '{word}': draw at least one{remedy}")));
    }
    Ok(places.iter().map(|place| place.cell).collect())
}

fn apples(file: &MazeFile, settings: &PuzzleSettings) -> Result<Vec<Point>, ParseError> {
    let apples = cells(file, settings.apples, Food::MAX.into(), "apples")?;
    let count = apples.len();
    if let Some((quota, field)) = settings.quota
        && quota as usize != count
    {
        let cause = format!("a puzzle needs no quota: its door opens after all {count} apples");
        return Err(field.error(cause));
    }
    Ok(apples)
}

fn whole_snake(
    file: &MazeFile,
    board: &Board,
    head: Point,
    mark: NamedMark,
) -> Result<Start, ParseError> {
    let body = cells(file, mark, Start::MAX_DRAWN - 1, "cells of body behind the head")?;
    let mut search = ChainSearch { board, body: &body, longest: Vec::new(), second: None };
    search.extend(&mut vec![head]);
    let ChainSearch { longest: mut chain, second, .. } = search;
    let error = |cell, cause: &str| Err(ParseError::at(file.drawing.line_of(cell), cause));
    if let Some(&stray) = body.iter().find(|cell| !chain.contains(cell)) {
        let cause = format!(
            "one '{}' on this line is left over: the body must be one chain from the @",
            mark.word
        );
        return error(stray, &cause);
    }
    if let Some(second) = second
        && let Some((&fork, _)) = chain.iter().zip(&second).find(|(one, other)| one != other)
    {
        let cause = "the body can be followed from the @ in two ways: draw it so that it does not \
                     touch itself";
        return error(fork, cause);
    }
    chain.reverse();
    Ok(Start::whole(board, chain))
}

/// Tries every way to follow a drawn body from its head.
struct ChainSearch<'a> {
    board: &'a Board,
    body: &'a [Point],
    /// Head first, as is `second`.
    longest: Vec<Point>,
    /// Another chain that covers the whole body.
    second: Option<Vec<Point>>,
}

impl ChainSearch<'_> {
    fn extend(&mut self, chain: &mut Vec<Point>) {
        if chain.len() > self.longest.len() {
            self.longest.clone_from(chain);
        } else if chain.len() > self.body.len() {
            self.second = Some(chain.clone());
        }
        let end = chain[chain.len() - 1];
        for next in Direction::ALL.into_iter().filter_map(|way| self.board.adjacent(end, way)) {
            if self.second.is_none() && self.body.contains(&next) && !chain.contains(&next) {
                chain.push(next);
                self.extend(chain);
                chain.pop();
            }
        }
    }
}

fn check_is_at_rest(file: &MazeFile, setup: &Setup) -> Result<(), ParseError> {
    let Some(cell) = GameState::new(setup).position().unheld_cell() else { return Ok(()) };
    let cause = if cell == setup.starts[0].head() {
        "the snake would fall at once: draw it on a wall, a crate, an apple or the door"
    } else {
        "a crate here would fall at once: draw it on something that holds it"
    };
    Err(ParseError::at(file.drawing.line_of(cell), cause))
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::game::Tail;
    use crate::game::testing::{picture, points};
    use crate::levels::campaign::Stage;

    const QUARRY: &str = "\
speed = step
apples = *
door = D
body = o
spikes = ^
crates = X
gravity = on
start
#########
#......D#
#.*....##
#oo.X..##
#.o@X.^##
#########
end
";

    fn read(text: &str) -> Result<Stage, ParseError> {
        Stage::read_draft(&MazeFile::parse(text, Path::new("quarry"))?)
    }

    #[test]
    fn every_header_line_has_its_effect() {
        let stage = read(&format!("{QUARRY}tail = Fatal\nhint = Push; then climb.")).unwrap();
        let Setup { rules, starts, .. } = &stage.setup;
        assert_eq!(
            (rules.gravity, rules.tail, &*stage.hint),
            (true, Tail::Fatal, "Push; then climb.")
        );
        let cells = points(&[(0, 2), (1, 2), (1, 3), (2, 3)]);
        assert_eq!(starts[0], Start { cells, heading: Direction::Right, growth: 0 });
        let shown = picture(GameState::new(&stage.setup).position());
        assert_eq!(shown, ["......D", ".*....#", "oo.X..#", ".o@X.^#"]);
    }

    #[test]
    fn each_key_works_without_the_others() {
        let keys = ["body", "spikes", "crates", "gravity"];
        for kept in keys {
            let is_kept =
                |line: &&str| !keys.iter().any(|&key| key != kept && line.starts_with(key));
            let lines: Vec<&str> = QUARRY.lines().filter(is_kept).collect();
            let Setup { board, rules, starts, .. } = read(&lines.join("\n")).unwrap().setup;
            let Pieces { spikes, crates, .. } = board.pieces();
            let has =
                [starts[0].cells.len() > 1, !spikes.is_empty(), !crates.is_empty(), rules.gravity];
            assert_eq!(has, keys.map(|key| key == kept));
        }
    }

    #[test]
    fn a_body_may_touch_itself_where_only_one_chain_covers_it() {
        let stage = read(&QUARRY.replace("#oo.X", "#.ooX").replace("#.o@", "#oo@")).unwrap();
        assert_eq!(stage.setup.starts[0].cells, points(&[(0, 3), (1, 3), (1, 2), (2, 2), (2, 3)]));
    }

    #[test]
    fn a_mistake_is_refused_with_its_line() {
        let adding = |line: &str| format!("{QUARRY}{line}");
        let changing = |from, to| QUARRY.replace(from, to);
        let flat = changing("gravity = on", "");
        let timed =
            |line: &str| format!("{line}\nquota = 1\ndoor = D\nstart\n#####\n#@.D#\n#####\nend");
        let cases = [
            (changing("= on", "= up"), 7, "on or off"),
            (adding("tail = long"), 16, "safe or fatal"),
            (adding("length = 4"), 16, "starts whole"),
            (adding("edges = wrap"), 16, "gravity does not go with edges that wrap"),
            (flat + "edges = wrap", 16, "crates do not go with edges that wrap"),
            (changing("#......D", "#A....AD") + "portals = A", 16, "not go with portals"),
            (adding(&format!("hint = {}", "x".repeat(61))), 16, "the most is 60"),
            (changing("= X", "= o"), 4, "'o' marks two things"),
            (changing("= ^", "= V"), 5, "no 'V'"),
            (changing("= ^", "= ^ V"), 5, "one character"),
            (changing("= ^", "= ."), 5, "no wall, floor or head"),
            (changing("apples = *", ""), 1, "a puzzle needs a line such as 'apples = *'"),
            (changing("#......D", "#....o.D"), 10, "left over"),
            (changing("#.o@", "#oo@"), 12, "in two ways"),
            (changing("#......D", "#....X.D"), 10, "a crate here would fall"),
            (changing("#oo.X", "#oo@X").replace("#.o@", "#^^^"), 12, "the snake would fall"),
            (timed("gravity = on"), 1, "only a puzzle has gravity"),
            (timed("body = o"), 1, "only a puzzle has a drawn body"),
            (timed("spikes = ^"), 1, "only a puzzle has spikes"),
            (timed("crates = X"), 1, "only a puzzle has crates"),
            (timed("hint = Go."), 1, "only a puzzle has a hint"),
        ];
        for (text, line, cause) in cases {
            let error = read(&text).unwrap_err();
            assert!(error.line == Some(line) && error.cause.contains(cause), "{cause}: {error}");
        }
    }
}
