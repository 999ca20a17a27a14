//! `snake mazes`: shows the built-in mazes, or checks one maze or stage.

use std::ffi::OsStr;
use std::path::Path;

use super::Failure;
use crate::bot;
use crate::game::{GameState, Setup};
use crate::maze::{Maze, MazeFile};
use crate::settings::Settings;
use crate::term::TermCaps;
use crate::{text, view};

pub fn run(settings: Settings, which: Option<&OsStr>) -> Result<(), Failure> {
    let lines = match which {
        Some(which) => check(which, &settings),
        None => list(&settings),
    };
    let report = lines.map_err(Failure::Usage)?.join("\n") + "\n";
    if let Some(size) = settings.overrides.size {
        super::warn(&format!("--size {size} is ignored: a drawn maze has a size of its own"));
    }
    super::print(&report)
}

fn list(settings: &Settings) -> Result<Vec<String>, String> {
    let mut sections = Vec::new();
    for maze in Maze::built_in_names().filter_map(Maze::built_in) {
        sections.push(show(&maze, &solo_game(&maze, settings)?));
    }
    Ok(sections.join(&String::new()))
}

fn check(which: &OsStr, settings: &Settings) -> Result<Vec<String>, String> {
    let name = which.to_string_lossy();
    let names: Vec<&str> = Maze::built_in_names().collect();
    match Maze::built_in(&name) {
        Some(maze) => check_maze(&maze, Vec::new(), settings),
        None if Maze::is_file_name(which) => check_file(Path::new(which), settings),
        None => Err(format!(
            "'{name}' is neither a file nor {}{}",
            text::one_of(&names),
            text::did_you_mean(&name, &names, "")
        )),
    }
}

fn check_file(path: &Path, settings: &Settings) -> Result<Vec<String>, String> {
    let file = MazeFile::load(path).map_err(|error| error.in_file(path))?;
    let maze = file.maze().map_err(|error| error.in_file(path))?;
    let mut remarks = file.drawing_remarks(&[], settings.preset().edges);
    remarks.extend(file.header_remark());
    check_maze(&maze, remarks, settings)
}

fn check_maze(
    maze: &Maze,
    remarks: Vec<String>,
    settings: &Settings,
) -> Result<Vec<String>, String> {
    let setup = solo_game(maze, settings)?;
    Ok([show(maze, &setup), remarks, verdict(&setup)].concat())
}

fn solo_game(maze: &Maze, settings: &Settings) -> Result<Setup, String> {
    let preset = settings.preset();
    Ok(preset.solo(maze.board(preset.edges)?, Some(maze.head), 0))
}

fn show(maze: &Maze, setup: &Setup) -> Vec<String> {
    let mut lines = vec![format!("{} ({})", maze.name, setup.board.size())];
    lines.extend(maze.about.iter().cloned());
    lines.extend(view::picture(&setup.board, maze.head, TermCaps::from_environment()));
    lines
}

/// What it takes to win, and whether the autopilot is sure to.
fn verdict(setup: &Setup) -> Vec<String> {
    let game = GameState::new(setup);
    let floor = setup.board.size().area() - setup.board.walls().count();
    let reachable = game.position().floor_cells;
    let mut lines = Vec::new();
    if reachable < floor {
        lines.push(format!(
            "The snake can reach {reachable} of {floor} floor cells; filling those wins."
        ));
    }
    let can = if bot::can_promise(game.position()) { "can" } else { "cannot" };
    lines.push(format!("The autopilot {can} promise a win."));
    lines
}
