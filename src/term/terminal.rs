//! Holds the terminal in raw mode, and reads and writes its bytes.

use std::io::{self, ErrorKind, IsTerminal};
use std::time::Duration;

use super::backlog::Backlog;
use super::signals::{self, Ending, Signal, StopScope};
use super::{crash, modes, sys};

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
    is_closed: bool,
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
            Self { is_closed: false, stop_scope: StopScope::Process, backlog: Backlog::default() };
        terminal.reclaim();
        terminal
    }

    /// Sleeps until something happens. Without a timeout, that may be for ever.
    pub fn wait<'a>(&mut self, timeout: Option<Duration>, buffer: &'a mut [u8]) -> Wake<'a> {
        #[cfg(debug_assertions)]
        crash::crash_if_a_test_asks();
        let ready = signals::with_ours_blocked(|unblocked| {
            let has_news = self.is_closed || signals::any_pending();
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
        let length_read = match ready {
            Ok(true) => sys::read(buffer).map(Some),
            Ok(false) => Ok(None),
            Err(error) => Err(error),
        };
        match length_read {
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
            Ok(Some(0)) | Err(_) => self.is_closed = true,
        }
        if self.is_closed { Wake::End(Ending::HANGUP) } else { Wake::Timeout }
    }

    /// Sends a frame. A terminal that takes no more blocks this until a signal ends the game.
    pub fn write(&mut self, mut bytes: &[u8]) {
        // These bytes must not get into the middle of an image, so they queue behind it.
        if self.has_backlog() && self.backlog.push(bytes).is_ok() {
            return;
        }
        modes::note_frame_is_open(true);
        while !bytes.is_empty() && !self.is_closed && !signals::ending_pending() {
            match sys::write(bytes) {
                Ok(length) => bytes = &bytes[length..],
                Err(error) if is_transient(&error) => _ = sys::wait_writable(modes::WRITE_TIMEOUT),
                Err(_) => self.is_closed = true,
            }
        }
        modes::note_frame_is_open(!bytes.is_empty());
    }

    /// Sends a large frame. What the terminal does not take at once goes out during `wait`.
    pub fn write_without_waiting(&mut self, bytes: &[u8]) {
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
            self.is_closed = true;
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
                    self.is_closed = true;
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
