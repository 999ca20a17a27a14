//! `snake bench` and `snake league`: bots and programs play without a terminal. Both play a
//! `Contest`, and differ in how they add its games up.

mod contest;
mod file_name;
mod game;
pub mod league;
mod parallel;
mod results;
mod run;
mod silence;
mod summary;

use std::io;
use std::sync::Arc;

use super::failure::Failure;
use super::output::{print, warn};
use crate::options::Options;
use crate::saves::export;
use contest::Contest;
use parallel::Order;
use results::Verdict;
use summary::Summary;

pub fn run(options: Options) -> Result<(), Failure> {
    let contest = Arc::new(Contest::new(&options, options.settings.entries())?);
    let mut record_to = options.record.as_deref();
    record_to.map_or(Ok(()), export::check_target)?;

    let mut summary = Summary::new(&contest);
    let run = run::play(&contest, &options, Order::AsScheduled, |game| {
        summary.add(game);
        if options.trace {
            game.write_trace(&mut io::stdout().lock())?;
        }
        match record_to.take_if(|_| matches!(game.sides[0].verdict, Verdict::Lost(_))) {
            Some(path) => run::keep(path, &game.recording),
            None => Ok(()),
        }
    })?;

    if options.json {
        print(&summary.json(run.took))?;
    } else if !options.trace {
        print(&summary.table(run.took))?;
    }
    run.warn_if_interrupted();
    if let Some(path) = record_to {
        warn(&format!("no game was lost, so {} was not written", path.display()));
    }
    if summary.lacks_a_promise() {
        warn("the autopilot cannot promise a win on this board; it played as well as it could");
    }
    Ok(())
}
