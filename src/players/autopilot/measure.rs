//! The figures in `docs/autopilot.md` that `snake bench` cannot give.

use std::time::{Duration, Instant};

use super::testing::*;
use super::{Autopilot, AutopilotKind, Outlook, can_promise, why_no_cycle};
use crate::game::testing::{safe_turn, twisted};
use crate::game::{Board, Edges, GameState, Point, Random, Size, Stream, Tail, Twist};
use crate::levels::maze::Maze;
use crate::levels::{Mode, Preset};

const STANDARD: Preset = Preset::STANDARD;

/// Whether the planner reaches a certain win. The other tests show that it then gets it.
fn recovers(game: &mut GameState) -> bool {
    let mut autopilot = Autopilot::new(AutopilotKind::Planner, game.position());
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
            let mut won = 0;
            let mut trapped = 0;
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
        let mut won = 0;
        let mut moves = 0;
        for seed in 1..=GAMES {
            let mut game = open_game(STANDARD, 20, 20, seed);
            grow(AutopilotKind::Shortcut, &mut game, 4 * percent);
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
        let [planner, shortcut] = [AutopilotKind::Planner, AutopilotKind::Shortcut].map(|kind| {
            let mut game = start.clone();
            assert!(wins(kind, &mut game));
            game.position().moves
        });
        let size = start.position().board.size();
        println!("{size}, {name}: planner won in {planner} moves, shortcut in {shortcut}");
        assert!(planner <= shortcut);
    }
}

#[test]
#[ignore = "run by make bench"]
fn measure_a_whole_game_on_200x50() {
    let [planner, shortcut] = [AutopilotKind::Planner, AutopilotKind::Shortcut].map(|kind| {
        let mut game = open_game(STANDARD, 200, 50, 1);
        assert!(wins(kind, &mut game));
        game.position().moves
    });
    println!("200x50, walls: planner won in {planner} moves, shortcut in {shortcut}");
    assert!(planner <= shortcut);
}

#[test]
#[ignore = "run by make bench"]
fn measure_the_levels_of_nsnake() {
    const LEVELS: &str = "/usr/share/games/nsnake/levels";
    let Ok(entries) = std::fs::read_dir(LEVELS) else {
        return println!("nSnake: skipped, because {LEVELS} is missing");
    };
    let mut promised = 0;
    let mut disproved = 0;
    let mut fills = Vec::new();
    for entry in entries {
        let maze = Maze::load(&entry.unwrap().path()).unwrap();
        let board = maze.board(Edges::Walls).unwrap();
        let mut game = GameState::new(&STANDARD.solo(board, Some(maze.head), 1));
        promised += usize::from(can_promise(game.position()));
        disproved += usize::from(why_no_cycle(game.position()).is_some());
        wins(AutopilotKind::Planner, &mut game);
        fills.push(percent_filled(game.position()));
    }
    fills.sort_by(f64::total_cmp);
    let median = fills[fills.len() / 2];
    println!(
        "nSnake, {} levels: {promised} promised and won, {disproved} proved to have no cycle, \
         {} filled to 97% or more, median fill {median:.1}%",
        fills.len(),
        fills.iter().filter(|&&fill| fill >= 97.0).count(),
    );
    assert!(promised >= 9 && median >= 97.0);
}

#[test]
#[ignore = "run by make bench"]
fn measure_twists() {
    const GAMES: u64 = 10;
    for twist in [Twist::Portals, Twist::Flip, Twist::Bricks] {
        let mut promised = 0;
        let mut fill = 0.0;
        let mut moves = 0;
        for seed in 1..=GAMES {
            let mut game = open_game(twisted(Mode::Arcade, &[twist]), 30, 20, seed);
            promised += u64::from(can_promise(game.position()));
            wins(AutopilotKind::Planner, &mut game);
            fill += percent_filled(game.position()) / GAMES as f64;
            moves += game.position().moves;
        }
        println!(
            "arcade with {twist:?}: {promised} of {GAMES} promised and won, mean fill {fill:.1}% \
             in {} moves",
            moves / GAMES
        );
        assert!(fill >= if twist == Twist::Bricks { 60.0 } else { 97.0 });
    }
}

