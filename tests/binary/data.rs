//! Nothing that a player did is lost.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::harness::{DOWN, Home, LEFT, RIGHT, SNAKE, UP};

/// Two meals, then the wall: on 4x4 with food everywhere.
const QUICK_GAME: &str = "--size 4x4 --food 13 --speed 50 --seed 1";

fn play_quick_game(home: &Home, arguments: &str) {
    home.play(&format!("{QUICK_GAME} {arguments}")).press(UP).see("Game over").quit();
}

fn moves(trace: &Value) -> &str {
    trace["moves"].as_str().unwrap()
}

#[test]
fn a_finished_game_leaves_a_score_and_its_recordings() {
    let home = Home::new();
    let mut tty = home.play(&format!("{QUICK_GAME} --record game.snake"));
    tty.see_no("Best").press(UP).see("New record").see("Best 20").press("r").see_no("Game over");
    tty.press(UP).see("Game over").see("play again");
    assert!(!tty.text().contains("New record"));
    tty.quit();
    let scores = home.json("scores --json");
    assert_eq!([&scores[0]["score"], &scores[0]["length"], &scores[1]["rank"]], [20, 5, 2]);
    assert!(home.stdout("scores").starts_with("arcade 4x4, food 13, speed 50\n"));
    for which in ["last", "best", "game.snake", "game.snake.1"] {
        let trace = home.json(&format!("replay {which} --trace"));
        assert_eq!(
            (moves(&trace), &trace["result"], &trace["score"]),
            ("UUU", &json!("crashed"), &json!(20))
        );
    }
    home.play(QUICK_GAME)
        .see("Best 20")
        .press(["m", UP, UP, "\r\r"].concat())
        .see("2      20        5   0:00   20")
        .quit();
}

#[test]
fn a_game_that_was_left_is_offered_and_goes_on() {
    let home = Home::new();
    home.play("--edges wrap --seed 3").press(RIGHT).see("steer").quit();
    let (saved, before) =
        (fs::read(home.data("saved.snake")).unwrap(), home.json("replay --trace"));
    home.play("").see("Continue").quit();
    home.play("").press("c").see("Paused").quit();
    home.play("").press("cr").see_no("Continue").see("arrows start").quit();
    assert_eq!(fs::read(home.data("saved.snake")).unwrap(), saved);

    let mut tty = home.play("resume");
    tty.see("Paused").press(UP).see("steer");
    let sent = tty.output.len();
    tty.until("a move", |tty| tty.output.len() > sent + 1500).quit();
    let after = home.json("replay --trace");
    assert!(moves(&after).starts_with(&format!("{}U", moves(&before))));

    let id = fs::read_to_string(home.data("saved.snake")).unwrap();
    let id = id.lines().find_map(|line| line.strip_prefix("id ")).unwrap();
    (0..2).for_each(|_| _ = home.play("--mode calm").press(RIGHT).see("steer").quit());
    assert_eq!(home.json(&format!("replay .local/share/snake/saved-{id}.snake --trace")), after);
}

#[test]
fn a_replay_pauses_steps_and_seeks_both_ways() {
    let home = Home::new();
    home.play("--seed 3 --speed 200").press(RIGHT).see("Game over").quit();
    let mut tty = home.play("replay");
    tty.see("Move 23/23")
        .see("hit the wall")
        .press(",")
        .see("Move 22/23")
        .press(LEFT)
        .see("Move 12/23");
    tty.press(".").see("Move 13/23").press("0").see("Move 0/23").press(RIGHT).see("Move 10/23");
    tty.press("-").see("speed 120").press(" ").see("Move 23/23").quit();
}

#[test]
fn games_that_end_at_once_all_keep_their_scores() {
    let home = Home::new();
    let mut games: Vec<_> = (0..6).map(|_| home.play(QUICK_GAME)).collect();
    games.iter_mut().for_each(|tty| _ = tty.press(UP));
    games.iter_mut().for_each(|tty| _ = tty.see("Game over").quit());
    assert_eq!(home.json("scores --json").as_array().unwrap().len(), 6);
}

#[test]
fn with_nowhere_to_save_it_plays_and_says_so_on_every_card_and_at_the_exit() {
    for script in ["unset HOME", "touch .local", "ulimit -f 0"] {
        let home = Home::new();
        let mut tty = home.open(
            "/bin/sh",
            &["-c", &format!("{script}; exec \"$0\" {QUICK_GAME}"), SNAKE],
            (80, 24),
        );
        tty.see("quit").press(UP).see("Could not save the result").press("r").see_no("Game over");
        tty.press(UP).see("Could not save the result").quit().see("Level 1 (not saved)");
        assert_eq!(tty.text().matches("snake: Could not save the result").count(), 1, "{script}");
    }
}

#[test]
fn on_a_full_disk_the_old_save_stays_and_the_parting_line_says_so() {
    let home = Home::new();
    let mut tty = home.play("--opponent bot --speed 50 --seed 3");
    tty.press(UP).see("Basil won the round").quit().see("(saved: snake resume continues)");

    let mut tty = home.open("/bin/sh", &["-c", "ulimit -f 0; exec \"$0\" resume", SNAKE], (80, 24));
    tty.see("Paused").press(UP).see("Could not save").quit();
    tty.see("You 0, Basil 2 (not saved; an earlier save is kept)");
    home.play("resume").see("Basil: 1 win").quit().see("(saved: snake resume continues)");
}

