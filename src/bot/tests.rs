//! The bots in whole games that other modules set up.

use super::{Autopilot, Bot, can_promise, opponent};
use crate::game::testing::points;
use crate::game::{Board, Edges, GameState, Mode, Named, Outcome, Position, Setup, Size, Skill};
use crate::game::{Direction, Start};
use crate::maze::Maze;

fn assert_autopilot_fills(maze: &Maze, mode: Mode, seed: u64) {
    let board = maze.board(mode.preset().edges).unwrap();
    let label = format!("{} {} {mode:?} seed {seed}", maze.name, board.size());
    let mut game = GameState::new(&mode.preset().solo(board, Some(maze.head), seed));
    assert!(can_promise(game.position()), "{label}");
    let mut pilot = Autopilot::new(Bot::Planner, game.position());
    while game.position().outcome.is_none() {
        game.step([Some(pilot.steer(game.position())), None]);
        assert_eq!(game.position().crashes, [None; 2], "{label}");
        assert!(game.position().moves < 1_000_000, "{label}");
    }
    assert_eq!(game.position().outcome, Some(Outcome::Filled), "{label}");
}

#[test]
fn the_autopilot_fills_every_built_in_maze() {
    let modes: Vec<Mode> = Mode::all().collect();
    for (name, &mode) in Maze::built_in_names().zip(modes.iter().cycle()) {
        assert_autopilot_fills(&Maze::built_in(name).unwrap(), mode, 1);
    }
}

#[test]
fn the_autopilot_fills_generated_mazes() {
    for seed in 0..12 {
        let maze = Maze::generate(Size::new(6 + seed, 6 + seed * 5 % 9), seed.into()).unwrap();
        Mode::all().for_each(|mode| assert_autopilot_fills(&maze, mode, seed.into()));
    }
}

fn round(size: Size, seed: u64) -> Setup {
    Mode::Arcade.preset().duel(Board::open(size, Edges::Walls), None, seed).unwrap()
}

fn play(setup: &Setup, skills: [Skill; 2]) -> Position {
    let mut game = GameState::new(setup);
    while game.position().outcome.is_none() && game.position().moves < 10_000 {
        game.step([0, 1].map(|me| Some(opponent::steer(game.position(), me, skills[me]))));
    }
    game.position().clone()
}

/// Plays each skill against the one below. Each seed is played from both sides.
fn assert_ladder(size: Size, rounds: u64) {
    for pair in [[Skill::Normal, Skill::Easy], [Skill::Hard, Skill::Normal]] {
        let (mut wins, mut moves) = ([0; 2], Vec::new());
        for index in 0..rounds {
            let side = index as usize % 2;
            let end = play(&round(size, 1 + index / 2), [pair[side], pair[1 - side]]);
            end.winner().into_iter().for_each(|winner| wins[winner ^ side] += 1);
            moves.push(end.moves);
        }
        moves.sort_unstable();
        let (decided, [upper, lower]) = (wins[0] + wins[1], pair.map(Skill::name));
        println!(
            "{upper} beats {lower} in {} of {decided} decided rounds of {rounds}; median {} moves",
            wins[0],
            moves[moves.len() / 2]
        );
        assert!(decided > rounds / 2 && wins[0] * 100 >= decided * 70);
    }
}

#[test]
fn each_skill_beats_the_one_below_on_a_small_board() {
    assert_ladder(Size::new(12, 10), 40);
}

#[test]
#[ignore = "run by make bench"]
fn measure_opponent_ladder() {
    assert_ladder(Size::new(30, 20), 200);
}

#[test]
fn every_skill_contests_the_food() {
    for skill in Skill::all() {
        let meals = |seed| {
            play(&round(Size::new(12, 10), seed), [Skill::Normal, skill]).snakes[1].length() - 3
        };
        assert!((0..10).map(meals).sum::<usize>() >= 10, "{skill:?}");
    }
}

#[test]
fn a_tail_that_a_meal_may_hold_back_is_not_followed() {
    let row =
        |x| Start { cells: points(&[(x, 4), (x + 1, 4)]), heading: Direction::Right, growth: 0 };
    let setup = Setup { starts: vec![row(0), row(2)], ..round(Size::new(9, 9), 1) };
    let game = GameState::new(&setup).with_food(&[(4, 4)]);
    for skill in [Skill::Normal, Skill::Hard] {
        assert_ne!(opponent::steer(game.position(), 0, skill), Direction::Right);
    }
}
