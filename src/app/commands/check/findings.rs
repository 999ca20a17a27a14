//! What the solver or the fallible player finds out about one stage.

use std::time::{Duration, Instant};

use crate::game::{Direction, Outcome};
use crate::levels::campaign::{Stage, StageKind, puzzle_targets};
use crate::players::fallible::Attempt;
use crate::players::solver::{self, Obstruction, Verdict};
use crate::players::trial::{self, Clears};

/// Leaves time to free the solver's memory, so that a puzzle takes under ten seconds in all.
pub const PUZZLE_TIME: Duration = Duration::from_secs(6);
/// Only a huge stage meets these limits. Its tries are then fewer.
const CAREFUL_TIME: Duration = Duration::from_secs(30);
const FALLIBLE_TIME: Duration = Duration::from_secs(120);
/// The suggested three stars go to one in so many of the fallible player's clears.
const THREE_STARS_ONE_IN: usize = 10;

pub struct Findings {
    /// `None` is undecided.
    pub winnable: Option<bool>,
    /// The player's moves in the best run. It clears the stage unless the clock is too short.
    pub best: Option<Vec<Direction>>,
    /// Why a puzzle has no solution.
    pub obstruction: Option<Obstruction>,
    /// The fallible player's, which plays no puzzles.
    pub clears: Option<Clears>,
    /// Targets to suggest.
    pub stars: Option<[u64; 2]>,
    pub warnings: Vec<String>,
}

impl Findings {
    pub fn of(stage: &Stage) -> Self {
        let mut findings = match stage.kind() {
            StageKind::Puzzle => Self::of_puzzle(stage),
            StageKind::Timed | StageKind::Duel => Self::of_timed(stage),
        };
        if let Some(best) = &findings.best {
            findings.warnings = warnings(stage, best.len() as u64);
        }
        findings
    }

    /// The best run, if it is a clear.
    pub fn solution(&self) -> Option<&[Direction]> {
        self.best.as_deref().filter(|_| self.winnable == Some(true))
    }

    fn of_puzzle(stage: &Stage) -> Self {
        let (winnable, best, obstruction) = match solver::solve(&stage.setup, timer(PUZZLE_TIME)) {
            Verdict::Solved(moves) => (Some(true), Some(moves), None),
            Verdict::Impossible(obstruction) => (Some(false), None, Some(obstruction)),
            Verdict::Undecided => (None, None, None),
        };
        let fewest = best.as_ref().map(|moves| moves.len() as u64);
        // A detour takes at least two moves.
        let stars = fewest.map(puzzle_targets);
        Self { winnable, best, obstruction, clears: None, stars, warnings: Vec::new() }
    }

    fn of_timed(stage: &Stage) -> Self {
        let careful = trial::careful_clears(&stage.setup, stage.rival, &timer(CAREFUL_TIME));
        let clears = trial::clears(&stage.setup, stage.rival, &timer(FALLIBLE_TIME));
        let clock = stage.setup.rules.time_limit().map_or(u64::MAX, u64::from);
        let moves = |attempt: &Attempt| attempt.moves.len() as u64;
        // A rival's early crash makes a short run, but says nothing about the route.
        let rank = |run: &&Attempt| (moves(run) > clock, !leaves_by_door(run), moves(run));
        let best = careful.attempts.iter().chain(&clears.attempts).min_by_key(rank);
        let is_cleared = best.is_some_and(|best| moves(best) <= clock);

        let by_door = clears.attempts.iter().filter(|attempt| leaves_by_door(attempt));
        let by_door: Vec<&Attempt> = by_door.collect();
        let good_run = by_door.get(by_door.len() / THREE_STARS_ONE_IN).copied().or(best);
        let three = good_run.map(moves).filter(|_| is_cleared);
        Self {
            winnable: is_cleared.then_some(true),
            best: best.map(|best| best.moves.iter().filter_map(|turns| turns[0]).collect()),
            stars: three.map(|three| [(three + three.div_ceil(6)).min(clock), three]),
            obstruction: None,
            clears: Some(clears),
            warnings: Vec::new(),
        }
    }
}

/// Says whether so much time has passed since this call.
fn timer(time: Duration) -> impl Fn() -> bool {
    let end = Instant::now() + time;
    move || Instant::now() >= end
}

fn leaves_by_door(clear: &Attempt) -> bool {
    clear.game.position().outcome == Some(Outcome::Cleared)
}

/// What the stage asks for that a best run of so many moves does not meet.
fn warnings(stage: &Stage, best: u64) -> Vec<String> {
    let is_puzzle = stage.kind() == StageKind::Puzzle;
    let run = if is_puzzle { "a shortest solution" } else { "the best run" };
    let mut warnings = Vec::new();
    if let Some(clock) = stage.setup.rules.time_limit().filter(|&clock| u64::from(clock) < best) {
        warnings.push(format!("the clock allows {clock} moves, and {run} takes {best}"));
    }
    if stage.targets == Stage::NO_TARGETS {
        return warnings;
    }
    for (stars, target) in ["two", "three"].into_iter().zip(stage.targets) {
        if target < best {
            warnings.push(format!(
                "the target for {stars} stars is {target}, and {run} takes {best} moves"
            ));
        }
    }
    let [_, three] = stage.targets;
    if is_puzzle && three > best {
        warnings.push(format!("three stars allow {three} moves, but {run} takes only {best}"));
    }
    warnings
}
