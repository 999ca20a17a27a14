//! Playing, as seen on the screen.

use std::time::{Duration, Instant};

use crate::harness::{DOWN, Home, LEFT, RIGHT, SNAKE, Tty, UP, repeat_until_in_time};

const ERASE: &str = "\x1b[2J";

/// Its one food cannot be missed on the way to the door.
const OWN_STAGE: &str =
    "name = Corridor\nworld = Mine\nidea = Go on.\nquota = 1\nstars = 8 6\ndoor = D
start
#########
#@     D#
#########
end
";

#[test]
fn the_board_is_up_at_once_and_a_crash_is_explained() {
    let home = Home::new();
    let mut tty = home.play("--theme ascii --seed 3 --speed 50");
    tty.see("----O  >").see_no("@").see_no("Score");
    tty.press(UP)
        .see("Score 0   Length 3   Level 1")
        .see("@")
        .see("Game over")
        .see("You hit the wall")
        .see("#X#");
    tty.press([LEFT, DOWN, "?"].concat()).see("Keys").press("x").see("Game over");
    tty.press("r").see_no("Game over").see("----<").quit();
}

#[test]
fn two_quick_turns_both_happen_whatever_keys_they_come_from() {
    for keys in [[UP, LEFT].concat().as_str(), "\x1bOA\x1b[1;5D", "Wa", "kH", "цФ"] {
        let home = Home::new();
        home.play("--seed 3 --speed 50").press(keys).see("Game over").quit();
        assert_eq!(home.json("replay --trace")["moves"], "ULLLLLLLL", "{keys:?}");
    }
}

#[test]
fn an_arrow_split_across_reads_is_still_that_arrow() {
    repeat_until_in_time(|| {
        let home = Home::new();
        let mut tty = home.play("--mode classic --seed 3 --speed 100");
        // The rest of a sequence is expected for a second.
        let deadline = Instant::now() + Duration::from_secs(1);
        tty.press("\x1b").see("Menu").press("[D");
        tty.until("the arrow", |tty| !tty.text().contains("Menu") || Instant::now() > deadline);
        if Instant::now() > deadline {
            return false;
        }
        tty.see("Game over").quit();
        assert_eq!(home.json("replay --trace")["moves"], "L".repeat(40));
        true
    });
}

#[test]
fn a_pasted_megabyte_and_other_noise_do_nothing() {
    let home = Home::new();
    let mut tty = home.play("");
    tty.press(format!("\x1b[200~{}\x1b[201~", "wq\x1b[Am\r?".repeat(1 << 17)))
        .press(b"\xff\xfe\x1b[[A\x1b[99~");
    tty.press("?").see("Keys").quit();
    assert!(!home.data("last.snake").exists());
}

#[test]
fn losing_focus_or_room_pauses_and_loses_nothing() {
    let home = Home::new();
    let mut tty = home.play("--edges wrap --theme ascii --seed 3");
    tty.press(RIGHT).see("steer").press("\x1b[O").see("Paused").see("quit");
    let head = |text: String| text.find('<');
    let before = head(tty.text());
    tty.resize(31, 10)
        .see("Needs 32x24")
        .press([UP, "?"].concat())
        .see("Keys")
        .press("x")
        .see("Needs");
    tty.resize(80, 24).see("Paused").see("quit");
    assert_eq!(head(tty.text()), before);
    tty.press(RIGHT).see_no("Paused").resize(90, 30).see("Paused").quit();
}

#[test]
fn a_paused_game_sends_nothing_until_ctrl_l() {
    let home = Home::new();
    let mut tty = home.play("--edges wrap");
    tty.press("dp").see("Paused").see("restart   m menu   ? help   q quit");
    let repaint = |tty: &mut Tty| {
        let repaints = tty.count(ERASE);
        tty.press("\x0c").until("a repaint", |tty| tty.count(ERASE) > repaints).see("Paused");
    };
    repaint(&mut tty);
    // A second game is the clock, since a busy machine holds up both alike.
    Home::new().play("--seed 3").press(UP).see("Game over").quit();
    repaint(&mut tty);
    repaint(&mut tty);
    let output = String::from_utf8_lossy(&tty.quit().output).into_owned();
    let [_, _, with_wait, without_wait, _] = output.split(ERASE).collect::<Vec<_>>()[..] else {
        panic!("the screen was not painted four times");
    };
    assert_eq!(with_wait, without_wait);
    assert!(with_wait.contains("Paused"));
}

#[test]
fn the_autopilot_wins_with_a_screen_of_its_own_and_sets_no_score() {
    let home = Home::new();
    let mut tty = home.play("--size 4x4 --speed 1000");
    tty.press("b").see("You win!").see("Length 16").quit();
    assert_eq!(home.json("scores --json"), serde_json::json!([]));
}

