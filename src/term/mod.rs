//! The terminal, signals and the clock. The only home of `unsafe`; imports nothing of ours.
#![allow(unsafe_code)]

mod caps;
mod modes;
pub mod pipe;
pub mod process;
mod signals;
mod sys;

use std::io::{self, ErrorKind, IsTerminal};
use std::time::Duration;

pub use caps::{Colors, TermCaps};
pub use signals::{Ending, ignore_file_size_signal};
pub use sys::uptime;

/// Why `Terminal::wait` returned.
pub enum Wake<'a> {
    Timeout,
    Input(&'a [u8]),
    Resized,
    /// Ctrl+Z: the caller should `suspend`.
    Suspend,
    /// The process was stopped from outside and runs again: the caller should `reclaim`.
    Continued,
    End(Ending),
}

/// The terminal in raw mode. It is given back when this is dropped, or on a panic.
pub struct Terminal {
    closed: bool,
}

impl Terminal {
    /// Fails, in words for the player, where no game can be shown.
    pub fn check() -> io::Result<()> {
        let problem = if !io::stdin().is_terminal() {
            "standard input is not a terminal"
        } else if !io::stdout().is_terminal() {
            "standard output is not a terminal"
        } else if std::env::var_os("TERM").is_some_and(|name| name == "dumb") {
            "TERM is dumb: this terminal cannot move its cursor"
        } else {
            return Ok(());
        };
        Err(io::Error::other(problem))
    }

    pub fn open() -> Self {
        signals::install();
        let report = std::panic::take_hook();
        // Restoring first keeps the message off the screen that is about to vanish.
        std::panic::set_hook(Box::new(move |panic| {
            modes::restore();
            report(panic);
        }));
        let mut terminal = Self { closed: false };
        terminal.reclaim();
        terminal
    }

    /// Columns and rows.
    pub fn size() -> (u16, u16) {
        sys::window_size().filter(|&(columns, rows)| columns > 0 && rows > 0).unwrap_or((80, 24))
    }

    /// Sleeps until something happens. Without a timeout, that may be for ever.
    pub fn wait<'a>(&mut self, timeout: Option<Duration>, buffer: &'a mut [u8]) -> Wake<'a> {
        let ready = signals::while_blocked(|unblocked| {
            let due = self.closed || signals::any_pending();
            if due { Ok(false) } else { sys::wait_readable(timeout, Some(unblocked)) }
        });
        if let Some(wake) = signals::take() {
            return wake;
        }
        match ready.and_then(|ready| ready.then(|| sys::read(buffer)).transpose()) {
            Ok(Some(length @ 1..)) => return Wake::Input(&buffer[..length]),
            Ok(None) => {}
            Err(error) if is_transient(&error) => {}
            // Ready and yet empty: the other side has hung up.
            Ok(Some(0)) | Err(_) => self.closed = true,
        }
        if self.closed { Wake::End(Ending::HANGUP) } else { Wake::Timeout }
    }

    /// Input that arrives in time. Signals are left for `wait`.
    pub fn read<'a>(&mut self, timeout: Duration, buffer: &'a mut [u8]) -> Option<&'a [u8]> {
        let ready = !self.closed && sys::wait_readable(Some(timeout), None).ok()?;
        let length = if ready { sys::read(buffer).ok()? } else { 0 };
        (length > 0).then(|| &buffer[..length])
    }

    /// Sends a frame. A terminal that takes no more blocks this until a signal ends the game.
    pub fn write(&mut self, mut bytes: &[u8]) {
        while !bytes.is_empty() && !self.closed && !signals::ending_pending() {
            match sys::write(bytes) {
                Ok(length) => bytes = &bytes[length..],
                Err(error) if is_transient(&error) => _ = sys::wait_writable(modes::PATIENCE),
                Err(_) => self.closed = true,
            }
        }
    }

    /// Gives the terminal back, stops, and takes it again once continued.
    pub fn suspend(&mut self) {
        modes::restore();
        signals::stop();
        self.reclaim();
    }

    /// Takes the terminal, as soon as this process is in the foreground.
    pub fn reclaim(&mut self) {
        while !signals::ending_pending() {
            match sys::await_foreground().and_then(|()| modes::enter()) {
                Ok(setup) => {
                    signals::forget_continue();
                    return self.write(setup);
                }
                Err(error) if is_transient(&error) => {}
                Err(_) => return self.closed = true,
            }
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        modes::restore();
    }
}

/// `WouldBlock` comes when another program left the shared descriptor non-blocking.
fn is_transient(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::Interrupted | ErrorKind::WouldBlock)
}
