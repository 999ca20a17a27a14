//! Does the writing on a thread of its own, so that a slow disk delays no key and no move.

use std::path::PathBuf;
use std::thread::{self, JoinHandle};

use super::unix_time;
use crate::app::Errand;
use crate::cli::config;
use crate::store::Store;

struct Desk {
    store: Store,
    record_to: Option<PathBuf>,
    has_saved: bool,
}

impl Desk {
    fn run(mut self, errands: Vec<Errand>) -> Self {
        for errand in errands {
            match errand {
                Errand::Keep(recording) => {
                    if let Some(path) = &self.record_to {
                        self.store.export(&recording, path);
                    }
                    self.store.keep(&recording, unix_time().as_secs());
                }
                Errand::Save(recording) => self.has_saved = self.store.save(&recording),
                Errand::DropSave(game) => self.store.drop_save(game),
                Errand::Remember(name, settings) => {
                    if let Some(value) = config::value_of(name, &settings) {
                        self.store.remember(name, &value);
                    }
                }
            }
        }
        self
    }
}

/// The desk is either here or with the thread, so errands are run one at a time and in order.
pub struct Clerk {
    desk: Option<Desk>,
    job: Option<JoinHandle<Desk>>,
    waiting: Vec<Errand>,
}

impl Clerk {
    pub fn new(store: Store, record_to: Option<PathBuf>) -> Self {
        Self {
            desk: Some(Desk { store, record_to, has_saved: false }),
            job: None,
            waiting: Vec::new(),
        }
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub fn take_on(&mut self, errands: &mut Vec<Errand>) {
        self.waiting.append(errands);
    }

    /// Starts what is waiting, and returns what went wrong with what is done.
    pub fn work(&mut self) -> Vec<String> {
        if let Some(job) = self.job.take_if(|job| job.is_finished()) {
            self.desk = job.join().ok();
        }
        let notices = self.desk.as_mut().map(|desk| desk.store.take_notices()).unwrap_or_default();
        if let Some(desk) = self.desk.take_if(|_| !self.waiting.is_empty()) {
            let errands = std::mem::take(&mut self.waiting);
            self.job = Some(thread::spawn(|| desk.run(errands)));
        }
        notices
    }

    /// Runs all that is left. Returns whether a game was saved, and what went wrong.
    pub fn finish(self) -> (bool, Vec<String>) {
        let desk =
            self.desk.or_else(|| self.job?.join().ok()).expect("the clerk's thread does not panic");
        let mut desk = desk.run(self.waiting);
        (desk.has_saved, desk.store.take_notices())
    }
}
