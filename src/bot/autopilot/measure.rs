//! The figures in `docs/autopilot.md` that `snake bench` cannot give.

use std::time::{Duration, Instant};

use super::testing::*;
use super::{Autopilot, Bot, Outlook};
use crate::game::testing::safe_turn;
use crate::game::{Edges, GameState, Mode, Preset, Random, Size, Stream, Tail};

const STANDARD: Preset = Preset::STANDARD;

/// Whether the planner reaches a certain win. The other tests show that it then gets it.
fn recovers(game: &mut GameState) -> bool {
    let mut autopilot = Autopilot::new(Bot::Planner, game.position());
    while autopilot.outlook() != Outlook::Certain && game.position().outcome.is_none() {
        step(game, &mut autopilot);
    }
    autopilot.outlook() == Outlook::Certain || game.position().free_cells() == 0
}

#[test]
#[ignore = "run by make bench"]
fn measure_takeover_after_random_safe_moves() {
    const GAMES: usize = 500;
    for (name, preset) in [("standard", STANDARD), ("arcade", Mode::Arcade.preset())] {
        for (width, height) in [(10, 10), (30, 20)] {
            let (mut won, mut trapped) = (0, 0);
            for seed in 1..=GAMES as u64 {
                let mut random = Random::new(seed, Stream::Bot);
                let mut game = open_game(preset, width, height, seed);
                wander(&mut game, &mut random, |position, random| safe_turn(position, 0, random));
                trapped += usize::from(safe_turn(game.position(), 0, &mut random).is_none());
                won += usize::from(recovers(&mut game));
            }
            println!(
                "takeover, {name} {width}x{height}: won {won} of {GAMES}; {trapped} had no move left"
            );
            assert!(won * 100 >= (GAMES - trapped) * 98);
        }
    }
}

#[test]
#[ignore = "run by make bench"]
fn measure_takeover_of_a_long_snake() {
    const GAMES: u64 = 200;
    for percent in [25, 50, 75, 90] {
        let (mut won, mut moves) = (0, 0);
        for seed in 1..=GAMES {
            let mut game = open_game(STANDARD, 20, 20, seed);
            grow(Bot::Shortcut, &mut game, 4 * percent);
            wander(&mut game, &mut Random::new(seed, Stream::Bot), careful_turn);
            let start = game.position().moves;
            if recovers(&mut game) {
                won += 1;
                moves += game.position().moves - start;
            }
        }
        let mean = moves / won.max(1);
        println!(
            "takeover, 20x20 {percent}% full: won {won} of {GAMES}, certain after {mean} moves"
        );
    }
}

#[test]
#[ignore = "run by make bench"]
fn measure_large_boards() {
    let standard = |edges, tail, food| rules(STANDARD, edges, tail, food);
    let maze = |edges| {
        let preset = standard(edges, Tail::Fatal, 1);
        block_maze_game(preset, Size::new(38, 20), &mut Random::new(1, Stream::Maze))
    };
    let games = [
        ("walls", open_game(STANDARD, 50, 50, 1)),
        ("walls", open_game(STANDARD, 41, 30, 1)),
        ("walls", open_game(STANDARD, 150, 5, 1)),
        ("walls, safe tail", open_game(standard(Edges::Walls, Tail::Safe, 1), 31, 31, 1)),
        ("walls, 20 foods", open_game(standard(Edges::Walls, Tail::Fatal, 20), 40, 40, 1)),
        ("wrap", open_game(standard(Edges::Wrap, Tail::Fatal, 1), 30, 30, 1)),
        ("wrap", open_game(standard(Edges::Wrap, Tail::Fatal, 1), 31, 31, 1)),
        ("wrap, 1000 foods", open_game(standard(Edges::Wrap, Tail::Safe, 1000), 64, 63, 1)),
        ("classic", open_game(Mode::Classic.preset(), 78, 22, 1)),
        ("maze, walls", maze(Edges::Walls)),
        ("maze, wrap", maze(Edges::Wrap)),
    ];
    for (name, start) in games {
        let [planner, shortcut] = [Bot::Planner, Bot::Shortcut].map(|bot| {
            let mut game = start.clone();
            assert!(wins(bot, &mut game));
            game.position().moves
        });
        let size = start.position().board.size();
        println!("{size}, {name}: planner won in {planner} moves, shortcut in {shortcut}");
        assert!(planner <= shortcut);
    }
}

#[test]
#[ignore = "run by make bench"]
fn measure_slowest_move() {
    for (width, height, meals) in [(200, 50, 100), (512, 512, 5)] {
        let mut game = open_game(STANDARD, width, height, 1);
        let mut slowest = slowest_call(&game, meals);
        // Shortcut brings the smaller board to each later stage far sooner than the planner.
        for length in (1..10).map(|tenths| tenths * 1000).filter(|_| width == 200) {
            grow(Bot::Shortcut, &mut game, length);
            slowest = slowest.max(slowest_call(&game, meals));
        }
        println!("slowest move, {width}x{height}: {:.1} ms", slowest.as_secs_f64() * 1e3);
        assert!(width > 200 || slowest < Duration::from_millis(25));
    }
}

/// The slowest call to the planner over some meals. Each call is timed in two runs and the lesser
/// time counts, so that a pause of the whole process does not.
fn slowest_call(start: &GameState, meals: usize) -> Duration {
    let run = || {
        let (mut game, clock) = (start.clone(), Instant::now());
        let mut autopilot = Autopilot::new(Bot::Planner, game.position());
        let mut times = vec![clock.elapsed()];
        while start.position().free_cells() - game.position().free_cells() < meals {
            let clock = Instant::now();
            step(&mut game, &mut autopilot);
            times.push(clock.elapsed());
        }
        times
    };
    run().into_iter().zip(run()).map(|(first, second)| first.min(second)).max().unwrap_or_default()
}
