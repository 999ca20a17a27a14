//! What the game switches in the terminal, and how it switches it back.

use std::io::{self, ErrorKind};
use std::ptr;
use std::sync::atomic::{AtomicBool, AtomicPtr, Ordering::SeqCst};
use std::time::Duration;

use libc::termios;

use super::graphics::{DELETE_KITTY_IMAGES, Protocol};
use super::{owed_replies, signals, sys};

/// Alternate screen, hidden cursor, focus reports, bracketed paste.
pub const ENTER: &[u8] = b"\x1b[?1049h\x1b[?25l\x1b[?1004h\x1b[?2004h";

/// The reverse. The screen is erased for the sake of terminals that have no alternate screen, where
/// the board would stay behind.
const LEAVE: &[u8] = b"\x1b[m\x1b[?2004l\x1b[?1004l\x1b[H\x1b[J\x1b[?25h\x1b[?1049l";

/// Ends a frame that was cut short: any escape that is open, and mode 2026. That mode is begun
/// first, because the cut may have come before it, and Konsole freezes at an end without a start.
const END_FRAME: &[u8] = b"\x1b\\\x1b[?2026h\x1b[?2026l";
/// The same, with the last chunk that kitty's protocol may be waiting for.
const END_KITTY_FRAME: &[u8] = b"\x1b\\\x1b_Gq=2,m=0;\x1b\\\x1b[?2026h\x1b[?2026l";
/// Has kitty free the images that are not on the screen.
const ERASE_SCREEN: &[u8] = b"\x1b[m\x1b[2J";

/// How long a terminal may take to accept more output before it counts as stuck.
pub const WRITE_TIMEOUT: Duration = Duration::from_millis(500);

/// The settings as they were found, for as long as ours are in force. A signal handler reads them
/// and can take no lock, so they are leaked and never changed: a few bytes for each suspend.
static ORIGINAL: AtomicPtr<termios> = AtomicPtr::new(ptr::null_mut());

static HAS_KITTY_IMAGES: AtomicBool = AtomicBool::new(false);
/// Whether the terminal has been sent only a part of a frame.
static FRAME_IS_OPEN: AtomicBool = AtomicBool::new(false);

/// To be called before images are sent, so that `restore` takes them away.
pub fn note_images(protocol: Protocol) {
    match protocol {
        Protocol::Kitty => HAS_KITTY_IMAGES.store(true, SeqCst),
        // Erasing the screen takes these away.
        Protocol::Sixel => {}
    }
}

pub fn note_frame_is_open(is_open: bool) {
    FRAME_IS_OPEN.store(is_open, SeqCst);
}

/// What to send before anything else, if a frame was cut short.
pub fn end_of_open_frame() -> &'static [u8] {
    if !FRAME_IS_OPEN.swap(false, SeqCst) {
        b""
    } else if HAS_KITTY_IMAGES.load(SeqCst) {
        END_KITTY_FRAME
    } else {
        END_FRAME
    }
}

fn original() -> Option<&'static termios> {
    // SAFETY: the pointer is null, or from a leaked box that nothing writes to.
    unsafe { ORIGINAL.load(SeqCst).as_ref() }
}

/// Sets raw mode. Sending `ENTER` completes the set-up.
pub fn enter() -> io::Result<()> {
    // After SIGSTOP the settings may still be ours, and must not be taken for the shell's.
    let settings = match original() {
        Some(settings) => settings,
        None => {
            let settings = Box::leak(Box::new(sys::attributes()?));
            ORIGINAL.store(settings, SeqCst);
            settings
        }
    };
    sys::set_attributes(&raw(*settings))
}

fn raw(mut settings: termios) -> termios {
    // Keys arrive at once and unechoed. ISIG stays, so that Ctrl+C works even in a stuck write,
    // and NOFLSH keeps it from cutting an escape sequence in two.
    settings.c_lflag &= !(libc::ICANON | libc::ECHO | libc::IEXTEN);
    settings.c_lflag |= libc::ISIG | libc::NOFLSH;
    // Ctrl+Z arrives as a byte. As a signal it would stop a parent such as `make` first, and the
    // shell would take the terminal before we had restored it.
    settings.c_cc[libc::VSUSP] = libc::_POSIX_VDISABLE;
    // Ctrl+S must not freeze the output, and bytes arrive as they were sent.
    settings.c_iflag &= !(libc::IXON | libc::ICRNL | libc::INLCR | libc::IGNCR | libc::ISTRIP);
    // A line feed only moves down, which makes it the cheapest way there.
    settings.c_oflag &= !libc::OPOST;
    // A read never waits.
    settings.c_cc[libc::VMIN] = 0;
    settings.c_cc[libc::VTIME] = 0;
    settings
}

/// The byte that the user's settings give to suspending, which is usually Ctrl+Z.
pub fn suspend_key() -> Option<u8> {
    Some(original()?.c_cc[libc::VSUSP]).filter(|&key| key != libc::_POSIX_VDISABLE)
}

/// Undoes `enter`, if that is in force. Errors are ignored, since the terminal may be gone.
///
/// Signal handlers call this, so it must not allocate or take a lock.
pub fn restore() {
    let Some(original) = original() else { return };
    // A signal to the whole job can kill our parent first, and the shell then puts us in the
    // background. With SIGTTOU blocked, we can still clean up from there.
    signals::with_blocked([libc::SIGTTOU, libc::SIGTTIN], |_| {
        write_leave();
        if !sys::in_background() {
            write_patiently(owed_replies::last_request().as_bytes());
            owed_replies::drain();
            // Steering keys still in flight are not meant for the shell.
            sys::discard(libc::TCIFLUSH);
        }
        // A shell that has made settings of its own keeps them.
        if !sys::in_background() || is_still_raw(original) {
            _ = sys::set_attributes(original);
        }
    });
    ORIGINAL.store(ptr::null_mut(), SeqCst);
}

fn is_still_raw(original: &termios) -> bool {
    let flags = |settings: termios| (settings.c_iflag, settings.c_oflag, settings.c_lflag);
    sys::attributes().is_ok_and(|current| flags(current) == flags(raw(*original)))
}

fn write_leave() {
    if !sys::wait_writable(WRITE_TIMEOUT) {
        sys::discard(libc::TCOFLUSH);
        // What was thrown away may have been the end of a frame.
        note_frame_is_open(true);
    }
    write_patiently(end_of_open_frame());
    if HAS_KITTY_IMAGES.load(SeqCst) {
        write_patiently(DELETE_KITTY_IMAGES.as_bytes());
        write_patiently(ERASE_SCREEN);
    }
    write_patiently(LEAVE);
}

fn write_patiently(mut rest: &[u8]) {
    while !rest.is_empty() && sys::wait_writable(WRITE_TIMEOUT) {
        match sys::write(rest) {
            Ok(length) => rest = &rest[length..],
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(_) => return,
        }
    }
}
