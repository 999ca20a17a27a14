//! Why a command fails, and the exit status that says so.

use std::fmt::{self, Display, Formatter};
use std::io;

use crate::levels::SetupError;
use crate::options::OptionsError;
use crate::saves::store::Unreadable;
use crate::text::FileError;

#[derive(Debug)]
pub enum Failure {
    Options(OptionsError),
    /// The command line asks for something that cannot be.
    Usage(String),
    /// A maze or stage file is wrong, or the file for `--record` will not do.
    File(FileError),
    Setup(SetupError),
    Unreadable(Unreadable),
    /// A stored game or a stage is not what the command needs, or a recording cannot be written.
    Data(String),
    Io(io::Error),
}

impl Failure {
    pub fn exit_status(&self) -> u8 {
        match self {
            Self::Io(_) | Self::Unreadable(_) | Self::Data(_) => 1,
            Self::Options(_) | Self::Usage(_) | Self::File(_) | Self::Setup(_) => 2,
        }
    }

    /// Whether the reader of the output has gone, as `head` does when it has seen enough.
    pub fn is_a_closed_pipe(&self) -> bool {
        matches!(self, Self::Io(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }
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

impl From<OptionsError> for Failure {
    fn from(error: OptionsError) -> Self {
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
