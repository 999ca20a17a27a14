//! Safe forms of the system calls that the standard library lacks.

use std::ffi::{CStr, CString, OsStr};
use std::fs::File;
use std::os::fd::AsRawFd;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;
use std::time::Duration;
use std::{io, mem, ptr};

use libc::{STDIN_FILENO, STDOUT_FILENO, c_int};

/// Turns the negative result of a failed call into its error.
pub fn checked<T: TryInto<usize>>(result: T) -> io::Result<usize> {
    result.try_into().map_err(|_| io::Error::last_os_error())
}

pub fn attributes() -> io::Result<libc::termios> {
    // SAFETY: a termios is plain data, and the call writes only to it.
    unsafe {
        let mut attributes = mem::zeroed();
        checked(libc::tcgetattr(STDIN_FILENO, &mut attributes)).map(|_| attributes)
    }
}

/// Takes effect at once: waiting for output to drain could hang.
pub fn set_attributes(attributes: &libc::termios) -> io::Result<()> {
    // SAFETY: the pointer comes from a reference, and is only read.
    checked(unsafe { libc::tcsetattr(STDIN_FILENO, libc::TCSANOW, attributes) }).map(drop)
}

/// Throws away the input or the output that is queued.
pub fn discard(queue: c_int) {
    // SAFETY: tcflush takes no pointer.
    unsafe { libc::tcflush(STDIN_FILENO, queue) };
}

/// Stops this process, through SIGTTOU, for as long as it is in the background.
pub fn await_foreground() -> io::Result<()> {
    // SAFETY: tcflow takes no pointer. TCOON is used because it changes no setting.
    checked(unsafe { libc::tcflow(STDIN_FILENO, libc::TCOON) }).map(drop)
}

pub fn in_background() -> bool {
    // SAFETY: neither call takes a pointer.
    let (foreground, ours) = unsafe { (libc::tcgetpgrp(STDIN_FILENO), libc::getpgrp()) };
    foreground > 0 && foreground != ours
}

pub fn window_size() -> Option<libc::winsize> {
    let mut size = libc::winsize { ws_row: 0, ws_col: 0, ws_xpixel: 0, ws_ypixel: 0 };
    // SAFETY: TIOCGWINSZ writes one winsize, which is what it is given.
    checked(unsafe { libc::ioctl(STDOUT_FILENO, libc::TIOCGWINSZ, &mut size) }).ok()?;
    Some(size)
}

/// The device behind standard output.
pub fn terminal_path() -> io::Result<PathBuf> {
    let mut name = [0u8; 256];
    // SAFETY: pointer and length describe the borrowed buffer.
    let error = unsafe { libc::ttyname_r(STDOUT_FILENO, name.as_mut_ptr().cast(), name.len()) };
    match CStr::from_bytes_until_nul(&name) {
        Ok(name) if error == 0 => Ok(OsStr::from_bytes(name.to_bytes()).into()),
        _ => Err(io::Error::from_raw_os_error(error)),
    }
}

pub fn read(buffer: &mut [u8]) -> io::Result<usize> {
    // SAFETY: pointer and length describe the borrowed buffer.
    checked(unsafe { libc::read(STDIN_FILENO, buffer.as_mut_ptr().cast(), buffer.len()) })
}

/// Makes one system call, where `Stdout` would make one for each line.
pub fn write(bytes: &[u8]) -> io::Result<usize> {
    // SAFETY: pointer and length describe the borrowed bytes.
    checked(unsafe { libc::write(STDOUT_FILENO, bytes.as_ptr().cast(), bytes.len()) })
}

/// Whether standard input can be read, and standard output written.
#[derive(Clone, Copy)]
pub struct Ready {
    pub input: bool,
    pub output: bool,
}

pub fn wait_readable(timeout: Duration) -> io::Result<bool> {
    Ok(select(Ready { input: true, output: false }, Some(timeout), None)?.input)
}

pub fn wait_writable(timeout: Duration) -> bool {
    let deadline = uptime() + timeout;
    loop {
        let time_left = deadline.saturating_sub(uptime());
        match select(Ready { input: false, output: true }, Some(time_left), None) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            ready => return ready.is_ok_and(|ready| ready.output),
        }
    }
}

