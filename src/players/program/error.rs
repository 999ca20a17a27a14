//! Why a program gave no move.

use std::fmt;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

use crate::text::{excerpt, revealed};

/// Its text reads on from "The program", and is safe to show on a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProgramError {
    pub fault: Fault,
    /// `None` if there was none, or if the user has seen it already.
    pub last_stderr_line: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The system's reason for not running the shell. This alone is not the program's doing.
    NotStarted(String),
    /// It gave no answer within this time.
    Late(Duration),
    Exited(ExitStatus),
    ClosedOutput,
    /// It answered, or ran out of time, with the question still unread.
    NeverReads,
    Flooded,
    /// The line that it gave in place of a direction.
    Nonsense(String),
}

impl fmt::Display for ProgramError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.fault)?;
        match &self.last_stderr_line {
            Some(line) => write!(f, "; its last message was \"{}\"", excerpt(line)),
            None => Ok(()),
        }
    }
}

impl std::error::Error for ProgramError {}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotStarted(reason) => write!(f, "could not be started: {reason}"),
            Self::Late(limit) => write!(
                f,
                "did not answer within {} s (does it flush its output after each line?)",
                limit.as_secs_f64()
            ),
            Self::Exited(status) => match (status.code(), status.signal()) {
                (Some(code), _) => write!(f, "exited with status {code}"),
                (None, Some(signal)) => write!(f, "was killed by signal {signal}"),
                (None, None) => f.write_str("exited"),
            },
            Self::ClosedOutput => f.write_str("closed its output"),
            Self::NeverReads => f.write_str("did not read its input"),
            Self::Flooded => {
                f.write_str("flooded its output (write one short line for each move, and no other)")
            }
            Self::Nonsense(line) => {
                write!(f, "answered \"{}\" instead of U, D, L or R", excerpt(&revealed(line)))
            }
        }
    }
}
