//! The calls on pipes that the standard library lacks.

use std::io;
use std::os::fd::{AsRawFd, BorrowedFd};
use std::time::Duration;

use libc::c_int;

use super::sys::checked;

/// Only for an end that no other process has, since all its copies share the setting.
pub fn set_nonblocking(end: BorrowedFd) -> io::Result<()> {
    // SAFETY: F_SETFL takes no pointer.
    checked(unsafe { libc::fcntl(end.as_raw_fd(), libc::F_SETFL, libc::O_NONBLOCK) }).map(drop)
}

/// How many bytes are waiting at this reading end.
pub fn unread_bytes(end: BorrowedFd) -> usize {
    let mut count: c_int = 0;
    // SAFETY: FIONREAD writes one int, which is what it is given.
    unsafe { libc::ioctl(end.as_raw_fd(), libc::FIONREAD, &mut count) };
    count as usize
}

/// Sleeps until a reader has something to read or the writer has room.
pub fn wait_for_any(
    readers: [Option<BorrowedFd>; 2],
    writer: Option<BorrowedFd>,
    timeout: Duration,
) {
    // poll skips a negative descriptor.
    let entry = |end: Option<BorrowedFd>, events| libc::pollfd {
        fd: end.map_or(-1, |end| end.as_raw_fd()),
        events,
        revents: 0,
    };
    let mut entries = [
        entry(readers[0], libc::POLLIN),
        entry(readers[1], libc::POLLIN),
        entry(writer, libc::POLLOUT),
    ];
    let milliseconds = timeout.as_micros().div_ceil(1000).try_into().unwrap_or(c_int::MAX);
    // SAFETY: pointer and length describe the array.
    unsafe { libc::poll(entries.as_mut_ptr(), entries.len() as _, milliseconds) };
}
