//! Other people's programs in `bench`, `watch` and `play`.

use std::process::Output;

use serde_json::Value;

use crate::harness::{Home, SNAKE, UP, installed};

/// The harness splits arguments at spaces, so each program is a script.
pub fn home_with_programs() -> Home {
    let home = Home::new();
    let scripts = [
        ("up", "echo thinking >&2; read rules; while read move; do echo up; done"),
        ("nonsense", "read rules; read move; echo banana; cat > /dev/null"),
        ("silent", "echo $$ > pid; exec sleep 1000"),
    ];
    for (name, script) in scripts {
        write_program(&home, name, script);
    }
    home
}

pub fn write_program(home: &Home, name: &str, script: &str) {
    home.write(name, script);
    let mode = std::os::unix::fs::PermissionsExt::from_mode(0o755);
    std::fs::set_permissions(home.path(name), mode).unwrap();
}

/// In the script, `$SNAKE` is the game.
pub fn run_script(home: &Home, script: &str) -> Output {
    home.write("script", format!("SNAKE='{SNAKE}'; {script}"));
    home.spawn("/bin/sh", "script").wait_with_output().unwrap()
}

fn counts(summary: &Value) -> [u64; 3] {
    ["wins", "losses", "draws"].map(|key| summary[key].as_u64().unwrap())
}

#[test]
fn the_example_bot_plays_whole_games() {
    let Some(python) = installed("python3", "the example bot") else { return };
    let home = Home::new()
        .with("PYTHON", python.to_str().unwrap())
        .with("BOT", concat!(env!("CARGO_MANIFEST_DIR"), "/docs/bot.py"));
    let bench =
        r#"bench --program '"$PYTHON" "$BOT"' --size 10x10 --games 2 --move-time 60 --json"#;
    let output = run_script(&home, &format!(r#"exec "$SNAKE" {bench}"#));
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    let example: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(example["bot"] == "program" && example["mean_fill"].as_f64() > Some(0.1), "{example}");
}

#[test]
#[ignore = "run by make bench"]
fn measure_the_expert_against_the_example_bot() {
    let Some(python) = installed("python3", "the example bot") else { return };
    let home = Home::new()
        .with("PYTHON", python.to_str().unwrap())
        .with("BOT", concat!(env!("CARGO_MANIFEST_DIR"), "/docs/bot.py"));
    let bench = r#"bench --program '"$PYTHON" "$BOT"' --move-time 60 --json"#;
    let rival = "--mode arcade --opponent bot --skill expert --games 100";
    let output = run_script(&home, &format!(r#"exec "$SNAKE" {bench} {rival}"#));
    let [lost, won, drawn] = counts(&serde_json::from_slice(&output.stdout).unwrap());
    println!("against bot.py, expert wins {won}, loses {lost} and draws {drawn} of 100 rounds");
    assert!(won >= 95);
}

#[test]
fn a_program_that_the_system_cannot_start_has_not_lost() {
    let home = home_with_programs();
    // There are enough descriptors for the first program, but not for both.
    let limited = r#"ulimit -n 14; exec "$SNAKE""#;
    let bench = "bench --program ./up --rival-program ./up --jobs 1 --json";
    let output = run_script(&home, &format!("{limited} {bench}"));
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), output.stdout), (Some(1), Vec::new()), "{message}");
    assert!(message.contains("could not be started: Too many open files"), "{message}");

    let play = r#"ulimit -n 8; exec "$0" --rival-program ./up"#;
    let mut tty = home.open("/bin/sh", &["-c", play, SNAKE], (80, 24));
    tty.see("quit").press(UP).see("No round was played").see("You 0, Program 0").quit();
}

#[test]
#[cfg(target_os = "linux")]
fn an_exit_is_noticed_where_the_parent_ignored_sigchld() {
    let script = r#"exec env --ignore-signal=CHLD "$SNAKE" bench --program 'exit 3' --games 1"#;
    let message = String::from_utf8(run_script(&Home::new(), script).stderr).unwrap();
    assert!(message.contains("exited with status 3"), "{message}");
}

#[test]
fn bench_measures_a_program_and_keeps_a_lost_game() {
    let home = home_with_programs();
    let output =
        home.run("bench --program ./up --size 10x10 --games 3 --move-time 60 --record lost --json");
    assert_eq!(String::from_utf8(output.stderr).unwrap(), "thinking\n".repeat(3));
    assert_eq!(counts(&serde_json::from_slice(&output.stdout).unwrap()), [0, 3, 0]);
    let lost = home.json("replay lost --trace");
    assert!(
        lost["seed"] == 1
            && lost["result"] == "crashed"
            && lost["moves"].as_str().unwrap().starts_with('U')
    );
}

#[test]
fn bench_plays_each_seed_of_a_match_from_both_sides() {
    let home = home_with_programs();
    let against = |rival: &str| format!("bench --program ./up {rival} --games 4 --move-time 60");
    assert_eq!(counts(&home.json(&against("--json --opponent bot --skill hard"))), [0, 4, 0]);
    assert_eq!(counts(&home.json(&against("--json --rival-program ./up"))), [2, 2, 0]);
    assert_eq!(counts(&home.json(&against("--json --rival-program ./nonsense"))), [4, 0, 0]);
    let traces: Vec<Value> = home
        .stdout(&against("--trace --opponent bot"))
        .lines()
        .map(|line| line.parse().unwrap())
        .collect();
    assert!(
        traces[0]["seed"] == traces[1]["seed"] && traces[0]["start"] == traces[1]["rival"]["start"]
    );
}

#[test]
fn a_fault_is_named_and_loses_the_game() {
    let home = home_with_programs();
    let output = home.run("bench --program ./nonsense --games 3");
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.success() && message.lines().count() == 1 && message.contains("banana"),
        "{message}"
    );
    home.play("watch --program ./nonsense").see("banana").quit();
    let mut tty = home.play("--rival-program ./nonsense");
    tty.press(UP).see("You won the round").see("banana").quit();
    tty.see("(saved: snake resume --rival-program './nonsense' continues)");
    assert!(home.error("resume", 2).contains("--rival-program"));
    home.play("resume --rival-program ./up").see("You: 1 win").quit();
}

#[test]
fn a_programs_standard_error_stays_off_the_board() {
    let home = home_with_programs();
    let mut tty = home.play("watch --program ./up --move-time 60");
    assert_eq!(tty.see("hit the wall").quit().count("thinking"), 0);
}

#[test]
fn keys_work_while_a_program_is_silent_and_it_ends_with_the_game() {
    let home = home_with_programs();
    let mut tty = home.open(SNAKE, &["watch", "--program", "./silent"], (80, 24));
    let pid = || std::fs::read_to_string(home.path("pid")).ok()?.trim().parse::<u32>().ok();
    tty.until("the program", |_| pid().is_some()).press("?").see("Keys").press("\x03");
    assert_eq!(tty.wait().code(), Some(0));
    let is_alive = || {
        std::fs::read(format!("/proc/{}/cmdline", pid().unwrap()))
            .is_ok_and(|line| !line.is_empty())
    };
    tty.until("the program's end", |_| !is_alive());
}
