use std::collections::{HashSet, VecDeque};

use super::*;
use crate::game::testing::puzzle;
use crate::game::{Board, Edges, Outcome, Random, Stream, Twist};

fn verdict(puzzle: &Setup) -> Verdict {
    solve(puzzle, || false)
}

/// The fewest moves by a search that has no estimate, and copies whole games.
fn fewest_moves_by_trying_all(puzzle: &Setup) -> Option<usize> {
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([GameState::new(puzzle)]);
    while let Some(game) = queue.pop_front() {
        for way in game.position().allowed_moves() {
            let mut next = game.clone();
            if next.step([Some(way), None]).outcome.is_some() {
                return Some(next.position().moves as usize);
            }
            if seen.insert(Arrangement::of(next.position())) {
                queue.push_back(next);
            }
        }
    }
    None
}

/// A 5x4 board with three apples and some walls, which may wrap, flip and have portals.
fn random_puzzle(random: &mut Random) -> Setup {
    let marks = random.pick(&["@D***##", "@D***####", "@D***##11"]);
    let mut cells: Vec<char> = format!("{marks:.<20}").chars().collect();
    for index in 1..cells.len() {
        cells.swap(index, random.below(index + 1));
    }
    let rows: Vec<String> = cells.chunks(5).map(String::from_iter).collect();
    let mut setup = puzzle(random.pick(&[1, 3, 5]), &Vec::from_iter(rows.iter().map(|row| &**row)));
    let drawn = &setup.board;
    let edges = random.pick(&[Edges::Walls, Edges::Walls, Edges::Wrap]);
    setup.board = Board::new(drawn.size(), edges, |cell| drawn.is_wall(cell))
        .with_portals(drawn.portals().to_vec())
        .with_pieces(drawn.pieces().clone())
        .into();
    if random.below(2) == 0 {
        setup.rules.twists = setup.rules.twists.with(Twist::Flip);
    }
    setup
}

#[test]
fn the_verdict_is_that_of_trying_every_move() {
    let mut random = Random::new(1, Stream::Bot);
    let mut solved = 0;
    for round in 0..200 {
        let puzzle = random_puzzle(&mut random);
        let fewest = fewest_moves_by_trying_all(&puzzle);
        let Verdict::Solved(moves) = verdict(&puzzle) else {
            assert_eq!((verdict(&puzzle), fewest), (Verdict::Impossible, None), "round {round}");
            continue;
        };
        let mut game = GameState::new(&puzzle);
        assert!(moves.iter().all(|&way| game.step([Some(way), None]).refused.is_none()));
        assert_eq!(game.position().outcome, Some(Outcome::Cleared), "round {round}");
        assert_eq!(Some(moves.len()), fewest, "round {round}");
        solved += 1;
    }
    assert!((50..180).contains(&solved), "{solved} solved, so one verdict is hardly tested");
}

#[test]
fn an_apple_in_a_dead_end_or_behind_a_wall_cannot_be_had() {
    assert_eq!(verdict(&puzzle(3, &["@..#*", ".....", "D...#"])), Verdict::Impossible);
    assert_eq!(verdict(&puzzle(3, &["@..#*", "...##", "D...."])), Verdict::Impossible);
}

#[test]
fn apples_that_are_too_many_to_measure_are_counted() {
    let mut corridor = puzzle(3, &[&format!("@{}.D", "*".repeat(20))]);
    assert_eq!(verdict(&corridor), Verdict::Solved(vec![Direction::Right; 22]));
    corridor.rules.twists = corridor.rules.twists.with(Twist::Flip);
    assert_eq!(verdict(&corridor), Verdict::Solved(vec![Direction::Right; 22]));
}

#[test]
fn a_search_that_runs_out_of_time_claims_nothing() {
    let puzzle = puzzle(6, &["@...#*", "*.....", "..*...", "D....#"]);
    assert_eq!(solve(&puzzle, || true), Verdict::Undecided);
    assert_eq!(verdict(&puzzle), Verdict::Impossible);
}
