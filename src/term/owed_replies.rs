//! Reads the replies that the terminal still owes, which would otherwise be typed into the shell.
//!
//! A frame that was cut short may or may not have taken its requests along, so replies cannot be
//! counted. But they come in order, so the reply to one last request shows that none is left.
//!
//! This is part of restoring the terminal, so it must be async-signal-safe.

use std::io::ErrorKind;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::time::Duration;

use super::{signals, sys};

/// No frame holds this request, so its reply is never mistaken for that of a frame.
pub const CURSOR_REQUEST: &str = "\x1b[6n";
/// The longest wait, since a reply can be lost.
pub const LONGEST_WAIT: Duration = Duration::from_secs(5);

static OWED_FOR_FRAMES: AtomicBool = AtomicBool::new(false);
/// Until when the probe's cursor report is awaited, in milliseconds of `sys::uptime`. It is 0 if
/// that report has come.
static PROBE_AWAITED_UNTIL: AtomicU64 = AtomicU64::new(0);

/// Says whether requests among the frames are unanswered, and for how much longer an unanswered
/// probe is worth waiting for.
pub fn expect(for_frames: bool, probe_patience: Option<Duration>) {
    OWED_FOR_FRAMES.store(for_frames, SeqCst);
    let until = probe_patience.map_or(0, |patience| (sys::uptime() + patience).as_millis() as u64);
    PROBE_AWAITED_UNTIL.store(until, SeqCst);
}

/// What to send before `drain`. The probe ends with this request already.
pub fn last_request() -> &'static str {
    if OWED_FOR_FRAMES.load(SeqCst) { CURSOR_REQUEST } else { "" }
}

/// Discards input until the replies have come. A signal that ends the game cuts this short.
pub fn drain() {
    let for_frames = OWED_FOR_FRAMES.swap(false, SeqCst);
    let probe_deadline = Duration::from_millis(PROBE_AWAITED_UNTIL.swap(0, SeqCst));
    let deadline = if for_frames { sys::uptime() + LONGEST_WAIT } else { probe_deadline };
    let mut owed = u8::from(for_frames) + u8::from(!probe_deadline.is_zero());
    let mut previous = 0u8;
    let mut is_in_sequence = false;
    while owed > 0
        && !signals::ending_pending()
        && let Some(time_left) = deadline.checked_sub(sys::uptime())
    {
        let mut byte = [0];
        match sys::wait_readable(time_left) {
            Ok(true) if matches!(sys::read(&mut byte), Ok(1)) => {}
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            _ => return,
        }
        // A cursor report is `ESC [ row ; column R`. The terminal's name may hold any letter.
        match byte[0] {
            b'[' => is_in_sequence = previous == 0x1b,
            b'0'..=b'9' | b';' => {}
            last => {
                if is_in_sequence && previous.is_ascii_digit() && last == b'R' {
                    owed -= 1;
                }
                is_in_sequence = false;
            }
        }
        previous = byte[0];
    }
}
