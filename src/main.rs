//! Snake for the terminal. docs/architecture.md is the map of this source.

mod app;
mod bot;
mod campaign;
mod cli;
mod commands;
mod daily;
mod game;
mod input;
mod json;
mod maze;
mod program;
mod progress;
mod record;
mod session;
mod settings;
mod store;
mod term;
mod text;
mod view;

use std::io::ErrorKind;
use std::process::ExitCode;

use commands::Failure;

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