/// Waits until something that is awaited is ready. Not `poll`, which fails on a terminal under
/// macOS.
pub fn select(
    awaited: Ready,
    timeout: Option<Duration>,
    mask: Option<&libc::sigset_t>,
) -> io::Result<Ready> {
    let timeout = timeout.map(|timeout| libc::timespec {
        tv_sec: timeout.as_secs() as _,
        tv_nsec: timeout.subsec_nanos() as _,
    });
    let timeout = timeout.as_ref().map_or(ptr::null(), ptr::from_ref);
    let mask = mask.map_or(ptr::null(), ptr::from_ref);
    // SAFETY: all zeros is an empty fd_set, descriptors 0 and 1 are within it, and every pointer is
    // null or to a value that outlives the call.
    unsafe {
        let mut readable = mem::zeroed();
        let mut writable = mem::zeroed();
        if awaited.input {
            libc::FD_SET(STDIN_FILENO, &mut readable);
        }
        if awaited.output {
            libc::FD_SET(STDOUT_FILENO, &mut writable);
        }
        let count = STDOUT_FILENO + 1;
        checked(libc::pselect(
            count,
            &mut readable,
            &mut writable,
            ptr::null_mut(),
            timeout,
            mask,
        ))?;
        Ok(Ready {
            input: libc::FD_ISSET(STDIN_FILENO, &readable),
            output: libc::FD_ISSET(STDOUT_FILENO, &writable),
        })
    }
}

/// Whether standard output is one of Linux's own text consoles, whatever `TERM` says.
#[cfg(target_os = "linux")]
pub fn is_linux_console() -> bool {
    /// Asks for the type of keyboard, which only a console has. From `<linux/kd.h>`.
    const KDGKBTYPE: libc::Ioctl = 0x4b33;
    let mut keyboard = 0u8;
    // SAFETY: KDGKBTYPE writes one byte, which is what it is given.
    unsafe { libc::ioctl(STDOUT_FILENO, KDGKBTYPE, &mut keyboard) == 0 }
}

#[cfg(not(target_os = "linux"))]
pub fn is_linux_console() -> bool {
    false
}

/// The name of a locale's encoding, if that locale is installed.
pub fn locale_encoding(locale: &str) -> Option<String> {
    let name = CString::new(locale).ok()?;
    // SAFETY: the name ends in a NUL. The locale is in use on this thread only, and the text that
    // it owns is copied before it is freed.
    unsafe {
        let locale = libc::newlocale(libc::LC_CTYPE_MASK, name.as_ptr(), ptr::null_mut());
        if locale.is_null() {
            return None;
        }
        let earlier = libc::uselocale(locale);
        let encoding = CStr::from_ptr(libc::nl_langinfo(libc::CODESET));
        let encoding = encoding.to_string_lossy().into_owned();
        libc::uselocale(earlier);
        libc::freelocale(locale);
        Some(encoding)
    }
}

/// A monotonic clock that, unlike `Instant`, goes on while the machine sleeps.
pub fn uptime() -> Duration {
    #[cfg(target_os = "linux")]
    const CLOCK: libc::clockid_t = libc::CLOCK_BOOTTIME;
    // CLOCK_MONOTONIC follows the wall clock there, and can step back.
    #[cfg(target_os = "macos")]
    const CLOCK: libc::clockid_t = libc::CLOCK_MONOTONIC_RAW;
    #[cfg(not(any(target_os = "linux", target_os = "macos")))]
    const CLOCK: libc::clockid_t = libc::CLOCK_MONOTONIC;
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: the call writes one timespec, which is what it is given.
    unsafe { libc::clock_gettime(CLOCK, &mut time) };
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}

/// Waits until the file is on its disk, as surely as its volume allows.
pub fn sync_file(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|error| sync_plainly_after(error, file))
}

/// On macOS `sync_all` is F_FULLFSYNC, which SMB and some FUSE volumes refuse. Any other error
/// stands, because a second try could succeed although the data is lost.
fn sync_plainly_after(error: io::Error, file: &File) -> io::Result<()> {
    let refusals = [libc::ENOTSUP, libc::EOPNOTSUPP, libc::ENOTTY, libc::EINVAL];
    if !error.raw_os_error().is_some_and(|code| refusals.contains(&code)) {
        return Err(error);
    }
    // SAFETY: fsync takes no pointer.
    checked(unsafe { libc::fsync(file.as_raw_fd()) }).map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refused_full_sync_is_made_plainly_and_a_failed_one_stays_an_error() {
        let file = tempfile::tempfile().unwrap();
        let after = |code| sync_plainly_after(io::Error::from_raw_os_error(code), &file);
        assert!(after(libc::ENOTSUP).is_ok() && after(libc::ENOTTY).is_ok());
        assert!(after(libc::EIO).is_err() && after(libc::ENOSPC).is_err());
    }
}
