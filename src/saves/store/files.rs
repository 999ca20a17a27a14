//! Replacing and locking files, such that no crash and no second game can lose one.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::{self, ErrorKind};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::disk;

const LOCK_PATIENCE: Duration = Duration::from_secs(5);
const DRAFT_SUFFIX: &str = ".unfinished";

/// Leaves the old content or the new, whenever the process or the machine stops.
pub fn replace(path: &Path, content: impl AsRef<[u8]>) -> io::Result<()> {
    let path = real_path(path)?;
    let (mut file, draft) = create_draft(&path)?;
    if let Ok(old) = fs::metadata(&path) {
        // Some file systems have no permissions to keep.
        _ = file.set_permissions(old.permissions());
    }
    disk::write(&mut file, content.as_ref())
        .and_then(|()| disk::sync(&file))
        .and_then(|()| disk::rename(&draft, &path))
        .inspect_err(|_| _ = disk::delete(&draft))?;
    sync_directory_of(&path)
}

/// A rename may be undone by a power cut until its directory has been synced.
fn sync_directory_of(path: &Path) -> io::Result<()> {
    let Some(Ok(directory)) = path.parent().map(File::open) else { return Ok(()) };
    disk::sync(&directory).or_else(|error| match error.kind() {
        // Not every file system can sync a directory.
        ErrorKind::InvalidInput | ErrorKind::Unsupported => Ok(()),
        _ => Err(error),
    })
}

/// Where a path leads, even if no file is there yet. Writing there keeps a symbolic link a link.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    match fs::canonicalize(path) {
        // A circle of links is another kind of error, so this recursion ends.
        Err(error) if error.kind() == ErrorKind::NotFound => match fs::read_link(path) {
            Ok(target) => real_path(&path.parent().unwrap_or(path).join(target)),
            Err(_) => std::path::absolute(path),
        },
        found => found,
    }
}

/// A new file beside `path`. Its name is one that was free, so it never replaces anybody's file.
pub fn create_draft(path: &Path) -> io::Result<(File, PathBuf)> {
    loop {
        let draft = free_name(path, &format!("{DRAFT_SUFFIX}-"));
        match File::create_new(&draft) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            created => return Ok((created?, draft)),
        }
    }
}

/// The path with a suffix and the first number that no file has yet.
pub fn free_name(path: &Path, before_number: &str) -> PathBuf {
    first_free((1u64..).map(|number| {
        let mut name = path.as_os_str().to_owned();
        name.push(format!("{before_number}{number}"));
        name.into()
    }))
}

pub fn first_free(mut endless_names: impl Iterator<Item = PathBuf>) -> PathBuf {
    endless_names.find(|name| name.symlink_metadata().is_err()).expect("the names do not end")
}

/// The names of the files in a directory, in order. A directory that cannot be read has none.
pub fn names_in(directory: &Path) -> Vec<String> {
    let entries = fs::read_dir(directory).into_iter().flatten().flatten();
    let mut names: Vec<_> =
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.sort();
    names
}

/// Makes the data directory, and keeps other games out of it until the result is dropped.
pub fn lock_data_directory(directory: &Path) -> io::Result<File> {
    DirBuilder::new().recursive(true).mode(0o700).create(directory)?;
    let file = File::options().create(true).append(true).open(directory.join("lock"))?;
    let locked = lock(file, directory)?;
    // Nobody else is writing now, so any draft here was left by a game that was killed.
    for name in names_in(directory).iter().filter(|name| name.contains(DRAFT_SUFFIX)) {
        _ = disk::delete(&directory.join(name));
    }
    Ok(locked)
}

pub fn lock(file: File, directory: &Path) -> io::Result<File> {
    let began = Instant::now();
    // Any other error means a file system without locks, where saving beats not saving.
    while let Err(TryLockError::WouldBlock) = file.try_lock() {
        if began.elapsed() > LOCK_PATIENCE {
            return Err(io::Error::other(format!("another game holds {}", directory.display())));
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    Ok(file)
}