#[test]
fn help_names_only_whole_sets_of_steering_keys() {
    let home = Home::new();
    home.play("").press("?").see("arrows hjkl wasd steer").quit();
    home.write(".config/snake/config", "key-up = i\nkey-left = j\nkey-down = k\nkey-right = l");
    home.play("").press("?").see("arrows ijkl steer").quit();
    home.play("--opponent human")
        .press("?")
        .see("arrows steer one")
        .see("ijkl steer the other")
        .quit();
}

#[test]
fn the_bell_rings_only_when_asked() {
    for (bell, rings) in [("on", 1), ("off", 0)] {
        let home = Home::new();
        let mut tty = home.play(&format!("--seed 3 --speed 50 --bell {bell}"));
        assert_eq!(tty.press(UP).see("Game over").quit().count("\x07"), rings);
    }
}

#[test]
fn watch_plays_game_after_game_and_any_key_ends_the_screensaver() {
    let home = Home::new();
    let mut tty = home.play("watch --size 6x6");
    tty.press("++++++++")
        .see("speed 10000")
        .see("A win!")
        .press("-".repeat(13))
        .see_no("A win!")
        .quit();
    let mut tty = home.open(SNAKE, &["watch", "--screensaver", "--theme", "ascii"], (80, 24));
    tty.until("a full window", |tty| {
        tty.text().lines().filter(|line| line.contains('#')).count() == 24
    });
    assert_eq!(tty.press("x").wait().code(), Some(0));
    assert!(!home.data("last.snake").exists());
}

#[test]
fn two_people_play_a_match_to_three_rounds() {
    let home = Home::new();
    let mut tty = home.play("--opponent human --speed 20 --seed 3");
    for score in ["WASD 1", "WASD 2"] {
        tty.see("start").press(DOWN).see("WASD won the round").see(score).press("\r");
    }
    tty.see("start").quit();
    let mut tty = home.play("resume");
    tty.see("WASD: 2 wins").press(DOWN).see("WASD won the match").quit();
    assert_eq!(home.json("replay --trace")["winner"], "rival");
    assert!(!home.data("saved.snake").exists());
}

#[test]
fn the_campaign_is_listed_without_a_terminal_and_a_folder_has_its_own_progress() {
    let home = Home::new();
    let stages = home.json("campaign --json");
    let open = stages.as_array().unwrap().iter().filter(|stage| stage["open"] == true);
    let names: Vec<_> = open.map(|stage| &stage["name"]).collect();
    assert_eq!(names[..3], ["First Light", "Orchard", "Windfall"]);
    assert!(
        stages[0]["world"] == 1 && stages[0]["stars"] == 0 && stages[0]["best_moves"].is_null()
    );

    home.write("mine/1.txt", OWN_STAGE);
    home.play("campaign mine")
        .see("Corridor")
        .press("\r")
        .see_no("Campaign")
        .press(RIGHT)
        .see("cleared!")
        .quit();
    let own = &home.json("campaign mine --json")[0];
    assert_eq!([&own["stars"], &own["par"], &own["best_moves"]], [3, 6, 6]);
    assert_eq!(home.json("campaign --json"), stages);
}

#[test]
fn a_daily_result_is_offered_to_the_clipboard() {
    // No tool must reach the real clipboard.
    let home = Home::new().with("PATH", "/nonexistent");
    home.write(home.data("progress"), "snake progress 1\nday 2026-01-02 9000 1 on\nend\n");
    let mut tty = home.play("daily --date 2026-01-02");
    tty.see("Best 9000").press(UP).see("gold medal!").press("y").see("Asked your terminal");
    let text = "snake daily 2026-01-02: bricks\n9000 points, best of 2 tries\n🥇 gold medal!";
    let in_base64 = "c25ha2UgZGFpbHkgMjAyNi0wMS0wMjogYnJpY2tzCjkwMDAgcG9pbnRz\
                     LCBiZXN0IG9mIDIgdHJpZXMK8J+lhyBnb2xkIG1lZGFsIQ==";
    assert_eq!(tty.count(&format!("\x1b]52;c;{in_base64}\x1b\\")), 1);
    tty.quit();
    assert_eq!(tty.text().trim(), text);
}

#[test]
fn a_daily_leaves_lines_to_share_and_its_recording_is_a_challenge() {
    let home = Home::new();
    assert!(home.error("daily --share", 1).contains("no result"));
    let mut tty = home.play("daily --date 2026-01-02 --record run");
    tty.see("Daily 2026-01-02").press(UP).see("Game over").quit();
    let shared = home.stdout("daily --share --date 2026-01-02");
    assert_eq!(tty.text().trim(), shared.trim());
    assert!(
        shared.starts_with("snake daily 2026-01-02: ")
            && shared.contains("0 apples, crashed at 0:0")
    );
    assert!(shared.lines().count() == 3 && !shared.contains('\x1b'));

    home.play("race run --record answer").see("Race the ghost").press(UP).see("dead heat").quit();
    assert_eq!(home.json("replay answer --trace"), home.json("replay run --trace"));
}
