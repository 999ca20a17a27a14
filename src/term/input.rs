//! What a terminal sends: keys, and replies to requests.

use crate::game::{Direction, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Arrow(Direction),
    Enter,
    Escape,
    Backspace,
    CtrlC,
    CtrlL,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    /// One that can have no meaning in the game, such as Tab or F2.
    OtherKey,
    /// The last `Key::Escape` was not a key after all: the rest of its sequence came late.
    EscapeWithdrawn,
    FocusLost,
}

/// The terminal's answer to a request.
#[derive(Debug, PartialEq, Eq)]
pub enum Reply {
    Status,
    /// The column is counted from 1.
    Cursor {
        column: u16,
    },
    /// In pixels.
    CharacterSize(Size),
    /// The terminal's name and version.
    Name(String),
    Attributes {
        has_sixel: bool,
    },
}

impl Reply {
    /// From the parameters and the last byte of a control sequence.
    pub fn parse(parameters: &[u8], last: u8) -> Option<Self> {
        let parameters: Vec<&str> = str::from_utf8(parameters).ok()?.split(';').collect();
        match (&parameters[..], last) {
            (["0"], b'n') => Some(Self::Status),
            ([_row, column], b'R') => Some(Self::Cursor { column: column.parse().ok()? }),
            (["6", height, width], b't') => {
                Some(Self::CharacterSize(Size::new(width.parse().ok()?, height.parse().ok()?)))
            }
            ([kind, features @ ..], b'c') if kind.starts_with('?') => {
                Some(Self::Attributes { has_sixel: features.contains(&"4") })
            }
            _ => None,
        }
    }
}
