//! `snake mazes`: shows the built-in mazes, or checks one maze or stage.

use std::ffi::OsStr;
use std::path::Path;

use super::failure::Failure;
use super::output::{print, warn};
use crate::game::{GameState, Named, Point, Setup, Tail};
use crate::levels::SetupError;
use crate::levels::campaign::{self, Stage, StageKind};
use crate::levels::maze::{Maze, MazeFile};
use crate::options::Settings;
use crate::term::TermCaps;
use crate::text::{self, ParseError};
use crate::{players, view};

pub fn run(settings: Settings, which: Option<&OsStr>) -> Result<(), Failure> {
    let lines = match which {
        Some(which) => check(which, &settings),
        None => list(&settings),
    };
    let report = lines?.join("\n") + "\n";
    if let Some(size) = settings.overrides.size {
        warn(&format!("--size {size} is ignored: a drawn maze has a size of its own"));
    }
    print(&report)
}

fn list(settings: &Settings) -> Result<Vec<String>, Failure> {
    let mut sections = Vec::new();
    for maze in Maze::built_in_names().filter_map(Maze::built_in) {
        sections.push(show(&maze, &solo_game(&maze, settings)?));
    }
    Ok(sections.join(&String::new()))
}

fn check(which: &OsStr, settings: &Settings) -> Result<Vec<String>, Failure> {
    let name = which.to_string_lossy();
    let names: Vec<&str> = Maze::built_in_names().collect();
    match Maze::built_in(&name) {
        Some(maze) => check_maze(&maze, Vec::new(), settings),
        None if Maze::is_file_name(which) => check_file(Path::new(which), settings),
        None => Err(Failure::Usage(format!(
            "'{name}' is neither a file nor {}{}",
            text::one_of(&names),
            text::did_you_mean(&name, &names, "")
        ))),
    }
}

fn check_file(path: &Path, settings: &Settings) -> Result<Vec<String>, Failure> {
    let file = MazeFile::load(path).map_err(|error| error.in_file(path))?;
    if campaign::is_stage(&file) {
        return Ok(check_stage(&file).map_err(|error| error.in_file(path))?);
    }
    let maze = Maze::read(&file).map_err(|error| error.in_file(path))?;
    let mut remarks = file.drawing_remarks(&file.portal_marks(), settings.preset().edges);
    remarks.extend(file.header_remark());
    check_maze(&maze, remarks, settings)
}

fn check_maze(
    maze: &Maze,
    remarks: Vec<String>,
    settings: &Settings,
) -> Result<Vec<String>, Failure> {
    let setup = solo_game(maze, settings)?;
    Ok([show(maze, &setup), remarks, verdict(&setup)].concat())
}

fn check_stage(file: &MazeFile) -> Result<Vec<String>, ParseError> {
    let stage = Stage::read_draft(file)?;
    let board = &stage.setup.board;
    let world = file.header.text("world").map(|world| format!(" in {world}")).unwrap_or_default();
    let kind = if stage.kind() == StageKind::Puzzle { "puzzle" } else { "stage" };
    let mut lines = vec![format!("{} ({}), a {kind}{world}", stage.name, board.size())];
    lines.extend(file.header.text("idea"));
    lines.extend(match stage.kind() {
        StageKind::Puzzle => view::drawing(&view::Scene::preview(&stage.setup)),
        StageKind::Timed | StageKind::Duel => picture(&stage.setup),
    });
    lines.extend(stage_settings(&stage).iter().map(|(name, value)| format!("{name:8}{value}")));
    lines.extend(stage.remarks);
    Ok(lines)
}

/// Every setting of a stage, with the defaults filled in.
fn stage_settings(stage: &Stage) -> Vec<(&'static str, String)> {
    let Setup { board, rules, starts, seed } = &stage.setup;
    let [two_stars, three_stars] = stage.targets;
    let per_second = f64::from(rules.pace.first) / 60.0;
    let clock = |moves| format!("{moves} moves ({:.0} s)", f64::from(moves) / per_second);
    let stars = format!("two within {two_stars} moves, three within {three_stars}");
    let no_stars = || "none yet: snake check suggests them".to_owned();
    let speed = format!("{} moves a second", (per_second * 100.0).round() / 100.0);
    let is_timed = !rules.is_puzzle();
    let length = starts[0].cells.len() + usize::from(starts[0].growth);
    let count = |cells: &[Point]| (!cells.is_empty()).then(|| cells.len().to_string());
    let settings = [
        ("quota", rules.goal.map(|goal| format!("{}, then the door (D) opens", goal.quota))),
        ("stars", Some(if stage.targets == Stage::NO_TARGETS { no_stars() } else { stars })),
        ("speed", Some(if is_timed { speed } else { "step: one move for each key".to_owned() })),
        ("food", is_timed.then(|| format!("{} at a time", rules.food.wanted(0)))),
        ("length", Some(length.to_string())),
        ("edges", Some(board.edges().name().to_owned())),
        ("tail", (rules.tail == Tail::Fatal).then(|| rules.tail.name().to_owned())),
        ("gravity", rules.gravity.then(|| rules.gravity.name().to_owned())),
        ("spikes", count(&board.pieces().spikes)),
        ("crates", count(&board.pieces().crates)),
        ("twists", Some(rules.twists.to_string())),
        ("clock", rules.time_limit().map(clock)),
        ("rival", stage.rival.map(|skill| format!("{} (R)", skill.name()))),
        ("seed", is_timed.then(|| seed.to_string())),
    ];
    settings.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}

fn solo_game(maze: &Maze, settings: &Settings) -> Result<Setup, SetupError> {
    let preset = settings.preset();
    Ok(preset.solo(maze.board(preset.edges)?, Some(maze.head), 0))
}

fn show(maze: &Maze, setup: &Setup) -> Vec<String> {
    let mut lines = vec![format!("{} ({})", maze.name, setup.board.size())];
    lines.extend(maze.about.iter().cloned());
    lines.extend(picture(setup));
    lines
}

/// The game as it starts, so with any portals that the seed places.
fn picture(setup: &Setup) -> Vec<String> {
    view::picture(&view::Scene::preview(setup), TermCaps::from_environment())
}

/// What it takes to win, and whether the autopilot is sure to.
fn verdict(setup: &Setup) -> Vec<String> {
    let game = GameState::new(setup);
    let board = &game.position().board;
    let floor = board.size().area() - board.walls().count() - 2 * board.portals().len();
    let reachable = game.position().floor_cells;
    let mut lines = Vec::new();
    if reachable < floor {
        lines.push(format!(
            "The snake can reach {reachable} of {floor} floor cells; filling those wins."
        ));
    }
    let can = if players::can_promise(game.position()) { "can" } else { "cannot" };
    lines.push(format!("The autopilot {can} promise a win."));
    if let Some(reason) = players::autopilot::why_no_cycle(game.position()) {
        lines.push(format!("No cycle visits every cell of the floor: {reason}."));
    }
    lines
}
