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
}

impl Run {
    pub fn warn_if_interrupted(&self) {
        if self.played < self.scheduled {
            warn(&format!("interrupted after {} of {} games", self.played, self.scheduled));
        }
    }
}

/// Gives each finished game to `count`, until all are played or Ctrl+C comes.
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
    let games = Games::new(Arc::clone(contest), options.jobs, order);
    let (began, scheduled) = (Instant::now(), contest.games());
    let mut told = vec![HashSet::new(); contest.entries.len()];
    let mut played = 0;
    show_progress(&format!("0 of {scheduled} games"));
    for game in games {
        show_progress("");
        let game = game?;
        tell_new_faults(&game, &mut told);
        count(&game)?;
        if let Some(directory) = &options.record_dir {
            write_recording(&directory.join(file_name(&game, &contest.entries)), &game.recording)?;
        }
        played += 1;
        show_progress(&format!("{played} of {scheduled} games"));
    }
    show_progress("");
    Ok(Run { took: began.elapsed(), played, scheduled })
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
