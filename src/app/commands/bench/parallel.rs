//! Keeps `--jobs` games going.

use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use super::contest::Contest;
use super::game::{self, Played, overloaded};
use crate::app::commands::failure::Failure;
use crate::term::Interrupt;

const INTERRUPT_CHECK_INTERVAL: Duration = Duration::from_millis(50);
/// For each job, so many finished games may wait for an earlier one. That bounds the memory.
const MOST_WAITING_PER_JOB: usize = 4;

/// The order in which games are handed out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    /// Output does not depend on the jobs, but an interrupt loses games that wait for an earlier one.
    AsScheduled,
    AsFinished,
}

type Finished = (u64, thread::Result<Result<Played, Failure>>);

/// The games of a contest. An interrupt ends the sequence at once, and leaves the games under way
/// to end with the process.
pub struct Games {
    contest: Arc<Contest>,
    jobs: usize,
    order: Order,
    interrupt: Interrupt,
    started: u64,
    running: usize,
    handed_out: u64,
    /// By index.
    waiting: BTreeMap<u64, Result<Played, Failure>>,
    channel: (Sender<Finished>, Receiver<Finished>),
}

impl Games {
    pub fn new(contest: Arc<Contest>, jobs: Option<usize>, order: Order) -> Self {
        Self {
            contest,
            jobs: jobs.unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from)),
            order,
            interrupt: Interrupt::catch(),
            started: 0,
            running: 0,
            handed_out: 0,
            waiting: BTreeMap::new(),
            channel: mpsc::channel(),
        }
    }

    fn start_more(&mut self) -> Result<(), Failure> {
        while self.started < self.contest.games()
            && self.running < self.jobs
            && self.waiting.len() < self.jobs * MOST_WAITING_PER_JOB
        {
            let (contest, sender, index) =
                (Arc::clone(&self.contest), self.channel.0.clone(), self.started);
            let play = AssertUnwindSafe(move || game::play(&contest, contest.pairing(index)));
            thread::Builder::new()
                .spawn(move || _ = sender.send((index, panic::catch_unwind(play))))
                .map_err(|error| overloaded(&format!("could not start a game: {error}")))?;
            self.started += 1;
            self.running += 1;
        }
        Ok(())
    }
}

impl Iterator for Games {
    type Item = Result<Played, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.handed_out < self.contest.games() {
            if let Some(first) = self.waiting.first_entry()
                && (self.order == Order::AsFinished || *first.key() == self.handed_out)
            {
                self.handed_out += 1;
                return Some(first.remove());
            }
            if let Err(failure) = self.start_more() {
                return Some(Err(failure));
            }
            let finished = self.channel.1.recv_timeout(INTERRUPT_CHECK_INTERVAL);
            // The same Ctrl+C may have hit a program that was just starting, so this game is void.
            if self.interrupt.has_come() {
                return None;
            }
            if let Ok((index, played)) = finished {
                self.running -= 1;
                self.waiting.insert(index, played.unwrap_or_else(|why| panic::resume_unwind(why)));
            }
        }
        None
    }
}
