//! Recordings of every version still replay.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::harness::Home;

/// These files stand for what players have stored. They are never changed or deleted.
pub fn fixture(version: u32, file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/v{version}")).join(file)
}

/// The names of the recordings of one version, without `.snake`.
pub fn fixture_names(version: u32) -> Vec<String> {
    let files = fs::read_dir(fixture(version, "")).unwrap().map(|entry| entry.unwrap().file_name());
    files.filter_map(|file| Some(file.to_str()?.strip_suffix(".snake")?.to_owned())).collect()
}

fn fixture_text(version: u32, name: &str) -> String {
    fs::read_to_string(fixture(version, &format!("{name}.snake"))).unwrap()
}

pub fn fixture_trace(version: u32, name: &str) -> Value {
    let home = Home::new();
    home.write("game.snake", fixture_text(version, name));
    home.json("replay game.snake --trace")
}

#[test]
fn every_recording_since_version_2_gives_its_trace() {
    for (version, least) in [(2, 15), (3, 1), (4, 3)] {
        let names = fixture_names(version);
        assert!(names.len() >= least);
        for name in names {
            let expected = fs::read(fixture(version, &format!("{name}.json"))).unwrap();
            let mut expected: Value = serde_json::from_slice(&expected).unwrap();
            if (version, name.as_str()) == (2, "bricks") {
                // The release that wrote this trace listed a bonus again at the fatal move.
                let never_placed = expected["bonuses"].as_array_mut().unwrap().pop();
                assert_eq!(never_placed, Some(json!([190, 2, 2, 21])));
            }
            let trace = fixture_trace(version, &name);
            for (key, value) in expected.as_object().unwrap() {
                assert_eq!(&trace[key], value, "v{version}/{name}: {key}");
            }
        }
    }
}

/// The recordings in a folder, however deep.
fn recordings_in(folder: &Path) -> Vec<PathBuf> {
    let mut recordings = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            recordings.extend(recordings_in(&path));
        } else if path.extension().is_some_and(|extension| extension == "snake") {
            recordings.push(path);
        }
    }
    recordings
}

#[test]
fn every_command_that_takes_a_recording_answers_or_gives_a_reason() {
    let recordings = recordings_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures"));
    assert!(recordings.len() >= 40);
    for path in recordings {
        let home = Home::new();
        home.write("game.snake", fs::read(&path).unwrap());
        let trace = home.json("replay game.snake --trace");
        for (line, refusals) in [
            ("replay --bot-input 0", &["no puzzles"][..]),
            ("replay --bot-input last", &["no puzzles"]),
            ("replay --bot-input last --snake rival", &["no puzzles", "--snake accepts first"]),
            ("replay --bot-input 999999", &["no puzzles", "no move 999999"]),
            // These get as far as opening the screen.
            ("replay", &["terminal"]),
            ("resume", &["terminal", "is over", "--rival-program"]),
            ("resume --rival-program true", &["terminal", "is over"]),
            ("race", &["terminal", "one snake", "cannot be raced"]),
        ] {
            let output = home.run(&format!("{line} game.snake"));
            let context = format!("{line} {}: {output:?}", path.display());
            if output.status.success() {
                let rules = output.stdout.split(|&byte| byte == b'\n').next().unwrap();
                let rules: Value = serde_json::from_slice(rules).expect(&context);
                assert_eq!(rules["width"], trace["width"], "{context}");
            } else {
                let message = String::from_utf8_lossy(&output.stderr);
                assert!(matches!(output.status.code(), Some(1 | 2)), "{context}");
                assert!(refusals.iter().any(|refusal| message.contains(refusal)), "{context}");
            }
        }
    }
}

#[test]
fn a_saved_puzzle_goes_on_and_can_be_undone_but_not_raced() {
    let home = Home::new();
    home.write("game.snake", fixture_text(3, "puzzle-saved"));
    home.play("resume game.snake").see("No move left").press("u").see_no("No move left").quit();
    assert_eq!(home.json("replay --trace")["moves"], "R");
    assert!(home.error("race game.snake", 1).contains("cannot be raced"));
}

#[test]
fn a_saved_gravity_puzzle_goes_on_with_its_crate_where_it_fell() {
    let home = Home::new();
    home.write("game.snake", fixture_text(4, "gravity-saved"));
    home.play("resume game.snake").see("Moves 4").press("ddsds").see("Moves 9").quit();
    assert_eq!(home.json("replay --trace")["result"], "cleared");
}

#[test]
fn a_recording_that_has_lost_a_rule_is_refused() {
    let home = Home::new();
    for (name, rule) in [
        ("portals", "twists"),
        ("portal-maze", "portal "),
        ("bricks", "twists"),
        ("flip", "twists"),
        ("clock", "clock"),
        ("stage", "food-order"),
        ("stage", "door"),
        ("closing", "closing"),
    ] {
        let text = fixture_text(2, name);
        let lines: Vec<&str> = text.lines().filter(|line| !line.starts_with(rule)).collect();
        home.write("game.snake", lines.join("\n"));
        assert!(home.error("replay game.snake --trace", 1).contains("game.snake"), "{name}");
    }
}
