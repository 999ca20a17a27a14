//! Work that is spread over several moves, so that no one move keeps the screen waiting.
//!
//! The work is an `async` function, which the compiler turns into a state machine that can stop
//! and go on. There are no threads and no clock. It stops by counting cells, so a seed still
//! gives the same game on every machine.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use crate::game::Size;

/// A job stops for the rest of a move once it has visited this many cells.
const CELLS_PER_MOVE: usize = 60_000;
/// Up to this area, any one piece of the autopilot's work fits into a frame.
const SMALL_AREA: usize = 10_000;

/// Whether work on a board of this size has to be spread over moves.
pub fn is_large(size: Size) -> bool {
    size.area() > SMALL_AREA
}

/// Counts the cells that a job has visited during this move.
#[derive(Clone, Default)]
pub struct Meter(Rc<Cell<usize>>);

impl Meter {
    /// Counts some work, and waits for the next move if this one has had its share. A long piece
    /// of work that cannot stop halfway gets a move to itself if it stands between two such counts.
    pub async fn count(&self, cells: usize) {
        self.0.set(self.0.get() + cells);
        poll_fn(|_| if self.0.get() < CELLS_PER_MOVE { Poll::Ready(()) } else { Poll::Pending })
            .await;
    }
}

pub struct Job<T> {
    work: Pin<Box<dyn Future<Output = T>>>,
    meter: Meter,
}

impl<T> Job<T> {
    pub fn new(work: impl AsyncFnOnce(&Meter) -> T + 'static) -> Self {
        let meter = Meter::default();
        let shared = meter.clone();
        Self { work: Box::pin(async move { work(&shared).await }), meter }
    }

    /// Does one move's share of the work. Once it has returned the result, the job is used up.
    pub fn advance(&mut self) -> Option<T> {
        advance(self.work.as_mut(), &self.meter)
    }
}

/// Does all of the work at once.
pub fn finish<T>(work: impl AsyncFnOnce(&Meter) -> T) -> T {
    let meter = Meter::default();
    let mut work = std::pin::pin!(work(&meter));
    loop {
        if let Some(result) = advance(work.as_mut(), &meter) {
            return result;
        }
    }
}

fn advance<T>(work: Pin<&mut dyn Future<Output = T>>, meter: &Meter) -> Option<T> {
    meter.0.set(0);
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    async fn ten_half_shares(meter: &Meter) -> &'static str {
        for _ in 0..10 {
            meter.count(CELLS_PER_MOVE / 2).await;
        }
        "done"
    }

    #[test]
    fn a_job_stops_after_each_share_of_work_unless_it_is_finished_at_once() {
        let mut job = Job::new(ten_half_shares);
        let results: Vec<_> = (0..6).map(|_| job.advance()).collect();
        assert_eq!(results, [None, None, None, None, None, Some("done")]);
        assert_eq!(finish(ten_half_shares), "done");
    }
}
