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
    const GAMES: u64 = 100;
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
        assert!(won * 100 >= GAMES * 98);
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
        ("walls", open_game(STANDARD, 44, 44, 1)),
        ("walls", open_game(STANDARD, 41, 30, 1)),
        ("walls", open_game(STANDARD, 150, 5, 1)),
        ("walls, safe tail", open_game(standard(Edges::Walls, Tail::Safe, 1), 31, 31, 1)),
        ("walls, 20 foods", open_game(standard(Edges::Walls, Tail::Fatal, 20), 40, 40, 1)),
        ("wrap", open_game(standard(Edges::Wrap, Tail::Fatal, 1), 30, 30, 1)),
        ("wrap", open_game(standard(Edges::Wrap, Tail::Fatal, 1), 31, 31, 1)),
        ("wrap, 100 foods", open_game(standard(Edges::Wrap, Tail::Safe, 100), 64, 63, 1)),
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
fn measure_slowest_moves_of_a_whole_game_on_200x50() {
    let mut game = open_game(STANDARD, 200, 50, 1);
    let mut rival = game.clone();
    let times = slowest_calls(&mut game, u64::MAX);
    assert!(game.position().free_cells() == 0 && wins(Bot::Shortcut, &mut rival));
    let (planner, shortcut) = (game.position().moves, rival.position().moves);
    println!("200x50, walls: planner won in {planner} moves, shortcut in {shortcut}");
    println!("200x50: slowest move {:.1?}, 100th slowest {:.1?}", times[0], times[99]);
    assert!(planner <= shortcut);
    // The very slowest calls also measure whatever else the machine was doing.
    assert!(times[99] < Duration::from_millis(25));
}

#[test]
#[ignore = "run by make bench"]
fn measure_slowest_moves_at_the_start_on_512x512() {
    let mut game = open_game(STANDARD, 512, 512, 1);
    let times = slowest_calls(&mut game, 10_000);
    // Without meals there would be no searches to time.
    assert!(game.position().outcome.is_none() && game.position().snakes[0].length() > 10);
    println!("512x512: slowest move {:.1?}, tenth slowest {:.1?}", times[0], times[9]);
}

/// The time of `new` and of each of the planner's moves, the longest first.
fn slowest_calls(game: &mut GameState, moves: u64) -> Vec<Duration> {
    let clock = Instant::now();
    let mut autopilot = Autopilot::new(Bot::Planner, game.position());
    let mut times = vec![clock.elapsed()];
    while game.position().outcome.is_none() && game.position().moves < moves {
        let clock = Instant::now();
        step(game, &mut autopilot);
        times.push(clock.elapsed());
    }
    times.sort_unstable_by(|a, b| b.cmp(a));
    times
}
