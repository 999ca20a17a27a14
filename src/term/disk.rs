//! The call on files that the standard library lacks.

use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;

use super::sys::checked;

/// Waits until the file is on its disk, as surely as its volume allows.
pub fn sync(file: &File) -> io::Result<()> {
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
