//! Lends the store to a thread, so that a slow disk delays no key and no move.

use std::thread::{self, JoinHandle};

use super::listing::StoredGame;
use super::recording::playback::Playback;
use super::store::Store;

/// What the store has found since it was last asked.
pub enum Loaded {
    Saves(Vec<StoredGame>),
    Ghost(Box<Playback>),
    Notice(String),
}

type Task = Box<dyn FnOnce(&mut Store) -> Option<Loaded> + Send>;

/// The store is either here or with the thread, so tasks are done one at a time and in order.
/// The thread lives only while there is work, so an idle game has no second thread to wake.
pub struct StoreWorker {
    store: Option<Store>,
    thread: Option<JoinHandle<(Store, Vec<Loaded>)>>,
    waiting: Vec<Task>,
    loaded: Vec<Loaded>,
}

impl StoreWorker {
    pub fn new(store: Store) -> Self {
        Self { store: Some(store), thread: None, waiting: Vec::new(), loaded: Vec::new() }
    }

    pub fn is_busy(&self) -> bool {
        self.thread.is_some() || !self.waiting.is_empty()
    }

    /// Queues a change. If it fails, the store gives a notice.
    pub fn write<T>(&mut self, change: impl FnOnce(&mut Store) -> T + Send + 'static) {
        self.load(|store| {
            change(store);
            None
        });
    }

    /// Queues a read that nobody waits for. Its result comes from `take_loaded`.
    pub fn load(&mut self, read: impl FnOnce(&mut Store) -> Option<Loaded> + Send + 'static) {
        self.waiting.push(Box::new(read));
    }

    pub fn reload_saves(&mut self) {
        self.load(|store| Some(Loaded::Saves(store.saves())));
    }

    /// Hands the queued tasks to a thread, unless one is still at work.
    pub fn poll(&mut self) {
        if self.thread.as_ref().is_some_and(JoinHandle::is_finished) {
            self.join();
        }
        if let Some(mut store) = self.store.take_if(|_| !self.waiting.is_empty()) {
            let tasks = std::mem::take(&mut self.waiting);
            self.thread = Some(thread::spawn(|| {
                let loaded = run(tasks, &mut store);
                (store, loaded)
            }));
        }
    }

    /// Finishes every task, and then lends the store to the caller.
    pub fn wait(&mut self) -> &mut Store {
        self.join();
        let store = self.store.as_mut().expect("the thread has given the store back");
        self.loaded.extend(run(std::mem::take(&mut self.waiting), store));
        store
    }

    pub fn take_loaded(&mut self) -> Vec<Loaded> {
        if let Some(store) = &mut self.store {
            self.loaded.extend(store.take_notices().into_iter().map(Loaded::Notice));
        }
        std::mem::take(&mut self.loaded)
    }

    fn join(&mut self) {
        if let Some(thread) = self.thread.take() {
            let (store, loaded) = thread.join().expect("the store does not panic");
            self.store = Some(store);
            self.loaded.extend(loaded);
        }
    }
}

fn run(tasks: Vec<Task>, store: &mut Store) -> Vec<Loaded> {
    tasks.into_iter().filter_map(|task| task(store)).collect()
}
