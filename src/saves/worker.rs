//! Serves the store's requests on a thread, so that a slow disk delays no key and no move.

use std::thread::{self, JoinHandle};

use crate::saves::store::{Store, StoreAnswer, StoreRequest};

/// The store is either here or with the thread, so requests are served one at a time and in order.
/// The thread lives only while there is work, so an idle game has no second thread to wake.
pub struct StoreWorker {
    store: Option<Store>,
    job: Option<JoinHandle<(Store, Vec<StoreAnswer>)>>,
    waiting: Vec<StoreRequest>,
}

impl StoreWorker {
    pub fn new(store: Store) -> Self {
        Self { store: Some(store), job: None, waiting: Vec::new() }
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some() || !self.waiting.is_empty()
    }

    pub fn submit(&mut self, request: StoreRequest) {
        self.waiting.push(request);
    }

    /// The answers that are ready. It also starts on the requests that are waiting.
    pub fn poll(&mut self) -> Vec<StoreAnswer> {
        let is_done = self.job.as_ref().is_some_and(JoinHandle::is_finished);
        let answers = if is_done { self.join() } else { Vec::new() };
        if let Some(store) = self.store.take_if(|_| !self.waiting.is_empty()) {
            let requests = std::mem::take(&mut self.waiting);
            self.job = Some(thread::spawn(|| serve(store, requests)));
        }
        answers
    }

    /// Serves every request before it returns.
    pub fn flush(&mut self) -> Vec<StoreAnswer> {
        let mut answers = self.join();
        if let Some(store) = self.store.take() {
            let (store, more) = serve(store, std::mem::take(&mut self.waiting));
            self.store = Some(store);
            answers.extend(more);
        }
        answers
    }

    fn join(&mut self) -> Vec<StoreAnswer> {
        let Some(job) = self.job.take() else { return Vec::new() };
        let (store, answers) = job.join().expect("the store does not panic");
        self.store = Some(store);
        answers
    }
}

fn serve(mut store: Store, requests: Vec<StoreRequest>) -> (Store, Vec<StoreAnswer>) {
    let answers = requests.into_iter().flat_map(|request| store.serve(request)).collect();
    (store, answers)
}
