//! Keeps a program's standard error off the screen, and remembers its last line.

use std::io::{self, PipeReader, PipeWriter, Read};
use std::os::fd::{AsFd, BorrowedFd};

use crate::term::pipe;

/// A message has no room for more of a line.
const MAX_LINE_BYTES: usize = 512;
/// One call reads a full pipe and no more, so that a flood cannot hold the game.
const MAX_READ_BYTES: u64 = 64 * 1024;

#[derive(Default)]
pub struct LastLine {
    pipe: Option<PipeReader>,
    /// The start of the last line that was not blank.
    line: Vec<u8>,
    has_line_ended: bool,
}

impl LastLine {
    /// Returns the end for the program to write to.
    pub fn connect(&mut self) -> io::Result<PipeWriter> {
        let (reader, writer) = io::pipe()?;
        pipe::set_nonblocking(reader.as_fd())?;
        self.pipe = Some(reader);
        Ok(writer)
    }

    pub fn pipe(&self) -> Option<BorrowedFd<'_>> {
        self.pipe.as_ref().map(AsFd::as_fd)
    }

    /// Takes in what is waiting. Returns whether there was anything.
    pub fn read(&mut self) -> bool {
        let Some(pipe) = &self.pipe else { return false };
        let mut bytes = Vec::new();
        // An empty pipe that is still open ends the read with an error.
        if let Ok(0) = pipe.take(MAX_READ_BYTES).read_to_end(&mut bytes) {
            self.pipe = None;
        }
        bytes.iter().for_each(|&byte| self.push(byte));
        !bytes.is_empty()
    }

    pub fn text(&self) -> Option<String> {
        let line = self.line.trim_ascii();
        (!line.is_empty()).then(|| String::from_utf8_lossy(line).into_owned())
    }

    fn push(&mut self, byte: u8) {
        if matches!(byte, b'\n' | b'\r') {
            self.has_line_ended = true;
        } else if self.has_line_ended && !byte.is_ascii_whitespace() {
            self.has_line_ended = false;
            self.line.clear();
        }
        if !self.has_line_ended && self.line.len() < MAX_LINE_BYTES {
            self.line.push(byte);
        }
    }
}
