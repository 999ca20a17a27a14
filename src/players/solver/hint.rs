//! What helps a player who is stuck in a puzzle.

use super::{Verdict, solve_from};
use crate::game::{Direction, GameState, Setup, Turns};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The next move of a shortest solution.
    Move(Direction),
    /// The last position that can still be won is this many moves back.
    GoBack(usize),
    /// This position cannot be won, and time ran out before an earlier one was found that can.
    Lost,
    /// Not even the start can be won.
    NoSolution,
    /// The time or the memory ran out first.
    CannotTell,
}

/// For the position after `moves`, which have not solved the puzzle.
pub fn find(puzzle: &Setup, moves: &[Turns], mut is_time_up: impl FnMut() -> bool) -> Hint {
    let mut verdict_after = |count: usize| {
        let mut game = GameState::new(puzzle);
        for &turns in &moves[..count] {
            game.step(turns);
        }
        solve_from(&game, &mut is_time_up)
    };
    match verdict_after(moves.len()) {
        Verdict::Solved(solution) => return Hint::Move(solution[0]),
        Verdict::Undecided => return Hint::CannotTell,
        Verdict::Impossible(_) => {}
    }
    // Whatever follows a lost position is lost too, so halving finds the first lost one.
    let (mut first_untested, mut first_lost) = (0, moves.len());
    while first_untested < first_lost {
        let middle = first_untested.midpoint(first_lost);
        match verdict_after(middle) {
            Verdict::Solved(_) => first_untested = middle + 1,
            Verdict::Impossible(_) => first_lost = middle,
            Verdict::Undecided => return Hint::Lost,
        }
    }
    if first_lost == 0 { Hint::NoSolution } else { Hint::GoBack(moves.len() + 1 - first_lost) }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, Instant};

    use super::*;
    use crate::game::testing::puzzle;
    use crate::game::{Random, Stream};
    use crate::levels::campaign::Puzzle;

    fn turns(letters: &str) -> Vec<Turns> {
        letters.chars().map(|letter| [Direction::from_letter(letter), None]).collect()
    }

    #[test]
    fn a_hint_moves_on_or_goes_back_no_further_than_it_must() {
        let blind_alley = puzzle(3, &["..@.*D", "##.###", "##.###", "##.###"]);
        let hint = |moves| find(&blind_alley, &turns(moves), || false);
        assert_eq!(["", "R", "RR"].map(hint), [Hint::Move(Direction::Right); 3]);
        assert_eq!(["D", "DD", "DDD", "LL"].map(hint), [1, 2, 3, 2].map(Hint::GoBack));
        let walled_in = puzzle(3, &["@..D#*"]);
        assert_eq!(find(&walled_in, &turns("RR"), || false), Hint::NoSolution);
    }

    #[test]
    fn a_search_that_runs_out_of_time_claims_no_more_than_it_knows() {
        let mut rows = vec!["*..*..*..*..*..*"; 8];
        rows.extend(["@..............D", ".###############"]);
        let field = puzzle(30, &rows);
        assert_eq!(find(&field, &[], || true), Hint::CannotTell);
        assert_eq!(find(&field, &turns("D"), || true), Hint::Lost);
    }

    /// Along a shortest solution, and at the ends of random walks that leave it.
    #[test]
    #[ignore = "run by make bench"]
    fn measure_hints_in_the_built_in_puzzles() {
        let mut random = Random::new(1, Stream::Bot);
        let mut slowest = (Duration::ZERO, "");
        for listed in Puzzle::all() {
            let setup = listed.stage().setup;
            let Verdict::Solved(solution) = solve_from(&GameState::new(&setup), || false) else {
                panic!("{} has no solution", listed.id());
            };
            for (followed, strayed) in
                (0..solution.len()).flat_map(|count| [(count, 0), (count, 12)])
            {
                let (mut game, mut moves) = (GameState::new(&setup), Vec::new());
                let astray = (0..strayed).map(|_| Direction::ALL[random.below(4)]);
                for way in solution[..followed].iter().copied().chain(astray) {
                    let report = game.step([Some(way), None]);
                    if report.outcome.is_some() {
                        break;
                    } else if report.refused.is_none() {
                        moves.push([Some(way), None]);
                    }
                }
                let began = Instant::now();
                let hint = find(&setup, &moves, || false);
                slowest = slowest.max((began.elapsed(), listed.id()));
                assert!(matches!(hint, Hint::Move(_) | Hint::GoBack(_)), "{}", listed.id());
            }
        }
        println!("The slowest hint took {:.1?}, in {} (limit 100 ms)", slowest.0, slowest.1);
        assert!(slowest.0 < Duration::from_millis(100));
    }
}
