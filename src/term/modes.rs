//! What the game switches in the terminal, and how it switches it back.

use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::sys;

/// Alternate screen, hidden cursor, focus reports, bracketed paste.
const ENTER: &[u8] = b"\x1b[?1049h\x1b[?25l\x1b[?1004h\x1b[?2004h";

/// The reverse, after ending any frame that was cut short. The trip to a cleared last line is
/// for terminals that have no alternate screen.
const LEAVE: &[u8] =
    b"\x1b[?2026l\x1b[m\x1b[?2004l\x1b[?1004l\x1b[999;1H\x1b[2K\x1b[?25h\x1b[?1049l";

/// How long a terminal may take to accept more output before it counts as stuck.
pub const PATIENCE: Duration = Duration::from_millis(500);

/// The settings as found, for as long as ours are in force. Global, for the panic hook.
static FOUND: Mutex<Option<libc::termios>> = Mutex::new(None);

fn found() -> MutexGuard<'static, Option<libc::termios>> {
    FOUND.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Sets raw mode and returns the escapes that complete the set-up.
pub fn enter() -> io::Result<&'static [u8]> {
    let mut found = found();
    // After SIGSTOP the settings may still be ours, and must not be taken for the shell's.
    let mut raw = found.map_or_else(sys::attributes, Ok)?;
    *found = Some(raw);
    // Keys arrive at once and unechoed. ISIG stays, so that Ctrl+C works even in a stuck write,
    // and NOFLSH keeps it from cutting an escape sequence in two.
    raw.c_lflag &= !(libc::ICANON | libc::ECHO | libc::IEXTEN);
    raw.c_lflag |= libc::ISIG | libc::NOFLSH;
    // Ctrl+S must not freeze the output, and bytes arrive as they were sent.
    raw.c_iflag &= !(libc::IXON | libc::ICRNL | libc::INLCR | libc::IGNCR | libc::ISTRIP);
    // A line feed only moves down, which makes it the cheapest way there.
    raw.c_oflag &= !libc::OPOST;
    // A read never waits.
    raw.c_cc[libc::VMIN] = 0;
    raw.c_cc[libc::VTIME] = 0;
    sys::set_attributes(&raw)?;
    Ok(ENTER)
}

/// Undoes `enter`, once. Errors are ignored: the terminal may be gone.
pub fn restore() {
    let Some(settings) = found().take() else { return };
    if sys::in_background() {
        return;
    }
    if !sys::wait_writable(PATIENCE) {
        sys::discard(libc::TCOFLUSH);
    }
    let mut rest = LEAVE;
    while !rest.is_empty()
        && sys::wait_writable(PATIENCE)
        && let Ok(length) = sys::write(rest)
    {
        rest = &rest[length..];
    }
    // Steering keys still in flight are not meant for the shell.
    sys::discard(libc::TCIFLUSH);
    _ = sys::set_attributes(&settings);
}
