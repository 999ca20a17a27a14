//! One game of a benchmark.

use std::io::{self, Write};

use crate::app::commands::Failure;
use crate::app::session::Session;
use crate::game::{OnCrash, Outcome};
use crate::options::{Options, USUAL_WINDOW};
use crate::players::Outlook;
use crate::saves::{GameId, Recording, write_trace};
use crate::term::clock::unix_time;

/// A game has stalled after this many moves without a meal, and this many more for each cell.
const STALL_MOVES: u64 = 1000;
const STALL_MOVES_PER_CELL: u64 = 20;

/// How a game ended for the first snake.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Won,
    Lost,
    Drawn,
}

pub struct Played {
    pub verdict: Verdict,
    /// The share of the floor that the first snake covered in the end.
    pub fill: f64,
    pub was_promised: bool,
    /// What programs did wrong, in sentences.
    pub faults: Vec<String>,
    pub recording: Recording,
    has_stalled: bool,
}

impl Played {
    pub fn write_trace(&self, out: &mut impl Write) -> io::Result<()> {
        let mut out = io::BufWriter::new(out);
        write_trace(&mut out, &self.recording.setup, &self.recording.moves, self.has_stalled)?;
        out.flush()
    }
}

/// Each game takes the next seed. In a match each seed is played twice, once from each side.
pub fn play(options: &Options, first_seed: u64, index: u64) -> Result<Played, Failure> {
    let settings = &options.settings;
    let sides = if settings.duel().is_some() { 2 } else { 1 };
    let seed = first_seed.wrapping_add(index / sides);
    let mut setup = settings.setup(USUAL_WINDOW, seed)?;
    setup.rules.on_crash = OnCrash::End;
    setup.starts.rotate_left((index % sides) as usize);
    let mut session = Session::for_bots(settings, unix_time().as_micros() as GameId, setup);
    if options.trace {
        session.keep_every_move();
    }
    // On a large board the autopilot spreads its proof over the first moves, so it is asked outright.
    let is_certain =
        |outlook| outlook == Outlook::Certain || settings.bot.can_promise(session.position());
    let was_promised = session.outlook().is_some_and(is_certain);
    let patience = STALL_MOVES + STALL_MOVES_PER_CELL * session.position().floor_cells as u64;
    let mut last_meal = 0;
    while !session.is_over() && session.position().moves - last_meal < patience {
        session.await_programs();
        if !session.is_over() && session.step(session.position().period(), |_| {}).has_meal() {
            last_meal = session.position().moves;
        }
    }
    if let Some(error) = session.start_failure() {
        return Err(overloaded(&format!("game {}: a program {error}", index + 1)));
    }

    let end = session.position();
    let verdict = match session.winner() {
        Some(0) => Verdict::Won,
        Some(_) => Verdict::Lost,
        None if sides == 2 => Verdict::Drawn,
        None if end.outcome == Some(Outcome::Filled) => Verdict::Won,
        None => Verdict::Lost,
    };
    Ok(Played {
        verdict,
        fill: end.snakes[0].length() as f64 / end.floor_cells as f64,
        was_promised,
        faults: session.faults().collect(),
        has_stalled: !session.is_over(),
        recording: session.snapshot(),
    })
}

/// For a thread, a pipe or a process that the system has refused.
pub fn overloaded(message: &str) -> Failure {
    Failure::Io(io::Error::other(format!("{message}; fewer --jobs may help")))
}
