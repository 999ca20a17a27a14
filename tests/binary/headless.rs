//! `snake bench`, and traces as an outside referee sees them.

mod referee;

use std::io::Read;

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::harness::{Home, SNAKE};
use crate::recordings::{fixture_names, fixture_trace};
use referee::referee;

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
        let traces = home.stdout(&format!("bench {rules} --games 8 --trace"));
        let mut wins = Vec::new();
        for trace in traces.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
            let moves = referee(&trace).unwrap_or_else(|fault| panic!("{fault}: {trace}"));
            wins.extend((trace["result"] == "won").then_some(moves as f64));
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
fn every_stored_recording_stands_up_to_the_referee() {
    for version in [1, 2, 3, 4] {
        for name in fixture_names(version) {
            assert_eq!(referee(&fixture_trace(version, &name)).err(), None, "v{version}/{name}");
        }
    }
}

#[test]
fn the_referee_notices_when_a_trace_misstates_a_rule() {
    for (name, place, value) in [
        ("portals", "/portals", json!([])),
        ("portals", "/bonuses", json!([])),
        ("bricks", "/warnings", json!([])),
        ("bricks", "/bricks", json!([])),
        ("flip", "/flips", json!([])),
        ("clock", "/clock/moves", json!(100)),
        ("clock", "/clock/streak", json!(1)),
        ("stage", "/door/quota", json!(99)),
        ("head-on", "/head_on", json!("draw")),
        ("closing", "/closing/first", json!(9999)),
    ] {
        let mut trace = fixture_trace(2, name);
        *trace.pointer_mut(place).unwrap() = value;
        assert!(referee(&trace).is_err(), "{name}: {place}");
    }
    for (key, value) in [
        ("gravity", json!(false)),
        ("crates", json!([[3, 1], [4, 1], [5, 1], [6, 1], [7, 1], [8, 1], [9, 1]])),
        ("spikes", json!([[7, 3]])),
    ] {
        let mut trace = fixture_trace(4, "gravity");
        trace[key] = value;
        assert!(referee(&trace).is_err(), "{key}");
    }
}

#[test]
fn only_a_win_that_is_certain_from_the_start_counts_as_promised() {
    let home = Home::new();
    let recovering = home.json("bench --mode classic --tail safe --size 7x7 --food 50 --json");
    assert_eq!(recovering["promised"], false);
    // Only the planner can put off its first meal until the snake has unrolled.
    for (bot, is_promised) in [("cycle", false), ("shortcut", false), ("planner", true)] {
        let line = format!("bench --mode classic --tail safe --size 7x7 --bot {bot} --json");
        assert_eq!(home.json(&line)["promised"], is_promised, "{bot}");
    }
    let large = home.json("bench --size 102x100 --food 1000 --bot cycle --games 1 --json");
    assert!(large["promised"] == true && large["wins"] == 1, "{large}");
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
fn a_random_seed_survives_a_reader_that_has_only_floats() {
    let home = Home::new();
    let first = home.stdout("bench --size 6x6 --games 1 --trace --seed random");
    let seed = serde_json::from_str::<Value>(&first).unwrap()["seed"].as_f64().unwrap();
    assert!(seed < 2f64.powi(32));
    assert_eq!(home.stdout(&format!("bench --size 6x6 --games 1 --trace --seed {seed}")), first);
}

#[test]
fn ctrl_c_reports_the_games_so_far_with_status_0() {
    let home = Home::new();
    let arguments = ["bench", "--size", "6x6", "--games", "1000000000", "--json"];
    let mut tty = home.open(SNAKE, &arguments, (400, 24));
    tty.until("some games", |tty| tty.count("\r3 of") > 0);
    assert_eq!(tty.press("\x03").wait().code(), Some(0));
    let summary: Value = tty.text().lines().next().unwrap().parse().unwrap();
    tty.see(&format!("interrupted after {} of 1000000000 games", summary["games"]));
    let whole = home.json(&format!("bench --size 6x6 --games {} --json", summary["games"]));
    assert_eq!(summary["mean_moves"], whole["mean_moves"]);
}

#[test]
fn an_interrupt_waits_for_no_game() {
    let home = Home::new();
    let arguments = ["bench", "--program", "sleep 1000", "--move-time", "1000", "--json"];
    let mut tty = home.open(SNAKE, &arguments, (400, 24));
    assert_eq!(tty.see("0 of 10 games").signal(Signal::INT).wait().code(), Some(0));
    let summary: Value = tty.text().lines().next().unwrap().parse().unwrap();
    assert!(summary["games"] == 0 && summary["mean_fill"].is_null(), "{summary}");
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
