//! Options and the config file, without a terminal.

use crate::harness::{Home, SNAKE};

#[test]
fn a_bad_command_line_gets_one_line_and_status_2() {
    let cases = [
        ("--sped 3", "unknown option --sped; did you mean --speed?"),
        (
            "--mode=clasic",
            "--mode accepts arcade, endless, calm or classic, not 'clasic'; did you mean classic?",
        ),
        ("--size 3x4", "--size accepts 4x4 to 512x512"),
        ("--size 4x513", "--size accepts 4x4 to 512x512"),
        ("--speed 0", "--speed accepts 1 to 1000"),
        ("--food -1", "--food accepts 1 to 1000"),
        ("--edges --seed 1", "--edges needs a value: walls, wrap"),
        ("--maze spirl", "did you mean spiral?"),
        ("--maze spiral --size 9x9", "--size cannot change"),
        ("--maze random --size 4x4", "at least 6x6"),
        ("--twist flip,brick", "not 'brick'; did you mean bricks?"),
        ("daily --date 2026-02-30", "not '2026-02-30'"),
        ("daily --share --date 9999-01-01", "9999-01-01 is in the future"),
        ("race", "needs a recording"),
        ("campaign nowhere", "nowhere"),
        ("bench --move-time 0", "--move-time accepts"),
        ("bench --opponent human", "goes with snake play"),
        ("--opponent bot --rival-program x", "cannot go together"),
        ("--games 3", "--games goes with snake bench"),
        ("bench --json --trace", "cannot go together"),
        ("bench --json=1", "takes no value"),
        ("wacth", "did you mean watch?"),
        ("scores all", "unexpected argument 'all'"),
        ("puzzles mine.stage", "snake campaign FILE plays"),
        ("--theme \x1b[2J", "not '?[2J'"),
    ];
    for (arguments, message) in cases {
        let error = Home::new().error(arguments, 2);
        assert!(error.contains(message), "{arguments}: {error}");
    }
}

#[test]
fn the_printed_config_reads_back_and_flags_win() {
    let home = Home::new();
    home.write("my #1/cave.txt", "#####\n#@  #\n#####\n");
    home.write("my #1/config", "maze = cave.txt\nspeed = 9\nkey_up = ','\nkey-left = ;\n");
    let mut tty =
        home.open(SNAKE, &["config", "--config", "my #1/config", "--speed=12"], (200, 80));
    assert!(tty.wait().success());
    let printed = tty.text().trim_end().to_owned() + "\n";
    assert!(
        printed.contains("speed = 12\n") && printed.contains("my #1/cave.txt\"\n"),
        "{printed}"
    );
    home.write(".config/snake/config", &printed);
    assert_eq!(home.stdout("config"), printed);
}

/// Opens a page of the menu, and turns the setting that is so many items down.
fn choose(home: &Home, page: usize, item: usize, key: &str, value: &str) {
    let keys = ["m", &"s".repeat(page), "\r", &"s".repeat(item), key].concat();
    home.play("").press(keys).see(&format!("< {value} >")).quit();
}

#[test]
fn a_menu_choice_yields_to_a_later_edit_of_that_setting_alone() {
    let home = Home::new();
    choose(&home, 0, 1, "a", "classic");
    assert!(home.stdout("config").contains("mode = classic\n") && !home.path(".config").exists());
    assert!(home.stdout("config --mode endless").contains("mode = endless\n"));
    home.write(".config/snake/config", "mode = calm\ntheme = lcd\n");
    choose(&home, 6, 0, "d", "colorblind");
    home.write(".config/snake/config", "mode = calm\ntheme = lcd\nbell = on\n");
    let config = home.stdout("config");
    assert!(
        config.contains("mode = calm\n") && config.contains("theme = colorblind\n"),
        "{config}"
    );
}

#[test]
fn an_overruled_menu_choice_stays_gone_when_the_edit_is_undone() {
    let home = Home::new();
    choose(&home, 0, 1, "a", "classic");
    home.write(".config/snake/config", "mode = calm\n");
    assert!(home.stdout("config").contains("mode = calm\n"));
    home.write(".config/snake/config", "");
    assert!(home.stdout("config").contains("mode = arcade\n"));
}

#[test]
fn a_menu_choice_never_blocks_a_start() {
    let home = Home::new();
    choose(&home, 0, 2, "a", "random");
    choose(&home, 0, 1, "dd", "calm");
    home.play("--size 5x5").quit();
    let config = home.stdout("config --size 5x5");
    assert!(config.contains("maze = none\n") && config.contains("mode = calm\n"), "{config}");
    assert!(home.stdout("config").contains("maze = random\n"));
}

#[test]
fn a_pressed_key_is_kept_until_the_config_file_wants_it() {
    let home = Home::new();
    for (key, spelled) in [("#", "\"#\""), ("\"", "'\"'"), ("é", "é"), ("z", "z")] {
        let mut tty = home.play("");
        tty.press("m\x1b[A\r\x1b[A\r\r").see("new key for Up").press(key).see("always work").quit();
        assert!(home.stdout("config").contains(&format!("key-up = {spelled}\n")), "{key}");
    }
    home.write(".config/snake/config", "key-pause = z\n");
    assert!(home.stdout("config").contains("key-pause = z\n"));
    home.write(".config/snake/config", "key-up = i\n");
    assert!(home.stdout("config").contains("key-up = i\n"));
}

#[test]
fn a_match_from_the_menu_does_not_make_the_next_launch_one() {
    let home = Home::new();
    home.play("").press("mssss\r").see("A friend").press("s\r").see("Fang: 0 wins").quit();
    let config = home.stdout("config");
    assert!(config.contains("opponent = none\n") && config.contains("skill = hard\n"), "{config}");
}

#[test]
fn only_a_flag_can_name_a_program() {
    let home = Home::new();
    for name in ["program", "rival-program"] {
        home.write(".config/snake/config", format!("{name} = touch ran"));
        assert!(home.error("config", 2).contains("command line only"));
    }
}

#[test]
fn rebound_keys_steer_and_show_in_the_hints() {
    let home = Home::new();
    home.write(".config/snake/config", "key-up = z\nkey-left = q\n");
    let mut tty = home.play("--speed 50 --seed 3");
    assert!(tty.see("Ctrl+C quit").press("zq").see("Game over").press("\x03").wait().success());
    assert_eq!(home.json("replay --trace")["moves"], "ULLLLLLLL");
}

#[test]
fn an_error_shows_the_invisible_character_that_caused_it() {
    let home = Home::new();
    assert!(home.error("--mode calm\u{200b}", 2).contains("calm<U+200B>"));
    assert!(home.error("replay \u{feff}game", 1).contains("<U+FEFF>game"));
}
