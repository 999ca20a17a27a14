//! Reading, replacing and locking, such that no crash and no second game can lose a file.

use std::fmt::Display;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::Format;
use crate::record::{FILE_LIMIT_MIB, LoadError, Recording};
use crate::text::{self, ParseError};

const LOCK_PATIENCE: Duration = Duration::from_secs(5);

pub enum Found<T> {
    Nothing,
    Whole(T),
    Damaged(ParseError),
}

/// Fails, naming the file, where it cannot be read or is from a newer version.
pub fn find<T: Format>(path: &Path) -> io::Result<Found<T>> {
    let refuse = |error: ParseError| Err(io::Error::other(error.in_file(path)));
    match text::read(path, FILE_LIMIT_MIB).map(|text| text.parse()) {
        Ok(Ok(content)) => Ok(Found::Whole(content)),
        Ok(Err(LoadError::Damaged(error))) => Ok(Found::Damaged(error)),
        Ok(Err(newer)) => refuse(newer.into_parse_error()),
        Err(error) => match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(Found::Nothing),
            ErrorKind::FileTooLarge => Ok(Found::Damaged(error.into())),
            _ => refuse(error.into()),
        },
    }
}

/// Reads a file that the player named, and leaves it as it is whatever it holds.
pub fn read<T: Format>(path: &Path) -> Result<T, String> {
    match find(path).map_err(|error| error.to_string())? {
        Found::Whole(content) => Ok(content),
        Found::Damaged(error) => Err(error.in_file(path)),
        Found::Nothing => Err(ParseError::new("no such file").in_file(path)),
    }
}

/// Finds out before a game, not after it, that `--record` would fail or destroy something.
pub fn check_recording_target(path: &Path) -> Result<(), String> {
    let refuse = |cause: &str| Err(ParseError::new(cause).in_file(path));
    match fs::metadata(path) {
        Ok(existing) if !existing.is_file() => {
            return refuse("not a file that a recording can replace");
        }
        Ok(existing) if existing.len() > 0 => {
            read::<Recording>(path)
                .map_err(|problem| format!("{problem}; --record replaces only a recording"))?;
        }
        _ => {}
    }
    create_beside(path)
        .and_then(|(_, draft)| fs::remove_file(draft))
        .or_else(|error| refuse(&error.to_string()))
}

/// Leaves the old content or the new, whenever the process or the machine stops.
pub fn replace(path: &Path, content: &impl Display) -> io::Result<()> {
    // Through a link, so that the link stays one.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let (mut file, draft) = create_beside(&path)?;
    let written = file.write_all(content.to_string().as_bytes()).and_then(|()| file.sync_all());
    written
        .and_then(|()| fs::rename(&draft, &path))
        .inspect_err(|_| _ = fs::remove_file(&draft))?;
    // Not every file system can sync a directory, and the file is whole either way.
    _ = path.parent().map(|directory| File::open(directory)?.sync_all());
    Ok(())
}

fn create_beside(path: &Path) -> io::Result<(File, PathBuf)> {
    let draft = suffixed(path, ".unfinished");
    // One left by a killed game goes first, so that drafts never pile up.
    _ = fs::remove_file(&draft);
    Ok((File::create_new(&draft)?, draft))
}

/// Renames a file to a numbered name that is still free, and returns that.
pub fn set_aside(path: &Path, before_number: &str) -> io::Result<PathBuf> {
    let mut names = (1u64..).map(|number| suffixed(path, &format!("{before_number}{number}")));
    let aside =
        names.find(|name| name.symlink_metadata().is_err()).expect("the numbers do not end");
    let failed =
        |error| io::Error::other(format!("{}: cannot be set aside: {error}", path.display()));
    fs::rename(path, &aside).map(|()| aside).map_err(failed)
}

fn suffixed(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Makes the directory, and keeps other games out of it until the result is dropped.
pub fn lock(directory: &Path) -> io::Result<File> {
    fs::create_dir_all(directory)?;
    let (file, began) =
        (File::options().create(true).append(true).open(directory.join("lock"))?, Instant::now());
    // Any other error means a file system without locks, where saving beats not saving.
    while let Err(TryLockError::WouldBlock) = file.try_lock() {
        if began.elapsed() > LOCK_PATIENCE {
            return Err(io::Error::other(format!("another game holds {}", directory.display())));
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    Ok(file)
}
