//! One game of a contest.

use std::io::{self, Write};

use super::contest::{Contest, Pairing};
use super::results::{Cause, GameResult};
use crate::app::captions::ending;
use crate::app::commands::failure::Failure;
use crate::app::session::Session;
use crate::game::Outcome;
use crate::saves::{GameId, Recording, write_trace};
use crate::term::clock::unix_time;

/// A game has stalled after this many moves without a meal, and this many more for each cell.
const STALL_MOVES: u64 = 1000;
const STALL_MOVES_PER_CELL: u64 = 20;

pub struct Played {
    pub pairing: Pairing,
    /// One for each snake.
    pub sides: Vec<Side>,
    /// The share of the floor that the first snake covered in the end.
    pub fill: f64,
    pub was_promised: bool,
    pub recording: Recording,
    has_stalled: bool,
}

/// How a game went for one snake.
pub struct Side {
    pub entry: usize,
    pub result: GameResult,
    /// If its program forfeited, a sentence about what it did.
    pub fault: Option<String>,
}

impl Played {
    pub fn write_trace(&self, out: &mut impl Write) -> io::Result<()> {
        let mut out = io::BufWriter::new(out);
        write_trace(&mut out, &self.recording, self.has_stalled)?;
        out.flush()
    }
}

pub fn play(contest: &Contest, pairing: Pairing) -> Result<Played, Failure> {
    let setup = contest.setup(&pairing)?;
    let entries: Vec<_> = pairing.entries.iter().map(|&entry| &contest.entries[entry]).collect();
    let (title, id) = (contest.settings.title(&setup), unix_time().as_micros() as GameId);
    let mut session = Session::between(title, id, setup, &entries);
    if contest.keeps_every_move {
        session.keep_every_move();
    }
    let was_promised =
        session.controllers.autopilot().is_some_and(|pilot| pilot.can_promise(session.position()));
    await_first_answers(&mut session, contest, &pairing);
    play_out(&mut session);
    if let Some(error) = session.controllers.start_failure() {
        return Err(overloaded(&format!("game {}: a program {error}", pairing.number)));
    }

    let side = |(snake, &entry)| Side {
        entry,
        result: result(&session, snake),
        fault: ending::fault(&session, snake),
    };
    let end = session.position();
    Ok(Played {
        sides: pairing.entries.iter().enumerate().map(side).collect(),
        pairing,
        fill: end.snakes[0].length() as f64 / end.floor_cells as f64,
        was_promised,
        has_stalled: !session.is_over(),
        recording: session.snapshot(),
    })
}

fn await_first_answers(session: &mut Session, contest: &Contest, pairing: &Pairing) {
    let silences = || pairing.entries.iter().map(|&entry| &contest.silences[entry]).enumerate();
    for (snake, silence) in silences() {
        if let Some(program) = session.controllers.program(snake) {
            silence.limit(program);
        }
    }
    session.await_programs();
    for (snake, silence) in silences() {
        match session.controllers.program_error(snake) {
            None => silence.note_answer(),
            Some(error) if error.fault.has_used_all_its_time() => silence.note_silent_game(),
            Some(_) => {}
        }
    }
}

/// Plays until the game is over or has stalled.
fn play_out(session: &mut Session) {
    let patience = STALL_MOVES + STALL_MOVES_PER_CELL * session.position().floor_cells as u64;
    let mut last_meal = 0;
    while !session.is_over() && session.position().moves - last_meal < patience {
        session.await_programs();
        if !session.is_over() && session.step(session.position().period(), |_| {}).has_meal() {
            last_meal = session.position().moves;
        }
    }
}

fn result(session: &Session, snake: usize) -> GameResult {
    let is_alone = session.position().snakes.len() == 1;
    match session.winner() {
        Some(winner) if winner == snake => GameResult::Won,
        None if !is_alone => GameResult::Drawn,
        Some(_) | None => GameResult::Lost(cause_of_loss(session, snake)),
    }
}

fn cause_of_loss(session: &Session, snake: usize) -> Cause {
    let end = session.position();
    if let Some(forfeit) = session.recording().forfeits[snake] {
        return forfeit.into();
    }
    match end.outcome {
        Some(Outcome::Crashed) => end.crashes[snake].expect("the loser crashed").obstacle.into(),
        Some(Outcome::TimeUp) => Cause::TimeUp,
        Some(Outcome::Filled) => Cause::Shorter,
        Some(Outcome::Cleared) => unreachable!("only a stage has a door"),
        None => Cause::Stalled,
    }
}

/// For a thread, a pipe or a process that the system has refused.
pub fn overloaded(message: &str) -> Failure {
    Failure::Io(io::Error::other(format!("{message}; fewer --jobs may help")))
}
