use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::os::unix::fs::{FileTypeExt, OpenOptionsExt};
use std::path::Path;
use std::time::{Duration, Instant};

/// How long a pipe may take to deliver its file.
const PIPE_TIMEOUT: Duration = Duration::from_secs(2);

/// Reads and decodes a file of at most `limit_mib` MiB. No path can make this hang.
pub fn read(path: &Path, limit_mib: u64) -> io::Result<String> {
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
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(super::decode(&bytes)) }
}