/// No call may cost more than three flood fills of the largest board, which is about a frame.
#[test]
#[ignore = "run by make bench"]
fn measure_the_slowest_call() {
    const MOST_FLOOD_FILLS: f64 = 3.0;
    let largest = Size::new(Board::MAX_SIDE, Board::MAX_SIDE);
    // Rooms of 14 by 14 cells, with a door two cells wide in the middle of each wall.
    let rooms = |side: u16| {
        let is_wall =
            |along: u16, across: u16| across % 15 == 14 && !(6..8).contains(&(along % 15));
        let is_wall = |cell: Point| is_wall(cell.x, cell.y) || is_wall(cell.y, cell.x);
        let board = Board::new(Size::new(side, side), Edges::Walls, is_wall);
        GameState::new(&STANDARD.solo(board, Some(Point::new(0, 0)), 1))
    };
    let arcade = |twists: &[Twist], side| open_game(twisted(Mode::Arcade, twists), side, side, 1);
    let games = [
        ("open", open_game(STANDARD, 512, 512, 1)),
        ("classic", open_game(Mode::Classic.preset(), 512, 512, 1)),
        ("blocks", block_maze_game(STANDARD, largest, &mut Random::new(1, Stream::Maze))),
        ("rooms", rooms(509)),
        ("rooms with dead ends", rooms(511)),
        ("portals and flip", arcade(&[Twist::Portals, Twist::Flip], 512)),
        ("bricks", arcade(&[Twist::Bricks], 512)),
        // These are about the largest boards on which no work is spread over moves.
        ("calm", open_game(Mode::Calm.preset(), 100, 100, 1)),
        ("rooms", rooms(89)),
        ("portals and flip", arcade(&[Twist::Portals, Twist::Flip], 100)),
    ];
    let open = Board::open(largest, Edges::Walls);
    let flood_fill = || timed(|| open.reachable(&[Point::new(0, 0)])).1;
    let flood_fill = (0..10).map(|_| flood_fill()).min().unwrap();
    println!("a flood fill of {largest}: {flood_fill:.1?}");
    let mut worst: f64 = 0.0;
    for (name, start) in games {
        // Every run makes the same moves, so the least time of each call leaves out other programs.
        let runs = [(); 3].map(|()| TimedRun::new(start.clone()));
        let least = |call: usize| runs.iter().map(|run| run.calls[call]).min().unwrap();
        let slowest = (0..runs[0].calls.len()).map(least).max().unwrap();
        let ratio = slowest.div_duration_f64(flood_fill);
        let TimedRun { meals, certain_after, .. } = runs[0];
        let outlook = certain_after
            .map_or("no promise".to_owned(), |moves| format!("certain after {moves} moves"));
        println!(
            "{}, {name}: slowest call {slowest:.1?}, {ratio:.1} flood fills; {meals} meals, {outlook}",
            start.position().board.size()
        );
        // Without meals there would be no searches to time.
        assert!(meals > 0);
        worst = worst.max(ratio);
    }
    assert!(worst <= MOST_FLOOD_FILLS);
}

/// The first 2,000 moves of a game.
struct TimedRun {
    /// The time of `new`, and of each call of `steer`.
    calls: Vec<Duration>,
    meals: u32,
    certain_after: Option<u64>,
}

impl TimedRun {
    fn new(mut game: GameState) -> Self {
        let (mut autopilot, time) =
            timed(|| Autopilot::new(AutopilotKind::Planner, game.position()));
        let mut calls = vec![time];
        let mut certain_after = None;
        for moves in 0..2000 {
            if autopilot.outlook() == Outlook::Certain {
                certain_after.get_or_insert(moves);
            }
            let (turn, time) = timed(|| autopilot.steer(game.position()));
            calls.push(time);
            assert!(!game.step([Some(turn), None]).has_crash());
        }
        Self { calls, meals: game.position().snakes[0].meals(), certain_after }
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let clock = Instant::now();
    let result = std::hint::black_box(work());
    (result, clock.elapsed())
}
