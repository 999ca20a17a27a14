//! Why a program gave no move.

use std::fmt;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

use crate::game::named;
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
    /// It ran out of time with the question still unread.
    NeverReads,
    /// It answered with the question still unread.
    AnsweredUnread,
    /// It has given no answer in other games, so it was not started for this one.
    GivenUp,
    Flooded,
    /// The line that it gave in place of a direction.
    Nonsense(String),
}

/// The kind of fault by which a program has lost a game. Recordings and results keep only this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forfeit {
    Late,
    BadAnswer,
    Exit,
}

named!(Forfeit { Late => "late", BadAnswer => "bad-answer", Exit => "exit" });

impl Fault {
    /// `None` where the program is not to blame.
    pub fn forfeit(&self) -> Option<Forfeit> {
        match self {
            Self::NotStarted(_) => None,
            Self::Late(_) | Self::NeverReads | Self::GivenUp => Some(Forfeit::Late),
            Self::AnsweredUnread | Self::Flooded | Self::Nonsense(_) => Some(Forfeit::BadAnswer),
            Self::Exited(_) | Self::ClosedOutput => Some(Forfeit::Exit),
        }
    }

    pub fn has_used_all_its_time(&self) -> bool {
        matches!(self, Self::Late(_) | Self::NeverReads | Self::ClosedOutput)
    }
}

/// Like an error's, its text reads on from "The program".
impl fmt::Display for Forfeit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Late => "did not answer in time",
            Self::BadAnswer => "gave a bad answer",
            Self::Exit => "exited",
        })
    }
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
            Self::NeverReads | Self::AnsweredUnread => f.write_str("did not read its input"),
            Self::GivenUp => f.write_str("has never answered, and forfeits its remaining games"),
            Self::Flooded => {
                f.write_str("flooded its output (write one short line for each move, and no other)")
            }
            Self::Nonsense(line) => {
                write!(f, "answered \"{}\" instead of U, D, L or R", excerpt(&revealed(line)))
            }
        }
    }
}
