//! Other people's programs, as players. docs/bots.md describes what they read and write.

mod connection;
mod error;
mod last_line;
#[cfg(test)]
mod measure;
mod protocol;
#[cfg(test)]
mod tests;

use std::task::{Poll, ready};
use std::thread;
use std::time::Duration;

use connection::Connection;
pub use connection::ProgramCommand;
pub use error::{Fault, Forfeit, ProgramError};
pub use protocol::{move_line, rules_line};

use crate::game::{Direction, Position};

pub const DEFAULT_MOVE_TIME: Duration = Duration::from_secs(1);
/// The least time for the first answer, which includes starting the program.
const FIRST_MOVE_TIME: Duration = Duration::from_secs(10);
/// How long a program may go on after the end of its input, for instance to save what it learned.
const EXIT_TIME: Duration = Duration::from_millis(500);

/// One run of a program, which steers one snake through one game. Dropping it ends the run.
pub struct Program {
    command: ProgramCommand,
    snake: usize,
    move_time: Duration,
    first_move_time: Duration,
    exit_time: Duration,
    /// `None` before the first question, and after a failure.
    connection: Option<Connection>,
    state: State,
    /// Whether `wait` has been called. That caller has no screen, so it can wait for the exit too.
    may_block: bool,
}

enum State {
    NotStarted,
    Asked { moves: u64 },
    Answered { moves: u64, direction: Direction },
    Failed(ProgramError),
}

impl Program {
    /// The program is started at the first question.
    pub fn new(command: &ProgramCommand, snake: usize) -> Self {
        let move_time = command.move_time.unwrap_or(DEFAULT_MOVE_TIME);
        Self {
            command: command.clone(),
            snake,
            move_time,
            first_move_time: move_time.max(FIRST_MOVE_TIME),
            exit_time: EXIT_TIME,
            connection: None,
            state: State::NotStarted,
            may_block: false,
        }
    }

    /// Shortens the wait for the first answer, but not below the time for any other.
    pub fn limit_first_answer(&mut self, time: Duration) {
        self.first_move_time = time.max(self.move_time);
    }

    /// Makes it fail at the next question, without being started.
    pub fn give_up(&mut self) {
        self.state = self.fail(Fault::GivenUp);
    }

    /// The program's move in this position, without blocking. While it is pending, call again
    /// about once a frame. Each move is asked for once, and an error is final.
    pub fn poll(&mut self, position: &Position) -> Poll<Result<Direction, ProgramError>> {
        loop {
            match self.state {
                State::Failed(ref error) => return Poll::Ready(Err(error.clone())),
                State::Answered { moves, direction } if moves == position.moves => {
                    return Poll::Ready(Ok(direction));
                }
                State::NotStarted | State::Answered { .. } => {
                    self.state = match self.ask(position) {
                        Ok(()) => State::Asked { moves: position.moves },
                        Err(fault) => self.fail(fault),
                    };
                }
                State::Asked { moves } => {
                    let connection = self.connection.as_mut().expect("asking has connected");
                    self.state = match ready!(connection.poll_answer()) {
                        Ok(direction) => State::Answered { moves, direction },
                        Err(fault) => self.fail(fault),
                    };
                }
            }
        }
    }

    /// Like `poll`, but sleeps until the answer is there.
    pub fn wait(&mut self, position: &Position) -> Result<Direction, ProgramError> {
        self.may_block = true;
        loop {
            if let Poll::Ready(answer) = self.poll(position) {
                return answer;
            }
            self.connection.as_ref().expect("an answer is pending").sleep();
        }
    }

    fn ask(&mut self, position: &Position) -> Result<(), Fault> {
        let snake = self.snake;
        if let Some(connection) = &mut self.connection {
            return connection.ask(self.move_time, protocol::move_line(position, snake));
        }
        let connection = Connection::open(&self.command)
            .map_err(|error| Fault::NotStarted(error.to_string()))?;
        let question = protocol::first_lines(position, snake);
        self.connection.insert(connection).ask(self.first_move_time, question)
    }

    fn fail(&mut self, fault: Fault) -> State {
        let last_stderr_line = self.connection.as_mut().and_then(Connection::last_stderr_line);
        self.disconnect(drop);
        State::Failed(ProgramError { fault, last_stderr_line })
    }

    /// Even a killed process can take a while to go, which a screen must not wait for.
    fn disconnect(&mut self, end: impl FnOnce(Connection) + Send + 'static) {
        let Some(connection) = self.connection.take() else { return };
        if self.may_block {
            end(connection);
        } else {
            // If no thread can be had, the connection is dropped here, which kills the program.
            _ = thread::Builder::new().spawn(move || end(connection));
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let exit_time = self.exit_time;
        self.disconnect(move |connection| connection.close(exit_time));
    }
}
