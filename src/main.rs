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

use std::io::ErrorKind;
use std::process::ExitCode;

use app::commands::{self, Failure};

fn main() -> ExitCode {
    let Err(failure) = commands::run(std::env::args_os().skip(1)) else { return ExitCode::SUCCESS };
    let status = match &failure {
        // The reader has seen enough, as with `| head`.
        Failure::Io(error) if error.kind() == ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Failure::Io(_) | Failure::Unreadable(_) | Failure::Data(_) => 1,
        Failure::Options(_) | Failure::Usage(_) | Failure::File(_) | Failure::Setup(_) => 2,
    };
    commands::warn(&failure.to_string());
    ExitCode::from(status)
}
