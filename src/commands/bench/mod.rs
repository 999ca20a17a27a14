//! `snake bench`: bots and programs play without a terminal.

mod game;
mod summary;

use std::collections::{HashSet, VecDeque};
use std::io::{self, IsTerminal, Write};
use std::thread;
use std::time::Instant;

use super::{Failure, USUAL_WINDOW, unix_time};
use crate::cli::Options;
use crate::store::export;
use game::{Played, Verdict};
use summary::Summary;

const DEFAULT_GAMES: u64 = 10;
const MOST_FAULTS_TOLD: usize = 10;

pub fn run(options: Options) -> Result<(), Failure> {
    let settings = &options.settings;
    let games = options.games.unwrap_or(DEFAULT_GAMES);
    let first_seed =
        settings.seed.on(unix_time().as_secs()).unwrap_or(unix_time().as_nanos() as u64);
    let title = settings.title(&settings.setup(USUAL_WINDOW, first_seed).map_err(Failure::Usage)?);
    let mut record_to = options.record.as_deref();
    record_to.map_or(Ok(()), export::check_target).map_err(Failure::Usage)?;

    let (began, shows_progress) = (Instant::now(), io::stderr().is_terminal());
    let progress = |text: &str| _ = shows_progress.then(|| write!(io::stderr(), "\r{text:30}\r"));
    progress(&format!("0 of {games} games"));
    let (mut summary, mut told) = (Summary::new(settings, title, first_seed), HashSet::new());
    for (done, played) in (1u64..).zip(play_all(&options, games, first_seed)) {
        let played = played?;
        summary.add(&played);
        progress("");
        // A program that fails in every game is reported once.
        for fault in played
            .faults
            .iter()
            .filter(|&fault| told.len() < MOST_FAULTS_TOLD && told.insert(fault.clone()))
        {
            super::warn(&format!("game {done}: {fault}"));
        }
        if options.trace {
            played.write_trace(&mut io::stdout().lock())?;
        }
        if let Some(path) = record_to.take_if(|_| played.verdict == Verdict::Lost) {
            export::write(path, &played.recording)
                .map_err(|error| Failure::Data(format!("{}: {error}", path.display())))?;
        }
        progress(&format!("{done} of {games} games"));
    }
    progress("");

    if options.json {
        super::print(&summary.json(began.elapsed()))?;
    } else if !options.trace {
        super::print(&summary.table(began.elapsed()))?;
    }
    if let Some(path) = record_to {
        super::warn(&format!("no game was lost, so {} was not written", path.display()));
    }
    if summary.lacks_a_promise() {
        super::warn(
            "the autopilot cannot promise a win on this board; it played as well as it could",
        );
    }
    Ok(())
}

/// Keeps `--jobs` games going, and yields them in order.
fn play_all(
    options: &Options,
    games: u64,
    first_seed: u64,
) -> impl Iterator<Item = Result<Played, Failure>> {
    let jobs =
        options.jobs.unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from));
    let mut unstarted = (0..games).map(move |index| {
        let options = options.clone();
        thread::Builder::new().spawn(move || game::play(&options, first_seed, index))
    });
    let mut running = VecDeque::new();
    std::iter::from_fn(move || {
        running.extend(unstarted.by_ref().take(jobs - running.len()));
        let game = running.pop_front()?.map_err(Failure::Io);
        Some(
            game.and_then(|game| {
                game.join().expect("a game does not panic").map_err(Failure::Usage)
            }),
        )
    })
}
