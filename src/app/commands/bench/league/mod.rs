//! `snake league`: every entry plays every other.

mod chance;
mod json;
mod standings;
mod tables;

use std::sync::Arc;

use super::contest::Contest;
use super::parallel::Order;
use super::run::play;
use crate::app::commands::failure::Failure;
use crate::app::commands::output::print;
use crate::options::Options;
use standings::Standings;

pub fn run(options: Options) -> Result<(), Failure> {
    let contest = Arc::new(Contest::new(&options, options.entries.clone())?);
    let mut standings = Standings::new(contest.entries.len());
    let run = play(&contest, &options, Order::AsFinished, |game| {
        standings.add(&game.sides);
        Ok(())
    })?;
    let report = if options.json { json::report } else { tables::report };
    print(&report(&contest, &standings, &run))?;
    run.finish()
}
