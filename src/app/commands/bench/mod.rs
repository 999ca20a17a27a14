//! `snake bench`: bots and programs play without a terminal.

mod game;
mod summary;

use std::collections::{HashSet, VecDeque};
use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::Failure;
use super::output::{print, warn};
use crate::game::{Random, Stream};
use crate::options::{DEFAULT_GAMES, Options, USUAL_WINDOW};
use crate::saves::export;
use crate::term::Interrupt;
use crate::term::clock::unix_time;
use game::{Played, Verdict, overloaded};
use summary::Summary;

const MOST_FAULTS_TOLD: usize = 10;
const INTERRUPT_CHECK_INTERVAL: Duration = Duration::from_millis(50);

pub fn run(options: Options) -> Result<(), Failure> {
    let interrupt = Interrupt::catch();
    let settings = &options.settings;
    let games = options.games.unwrap_or(DEFAULT_GAMES);
    let first_seed = settings.seed.on(unix_time().as_secs()).unwrap_or_else(random_seed);
    let title = settings.title(&settings.setup(USUAL_WINDOW, first_seed)?);
    if let Some(note) = settings.terrain.left_out() {
        warn(&note);
    }
    let mut record_to = options.record.as_deref();
    record_to.map_or(Ok(()), export::check_target)?;

    let (began, shows_progress) = (Instant::now(), io::stderr().is_terminal());
    let progress = |text: &str| _ = shows_progress.then(|| write!(io::stderr(), "\r{text:30}\r"));
    progress(&format!("0 of {games} games"));
    let (mut summary, mut told) = (Summary::new(settings, title, first_seed), HashSet::new());
    for (done, played) in (1u64..).zip(play_all(&options, games, first_seed, &interrupt)) {
        let played = played?;
        summary.add(&played);
        progress("");
        // A program that fails in every game is reported once.
        for fault in played
            .faults
            .iter()
            .filter(|&fault| told.len() < MOST_FAULTS_TOLD && told.insert(fault.clone()))
        {
            warn(&format!("game {done}: {fault}"));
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
        print(&summary.json(began.elapsed()))?;
    } else if !options.trace {
        print(&summary.table(began.elapsed()))?;
    }
    if summary.games() < games {
        warn(&format!("interrupted after {} of {games} games", summary.games()));
    }
    if let Some(path) = record_to {
        warn(&format!("no game was lost, so {} was not written", path.display()));
    }
    if summary.lacks_a_promise() {
        warn("the autopilot cannot promise a win on this board; it played as well as it could");
    }
    Ok(())
}

/// It has 32 bits, because tools such as jq round a number of more than 53.
fn random_seed() -> u64 {
    Random::new(unix_time().as_nanos() as u64, Stream::Seeds).bits() >> 32
}

/// Keeps `--jobs` games going, and yields them in order. An interrupt ends the sequence at once,
/// and leaves the games under way to end with the process.
fn play_all(
    options: &Options,
    games: u64,
    first_seed: u64,
    interrupt: &Interrupt,
) -> impl Iterator<Item = Result<Played, Failure>> {
    let jobs =
        options.jobs.unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from));
    let mut unstarted = (0..games).map(move |index| {
        let options = options.clone();
        let (sender, result) = mpsc::channel();
        let play = move || _ = sender.send(game::play(&options, first_seed, index));
        thread::Builder::new().spawn(play).map(|_| result)
    });
    let mut running = VecDeque::new();
    std::iter::from_fn(move || {
        running.extend(unstarted.by_ref().take(jobs - running.len()));
        match running.pop_front()? {
            Ok(result) => wait_for(&result, interrupt),
            Err(error) => Some(Err(overloaded(&format!("could not start a game: {error}")))),
        }
    })
}

/// `None` if the interrupt comes first.
fn wait_for<T>(result: &Receiver<T>, interrupt: &Interrupt) -> Option<T> {
    loop {
        match result.recv_timeout(INTERRUPT_CHECK_INTERVAL) {
            // The same Ctrl+C may have hit a program that was just starting, so this game is void.
            _ if interrupt.has_come() => return None,
            Ok(result) => return Some(result),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => panic!("a game has panicked"),
        }
    }
}
