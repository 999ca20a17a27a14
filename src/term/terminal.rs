//! Holds the terminal in raw mode, and reads and writes its bytes.

use std::io::{self, ErrorKind, IsTerminal};
use std::time::Duration;

use super::backlog::Backlog;
use super::graphics::Protocol;
use super::signals::{self, Ending, Signal, StopScope};
use super::{crash, modes, replies, sys};

/// Why `Terminal::wait` returned.
pub enum Wake<'a> {
    Timeout,
    Input {
        bytes: &'a [u8],
        /// Whether Ctrl+Z is among them. The caller should then `suspend`.
        suspends: bool,
    },
    Resized,
    /// SIGTSTP came from outside: the caller should `suspend`.
    Suspend,
    /// The process was stopped from outside and runs again: the caller should `reclaim`.
    Continued,
    End(Ending),
}

/// The terminal in raw mode. It is given back when this is dropped, or on a crash.
pub struct Terminal {
    closed: bool,
    /// What the next `suspend` stops.
    stop_scope: StopScope,
    backlog: Backlog,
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
        crash::install();
        let mut terminal =
            Self { closed: false, stop_scope: StopScope::Process, backlog: Backlog::default() };
        terminal.reclaim();
        terminal
    }

    /// Columns and rows.
    pub fn size() -> (u16, u16) {
        let size = sys::window_size().map(|size| (size.ws_col, size.ws_row));
        size.filter(|&(columns, rows)| columns > 0 && rows > 0).unwrap_or((80, 24))
    }

    /// The window's pixels divided by its characters, where the terminal has set them.
    pub fn character_size() -> Option<(u16, u16)> {
        let size = sys::window_size()?;
        let width = size.ws_xpixel.checked_div(size.ws_col)?;
        let height = size.ws_ypixel.checked_div(size.ws_row)?;
        (width > 0 && height > 0).then_some((width, height))
    }

    /// Sleeps until something happens. Without a timeout, that may be for ever.
    pub fn wait<'a>(&mut self, timeout: Option<Duration>, buffer: &'a mut [u8]) -> Wake<'a> {
        #[cfg(debug_assertions)]
        crash::crash_if_a_test_asks();
        let ready = signals::with_ours_blocked(|unblocked| {
            let has_news = self.closed || signals::any_pending();
            if has_news {
                return Ok(false);
            }
            let awaited = sys::Ready { input: true, output: self.has_backlog() };
            sys::select(awaited, timeout, Some(unblocked)).map(|ready| ready.input)
        });
        match signals::take() {
            Some(Signal::End(ending)) => return Wake::End(ending),
            Some(Signal::Suspend) => return Wake::Suspend,
            Some(Signal::Continued) => return Wake::Continued,
            Some(Signal::Resized) => return Wake::Resized,
            None => self.send_backlog(),
        }
        match ready.and_then(|ready| ready.then(|| sys::read(buffer)).transpose()) {
            Ok(Some(length @ 1..)) => {
                let bytes = &buffer[..length];
                let suspends = modes::suspend_key().is_some_and(|key| bytes.contains(&key));
                if suspends {
                    self.stop_scope = StopScope::Job;
                }
                return Wake::Input { bytes, suspends };
            }
            Ok(None) => {}
            Err(error) if is_transient(&error) => {}
            // Input that is ready and yet empty means that the other side has hung up.
            Ok(Some(0)) | Err(_) => self.closed = true,
        }
        if self.closed { Wake::End(Ending::HANGUP) } else { Wake::Timeout }
    }

    /// Says how many status and cursor reports must be read before the terminal is given back.
    /// With a `patience`, they are waited for only within that time from now.
    pub fn expect_replies(&mut self, count: u32, patience: Option<Duration>) {
        replies::expect(count, patience);
    }

    /// Sends a frame. A terminal that takes no more blocks this until a signal ends the game.
    pub fn write(&mut self, mut bytes: &[u8]) {
        // They must not get into the middle of an image.
        if self.has_backlog() && self.backlog.push(bytes).is_ok() {
            return;
        }
        while !bytes.is_empty() && !self.closed && !signals::ending_pending() {
            match sys::write(bytes) {
                Ok(length) => bytes = &bytes[length..],
                Err(error) if is_transient(&error) => _ = sys::wait_writable(modes::WRITE_TIMEOUT),
                Err(_) => self.closed = true,
            }
        }
    }

    /// Sends a frame with images. What the terminal does not take at once goes out during `wait`.
    pub fn write_images(&mut self, bytes: &[u8], protocol: Protocol) {
        modes::note_images(protocol);
        modes::note_frame_is_open(true);
        if self.backlog.push(bytes).is_err() {
            self.write(bytes);
        }
        self.send_backlog();
    }

    pub fn has_backlog(&self) -> bool {
        !self.backlog.is_empty()
    }

    fn send_backlog(&mut self) {
        if self.backlog.send().is_err_and(|error| !is_transient(&error)) {
            self.closed = true;
        }
        if !self.has_backlog() && !signals::ending_pending() {
            modes::note_frame_is_open(false);
        }
    }

    /// Gives the terminal back, stops, and takes it again once continued.
    pub fn suspend(&mut self) {
        modes::restore();
        signals::stop(std::mem::replace(&mut self.stop_scope, StopScope::Process));
        self.reclaim();
    }

    /// Takes the terminal, as soon as this process is in the foreground.
    pub fn reclaim(&mut self) {
        while !signals::ending_pending() {
            match sys::await_foreground().and_then(|()| modes::enter()) {
                Ok(()) => {
                    signals::forget_continue();
                    self.backlog.discard();
                    self.write(modes::end_of_open_frame());
                    return self.write(modes::ENTER);
                }
                Err(error) if is_transient(&error) => {}
                Err(_) => {
                    self.closed = true;
                    return;
                }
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
