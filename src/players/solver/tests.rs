use std::collections::VecDeque;

use super::*;
use crate::game::testing::{picture, puzzle, side_view};
use crate::game::{Board, Edges, FlipNeeds, Outcome, Random, Stream, Tail, Twist};

fn verdict(puzzle: &Setup) -> Verdict {
    solve(puzzle, || false)
}

/// What a plain breadth-first search finds. It has no estimate, copies whole games, and tells
/// positions apart by their pictures.
#[derive(Default)]
struct Truth {
    fewest_moves: Option<usize>,
    /// The apples that are left in each position. They are complete only without a solution.
    apples_left: HashSet<Vec<Point>>,
}

fn try_every_move(start: &GameState) -> Truth {
    let mut truth = Truth::default();
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(start.clone(), 0)]);
    while let Some((game, moves)) = queue.pop_front() {
        truth.apples_left.insert(game.position().food.clone());
        for way in Direction::ALL {
            let mut next = game.clone();
            if next.step([Some(way), None]).outcome.is_some() {
                return Truth { fewest_moves: Some(moves + 1), ..truth };
            }
            let snake = &next.position().snakes[0];
            if seen.insert((picture(next.position()), snake.body().clone(), snake.neck())) {
                queue.push_back((next, moves + 1));
            }
        }
    }
    truth
}

/// A board of five columns with these marks, in any order.
fn shuffled(marks: &str, random: &mut Random) -> Setup {
    let mut cells: Vec<char> = format!("{marks:.<20}").chars().collect();
    for index in 1..cells.len() {
        cells.swap(index, random.below(index + 1));
    }
    let rows: Vec<String> = cells.chunks(5).map(String::from_iter).collect();
    let mut setup = puzzle(random.pick(&[1, 3, 5]), &Vec::from_iter(rows.iter().map(|row| &**row)));
    setup.rules.tail = random.pick(&[Tail::Safe, Tail::Safe, Tail::Fatal]);
    if random.below(3) == 0 {
        setup.rules.twists = setup.rules.twists.with(Twist::Flip);
        setup.rules.flip_needs = random.pick(&[FlipNeeds::Room, FlipNeeds::Cell]);
    }
    setup
}

/// It may wrap and have portals.
fn flat_puzzle(random: &mut Random) -> Setup {
    let mut setup = shuffled(random.pick(&["@D***##", "@D***##^^", "@D***##11"]), random);
    let drawn = &setup.board;
    let edges = random.pick(&[Edges::Walls, Edges::Walls, Edges::Wrap]);
    setup.board = Board::new(drawn.size(), edges, |cell| drawn.is_wall(cell))
        .with_portals(drawn.portals().to_vec())
        .with_pieces(drawn.pieces().clone())
        .into();
    setup
}

fn crate_puzzle(random: &mut Random) -> Setup {
    shuffled(random.pick(&["@D**X###^", "@D*XX####"]), random)
}

fn gravity_puzzle(random: &mut Random) -> Setup {
    loop {
        let mut setup = shuffled(random.pick(&["@D**##", "@D**##^", "@D*##X^", "@D**#XX"]), random);
        setup.rules.gravity = true;
        if GameState::new(&setup).position().unheld_cell().is_none() {
            return setup;
        }
    }
}

/// Each board is solved from its start, or from where a few random moves lead.
fn compare_with_trying_every_move(board: fn(&mut Random) -> Setup) {
    let mut random = Random::new(1, Stream::Bot);
    let mut solved = 0;
    for round in 0..200 {
        let mut game = GameState::new(&board(&mut random));
        for _ in 0..random.pick(&[0, 0, 2, 5]) {
            game.step([Some(random.pick(&Direction::ALL)), None]);
        }
        if game.position().outcome.is_some() {
            continue;
        }
        let Truth { fewest_moves, apples_left } = try_every_move(&game);
        let fewest_left = apples_left.iter().map(Vec::len).min().unwrap();
        match solve_from(&game, || false) {
            Verdict::Solved(moves) => {
                assert_eq!(Some(moves.len()), fewest_moves, "round {round}");
                assert!(moves.iter().all(|&way| game.step([Some(way), None]).refused.is_none()));
                assert_eq!(game.position().outcome, Some(Outcome::Cleared), "round {round}");
                solved += 1;
            }
            Verdict::Impossible(obstruction) => {
                let is_true = match obstruction {
                    Obstruction::Apple(apple) => {
                        apples_left.iter().all(|left| left.contains(&apple))
                    }
                    Obstruction::ApplesTogether { most, .. } => {
                        most + fewest_left == game.position().food.len() && fewest_left > 0
                    }
                    Obstruction::DoorAfterApples => fewest_left == 0,
                    Obstruction::Door => true,
                };
                assert!(fewest_moves.is_none() && is_true, "round {round}: {obstruction:?}");
            }
            Verdict::Undecided => panic!("round {round} had no limit"),
        }
    }
    assert!((30..170).contains(&solved), "{solved} solved, so one verdict is hardly tested");
}

#[test]
fn the_verdict_is_that_of_trying_every_move() {
    compare_with_trying_every_move(flat_puzzle);
}

#[test]
fn the_verdict_with_crates_is_that_of_trying_every_move() {
    compare_with_trying_every_move(crate_puzzle);
}

#[test]
fn the_verdict_with_gravity_is_that_of_trying_every_move() {
    compare_with_trying_every_move(gravity_puzzle);
}

#[test]
fn a_snake_climbs_bridges_and_steps_on_a_crate() {
    let fewest = |picture: &[&str], tail| {
        let mut setup = side_view(picture);
        setup.rules.tail = tail;
        match verdict(&setup) {
            Verdict::Solved(moves) => Some(moves.len()),
            Verdict::Impossible(_) | Verdict::Undecided => None,
        }
    };
    assert_eq!(fewest(&["....D", "....#", "*...#", "oo@.#"], Tail::Safe), Some(11));
    assert_eq!(fewest(&["......", "oo@..D", "###^^#"], Tail::Safe), Some(3));
    assert_eq!(fewest(&["........", "oo@....D", "###^^^^#"], Tail::Safe), None);
    let mut cliff = ["......D", "......#", "......#", ".*....#", "oo@X..#"];
    assert_eq!([Tail::Safe, Tail::Fatal].map(|tail| fewest(&cliff, tail)), [Some(12), Some(14)]);
    cliff[4] = "oo@...#";
    assert_eq!(fewest(&cliff, Tail::Safe), None);
}

#[test]
fn a_verdict_of_impossible_says_how_far_one_can_get() {
    let at = Point::new;
    let cases: [(&[&str], _); 5] = [
        (&["@..#*", "...##", "D...."], Obstruction::Apple(at(4, 0))),
        (&["*....", ".....", ".....", "o@..D"], Obstruction::Apple(at(0, 0))),
        (&["*.@.*", "##.##", "##D##"], Obstruction::ApplesTogether { most: 1, left: at(0, 0) }),
        (&["@..#*", ".....", "D...#"], Obstruction::DoorAfterApples),
        (&["@*.^D", "....^"], Obstruction::Door),
    ];
    for (picture, obstruction) in cases {
        let mut setup = puzzle(3, picture);
        setup.rules.gravity = picture.concat().contains('o');
        assert_eq!(verdict(&setup), Verdict::Impossible(obstruction), "{picture:?}");
    }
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
    assert!(matches!(verdict(&puzzle), Verdict::Impossible(_)));
}