#[test]
fn a_link_to_a_file_that_is_not_there_yet_stays_a_link() {
    let home = Home::new();
    home.write("links/other", "");
    home.write(home.data("lock"), "");
    let links = [
        (home.path("game"), "links/next"),
        (home.path("links/next"), "target"),
        (home.data("scores"), "../../../my-scores"),
        (home.path("astray"), "missing/game"),
        (home.path("circle"), "circle"),
    ];
    for (link, target) in &links {
        symlink(target, link).unwrap();
    }
    play_quick_game(&home, "--record game");
    assert_eq!(moves(&home.json("replay links/target --trace")), "UUU");
    assert!(home.path("my-scores").is_file());
    assert!(home.error("--record astray", 2).contains("astray: No such file"));
    assert!(home.error("--record circle", 2).contains("circle: Too many levels"));
    assert!(links.iter().all(|(link, _)| link.is_symlink()));
}

#[test]
fn a_damaged_file_is_set_aside_and_named() {
    for name in ["scores", "saved.snake", "choices"] {
        let home = Home::new();
        home.write(home.data(name), "rubbish");
        home.write(home.data(&format!("{name}.damaged-1")), "older rubbish");
        home.play("").see(&format!("{name}.damaged-2")).quit();
        assert_eq!(fs::read_to_string(home.data(&format!("{name}.damaged-2"))).unwrap(), "rubbish");
    }
}

#[test]
fn a_newer_file_is_refused_by_name_and_left_alone() {
    let home = Home::new();
    let files = [("scores", "scores"), ("saved.snake", "recording"), ("last.snake", "recording")];
    let content = |kind: &str| format!("snake {kind} 99\nwho knows\n");
    files.iter().for_each(|(name, kind)| home.write(home.data(name), content(kind)));
    play_quick_game(&home, "");
    for ((name, _), command) in files.into_iter().zip(["scores", "resume", "replay"]) {
        assert!(home.error(command, 1).contains(&format!("{name}: from a newer version")));
    }
    home.play("--edges wrap").press(RIGHT).see("steer").quit().see("saved: snake resume");
    for (name, kind) in files {
        assert_eq!(fs::read_to_string(home.data(name)).unwrap(), content(kind));
    }
}

#[test]
fn a_recording_that_leads_elsewhere_is_reported() {
    let home = Home::new();
    play_quick_game(&home, "--record game");
    home.write(
        "game",
        fs::read_to_string(home.path("game")).unwrap().replace("moves U3", "moves RU2"),
    );
    assert!(
        home.error("replay game --trace", 1)
            .contains("game: its moves no longer lead to its recorded result")
    );
    assert!(home.error("replay /dev/zero --trace", 1).contains("a device"));
}

#[test]
fn record_refuses_beforehand_what_it_cannot_or_must_not_write() {
    let home = Home::new();
    play_quick_game(&home, "--record locked");
    fs::set_permissions(home.path("locked"), fs::Permissions::from_mode(0o444)).unwrap();
    assert!(home.error("--record locked", 2).contains("locked: the file is write-protected"));
    home.write("notes", "my notes");
    assert!(home.error("--record notes", 2).contains("replaces only a recording"));
    assert!(home.error("--record missing/game", 2).contains("missing/game: No such file"));
}

#[test]
fn games_that_share_a_record_file_keep_every_recording_and_touch_no_other_file() {
    let home = Home::new();
    ["game.unfinished", "game.unfinished-1"].iter().for_each(|name| home.write(name, "mine"));
    let mut games =
        [UP, DOWN, RIGHT].map(|key| (home.play(&format!("{QUICK_GAME} --record game")), key));
    games.iter_mut().for_each(|(tty, key)| _ = tty.press(key));
    games.iter_mut().for_each(|(tty, _)| _ = tty.see("Game over").quit());
    let mut recorded = ["game", "game.1", "game.2"]
        .map(|name| moves(&home.json(&format!("replay {name} --trace"))).to_owned());
    recorded.sort();
    assert_eq!(recorded, ["DD", "RR", "UUU"]);
    for name in ["game.unfinished", "game.unfinished-1"] {
        assert_eq!(fs::read_to_string(home.path(name)).unwrap(), "mine");
    }
}

#[test]
fn a_paused_game_survives_sigkill_in_a_private_directory() {
    let home = Home::new();
    let mut tty = home.play("--food 597 --speed 1");
    tty.press(RIGHT)
        .see("Score")
        .see_no("Score 0")
        .press("p")
        .until("the save", |_| home.data("saved.snake").exists());
    tty.signal(Signal::KILL).wait();
    home.play("resume").see("Paused").see_no("Score 0").quit();
    for directory in [".local", ".local/share", ".local/share/snake"] {
        assert_eq!(home.path(directory).metadata().unwrap().permissions().mode() & 0o777, 0o700);
    }
}

