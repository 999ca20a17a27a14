//! `snake check`, and the other commands that an author of stages uses.

use serde_json::{Value, json};

use crate::harness::Home;

const PUZZLE: &str = "speed = step\napples = *\ndoor = D\n";
/// The apple on the doorstep must come last.
const DOORSTEP: &str = "start\n########\n#*  ####\n#  @ *D#\n########\nend\n";
const DEAD_END: &str = "start\n######\n#@ #*#\n#    #\n#D  ##\n######\nend\n";
const HALL: &str = "start\n############\n#@         #\n#          #\n#          #\n#         D#\n\
                    ############\nend\n";

fn home() -> Home {
    let home = Home::new();
    home.write("mine/1-doorstep.stage", format!("name = Doorstep\n{PUZZLE}{DOORSTEP}"));
    home.write("mine/2-hall.stage", format!("quota = 5\ndoor = D\n{HALL}"));
    home.write("dead.stage", format!("{PUZZLE}{DEAD_END}"));
    home
}

/// The exit status, and what `--json` printed.
fn check(home: &Home, files: &str) -> (i32, Value) {
    let output = home.run(&format!("check --json {files}"));
    (output.status.code().unwrap(), serde_json::from_slice(&output.stdout).unwrap())
}

fn steering_keys(solution: &Value) -> String {
    let key = |letter| "wsad".chars().nth("UDLR".find(letter).unwrap()).unwrap();
    solution.as_str().unwrap().chars().map(key).collect()
}

#[test]
fn a_puzzles_solution_and_its_stars_line_earn_three_stars() {
    let home = home();
    let (status, found) = check(&home, "mine/1-doorstep.stage");
    assert_eq!(
        (status, &found[0]["name"], &found[0]["best_moves"]),
        (0, &json!("Doorstep"), &json!(9))
    );
    let report = home.stdout("check mine/1-doorstep.stage");
    assert!(report.contains("\n#*  ####\n#  @ *D#\n"), "{report}");
    let stars = report.lines().last().unwrap();
    assert_eq!(stars, "stars = 12 9");

    home.write("done.stage", format!("{stars}\n{PUZZLE}{DOORSTEP}"));
    let mut game = home.play("campaign done.stage");
    game.see("done").press(steering_keys(&found[0]["solution"])).see("cleared").quit();
    assert_eq!(home.json("campaign done.stage --json")[0]["stars"], 3);
    assert_eq!(home.json("replay --trace")["moves"], found[0]["solution"]);
}

#[test]
fn each_stage_gets_an_object_and_one_that_cannot_be_won_sets_the_status() {
    let (status, found) = check(&home(), "mine dead.stage");
    let column =
        |key| Value::from_iter(found.as_array().unwrap().iter().map(|row| row[key].clone()));
    assert_eq!(status, 1);
    assert_eq!(column("kind"), json!(["puzzle", "timed", "puzzle"]));
    assert_eq!(column("winnable"), json!([true, true, false]));
    assert_eq!(column("tries"), json!([null, 100, null]));
    assert_eq!((&found[2]["best_moves"], &found[2]["solution"]), (&Value::Null, &Value::Null));
    assert_eq!(found[1]["best_moves"], found[1]["solution"].as_str().unwrap().len());
}

#[test]
fn targets_and_a_clock_that_the_best_run_misses_are_warned_of() {
    let home = home();
    home.write("greedy.stage", format!("quota = 5\nstars = 2 1\ndoor = D\n{HALL}"));
    let report = home.stdout("check greedy.stage");
    assert!(report.contains("Warning: the target for two stars is 2, and"), "{report}");
    assert!(report.contains("Warning: the target for three stars is 1, and"), "{report}");
    assert!(!home.stdout("check mine").contains("Warning"));

    home.write("rushed.stage", format!("quota = 5\nclock = 8\ndoor = D\n{HALL}"));
    let (status, found) = check(&home, "rushed.stage");
    assert_eq!(
        (status, &found[0]["winnable"], &found[0]["solution"]),
        (1, &Value::Null, &Value::Null)
    );
    assert!(found[0]["warnings"][0].as_str().unwrap().starts_with("the clock allows 8 moves"));

    home.write("loose.stage", format!("stars = 20 11\n{PUZZLE}{DOORSTEP}"));
    assert!(home.stdout("check loose.stage").contains("three stars allow 11 moves"));
}

