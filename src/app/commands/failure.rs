//! Why a command fails. The type of an error decides what kind of failure it is.

use std::fmt::{self, Display, Formatter};
use std::io;

use crate::levels::SetupError;
use crate::options::UsageError;
use crate::saves::store::Unreadable;
use crate::text::FileError;

#[derive(Debug)]
pub enum Failure {
    Options(UsageError),
    /// The command line asks for something that cannot be.
    Usage(String),
    /// A maze or stage file is wrong, or the file for `--record` will not do.
    File(FileError),
    Setup(SetupError),
    Unreadable(Unreadable),
    /// What is stored does not hold what the command needs.
    Data(String),
    Io(io::Error),
}

impl Display for Failure {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Usage(message) | Self::Data(message) => message.fmt(f),
            Self::File(error) | Self::Unreadable(Unreadable(error)) => error.fmt(f),
            Self::Options(error) => error.fmt(f),
            Self::Setup(error) => error.fmt(f),
            Self::Io(error) => error.fmt(f),
        }
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

impl From<UsageError> for Failure {
    fn from(error: UsageError) -> Self {
        Self::Options(error)
    }
}

impl From<SetupError> for Failure {
    fn from(error: SetupError) -> Self {
        Self::Setup(error)
    }
}

impl From<Unreadable> for Failure {
    fn from(error: Unreadable) -> Self {
        Self::Unreadable(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