#[test]
fn ctrl_z_saves_before_it_stops() {
    let (home, mut tty) = Home::new().shell();
    tty.press("$SNAKE --edges wrap\n")
        .see("quit")
        .press(RIGHT)
        .see("steer")
        .press("\x1a")
        .see("Stopped");
    assert!(home.data("saved.snake").exists());
    tty.press("fg\n").see("Paused").press("q").see("snake resume");
}

#[test]
fn damaged_scores_are_printed_as_far_as_they_can_be_read() {
    let home = Home::new();
    let whole = include_str!("../fixtures/v1/scores");
    home.write(home.data("scores"), whole.replace("end\n", ""));
    assert_eq!(home.json("scores --json").as_array().unwrap().len(), 3);
    assert_eq!(fs::read_to_string(home.data("scores")).unwrap(), whole);
}

/// These files stand for what players have stored. They are never changed or deleted.
#[test]
fn everything_that_a_release_has_written_still_opens() {
    let (home, fixtures) =
        (Home::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1"));
    for entry in fs::read_dir(&fixtures).unwrap().map(Result::unwrap) {
        home.write(home.data(entry.file_name().to_str().unwrap()), fs::read(entry.path()).unwrap());
    }
    let expected = |name| {
        serde_json::from_slice::<Value>(&fs::read(fixtures.join(format!("{name}.json"))).unwrap())
            .unwrap()
    };
    for name in ["arcade", "classic", "endless", "maze", "match", "won", "saved"] {
        let trace = home.json(&format!("replay .local/share/snake/{name}.snake --trace"));
        for (key, value) in expected(name).as_object().unwrap() {
            assert_eq!(&trace[key], value, "{name}: {key}");
        }
    }
    assert_eq!(home.json("scores --json"), expected("scores"));
    assert!(home.stdout("config").contains("theme = lcd\n"));
    home.play(QUICK_GAME).see("Best 20").quit();
    home.play("resume").see(&format!("Length {} ", expected("saved")["length"])).quit();
}

#[test]
fn stored_progress_and_choices_of_version_2_still_open() {
    let home = Home::new().with("LANG", "C");
    home.write(home.data("progress"), include_str!("../fixtures/progress-v1/progress"));
    home.write(home.data("choices"), include_str!("../fixtures/choices-v2/choices"));
    home.write(".config/snake/config", "mode = calm\ntheme = ascii\n");
    let config = home.stdout("config");
    for setting in ["mode = endless", "theme = ascii", "twist = portals,flip", "opponent = none"] {
        assert!(config.contains(setting), "{setting} is not in:\n{config}");
    }
    let stages = home.json("campaign --json");
    assert_eq!([&stages[0]["stars"], &stages[0]["best_moves"], &stages[1]["stars"]], [2, 180, 0]);
    assert_eq!(
        home.stdout("daily --share --date 2026-01-02").lines().nth(1),
        Some("1240 points, best of 3 tries, 2 days in a row")
    );
    home.play("").press("mssss\r").see("normal computer  2 won, 5 lost").quit();
}

#[test]
fn stored_progress_of_version_2_opens_and_knows_which_matches_it_has_counted() {
    let home = Home::new();
    home.write(home.data("progress"), include_str!("../fixtures/progress-v2/progress"));
    home.write("last-round", include_str!("../fixtures/progress-v2/last-round.snake"));
    home.play("resume last-round").see("Paused").press(UP).see("0 won, 1 lost").quit();
    assert!(fs::read_to_string(home.data("progress")).unwrap().contains("matches 0 1 normal\n"));
}

#[test]
fn stored_choices_of_version_3_open() {
    let home = Home::new();
    home.write(home.data("choices"), include_str!("../fixtures/choices-v3/choices"));
    home.write(".config/snake/config", "mode = calm\nkey-pause = o\n");
    let config = home.stdout("config");
    let keys = ["key-left = q", "key-quit = a", "key-pause = \";\" space"];
    for setting in ["mode = endless", "opponent = none", "skill = hard"].iter().chain(&keys) {
        assert!(config.contains(setting), "{setting} is not in:\n{config}");
    }
    assert!(home.play("").press("mssss\r\r").see("WQSD").press("a").wait().success());
}

#[test]
fn the_results_that_a_release_stored_for_a_folder_follow_its_stages() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/campaigns-v1");
    let home = Home::new();
    for (from, to) in [("own", home.data("")), ("stages", home.path("mine"))] {
        for entry in fs::read_dir(fixtures.join(from)).unwrap().map(Result::unwrap) {
            home.write(to.join(entry.file_name()), fs::read(entry.path()).unwrap());
        }
    }
    fs::rename(home.path("mine/1.stage"), home.path("mine/5.stage")).unwrap();
    fs::rename(home.path("mine/4.stage"), home.path("mine/1.stage")).unwrap();
    home.play("campaign mine").see("8 of 12 stars").quit();
    let stages = home.json("campaign mine --json");
    let moves: Value = (0..4).map(|index| stages[index]["best_moves"].clone()).collect();
    assert_eq!(moves, json!([null, 23, 8, 9]));
}
