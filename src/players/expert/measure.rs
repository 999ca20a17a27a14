//! How the expert fares and what its moves cost, for `make bench`.

use std::time::{Duration, Instant};

use super::steer;
use super::tests::round;
use crate::game::{Board, Edges, GameState, Named, Pace, Size, Skill, Twist};
use crate::players::opponent;

const FRAME: Duration = Duration::from_micros(1_000_000 / 60);
const MOVES_TIMED: u64 = 200;

/// The longest that a move takes in a game between two experts, and its share of a frame or of
/// the move's own time, whichever is shorter.
fn slowest_share(board: Board, twists: &[Twist], pace: Option<Pace>) -> (Duration, f64) {
    let mut setup = round(board, twists, 1);
    setup.rules.pace = pace.unwrap_or(setup.rules.pace);
    let is_small = setup.board.size().area() < 1000;
    let mut game = GameState::new(&setup);
    let mut slowest = Duration::ZERO;
    // A small board is played to the end, because close quarters get the most work.
    while game.position().outcome.is_none() && (is_small || game.position().moves < MOVES_TIMED) {
        let position = game.position();
        let timed = |_| {
            let began = Instant::now();
            std::hint::black_box(steer(position, 0));
            began.elapsed()
        };
        // The work is the same each time, so the quickest try is the one that nothing interrupted.
        slowest = slowest.max((0..3).map(timed).min().unwrap());
        game.step([0, 1].map(|me| Some(steer(position, me))));
    }
    (slowest, slowest.div_duration_f64(game.position().period().min(FRAME)))
}

#[test]
#[ignore = "run by make bench"]
fn measure_the_slowest_move_of_the_expert() {
    let all: Vec<Twist> = Twist::all().collect();
    for (width, height) in [(12, 10), (30, 20), (63, 40), (512, 512)] {
        let size = Size::new(width, height);
        for (rules, edges, twists, pace) in [
            ("arcade", Edges::Walls, &[][..], None),
            ("wrapping and every twist", Edges::Wrap, &all[..], None),
            ("500 moves a second", Edges::Walls, &[][..], Some(Pace::constant(500 * 60))),
        ] {
            let (slowest, share) = slowest_share(Board::open(size, edges), twists, pace);
            println!(
                "{size}, {rules}: the slowest move takes {slowest:.1?}, {share:.2} of its time"
            );
            assert!(share < 1.0);
        }
    }
}

#[test]
#[ignore = "run by make bench"]
fn measure_the_expert_against_hard() {
    let winner = |index: u64| {
        let me = index as usize % 2;
        let board = Board::open(Size::new(30, 20), Edges::Walls);
        let mut game = GameState::new(&round(board, &[], 1 + index / 2));
        while game.position().outcome.is_none() {
            let skill = |side| if side == me { Skill::Expert } else { Skill::Hard };
            game.step([0, 1].map(|side| Some(opponent::steer(game.position(), side, skill(side)))));
        }
        game.position().winner().map(|winner| winner == me)
    };
    let rounds: Vec<Option<bool>> = (0..100).map(winner).collect();
    let [won, lost, drawn] = [Some(true), Some(false), None]
        .map(|result| rounds.iter().filter(|&&round| round == result).count());
    println!("against hard, expert wins {won}, loses {lost} and draws {drawn} of 100 rounds");
    assert!(won >= 95);
}
