//! What a puzzle has beyond what any stage has: its keys, its hints, and what follows it.

use std::time::{Duration, Instant};

use super::background::{self, Background};
use super::context::Context;
use super::runner::Runner;
use crate::game::{Direction, Report};
use crate::levels::campaign::{Puzzle, Stage, StageKey};
use crate::options::Action;
use crate::players::solver::hint::{self, Hint};
use crate::saves::{Hints, Progress, Recording};
use crate::text::Date;

/// A hint that takes longer says that it cannot tell.
const LONGEST_SEARCH: Duration = Duration::from_secs(3);
/// A search that takes longer says that it is under way.
const NOTICEABLE: Duration = Duration::from_millis(200);

/// A puzzle that the page of puzzles offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listed {
    Daily(Date),
    BuiltIn(Puzzle),
}

impl Listed {
    /// The one that a game is played on.
    pub fn of(game: &Recording) -> Option<Self> {
        match StageKey::of(game)? {
            StageKey::BuiltIn(id) => Puzzle::with_id(&id).map(Self::BuiltIn),
            StageKey::DailyPuzzle(date) => Some(Self::Daily(date)),
            StageKey::Own(_) => None,
        }
    }

    pub fn key(self) -> StageKey {
        match self {
            Self::Daily(date) => StageKey::DailyPuzzle(date),
            Self::BuiltIn(puzzle) => puzzle.key(),
        }
    }

    /// Waits for a daily puzzle that is not made yet.
    pub fn stage(self, cx: &mut Context) -> Stage {
        match self {
            Self::Daily(date) => cx.daily_puzzles.get(date).clone(),
            Self::BuiltIn(puzzle) => puzzle.stage(),
        }
    }

    /// After a built-in puzzle comes the next that is open or, at the end, the first that was left
    /// behind.
    pub fn next(self, progress: &Progress) -> Option<Self> {
        let Self::BuiltIn(solved) = self else { return None };
        let mut later = Puzzle::all().filter(|&puzzle| puzzle > solved);
        let next = later.find(|&puzzle| progress.is_puzzle_open(puzzle));
        next.or_else(|| progress.first_unsolved_puzzle()).map(Self::BuiltIn)
    }

    pub fn first_to_play(progress: &Progress) -> Self {
        Self::BuiltIn(progress.first_unsolved_puzzle().unwrap_or(Puzzle { chapter: 0, place: 0 }))
    }
}

pub struct PuzzleRun {
    /// `None` for one of the player's own.
    pub listed: Option<Listed>,
    /// These two are the stage's. They are empty if the puzzle's file is not at hand.
    pub idea: String,
    pub hint: String,
    /// The answer to the hint key, until the next key.
    pub answer: Option<Answer>,
    pub was_sent_to_clipboard: bool,
    /// The search for a hint, and when it began.
    search: Option<(Background<Hint>, Duration)>,
    /// What the restart key has cleared away and undo brings back. The latest is last.
    earlier_tries: Vec<EarlierTry>,
}

pub enum Answer {
    /// The first hint of a try, which is the stage's `hint` in words.
    Trick,
    Searching,
    Found(Hint),
}

struct EarlierTry {
    moves: Vec<Direction>,
    hints: Hints,
}

impl PuzzleRun {
    /// `stage` is the puzzle's file, if that is at hand.
    pub fn new(listed: Option<Listed>, stage: Option<Stage>) -> Self {
        let (idea, hint) = stage.map(|stage| (stage.idea, stage.hint)).unwrap_or_default();
        Self {
            listed,
            idea,
            hint,
            answer: None,
            was_sent_to_clipboard: false,
            search: None,
            earlier_tries: Vec::new(),
        }
    }

    /// Its date, if it is a daily puzzle.
    pub fn date(&self) -> Option<Date> {
        match self.listed? {
            Listed::Daily(date) => Some(date),
            Listed::BuiltIn(_) => None,
        }
    }

    /// For a solution. A daily one needs its day for the streak and, since it is shared, must also
    /// show that a hint was taken in an earlier try.
    pub fn complete_recording(&self, runner: &mut Runner, cx: &Context) {
        let Some(date) = self.date() else { return };
        runner.note_solved_on(cx.today());
        if cx.records.progress.has_taken_a_hint(date) {
            runner.note_hints(Hints::Advice);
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
            Some(earlier) => runner.restore_try(&earlier.moves, earlier.hints),
            None => runner.undo(),
        }
    }

    pub fn has_earlier_try(&self) -> bool {
        !self.earlier_tries.is_empty()
    }

    /// Takes over the try that a restart has replaced, and those before it.
    pub fn inherit_tries(&mut self, last_run: &mut Self, last: &Recording) {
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
        if runner.session().recording().hints == Hints::None {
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

    /// When to call `poll_search` next.
    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        self.search.is_some().then_some(now + background::POLL)
    }

    /// Does what the search has found, if it has just ended. Returns what a move did.
    pub fn poll_search(&mut self, runner: &mut Runner, now: Duration) -> Option<Report> {
        let (search, began) = self.search.as_mut()?;
        if now >= *began + NOTICEABLE {
            self.answer = Some(Answer::Searching);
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
