use std::fmt::{self, Display, Formatter};

use crate::game::Size;
use crate::text::FileError;

/// Why the choices for a game do not go together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetupError {
    /// A drawn maze does not work with the chosen edges.
    Maze(FileError),
    TooSmallForRandomMaze {
        size: Size,
        least: Size,
    },
    NoRoomForTwo {
        maze: String,
    },
    /// A saved match is against a program, and none has been named.
    NoRivalProgram,
}

impl Display for SetupError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Maze(error) => error.fmt(f),
            Self::TooSmallForRandomMaze { size, least } => {
                write!(f, "a random maze needs a board of at least {least}, not {size}")
            }
            Self::NoRoomForTwo { maze } => write!(f, "the maze {maze} has no room for two snakes"),
            Self::NoRivalProgram => {
                f.write_str("that match is against a program: resume it with --rival-program")
            }
        }
    }
}
