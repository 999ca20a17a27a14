use std::collections::HashSet;

use super::super::testing::*;
use super::super::{Autopilot, AutopilotKind, Outlook, can_promise};
use super::no_cycle::{NoCycle, why_no_cycle};
use crate::game::{Edges, Named, Point, Position, Random, Stream, Tail, Tile};
use crate::levels::Preset;

const STANDARD: Preset = Preset::STANDARD;

/// Whether a walled floor has a Hamiltonian cycle, by a method that shares nothing with the search.
///
/// It goes through the cells in row order, and keeps every way in which paths can cross the line
/// between the cells that are done and the others. The two ends of a path are a pair of brackets.
fn has_cycle(position: &Position) -> bool {
    let size = position.board.size();
    let is_floor = |cell: Point| size.contains(cell) && position.tile(cell) != Tile::Blocked;
    let last = size.points().filter(|&cell| is_floor(cell)).last();
    // A crossing is 1 for an opening bracket, -1 for a closing one, and 0 where there is no path.
    let mut lines = HashSet::from([vec![0i8; usize::from(size.width) + 1]]);
    for cell in size.points() {
        let x = usize::from(cell.x);
        let mut next_lines = HashSet::new();
        for mut line in lines {
            if x == 0 {
                line.rotate_right(1);
            }
            let ways_on = match [line[x], line[x + 1]] {
                _ if !is_floor(cell) => vec![[0, 0]],
                [0, 0] => vec![[1, -1]],
                [end, 0] | [0, end] => vec![[end, 0], [0, end]],
                [1, -1] if Some(cell) == last => return true,
                [1, -1] => vec![],
                [left, above] => {
                    if left == above {
                        let far_end = other_bracket(&line, if left == 1 { x + 1 } else { x });
                        line[far_end] = left;
                    }
                    vec![[0, 0]]
                }
            };
            for [down, right] in ways_on {
                let can_go_down = down == 0 || is_floor(Point::new(cell.x, cell.y + 1));
                let can_go_right = right == 0 || is_floor(Point::new(cell.x + 1, cell.y));
                if can_go_down && can_go_right {
                    next_lines.insert([&line[..x], &[down, right], &line[x + 2..]].concat());
                }
            }
        }
        lines = next_lines;
    }
    false
}

fn other_bracket(line: &[i8], mut index: usize) -> usize {
    let step = line[index];
    let mut depth = step;
    while depth != 0 {
        index = index.wrapping_add_signed(step.into());
        depth += line[index];
    }
    index
}

#[test]
fn a_maze_of_rooms_is_promised_exactly_if_it_has_a_cycle() {
    let mut random = Random::new(1, Stream::Maze);
    let mut with_cycle = 0;
    for seed in 0..400 {
        let rows = room_maze(&mut random);
        let game = drawn_game(STANDARD, &rows, seed);
        let expected = has_cycle(game.position());
        let reason = why_no_cycle(game.position());
        assert!(!expected || reason.is_none(), "{reason:?} in {rows:#?}");
        if expected || reason.is_none() {
            assert_eq!(can_promise(game.position()), expected, "{rows:#?}");
        }
        with_cycle += usize::from(expected);
    }
    assert!(with_cycle >= 40, "{with_cycle}");
}

#[test]
fn a_floor_with_scattered_walls_is_never_wrongly_said_to_have_no_cycle() {
    let mut random = Random::new(1, Stream::Maze);
    let mut reasons = HashSet::new();
    for seed in 0..2000 {
        let mut cell = |_| if random.below(12) == 0 { '#' } else { '.' };
        let mut rows: Vec<String> = (0..6).map(|_| (0..6).map(&mut cell).collect()).collect();
        rows[2].replace_range(2..3, "@");
        let game = drawn_game(STANDARD, &rows, seed);
        match why_no_cycle(game.position()) {
            Some(reason) => {
                assert!(!has_cycle(game.position()), "{reason:?} in {rows:#?}");
                reasons.insert(std::mem::discriminant(&reason));
            }
            None if has_cycle(game.position()) => {
                assert!(can_promise(game.position()), "{rows:#?}")
            }
            None => {}
        }
    }
    assert_eq!(reasons.len(), 4);
}

