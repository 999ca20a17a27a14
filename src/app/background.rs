//! Work on a thread of its own, so that keys and frames do not wait for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// How often to look whether such work is done.
pub const POLL: Duration = Duration::from_millis(10);

pub struct Background<T> {
    /// `None` once its result has been taken.
    thread: Option<JoinHandle<T>>,
    is_abandoned: Arc<AtomicBool>,
}

impl<T: Send + 'static> Background<T> {
    /// `work` is given a function that says whether nobody wants its result any more.
    pub fn start(work: impl FnOnce(&dyn Fn() -> bool) -> T + Send + 'static) -> Self {
        let is_abandoned = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_abandoned);
        let thread = thread::spawn(move || work(&|| flag.load(Ordering::Relaxed)));
        Self { thread: Some(thread), is_abandoned }
    }

    pub fn take_if_done(&mut self) -> Option<T> {
        let thread = self.thread.take_if(|thread| thread.is_finished())?;
        Some(thread.join().expect("work in the background does not panic"))
    }
}

impl<T> Drop for Background<T> {
    fn drop(&mut self) {
        self.is_abandoned.store(true, Ordering::Relaxed);
    }
}
