use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::os::unix::fs::{FileTypeExt, OpenOptionsExt};
use std::path::Path;
use std::time::{Duration, Instant};

use super::decode::{decode, decode_exactly};

/// How long a pipe may take to deliver its file.
const PIPE_TIMEOUT: Duration = Duration::from_secs(2);

/// Reads a file that a person typed.
pub fn read(path: &Path, limit_mib: u64) -> io::Result<String> {
    read_bytes(path, limit_mib).map(|bytes| decode(&bytes))
}

/// Reads a file that the game wrote, whose titles must come back exactly as they were stored.
pub fn read_stored(path: &Path, limit_mib: u64) -> io::Result<String> {
    read_bytes(path, limit_mib).map(|bytes| decode_exactly(&bytes))
}

/// Reads a file of at most `limit_mib` MiB. No path can make this hang.
fn read_bytes(path: &Path, limit_mib: u64) -> io::Result<Vec<u8>> {
    let limit = limit_mib << 20;
    let too_large = || {
        io::Error::new(ErrorKind::FileTooLarge, format!("larger than the limit of {limit_mib} MiB"))
    };
    let metadata = fs::metadata(path)?;
    if metadata.is_dir() {
        return Err(io::Error::other("a directory, not a file"));
    } else if !(metadata.is_file()
        || metadata.file_type().is_fifo()
        || path == Path::new("/dev/null"))
    {
        return Err(io::Error::other("a device, not a file"));
    } else if metadata.len() > limit {
        return Err(too_large());
    }
    // Opening a pipe that has no writer would otherwise wait for one.
    let mut file =
        File::options().read(true).custom_flags(libc::O_NONBLOCK).open(path)?.take(limit + 1);
    let mut bytes = Vec::new();
    let began = Instant::now();
    while let Err(error) = file.read_to_end(&mut bytes) {
        if error.kind() != ErrorKind::WouldBlock {
            return Err(error);
        } else if began.elapsed() > PIPE_TIMEOUT {
            return Err(io::Error::other("a pipe that does not end"));
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}

/// Each line with its number, counted from 1.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines())
}