#[test]
fn each_reason_for_having_no_cycle_is_put_in_words() {
    let reason = |rows: &[&str]| why_no_cycle(drawn_game(STANDARD, rows, 1).position()).unwrap();
    let dead_end = reason(&["@..", "..#"]);
    assert_eq!(dead_end, NoCycle::DeadEnd(Point::new(2, 0)));
    assert_eq!(dead_end.to_string(), "there is a dead end at column 3, row 1");
    assert_eq!(
        reason(&["@.#", "...", "#.."]).to_string(),
        "the only way between two parts of the floor is one cell wide, at column 2, row 2"
    );
    assert_eq!(
        reason(&["@..", "...", "..."]).to_string(),
        "coloured like a chessboard, the floor has 5 cells of one colour and 4 of the other, \
         and every move changes colour"
    );
    let crowded = reason(&["@...", ".##.", "....", ".##.", "....", "...."]);
    assert!(crowded.to_string().starts_with("the cells cannot each have a way in and a way out"));
}

#[test]
fn colours_prove_nothing_where_an_odd_side_wraps() {
    let preset = rules(STANDARD, Edges::Wrap, Tail::Fatal, 1);
    let game = drawn_game(preset, &["@....", ".#...", ".....", "...#.", "....."], 1);
    assert_eq!(why_no_cycle(game.position()), None);
    assert!(can_promise(game.position()));
}

/// The drawings of `room_maze` that have a cycle.
fn winnable_room_mazes() -> impl Iterator<Item = Vec<String>> {
    let mut random = Random::new(2, Stream::Maze);
    std::iter::repeat_with(move || room_maze(&mut random))
        .filter(|rows| has_cycle(drawn_game(STANDARD, rows, 1).position()))
}

#[test]
fn every_bot_wins_a_maze_of_rooms_in_every_mode() {
    for ((seed, preset), rows) in (1..).zip(all_rules(&[1, 5])).zip(winnable_room_mazes()) {
        let start = drawn_game(preset, &rows, seed);
        assert!(can_promise(start.position()), "{rows:#?} under {preset:?}");
        assert!(AutopilotKind::all().all(|kind| wins(kind, &mut start.clone())), "{rows:#?}");
    }
}

#[test]
fn each_bot_is_faster_than_the_one_before_in_a_maze_of_rooms() {
    let total_moves = |kind| {
        let play = |rows: Vec<String>| {
            let mut game = drawn_game(STANDARD, &rows, 1);
            assert!(wins(kind, &mut game));
            game.position().moves
        };
        winnable_room_mazes().take(10).map(play).sum::<u64>()
    };
    let moves: Vec<u64> = AutopilotKind::all().map(total_moves).collect();
    assert!(moves.is_sorted_by(|a, b| a > b), "{moves:?}");
}

#[test]
fn a_tangled_snake_in_a_maze_of_rooms_mostly_recovers() {
    let mut random = Random::new(1, Stream::Bot);
    let mut tangled = 0;
    let mut recovered = 0;
    // In a tiny maze, the random moves eat so much that the snake is shut in before the takeover.
    let is_roomy = |rows: &Vec<String>| drawn_game(STANDARD, rows, 1).position().floor_cells >= 50;
    for (seed, rows) in (1..=30).zip(winnable_room_mazes().filter(is_roomy)) {
        let mut game = drawn_game(STANDARD, &rows, seed);
        let length = game.position().floor_cells / 5;
        grow(AutopilotKind::Shortcut, &mut game, length);
        wander(&mut game, &mut random, careful_turn);
        let mut autopilot = Autopilot::new(AutopilotKind::Planner, game.position());
        if autopilot.outlook() != Outlook::Recovering {
            continue;
        }
        tangled += 1;
        while autopilot.outlook() == Outlook::Recovering {
            assert!(!step(&mut game, &mut autopilot).has_crash(), "{rows:#?}");
        }
        recovered += usize::from(autopilot.outlook() == Outlook::Certain);
    }
    assert!(tangled >= 20 && recovered * 10 >= tangled * 9, "{recovered} of {tangled}");
}

#[test]
fn nearly_all_of_a_maze_without_a_cycle_is_filled() {
    let rows = ["@.........", "..........", "...#......", "..........", "......##.."];
    let length = |seed| {
        let mut game = drawn_game(STANDARD, &rows, seed);
        wins(AutopilotKind::Planner, &mut game);
        game.position().snakes[0].length()
    };
    let mean = (1..=20).map(length).sum::<usize>() / 20;
    assert!(mean >= 43, "{mean} of 47");
}
