//! The four steps by which the store changes a disk. They all pass through here, so that a test can
//! make each of them fail in turn.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

pub fn write(file: &mut File, content: &[u8]) -> io::Result<()> {
    #[cfg(test)]
    faults::step()?;
    file.write_all(content)
}

pub fn sync(file: &File) -> io::Result<()> {
    #[cfg(test)]
    faults::step()?;
    crate::term::sync_file(file)
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    #[cfg(test)]
    faults::step()?;
    fs::rename(from, to)
}

pub fn delete(path: &Path) -> io::Result<()> {
    #[cfg(test)]
    faults::step()?;
    fs::remove_file(path)
}

#[cfg(test)]
pub mod faults {
    use std::cell::{Cell, RefCell};
    use std::io;
    use std::ops::Range;

    thread_local! {
        static STEPS_TAKEN: Cell<usize> = const { Cell::new(0) };
        static FAILING: RefCell<Range<usize>> = const { RefCell::new(0..0) };
    }

    /// Runs `work` while its steps with these numbers fail, and returns how many steps it tried.
    pub fn with_failing(steps: Range<usize>, work: impl FnOnce()) -> usize {
        STEPS_TAKEN.set(0);
        FAILING.set(steps);
        work();
        FAILING.set(0..0);
        STEPS_TAKEN.get()
    }

    pub(super) fn step() -> io::Result<()> {
        let step = STEPS_TAKEN.replace(STEPS_TAKEN.get() + 1);
        if FAILING.with_borrow(|steps| steps.contains(&step)) {
            return Err(io::Error::from_raw_os_error(libc::EIO));
        }
        Ok(())
    }
}
