//! Plays a contest, with the progress line, the warnings and `--record-dir`.

use std::collections::HashSet;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::contest::Contest;
use super::file_name::file_name;
use super::game::Played;
use super::parallel::{Games, Order};
use crate::app::commands::failure::Failure;
use crate::app::commands::output::warn;
use crate::options::Options;
use crate::saves::{Recording, export};

/// For each entry.
const MOST_FAULTS_TOLD: usize = 10;

pub struct Run {
    pub took: Duration,
    pub played: u64,
    scheduled: u64,
    /// What stopped the contest after some of its games.
    failure: Option<Failure>,
}

impl Run {
    /// Says why games are missing, if any are. Call this once the played ones have been reported.
    pub fn finish(self) -> Result<(), Failure> {
        let is_silent = self.failure.as_ref().is_some_and(Failure::is_a_closed_pipe);
        if self.played < self.scheduled && !is_silent {
            let cause = if self.failure.is_some() { "stopped" } else { "interrupted" };
            warn(&format!("{cause} after {} of {} games", self.played, self.scheduled));
        }
        self.failure.map_or(Ok(()), Err)
    }
}

/// Gives each finished game to `count`, until all are played, Ctrl+C comes or something fails.
/// A failure is returned at once only if there is no game to report.
pub fn play(
    contest: &Arc<Contest>,
    options: &Options,
    order: Order,
    mut count: impl FnMut(&Played) -> Result<(), Failure>,
) -> Result<Run, Failure> {
    if let Some(note) = contest.settings.terrain.left_out() {
        warn(&note);
    }
    if let Some(directory) = &options.record_dir {
        export::prepare_directory(directory)?;
    }
    let mut games = Games::new(Arc::clone(contest), options.jobs, order);
    let (began, scheduled) = (Instant::now(), contest.games());
    let mut told = vec![HashSet::new(); contest.entries.len()];
    let mut played = 0;
    show_progress(&format!("0 of {scheduled} games"));
    let result = games.try_for_each(|game| {
        show_progress("");
        let game = game?;
        tell_new_faults(&game, &mut told);
        played += 1;
        count(&game)?;
        if let Some(directory) = &options.record_dir {
            write_recording(&directory.join(file_name(&game, &contest.entries)), &game.recording)?;
        }
        show_progress(&format!("{played} of {scheduled} games"));
        Ok(())
    });
    show_progress("");
    match result.err() {
        Some(failure) if played == 0 => Err(failure),
        failure => Ok(Run { took: began.elapsed(), played, scheduled, failure }),
    }
}

pub fn write_recording(path: &Path, recording: &Recording) -> Result<(), Failure> {
    export::write(path, recording)
        .map_err(|error| Failure::Data(format!("{}: {error}", path.display())))
}

fn show_progress(text: &str) {
    if io::stderr().is_terminal() {
        _ = write!(io::stderr(), "\r{text:40}\r");
    }
}

/// The results count every forfeit, so a fault that is the same in every game is described once.
fn tell_new_faults(game: &Played, told: &mut [HashSet<String>]) {
    for side in &game.sides {
        let told = &mut told[side.entry];
        if let Some(fault) = &side.fault
            && told.len() < MOST_FAULTS_TOLD
            && told.insert(fault.clone())
        {
            warn(&format!("game {}: {fault}", game.pairing.number));
        }
    }
}
