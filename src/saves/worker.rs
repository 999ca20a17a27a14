//! Lends the store to a thread, so that a slow disk delays no key and no move.

use std::thread::{self, JoinHandle};

use super::listing::StoredGame;
use super::losses::Losses;
use super::recording::GameId;
use super::recording::playback::Playback;
use super::store::Store;

/// What the store has found since it was last asked.
pub enum Loaded {
    Saves(Vec<StoredGame>),
    Ghost(Box<Playback>),
    Notice(String),
}

/// What a task writes or reads. Of two tasks with one subject, only the later is worth doing, so a
/// key that is held cannot queue work faster than the disk does it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Save(GameId),
    /// By the option's number.
    Choice(usize),
    ListOfSaves,
    Ghost,
}

type Work = Box<dyn FnOnce(&mut Store) -> Option<Loaded> + Send>;

struct Task {
    subject: Option<Subject>,
    work: Work,
}

/// The store is either here or with the thread, so tasks are done one at a time and in order.
/// The thread lives only while there is work, so an idle game has no second thread to wake.
pub struct StoreWorker {
    store: Option<Store>,
    thread: Option<JoinHandle<(Store, Vec<Loaded>)>>,
    waiting: Vec<Task>,
    loaded: Vec<Loaded>,
    /// As they were when the store was last here.
    losses: Losses,
}

impl StoreWorker {
    pub fn new(store: Store) -> Self {
        Self {
            store: Some(store),
            thread: None,
            waiting: Vec::new(),
            loaded: Vec::new(),
            losses: Losses::default(),
        }
    }

    pub fn is_busy(&self) -> bool {
        self.thread.is_some() || !self.waiting.is_empty()
    }

    pub fn losses(&self) -> &Losses {
        &self.losses
    }

    /// Queues a change.
    pub fn write<T>(&mut self, change: impl FnOnce(&mut Store) -> T + Send + 'static) {
        self.queue(None, without_result(change));
    }

    /// Queues a change in place of one with the same subject that is still waiting.
    pub fn write_latest<T>(
        &mut self,
        subject: Subject,
        change: impl FnOnce(&mut Store) -> T + Send + 'static,
    ) {
        self.queue(Some(subject), without_result(change));
    }

    /// The list comes from `take_loaded`, so nobody waits for it.
    pub fn reload_saves(&mut self) {
        self.queue(
            Some(Subject::ListOfSaves),
            Box::new(|store| Some(Loaded::Saves(store.saves()))),
        );
    }

    /// The ghost comes from `take_loaded` too.
    pub fn load_ghost(
        &mut self,
        open: impl FnOnce(&mut Store) -> Option<Playback> + Send + 'static,
    ) {
        self.queue(
            Some(Subject::Ghost),
            Box::new(|store| Some(Loaded::Ghost(open(store)?.into()))),
        );
    }

    fn queue(&mut self, subject: Option<Subject>, work: Work) {
        // A task without a subject may count on those before it, so none of them is replaced.
        let mut replaceable =
            self.waiting.iter().enumerate().rev().take_while(|(_, task)| task.subject.is_some());
        if let Some((index, _)) = replaceable.find(|(_, task)| task.subject == subject) {
            self.waiting.remove(index);
        }
        self.waiting.push(Task { subject, work });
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
        self.collect_troubles();
        std::mem::take(&mut self.loaded)
    }

    fn collect_troubles(&mut self) {
        if let Some(store) = &mut self.store {
            self.loaded.extend(store.take_notices().into_iter().map(Loaded::Notice));
            self.losses.clone_from(&store.losses);
        }
    }

    fn join(&mut self) {
        if let Some(thread) = self.thread.take() {
            let (store, loaded) = thread.join().expect("the store does not panic");
            self.store = Some(store);
            self.loaded.extend(loaded);
            // The next thread may take the store again at once.
            self.collect_troubles();
        }
    }
}

fn without_result<T>(change: impl FnOnce(&mut Store) -> T + Send + 'static) -> Work {
    Box::new(|store| {
        change(store);
        None
    })
}

fn run(tasks: Vec<Task>, store: &mut Store) -> Vec<Loaded> {
    tasks.into_iter().filter_map(|task| (task.work)(store)).collect()
}
