//! Snake for the terminal. docs/architecture.md is the map of this source.

mod app;
mod game;
mod levels;
mod options;
mod players;
mod saves;
mod term;
mod text;
mod view;

use std::process::ExitCode;

use app::commands;

fn main() -> ExitCode {
    match commands::run(std::env::args_os().skip(1)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) if failure.is_a_closed_pipe() => ExitCode::SUCCESS,
        Err(failure) => {
            commands::warn(&failure.to_string());
            ExitCode::from(failure.exit_status())
        }
    }
}
