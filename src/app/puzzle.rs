//! What a puzzle has beyond what any stage has: its keys, its hints, and what follows it.

use std::time::{Duration, Instant};

use super::background::{self, Background};
use super::runner::Runner;
use crate::game::{Direction, Report};
use crate::levels::campaign::{Puzzle, Stage, StageKey};
use crate::options::Action;
use crate::players::solver::hint::{self, Hint};
use crate::saves::{Hints, Progress, Recording};

/// A hint that takes longer says that it cannot tell.
const LONGEST_SEARCH: Duration = Duration::from_secs(3);
const NOTICEABLE: Duration = Duration::from_millis(200);

pub struct PuzzleRun {
    /// `None` for one of the player's own.
    pub listed: Option<Puzzle>,
    /// As in `Stage`. They are empty if the puzzle's file is not at hand.
    pub idea: String,
    pub hint: String,
    /// Whether the first hint, which is in words, has been given in this try.
    pub has_told_the_trick: bool,
    /// The answer to the hint key, until the next key.
    pub answer: Option<Answer>,
    /// The search for a hint, and when it began.
    search: Option<(Background<Hint>, Duration)>,
    /// What the restart key has cleared away and undo brings back. The latest is last.
    earlier_tries: Vec<EarlierTry>,
}

pub enum Answer {
    Trick,
    /// The search takes long enough to say so.
    Wait,
    Found(Hint),
}

struct EarlierTry {
    moves: Vec<Direction>,
    hints: Hints,
}

impl PuzzleRun {
    /// `stage` is the puzzle's file, if that is at hand.
    pub fn new(listed: Option<Puzzle>, stage: Option<Stage>) -> Self {
        let (idea, hint) = stage.map(|stage| (stage.idea, stage.hint)).unwrap_or_default();
        Self {
            listed,
            idea,
            hint,
            has_told_the_trick: false,
            answer: None,
            search: None,
            earlier_tries: Vec::new(),
        }
    }

    /// Returns what a move did, if the key tried one.
    pub fn act(&mut self, action: Action, runner: &mut Runner, now: Duration) -> Option<Report> {
        match action {
            Action::Steer(_, way) => {
                (self.answer, self.search) = (None, None);
                return Some(runner.try_move(way, now));
            }
            Action::Undo => {
                (self.answer, self.search) = (None, None);
                self.undo(runner);
            }
            Action::Hint => self.ask_for_hint(runner, now),
            _ => {}
        }
        None
    }

    fn undo(&mut self, runner: &mut Runner) {
        let is_at_the_start = runner.is_waiting() && !runner.animations().shows_fatal_fall();
        match self.earlier_tries.pop_if(|_| is_at_the_start) {
            Some(earlier) => {
                runner.note_hints(earlier.hints);
                runner.redo(&earlier.moves);
            }
            None => runner.undo(),
        }
    }

    pub fn has_earlier_try(&self) -> bool {
        !self.earlier_tries.is_empty()
    }

    /// Keeps the try that a restart has replaced, and those before it.
    pub fn follow(&mut self, last_run: &mut Self, last: &Recording) {
        self.earlier_tries = std::mem::take(&mut last_run.earlier_tries);
        let mut moves: Vec<Direction> = last.moves.iter().filter_map(|turns| turns[0]).collect();
        // A solution comes back as it was just before the door.
        if last.is_over() {
            moves.pop();
        }
        if !moves.is_empty() {
            self.earlier_tries.push(EarlierTry { moves, hints: last.hints });
        }
    }

    fn ask_for_hint(&mut self, runner: &mut Runner, now: Duration) {
        if !self.has_told_the_trick {
            self.has_told_the_trick = true;
            self.answer = Some(Answer::Trick);
            runner.note_hints(Hints::Advice);
        } else if self.search.is_none() {
            let Recording { setup, moves, .. } = runner.session().recording().clone();
            let search = Background::start(move |is_abandoned| {
                let began = Instant::now();
                hint::find(&setup, &moves, || is_abandoned() || began.elapsed() > LONGEST_SEARCH)
            });
            self.search = Some((search, now));
        }
    }

    /// When to call `follow_hint` next.
    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        self.search.is_some().then_some(now + background::POLL)
    }

    /// Does what the search has found, if it has just ended. Returns what a move did.
    pub fn follow_hint(&mut self, runner: &mut Runner, now: Duration) -> Option<Report> {
        let (search, began) = self.search.as_mut()?;
        if now >= *began + NOTICEABLE {
            self.answer = Some(Answer::Wait);
        }
        let hint = search.take_if_done()?;
        (self.answer, self.search) = (Some(Answer::Found(hint)), None);
        match hint {
            Hint::Move(way) => {
                runner.note_hints(Hints::Moves);
                return Some(runner.try_move(way, now));
            }
            Hint::GoBack(moves) => runner.take_back(moves),
            Hint::Lost | Hint::NoSolution | Hint::CannotTell => {}
        }
        None
    }
}

/// The puzzle of the page that a game is played on.
pub fn listed(game: &Recording) -> Option<Puzzle> {
    match StageKey::of(game)? {
        StageKey::BuiltIn(id) => Puzzle::with_id(&id),
        StageKey::Own(_) => None,
    }
}

pub fn first_to_play(progress: &Progress) -> Puzzle {
    progress.first_unsolved_puzzle().unwrap_or(Puzzle { chapter: 0, place: 0 })
}

/// The next puzzle that is open or, after the last, the first that was left behind.
pub fn after(solved: Puzzle, progress: &Progress) -> Option<Puzzle> {
    let mut later = Puzzle::all().filter(|&puzzle| puzzle > solved);
    later
        .find(|&puzzle| progress.is_puzzle_open(puzzle))
        .or_else(|| progress.first_unsolved_puzzle())
}
