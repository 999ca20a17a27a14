//! `snake league`, and finding out why a bot lost.

use std::fs;

use serde_json::{Value, json};

use crate::harness::{Home, SNAKE, UP};
use crate::programs::{home_with_programs, run_script, write_program};

fn counts(entry: &Value) -> [u64; 4] {
    ["wins", "losses", "draws", "forfeits"].map(|key| entry[key].as_u64().unwrap())
}

fn entry<'a>(league: &'a Value, name: &str) -> &'a Value {
    league["ranking"].as_array().unwrap().iter().find(|entry| entry["name"] == name).unwrap()
}

fn files_in(home: &Home, folder: &str) -> Vec<String> {
    let files = fs::read_dir(home.path(folder)).unwrap().map(|file| file.unwrap().file_name());
    let mut names: Vec<_> = files.map(|name| name.into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_league_ranks_its_entries_and_says_why_each_lost() {
    let home = home_with_programs();
    let line = "league rude=./nonsense up=./up hard --size 12x12 --games 6 --move-time 60";
    let league = home.json(&format!("{line} --json"));
    let ranking = league["ranking"].as_array().unwrap();
    assert_eq!(Vec::from_iter(ranking.iter().map(|entry| &entry["name"])), ["hard", "up", "rude"]);
    assert_eq!(
        Vec::from_iter(ranking.iter().map(counts)),
        [[12, 0, 0, 0], [6, 6, 0, 0], [0, 12, 0, 12]]
    );
    assert_eq!([&ranking[1]["losses_by"]["wall"], &ranking[2]["losses_by"]["bad-answer"]], [6, 12]);
    assert_eq!(ranking[0]["clearly_above"], json!(["up", "rude"]));
    assert_eq!(league["games"], 18);

    let report = home.stdout(line);
    let expected = "
          score  wins  losses  draws  forfeits
1  hard  100.0%    12       0      0         0
2  up     50.0%     6       6      0         0
3  rude    0.0%     0      12      0        12

Wins-losses against each other (? could be luck; more --games may tell)
         hard    up   rude
1  hard     -   6-0    6-0
2  up     0-6     -    6-0
3  rude   0-6   0-6      -

Losses by cause
1  hard  none
2  up    wall 6
3  rude  bad-answer 12
";
    assert_eq!(report.split_once('\n').unwrap().1, expected);
}

#[test]
fn entries_with_equal_results_share_a_rank() {
    let home = home_with_programs();
    let line = "league a=./up rude=./nonsense b=./up hard --size 12x12 --games 2 --move-time 60";
    let league = home.json(&format!("{line} --json"));
    assert_eq!(["hard", "a", "b", "rude"].map(|name| &entry(&league, name)["rank"]), [1, 2, 2, 4]);
    let report = home.stdout(line);
    assert!(
        ["\n2  a ", "\n2  b ", "\n4  rude "].iter().all(|row| report.contains(row)),
        "{report}"
    );
}

#[test]
fn the_games_so_far_are_reported_when_a_recording_cannot_be_written() {
    for command in ["league easy normal", "bench --opponent bot"] {
        let home = Home::new();
        let line = format!("{command} --size 8x8 --games 4 --jobs 1 --json --record-dir games");
        home.stdout(&line);
        // A folder is now in the way of the third game, which is the first of the second seed.
        for name in files_in(&home, "games").iter().filter(|name| name.contains("seed-2")) {
            let path = home.path("games").join(name);
            fs::remove_file(&path).and_then(|()| fs::create_dir(&path)).unwrap();
        }
        let output = home.run(&line);
        let summary: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!((output.status.code(), &summary["games"]), (Some(1), &json!(3)), "{command}");
        let errors = String::from_utf8(output.stderr).unwrap();
        assert!(errors.contains("stopped after 3 of 4 games\nsnake: games/"), "{errors}");
    }
}

#[test]
fn a_small_difference_is_called_one() {
    let home = home_with_programs();
    let report = home.stdout("league a=./up b=./nonsense --games 4 --move-time 60");
    assert!(report.contains("Too close to call: a and b") && report.contains("4-0?"), "{report}");
}

#[test]
fn a_pair_plays_the_games_of_bench_whatever_the_jobs() {
    let home = Home::new();
    let rules = "--mode arcade --size 10x10 --twist bricks --seed 5 --games 8 --json";
    write_program(&home, "left", "read rules; while read move; do echo L; done");
    let bench = home.json(&format!("bench --program ./left --opponent bot --skill easy {rules}"));
    for jobs in [1, 5] {
        let league = home.json(&format!("league left=./left easy --jobs {jobs} {rules}"));
        assert_eq!(counts(entry(&league, "left")), counts(&bench));
        assert_eq!(entry(&league, "left")["losses_by"], bench["losses_by"]);
        assert_eq!(entry(&league, "easy")["losses_by"], bench["rival_losses_by"]);
    }
}

#[test]
fn every_cause_of_a_loss_is_counted() {
    let home = home_with_programs();
    write_program(&home, "quit", "exit 3");
    write_program(&home, "slow", "read rules; read move; echo U; cat > /dev/null");
    write_program(
        &home,
        "round",
        "read r; while :; do for d in U L D R; do read m || exit; echo $d; done; done",
    );
    let short = "--size 8x8 --move-time 60";
    for (options, cause) in [
        (format!("--program ./up {short}"), "wall"),
        (format!("--program ./round --mode arcade --tail fatal --food 60 {short}"), "itself"),
        (format!("--program ./round --mode arcade --twist clock {short}"), "time-up"),
        (format!("--program ./round --mode arcade {short}"), "stalled"),
        (format!("--program ./quit {short}"), "exit"),
        (format!("--program ./nonsense {short}"), "bad-answer"),
        ("--program ./slow --move-time 10ms".to_owned(), "late"),
    ] {
        let summary = home.json(&format!("bench {options} --games 1 --json"));
        assert_eq!(summary["losses_by"][cause], 1, "{cause}: {summary}");
    }
    let duels = home.json("league easy normal --mode arcade --size 8x8 --games 60 --json");
    let easy = &entry(&duels, "easy")["losses_by"];
    assert!(easy["head-on"] != 0 && easy["other-snake"] != 0, "{easy}");
}

#[test]
fn a_forfeit_is_the_result_in_the_summary_the_trace_and_the_replay() {
    let home = home_with_programs();
    let bench = "bench --program ./nonsense --rival-program ./up --games 2 --move-time 60";
    let summary = home.json(&format!("{bench} --json --record lost"));
    assert_eq!((counts(&summary), &summary["rival_forfeits"]), ([0, 2, 0, 2], &json!(0)));
    let trace = home.json("replay lost --trace");
    assert_eq!(
        [&trace["result"], &trace["winner"], &trace["forfeit"]],
        ["forfeited", "rival", "bad-answer"]
    );
    assert!(
        home.stdout(&format!("{bench} --trace")).starts_with(&home.stdout("replay lost --trace"))
    );
    home.play("replay lost")
        .see("rival program won the round")
        .see("program gave a bad answer")
        .quit();
    assert!(home.error("resume lost", 1).contains("that game is over"));
}

#[test]
fn two_programs_that_fail_at_the_same_move_both_forfeit() {
    let home = Home::new();
    write_program(&home, "sooner", "exit 1");
    write_program(&home, "later", "sleep 0.2; exit 2");
    let league = home.json("league a=./sooner b=./later --games 2 --json");
    assert_eq!(["a", "b"].map(|name| counts(entry(&league, name))), [[0, 0, 2, 2]; 2]);
}

#[test]
fn a_round_that_is_forfeited_before_its_first_move_is_kept() {
    let home = home_with_programs();
    let mut tty = home.play("--rival-program ./nonsense");
    tty.press(UP).see("You won the round").quit();
    home.play("replay").see("Player won the round").see("The rival program gave a bad").quit();
}

#[test]
fn a_bot_has_one_name_in_watch_replays_and_tables() {
    let home = home_with_programs();
    let bots = "--program ./up --opponent bot --skill hard --size 12x12 --move-time 60";
    let table = home.stdout(&format!("bench {bots} --games 1 --record lost"));
    assert!(table.starts_with("bot         program\nrival       hard\n"), "{table}");
    for command in [format!("watch {bots} --seed 1"), "replay lost".to_owned()] {
        home.play(&command).see("program hit the wall").see("hard won the round").quit();
    }
}

#[test]
fn names_stay_text_in_tables_json_and_file_names() {
    let home = home_with_programs();
    let name = r#"../"蛇"\$(x)"#;
    let line = format!("league {name}=./up hard --size 12x12 --games 2 --move-time 60");
    assert_eq!(counts(entry(&home.json(&format!("{line} --json")), name)), [0, 2, 0, 0]);
    let report = home.stdout(&format!("{line} --record-dir new/games"));
    assert!(
        report.contains(&format!(
            "1  hard          100.0%     2       0      0         0\n2  {name}    0.0%"
        )),
        "{report}"
    );

    let escaped = "%2E.%2F%22蛇%22%5C%24%28x%29";
    let files = [
        format!("{escaped}-vs-hard-seed-1-{escaped}-lost-wall.snake"),
        format!("hard-vs-{escaped}-seed-1-{escaped}-lost-wall.snake"),
    ];
    assert_eq!(files_in(&home, "new/games"), files);
    assert_eq!(home.json(&format!("replay new/games/{} --trace", files[0]))["name"], name);
}

#[test]
fn bench_keeps_every_game_and_loses_no_earlier_file() {
    let home = Home::new();
    for _ in 0..2 {
        home.stdout("bench --size 4x4 --games 1 --seed 8 --record-dir games");
    }
    assert_eq!(
        files_in(&home, "games"),
        ["planner-seed-8-won.snake", "planner-seed-8-won.snake.1"]
    );
    home.write("file", "text");
    assert!(home.error("bench --record-dir file", 2).contains("file: not a folder"));
}

#[test]
fn a_bot_that_never_answers_is_soon_given_up() {
    let home = Home::new();
    write_program(&home, "mute", "echo >> starts; exec sleep 1000");
    let league = home.json("league mute=./mute easy --games 40 --jobs 3 --json");
    assert_eq!(counts(entry(&league, "mute")), [0, 40, 0, 40]);
    assert_eq!(entry(&league, "mute")["losses_by"]["late"], 40);
    // Three wait in vain at once, and two more may begin before the last of those has ended.
    assert!((3..=5).contains(&fs::read(home.path("starts")).unwrap().len()));
}

#[test]
fn ctrl_c_prints_what_has_been_played_even_behind_a_game_that_hangs() {
    let home = home_with_programs();
    let line = "league mute=./silent easy normal --size 8x8 --games 1 --jobs 3 --move-time 1000";
    let mut tty = home.open(SNAKE, &Vec::from_iter(line.split(' ')), (80, 24));
    assert_eq!(tty.see("1 of 3 games").press("\x03").wait().code(), Some(0));
    tty.see("standard 8x8: 1 game").see("Losses by cause").see("interrupted after 1 of 3 games");
}

#[test]
fn a_program_that_the_system_cannot_start_gives_no_ranking() {
    let home = home_with_programs();
    let script = r#"ulimit -n 14; exec "$SNAKE" league a=./up b=./up --jobs 1 --record-dir games"#;
    let output = run_script(&home, script);
    assert_eq!((output.status.code(), output.stdout), (Some(1), Vec::new()));
    assert!(files_in(&home, "games").is_empty());
}

#[test]
fn bot_input_is_what_the_bot_was_sent() {
    let home = Home::new();
    // It circles until the walls, which are in no later move's line of rules, have closed in.
    let circle = r#"log() { read -r line || exit; echo "$line" >> sent; }
        log; while :; do for way in U L D R; do log; echo $way; done; done"#;
    write_program(&home, "circle", circle);
    home.stdout(
        "league hard mine=./circle --twist bricks --games 1 --move-time 60 --record-dir games",
    );
    let replay = format!("replay games/{} --bot-input", files_in(&home, "games")[0]);
    let sent = fs::read_to_string(home.path("sent")).unwrap();
    let sent: Vec<&str> = sent.split_inclusive('\n').collect();
    let last = sent.len() - 2;
    assert!(!sent[last + 1].contains(r#""bricks":[]"#), "{}", sent[last + 1]);
    for (wanted, number) in [("0", 0), ("7 --snake mine", 7), ("last --snake rival", last)] {
        assert_eq!(
            home.stdout(&format!("{replay} {wanted}")),
            [sent[0], sent[number + 1]].concat()
        );
    }
    assert_ne!(home.stdout(&format!("{replay} 7 --snake hard")), [sent[0], sent[8]].concat());
    assert!(home.error(&format!("{replay} {}", last + 1), 2).contains(&format!("0 to {last}")));
    assert!(home.error(&format!("{replay} 0 --snake yours"), 2).contains("hard, mine, first or"));
}

#[test]
fn the_last_move_of_a_forfeited_game_is_the_one_that_was_not_answered() {
    let home = Home::new();
    write_program(&home, "twice", "read r; read m; echo U; read m; echo L; read m");
    home.stdout("bench --program ./twice --mode arcade --games 1 --move-time 60 --record lost");
    assert!(home.stdout("replay lost --bot-input last").contains("\n{\"move\":2,"));
}

#[test]
fn a_wrong_command_line_is_explained() {
    let home = Home::new();
    for (line, cause) in [
        ("league hard", "two entries or more"),
        ("league hard ./bot", "NAME=COMMAND, not './bot'"),
        ("league hard depth=3", "would run '3'"),
        ("league hard easy --program x", "--program goes with"),
        ("replay --snake mine", "--snake goes with --bot-input"),
        ("replay --bot-input 1 --trace", "cannot go together"),
        ("replay --bot-input first", "a number from 0 or last"),
    ] {
        assert!(home.error(line, 2).contains(cause), "{line}");
    }
}
