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
mod totals;

use std::io;
use std::sync::Arc;

use super::failure::Failure;
use super::output::{print, warn};
use crate::options::Options;
use crate::saves::export;
use contest::Contest;
use parallel::Order;
use results::GameResult;
use totals::Totals;

pub fn run(options: Options) -> Result<(), Failure> {
    let contest = Arc::new(Contest::new(&options, options.settings.entries())?);
    let mut record_to = options.record.as_deref();
    if let Some(path) = record_to {
        export::check_target(path)?;
    }

    let mut totals = Totals::new(&contest);
    let run = run::play(&contest, &options, Order::AsScheduled, |game| {
        totals.add(game);
        if options.trace {
            game.write_trace(&mut io::stdout().lock())?;
        }
        // Only the first game that is lost is written.
        if matches!(game.sides[0].result, GameResult::Lost(_))
            && let Some(path) = record_to.take()
        {
            run::write_recording(path, &game.recording)?;
        }
        Ok(())
    })?;

    if options.json {
        print(&totals.json(run.took))?;
    } else if !options.trace {
        print(&totals.table(run.took))?;
    }
    run.finish()?;
    if let Some(path) = record_to {
        warn(&format!("no game was lost, so {} was not written", path.display()));
    }
    if totals.lacks_a_promise() {
        warn("the autopilot cannot promise a win on this board; it played as well as it could");
    }
    Ok(())
}
