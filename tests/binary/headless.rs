//! `snake bench`, and a referee that shares no code with the game.

use std::collections::VecDeque;
use std::io::Read;

use serde_json::Value;

use crate::harness::{Home, SNAKE};

/// Plays a trace through, and returns how it ends and after how many moves.
fn referee(trace: &Value) -> (&'static str, usize) {
    let list = |key: &str| serde_json::from_value::<Vec<Vec<i64>>>(trace[key].clone()).unwrap();
    let number = |key: &str| trace[key].as_i64().unwrap();
    let (width, height, mut growth, walls) =
        (number("width"), number("height"), number("growth"), list("walls"));
    let (mut body, mut coming, mut food) =
        (VecDeque::from(list("start")), VecDeque::from(list("food")), Vec::new());
    let moves = trace["moves"].as_str().unwrap();
    for (made, letter) in moves.chars().enumerate() {
        while coming.front().is_some_and(|next| next[0] == made as i64) {
            let cell = coming.pop_front().unwrap()[1..].to_vec();
            assert!(!body.contains(&cell) && !walls.contains(&cell) && !food.contains(&cell));
            food.push(cell);
        }
        let (dx, dy) = [(0, -1), (0, 1), (-1, 0), (1, 0)]["UDLR".find(letter).unwrap()];
        let (x, y) = (body[body.len() - 1][0] + dx, body[body.len() - 1][1] + dy);
        let head = vec![x.rem_euclid(width), y.rem_euclid(height)];
        growth += food.extract_if(.., |cell| *cell == head).count() as i64;
        let tail = if growth == 0 { body.pop_front() } else { None };
        growth = (growth - 1).max(0);
        let off_board = trace["edges"] == "walls" && head != [x, y];
        let onto_tail = trace["tail"] == "fatal" && tail.as_ref() == Some(&head);
        if off_board || onto_tail || walls.contains(&head) || body.contains(&head) {
            return ("crashed", made + 1);
        }
        body.push_back(head);
    }
    (
        if (body.len() + walls.len()) as i64 == width * height { "won" } else { "stalled" },
        moves.len(),
    )
}

#[test]
fn traces_stand_up_to_a_referee_and_agree_with_the_summary() {
    let home = Home::new();
    for rules in [
        "--size 6x6",
        "--size 7x5 --mode calm",
        "--size 5x5 --edges wrap --food 3",
        "--size 8x8 --mode classic --maze random",
        "--size 5x5",
    ] {
        let (traces, mut wins) =
            (home.stdout(&format!("bench {rules} --games 8 --trace")), Vec::new());
        for trace in traces.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
            let (result, moves) = referee(&trace);
            assert_eq!(trace["result"], result, "{trace}");
            wins.extend((result == "won").then_some(moves as f64));
        }
        let summary = home.json(&format!("bench {rules} --games 8 --json"));
        assert_eq!([&summary["games"], &summary["wins"]], [traces.lines().count(), wins.len()]);
        assert_eq!(summary["promised"], rules != "--size 5x5");
        if summary["promised"] == true {
            let mean = wins.iter().sum::<f64>() / 8.0;
            let stddev =
                (wins.iter().map(|moves| (moves - mean).powi(2)).sum::<f64>() / 7.0).sqrt();
            let is_near =
                |key: &str, value: f64| (summary[key].as_f64().unwrap() - value).abs() < 0.001;
            assert!(
                wins.len() == 8 && is_near("mean_moves", mean) && is_near("stddev_moves", stddev),
                "{summary}"
            );
        }
    }
}

#[test]
fn results_depend_on_neither_jobs_nor_the_players_config() {
    let home = Home::new();
    let alone = home.stdout("bench --size 6x6 --games 12 --trace --jobs 1");
    home.write(".config/snake/config", "edges = wrap\nbot = cycle\nseed = 9");
    assert_eq!(home.stdout("bench --size 6x6 --games 12 --trace --jobs 5"), alone);
    assert!(alone.ends_with(&home.stdout("bench --size 6x6 --games 1 --trace --seed 12")));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let home = Home::new();
    let mut child = home.spawn(SNAKE, "bench --size 6x6 --games 1000000000 --trace");
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn progress_shows_only_on_a_terminal() {
    let home = Home::new();
    assert!(home.run("bench --size 4x4").stderr.is_empty());
    let mut tty = home.open(SNAKE, &["bench", "--size", "4x4"], (80, 24));
    assert!(
        tty.wait().success() && tty.count("3 of 10 games") == 1 && tty.text().starts_with("bot ")
    );
}
