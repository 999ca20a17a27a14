//! Reads the replies that the terminal still owes, which would otherwise be typed into the shell.
//!
//! This is part of restoring the terminal, so it must be async-signal-safe.

use std::io::ErrorKind;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::SeqCst};
use std::time::Duration;

use super::{signals, sys};

/// The longest wait, since a reply can be lost.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

static OWED: AtomicU32 = AtomicU32::new(0);
/// In milliseconds of `sys::uptime`.
static GIVE_UP_AT: AtomicU64 = AtomicU64::new(0);

/// Says how many status and cursor reports are on their way. A terminal that is not known to reply
/// at all gets a `patience`, which counts from now.
pub fn expect(count: u32, patience: Option<Duration>) {
    let give_up_at = patience.map(|patience| (sys::uptime() + patience).as_millis() as u64);
    GIVE_UP_AT.store(give_up_at.unwrap_or(u64::MAX), SeqCst);
    OWED.store(count, SeqCst);
}

/// Discards input until the replies have come. A signal that ends the game cuts this short.
pub fn drain() {
    let mut owed = OWED.swap(0, SeqCst);
    let deadline = Duration::from_millis(GIVE_UP_AT.load(SeqCst)).min(sys::uptime() + LONGEST_WAIT);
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
        // The replies are `ESC [ 0 n` and `ESC [ row ; column R`. The terminal's name may come
        // among them, and hold any letter.
        match byte[0] {
            b'[' => is_in_sequence = previous == 0x1b,
            b'0'..=b'9' | b';' => {}
            last => {
                let is_reply = is_in_sequence && previous.is_ascii_digit();
                if is_reply && matches!(last, b'n' | b'R') {
                    owed -= 1;
                }
                is_in_sequence = false;
            }
        }
        previous = byte[0];
    }
}
