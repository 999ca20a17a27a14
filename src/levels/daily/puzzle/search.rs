//! The hill climb from random boards to a good puzzle.

use std::ops::RangeInclusive;

use super::graph::Graph;
use super::landscape::{Cell, Landscape};
use super::rating::Rating;
use crate::game::{Direction, Random};

// The search never looks at a clock. It measures its work in the positions of the boards it tries.

/// The search goes on for this long, and then only until it has a puzzle.
const EFFORT: usize = 250_000;
/// Without a puzzle by then, the search leaves the crate out.
const EFFORT_FOR_A_CRATE: usize = 210_000;
/// A climb that has not risen for this long gives way to a new one.
const PATIENCE: usize = 40_000;
/// A board with more positions is passed over.
const MOST_POSITIONS: usize = 800;
const MOST_POSITIONS_WITH_A_CRATE: usize = 1200;
/// Barer boards hardly look like a place, and are so few that some would come up twice.
const LEAST_CORNERS: usize = 6;

/// The kind of puzzle to look for.
pub struct Recipe {
    /// Where the fewest moves must lie.
    pub moves: RangeInclusive<usize>,
    pub preference: Preference,
}

/// Left to itself, the search mostly finds puzzles in which an apple is a step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Preference {
    Anything,
    /// The length and the shape of the body should decide.
    NoStepsOnApples,
    /// Good puzzles with a crate are rare, so some of these days have none.
    Crate,
}

#[derive(Clone)]
pub struct Candidate {
    pub land: Landscape,
    pub rating: Rating,
    score: isize,
    /// Whether it has the right length and enough corners, needs its spikes and defeats greed.
    is_acceptable: bool,
}

struct PuzzleSearch<'a> {
    recipe: &'a Recipe,
    random: &'a mut Random,
    crates: usize,
    work: usize,
    best: Option<Candidate>,
}

pub fn search(recipe: &Recipe, random: &mut Random) -> Candidate {
    let crates = usize::from(recipe.preference == Preference::Crate);
    let mut search = PuzzleSearch { recipe, random, crates, work: 0, best: None };
    while !search.is_done() {
        search.climb();
    }
    let best = search.best.take().expect("the search is done");
    search.simplify(best)
}

impl PuzzleSearch<'_> {
    fn is_done(&self) -> bool {
        self.best.is_some() && self.work >= EFFORT
    }

    /// Improves a new board for as long as that pays, and notes the best puzzle on the way.
    fn climb(&mut self) {
        let mut current = None;
        let (mut peak, mut work_at_peak) = (isize::MIN, self.work);
        while self.work < work_at_peak + PATIENCE && !self.is_done() {
            if self.crates > 0 && self.best.is_none() && self.work >= EFFORT_FOR_A_CRATE {
                self.crates = 0;
                return;
            }
            let next = match &current {
                None => self.first_step(),
                Some(current) => self.step_from(current),
            };
            let Some(next) = next else { continue };
            if next.score > peak {
                (peak, work_at_peak) = (next.score, self.work);
            }
            if next.is_acceptable && self.best.as_ref().is_none_or(|best| next.score > best.score) {
                self.best = Some(next.clone());
            }
            current = Some(next);
        }
    }

    fn first_step(&mut self) -> Option<Candidate> {
        let land = Landscape::random(self.apples(), self.crates, self.random);
        if self.is_well_formed(&land) { self.rate(land, 0, isize::MIN) } else { None }
    }

    fn step_from(&mut self, current: &Candidate) -> Option<Candidate> {
        let mut land = current.land.clone();
        for _ in 0..self.random.pick(&[1, 1, 2]) {
            land.change(self.random);
        }
        if land == current.land || !self.is_well_formed(&land) {
            return None;
        }
        // A change that leaves the solution alone is worth a search only if it removes something.
        if land.clutter() >= current.land.clutter() && solves(&current.rating.solution, &land) {
            return None;
        }
        // A small step down lets the climb leave a low hill.
        let least_score = current.score - self.random.below(12) as isize;
        // A much shorter solution would score too little, so its board is not explored to the end.
        let moves = current.rating.solution.len().min(*self.recipe.moves.start());
        self.rate(land, moves.saturating_sub(2), least_score)
    }

    /// A crate takes the place of the second apple, since both would make too many positions.
    fn apples(&self) -> usize {
        2 - self.crates
    }

    fn is_well_formed(&self, land: &Landscape) -> bool {
        land.count(Cell::Apple) == self.apples()
            && land.count(Cell::Crate) == self.crates
            && land.count(Cell::Spikes) > 0
            && land.is_tidy()
    }

    /// Nothing where a board cannot be solved, is below a least figure, or has a crate that it need
    /// not push.
    fn rate(
        &mut self,
        land: Landscape,
        least_moves: usize,
        least_score: isize,
    ) -> Option<Candidate> {
        if self.crates > 0 {
            // This gives up at any solution.
            self.explore(&land.without(Cell::Crate), usize::MAX)?;
        }
        let rating = Rating::of(&self.explore(&land, least_moves)?)?;
        if rating.leaves_a_crate_alone {
            return None;
        }
        let moves = rating.solution.len();
        let wanted_moves = moves.clamp(*self.recipe.moves.start(), *self.recipe.moves.end());
        let mut is_acceptable =
            rating.greed_fails && moves == wanted_moves && land.corners() >= LEAST_CORNERS;
        let mut faults = 5 * moves.abs_diff(wanted_moves) + land.clutter() * 8 / 10;
        if self.recipe.preference == Preference::NoStepsOnApples {
            faults += 4 * rating.moves_on_apples;
        }
        let mut score = rating.interest() + 20 * isize::from(is_acceptable) - faults as isize;
        if score < least_score {
            return None;
        }
        let harmless = self.explore(&land.without(Cell::Spikes), moves);
        if harmless.is_some_and(|graph| graph.fewest_moves() == Some(moves)) {
            score -= 25;
            is_acceptable = false;
        }
        (score >= least_score).then_some(Candidate { land, rating, score, is_acceptable })
    }

    fn explore(&mut self, land: &Landscape, least_moves: usize) -> Option<Graph> {
        let most = if self.crates > 0 { MOST_POSITIONS_WITH_A_CRATE } else { MOST_POSITIONS };
        Graph::explore(land.game(), most, least_moves, &mut self.work)
    }

    /// Removes whatever the puzzle can do without.
    fn simplify(&mut self, mut best: Candidate) -> Candidate {
        while let Some(simpler) = self.simpler(&best) {
            best = simpler;
        }
        best
    }

    fn simpler(&mut self, than: &Candidate) -> Option<Candidate> {
        let mut boards = than.land.simpler_boards();
        let is_narrower = |land: &Landscape| land.width() < than.land.width();
        boards.retain(|land| {
            self.is_well_formed(land) && (is_narrower(land) || solves(&than.rating.solution, land))
        });
        let least_moves = *self.recipe.moves.start();
        boards.into_iter().find_map(|land| {
            self.rate(land, least_moves, than.score - 4).filter(|simpler| simpler.is_acceptable)
        })
    }
}

fn solves(moves: &[Direction], land: &Landscape) -> bool {
    let mut game = land.game();
    moves.iter().all(|&way| game.step([Some(way), None]).refused.is_none())
        && game.position().outcome.is_some()
}
