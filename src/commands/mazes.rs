use std::ffi::OsStr;
use std::path::Path;

use super::Failure;
use crate::bot;
use crate::game::GameState;
use crate::maze::Maze;
use crate::settings::Settings;
use crate::term::TermCaps;
use crate::{text, view};

pub fn run(settings: Settings, which: Option<&OsStr>) -> Result<(), Failure> {
    let mazes = match which {
        Some(which) => vec![find(which).map_err(Failure::Usage)?],
        None => Maze::built_in_names().filter_map(Maze::built_in).collect(),
    };
    let reports: Result<Vec<_>, _> =
        mazes.iter().map(|maze| report(maze, &settings, which.is_some())).collect();
    super::print(&reports.map_err(Failure::Usage)?.join("\n"))
}

fn find(which: &OsStr) -> Result<Maze, String> {
    let (name, names) = (which.to_string_lossy(), Maze::built_in_names().collect::<Vec<_>>());
    match Maze::built_in(&name) {
        Some(maze) => Ok(maze),
        None if Maze::is_file_name(which) => Maze::load(Path::new(which)),
        None => Err(format!(
            "'{name}' is neither a file nor {}{}",
            text::one_of(&names),
            text::did_you_mean(&name, &names, "")
        )),
    }
}

fn report(maze: &Maze, settings: &Settings, with_verdict: bool) -> Result<String, String> {
    let preset = settings.preset();
    let board = maze.board(preset.edges)?;
    let mut lines = vec![format!("{} ({})", maze.name, board.size())];
    lines.extend(maze.about.iter().cloned());
    lines.extend(view::picture(&board, maze.head, TermCaps::from_environment()));
    if with_verdict {
        let floor = board.size().area() - board.walls().count();
        let game = GameState::new(&preset.solo(board, Some(maze.head), 0));
        let reachable = game.position().floor_cells;
        if reachable < floor {
            lines.push(format!(
                "The snake can reach {reachable} of {floor} floor cells; filling those wins."
            ));
        }
        let can = if bot::can_promise(game.position()) { "can" } else { "cannot" };
        lines.push(format!("The autopilot {can} promise a win."));
    }
    Ok(lines.join("\n") + "\n")
}
