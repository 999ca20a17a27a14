use super::testing::*;
use super::*;
use crate::game::testing::{safe_turn, twisted};
use crate::game::{Edges, GameState, Named, Outcome, Random, Size, Stream, Tail, Tile, Twist};
use crate::levels::maze::Maze;
use crate::levels::{Mode, Preset};

const STANDARD: Preset = Preset::STANDARD;

fn total_moves(kind: AutopilotKind, preset: Preset, width: u16, height: u16, games: u64) -> u64 {
    let play = |seed| {
        let mut game = open_game(preset, width, height, seed);
        assert!(wins(kind, &mut game));
        game.position().moves
    };
    (1..=games).map(play).sum()
}

#[test]
fn every_bot_wins_every_small_board_that_can_be_won_for_certain() {
    let mut seeds = 1..;
    for preset in all_rules(&[1, 4, 1000]) {
        for (width, height) in (4..=7).flat_map(|width| (4..=7).map(move |height| (width, height)))
        {
            let start = open_game(preset, width, height, seeds.next().unwrap());
            let position = start.position();
            let has_cycle = width * height % 2 == 0 || preset.edges == Edges::Wrap;
            let winnable = has_cycle || preset.rules.tail == Tail::Safe && position.food.len() == 1;
            for kind in AutopilotKind::all() {
                let won = wins(kind, &mut start.clone());
                assert!(won || !winnable, "{kind:?} on {width}x{height} under {preset:?}");
            }
        }
    }
}

#[test]
fn the_start_of_every_mode_is_promised_at_every_size() {
    for preset in all_rules(&[1]) {
        for (width, height) in
            (4..=11).flat_map(|width| (4..=11).map(move |height| (width, height)))
        {
            let is_odd = width * height % 2 == 1 && preset.edges == Edges::Walls;
            let expected = !is_odd || preset.rules.tail == Tail::Safe;
            let promised = can_promise(open_game(preset, width, height, 1).position());
            assert_eq!(promised, expected, "{width}x{height} under {preset:?}");
        }
    }
}

#[test]
fn every_bot_wins_every_maze_of_blocks() {
    let mut random = Random::new(1, Stream::Maze);
    for preset in all_rules(&[1, 5]) {
        for _ in 0..3 {
            let size = Size::new(4 + random.below(10) as u16, 4 + random.below(7) as u16);
            let start = block_maze_game(preset, size, &mut random);
            assert!(can_promise(start.position()), "{:?}", start.position());
            assert!(AutopilotKind::all().all(|kind| wins(kind, &mut start.clone())));
        }
    }
}