#[test]
fn a_stage_that_is_too_fast_for_the_fallible_player_is_still_cleared() {
    let home = home();
    home.write("fast.stage", format!("quota = 12\nspeed = 1000\ndoor = D\n{HALL}"));
    let (status, found) = check(&home, "fast.stage");
    assert_eq!((status, &found[0]["winnable"], &found[0]["clears"]), (0, &json!(true), &json!(0)));
}

#[test]
fn a_bad_file_is_named_with_its_line_and_nothing_is_checked() {
    let home = home();
    let cases = [
        (format!("{PUZZLE}food = 2\n{DOORSTEP}"), ":4: a puzzle takes no food line"),
        (format!("{PUZZLE}rival = easy\n{DOORSTEP}"), ":4: a puzzle has no rival"),
        (format!("{PUZZLE}twists = bricks\n{DOORSTEP}"), ":4: a puzzle's only twists"),
        (format!("{PUZZLE}quota = 3\n{DOORSTEP}"), ":4: a puzzle needs no quota"),
        (format!("{PUZZLE}{HALL}"), ":2: the drawing has no '*'"),
        (PUZZLE.replace('*', "D") + DOORSTEP, "'D' marks two things"),
        (PUZZLE.replace("step", "8") + DOORSTEP, ":2: only a puzzle has drawn apples"),
        (PUZZLE.replace("step", "stepp") + DOORSTEP, "did you mean step"),
        (PUZZLE.replace("apples = *\n", "") + DOORSTEP, "a line such as 'apples = *'"),
        (
            format!("{PUZZLE}start\n##########\n#@*A #A D#\n##########\nend"),
            ":6: the snake cannot reach the door, and no header line names 'A' (line 6): for \
             portals, write 'portals = A'",
        ),
    ];
    for (text, cause) in cases {
        home.write("bad.stage", text);
        let error = home.error("check mine bad.stage", 2);
        assert!(error.contains("bad.stage:") && error.contains(cause), "{error}");
    }
    assert!(home.error("check", 2).contains("FILE|DIR"));
    assert!(home.error("check missing.stage", 2).contains("No such file"));
}

#[test]
fn a_stage_that_is_used_as_a_maze_says_what_it_leaves_out() {
    let home = home();
    let output = home.run("bench --maze mine/2-hall.stage --games 1 --json");
    let note = String::from_utf8_lossy(&output.stderr);
    assert!(note.contains("leaves out its door, quota. snake check"), "{note}");
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["games"], 1);
    home.play("--maze mine/2-hall.stage").see("leaves out").quit();

    home.write("plain.txt", HALL);
    assert_eq!(home.run("bench --maze plain.txt --games 1").stderr, b"");
}

#[test]
fn the_puzzles_follow_the_stages_in_the_campaigns_json() {
    let stages = Home::new().json("campaign --json");
    let stages = stages.as_array().unwrap();
    let is_puzzle = |stage: &Value| stage["kind"] == "puzzle";
    assert_eq!(stages.iter().position(is_puzzle), Some(25));
    assert_eq!([&stages[25]["name"], &stages[39]["name"]], ["Windfall", "Mainspring"]);
    assert_eq!((&stages[39]["world"], &stages[39]["chapter"]), (&json!(5), &json!("From Above")));
    assert_eq!((&stages[0]["kind"], &stages[4]["kind"]), (&json!("timed"), &json!("duel")));
    let open: Vec<usize> =
        (0..stages.len()).filter(|&index| stages[index]["open"] == true).collect();
    assert_eq!(open, [0, 1, 25, 26, 27, 40, 41, 42]);
    assert_eq!((stages.len(), &stages[40]["name"]), (70, &json!("Downhill")));
}
