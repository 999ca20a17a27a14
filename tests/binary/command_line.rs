//! Options and the config file, without a terminal.

use crate::harness::{Home, SNAKE};

#[test]
fn help_and_version_need_no_terminal_and_no_sound_config() {
    let home = Home::new();
    home.write(".config/snake/config", "nonsense");
    assert_eq!(home.stdout("--version"), concat!("snake ", env!("CARGO_PKG_VERSION"), "\n"));
    let help = home.stdout("--help");
    assert!(help.contains("--mode MODE") && help.lines().all(|line| line.len() < 80));
    assert_eq!(home.stdout("bench -h"), home.stdout("help bench"));
    assert!(home.error("config", 2).contains("snake/config:1: expected 'name = value'"));
}

#[test]
fn a_bad_command_line_gets_one_line_and_status_2() {
    let cases = [
        ("--sped 3", "unknown option --sped; did you mean --speed?"),
        (
            "--mode=clasic",
            "--mode accepts arcade, classic, endless or calm, not 'clasic'; did you mean classic?",
        ),
        ("--size 3x4", "--size accepts 4x4 to 512x512"),
        ("--size 4x513", "--size accepts 4x4 to 512x512"),
        ("--speed 0", "--speed accepts 1 to 1000"),
        ("--food -1", "--food accepts 1 to 1000"),
        ("--edges --seed 1", "--edges needs a value: walls, wrap"),
        ("--maze spirl", "did you mean spiral?"),
        ("--maze spiral --size 9x9", "--size cannot change"),
        ("--maze random --size 4x4", "at least 6x6"),
        ("--games 3", "--games goes with snake bench"),
        ("bench --json --trace", "cannot go together"),
        ("bench --json=1", "takes no value"),
        ("wacth", "did you mean watch?"),
        ("scores all", "unexpected argument 'all'"),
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
        home.open(SNAKE, &["config", "--config", "my #1/config", "--speed=12"], (200, 40));
    assert!(tty.wait().success());
    let printed = tty.text().trim_end().to_owned() + "\n";
    assert!(
        printed.contains("speed = 12\n") && printed.contains("my #1/cave.txt\"\n"),
        "{printed}"
    );
    home.write(".config/snake/config", &printed);
    assert_eq!(home.stdout("config"), printed);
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
fn help_manual_and_completions_name_the_same_options() {
    let home = Home::new();
    let help = home.stdout("--help");
    let options: Vec<_> =
        help.lines().filter_map(|line| line.strip_prefix("  --")?.split(' ').next()).collect();
    assert!(options.len() > 20);
    let forms = [
        ("manual", r"\-\-"),
        ("completions bash", "--"),
        ("completions zsh", "--"),
        ("completions fish", "-l "),
    ];
    let guide = include_str!("../../docs/playing.md");
    for (text, prefix) in forms
        .map(|(command, prefix)| (home.stdout(command), prefix))
        .into_iter()
        .chain([(guide.to_owned(), "`--")])
    {
        let missing: Vec<_> =
            options.iter().filter(|name| !text.contains(&format!("{prefix}{name}"))).collect();
        assert!(missing.is_empty(), "{missing:?} not in:\n{text}");
    }
}
