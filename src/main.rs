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
    let (status, message) = match commands::run(std::env::args_os().skip(1)) {
        Ok(()) => return ExitCode::SUCCESS,
        // The reader has seen enough, as with `| head`.
        Err(Failure::Io(error)) if error.kind() == ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Io(error)) => (1, error.to_string()),
        Err(Failure::Data(message)) => (1, message),
        Err(Failure::Usage(message)) => (2, message),
    };
    commands::warn(&message);
    ExitCode::from(status)
}
