//! Sends pictures without waiting for the terminal, so that a large one cannot delay a move.

use std::fs::{File, OpenOptions};
use std::io::{self, Write};
use std::os::unix::fs::OpenOptionsExt;

use super::sys;

/// What the terminal has not taken yet.
#[derive(Default)]
pub struct Backlog {
    bytes: Vec<u8>,
    sent: usize,
    /// The terminal, opened a second time. Standard output must stay blocking, because the shell
    /// shares that flag.
    outlet: Option<File>,
}

impl Backlog {
    pub fn is_empty(&self) -> bool {
        self.sent == self.bytes.len()
    }

    /// Fails where the terminal cannot be opened, as after `su`.
    pub fn push(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.outlet.is_none() {
            let flags = libc::O_NONBLOCK | libc::O_NOCTTY;
            let path = sys::terminal_path()?;
            self.outlet = Some(OpenOptions::new().write(true).custom_flags(flags).open(path)?);
        }
        self.bytes.drain(..std::mem::take(&mut self.sent));
        self.bytes.extend_from_slice(bytes);
        Ok(())
    }

    /// Sends as much as the terminal takes at once.
    pub fn send(&mut self) -> io::Result<()> {
        if let Some(outlet) = &mut self.outlet
            && self.sent < self.bytes.len()
        {
            self.sent += outlet.write(&self.bytes[self.sent..])?;
        }
        Ok(())
    }

    pub fn discard(&mut self) {
        self.sent = self.bytes.len();
    }
}