fn assert_autopilot_fills(maze: &Maze, mode: Mode, seed: u64) {
    let board = maze.board(mode.preset().edges).unwrap();
    let label = format!("{} {} {mode:?} seed {seed}", maze.name, board.size());
    let mut game = GameState::new(&mode.preset().solo(board, Some(maze.head), seed));
    assert!(can_promise(game.position()), "{label}");
    let mut pilot = Autopilot::new(AutopilotKind::Planner, game.position());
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

#[test]
fn food_that_always_appears_close_to_the_head_breaks_no_promise() {
    let mut random = Random::new(1, Stream::Bot);
    for (seed, kind) in (0..90).zip(AutopilotKind::all().collect::<Vec<_>>().into_iter().cycle()) {
        let mut game = open_game(STANDARD, 10, 8, seed);
        grow(kind, &mut game, 1 + random.below(50));
        let mut autopilot = Autopilot::new(kind, game.position());
        while game.position().outcome.is_none() {
            let promised = autopilot.outlook() == Outlook::Certain;
            let report = step(&mut game, &mut autopilot);
            assert!(!report.has_crash(), "{kind:?}, seed {seed}");
            if report.has_meal() && report.outcome.is_none() && promised && random.below(8) > 0 {
                let position = game.position();
                let by_distance = position.board.reachable(&[position.snakes[0].head()]);
                let free = by_distance.into_iter().filter(|&c| position.tile(c) != Tile::Snake(0));
                let food = free.take(1 + random.below(3)).last().unwrap();
                game = game.with_food(&[(food.x, food.y)]);
            }
        }
    }
}

#[test]
fn each_bot_is_faster_than_the_one_before() {
    let cases = [
        (10, 10, Edges::Walls, 1),
        (9, 8, Edges::Walls, 1),
        (9, 9, Edges::Walls, 1),
        (8, 8, Edges::Wrap, 1),
        (4, 14, Edges::Wrap, 1),
        (9, 9, Edges::Wrap, 1),
        (10, 10, Edges::Walls, 5),
    ];
    for (width, height, edges, food) in cases {
        let preset = rules(STANDARD, edges, Tail::Safe, food);
        let moves: Vec<_> =
            AutopilotKind::all().map(|kind| total_moves(kind, preset, width, height, 8)).collect();
        assert!(moves.is_sorted_by(|a, b| a > b), "{moves:?} on {width}x{height}, {edges:?}");
    }
}

#[test]
fn the_planner_keeps_its_pace_on_10x10() {
    let mean = total_moves(AutopilotKind::Planner, STANDARD, 10, 10, 40) / 40;
    assert!(mean <= 895, "{mean}");
}

#[test]
fn a_game_is_played_the_same_way_every_time() {
    let start = open_game(STANDARD, 8, 8, 7);
    let mut first = start.clone();
    let mut second = start;
    assert!(wins(AutopilotKind::Planner, &mut first) && wins(AutopilotKind::Planner, &mut second));
    assert_eq!(first, second);
}

#[test]
fn every_bot_takes_over_a_short_snake_after_random_moves() {
    let mut random = Random::new(1, Stream::Bot);
    for (seed, preset) in (1..).zip(all_rules(&[1])) {
        let mut start = open_game(preset, 10, 8 + seed as u16 % 2, seed);
        wander(&mut start, &mut random, careful_turn);
        assert!(AutopilotKind::all().all(|kind| wins(kind, &mut start.clone())), "seed {seed}");
    }
}

#[test]
fn a_long_tangled_snake_is_recovering_and_then_certain() {
    let mut random = Random::new(1, Stream::Bot);
    for seed in 1..=20 {
        let mut game = open_game(STANDARD, 12, 12, seed);
        grow(AutopilotKind::Shortcut, &mut game, 50);
        wander(&mut game, &mut random, careful_turn);
        let mut autopilot = Autopilot::new(AutopilotKind::Planner, game.position());
        assert_eq!(autopilot.outlook(), Outlook::Recovering);
        while autopilot.outlook() == Outlook::Recovering {
            assert!(!step(&mut game, &mut autopilot).has_crash(), "seed {seed}");
        }
        assert_eq!(autopilot.outlook(), Outlook::Certain, "seed {seed}");
    }
}

#[test]
fn a_takeover_on_a_crowded_board_ends_without_a_false_promise() {
    let mut random = Random::new(1, Stream::Bot);
    for (seed, preset) in (1..).zip(all_rules(&[1, 3, 20])) {
        let mut game = open_game(preset, 4 + seed as u16 % 4, 4 + seed as u16 % 3, seed);
        wander(&mut game, &mut random, |position, random| safe_turn(position, 0, random));
        AutopilotKind::all().for_each(|kind| _ = wins(kind, &mut game.clone()));
    }
}

#[test]
fn a_restart_after_a_crash_is_a_new_start() {
    let preset = rules(Mode::Endless.preset(), Edges::Walls, Tail::Fatal, 1);
    let mut game = open_game(preset, 6, 6, 1).with_food(&[(5, 5)]);
    let mut autopilot = Autopilot::new(AutopilotKind::Planner, game.position());
    while !game.step([None, None]).has_crash() {}
    while game.position().outcome.is_none() {
        assert!(!step(&mut game, &mut autopilot).has_crash());
    }
}

#[test]
fn an_odd_board_with_a_fatal_tail_is_filled_to_the_last_cell_but_not_promised() {
    for (seed, kind) in (1..).zip(AutopilotKind::all()) {
        let mut game = open_game(STANDARD, 7, 7, seed);
        assert_eq!(Autopilot::new(kind, game.position()).outlook(), Outlook::NoPromise);
        wins(kind, &mut game);
        assert!(game.position().free_cells() <= 1);
    }
}

#[test]
fn games_in_awkward_mazes_end_and_are_promised_only_with_a_cycle() {
    let mazes: [&[&str]; 6] = [
        &["@."],
        &["..@...."],
        &[".", "@", ".", "."],
        &["@....", ".###.", "....."],
        &["..#..", "@....", "..#..", "#.###", "#.#.."],
        &["#.###", "@....", "#.###", "#..##"],
    ];
    for rows in mazes {
        for (seed, preset) in (1..).zip(all_rules(&[1, 3])) {
            let mut game = drawn_game(preset, rows, seed);
            let may_have_cycle = why_no_cycle(game.position()).is_none();
            assert!(may_have_cycle || !can_promise(game.position()), "{rows:?}");
            wins(AutopilotKind::Planner, &mut game);
        }
    }
}

#[test]
fn on_a_large_board_the_promise_comes_within_a_few_moves_and_the_snake_goes_on_eating() {
    let presets = [
        STANDARD,
        Mode::Classic.preset(),
        Mode::Calm.preset(),
        Mode::Endless.preset(),
        twisted(Mode::Arcade, &[Twist::Flip]),
        twisted(Mode::Classic, &[Twist::Portals, Twist::Flip]),
    ];
    for (seed, preset) in (1..).zip(presets) {
        let mut game = open_game(preset, 111, 96, seed);
        assert!(job::is_large(game.position().board.size()) && can_promise(game.position()));
        let mut autopilot = Autopilot::new(AutopilotKind::Planner, game.position());
        for moves in 0..3000 {
            assert!(moves < 50 || autopilot.outlook() == Outlook::Certain, "{preset:?}");
            assert!(!step(&mut game, &mut autopilot).has_crash(), "{preset:?}");
        }
        assert!(game.position().snakes[0].meals() >= 25, "{preset:?}");
    }
}
