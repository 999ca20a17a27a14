//! The game learns what the terminal can do, and every way out gives the terminal back.

use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::time::{Duration, Instant};

use rustix::process::Signal;

use crate::harness::{Home, RIGHT, Replies, SNAKE, Tty, UP, repeat_until_in_time};

/// A game that cannot end by itself, and that scores within a few moves.
const GLIDE: &str = "--edges wrap --food 100 --seed 3";

/// Starts the snake, and waits until it has eaten.
fn start_moving(tty: &mut Tty) -> &mut Tty {
    tty.see("arrow key").press(RIGHT).see("steer").see_no("Length 3")
}

fn gliding(home: &Home) -> Tty {
    let mut tty = home.play(GLIDE);
    start_moving(&mut tty);
    assert!(!tty.has_settings_as_found() && tty.screen().alternate_screen());
    tty
}

/// Runs the game from a shell, until it has paused for want of a reply. It will wait five seconds
/// for that reply before it gives the terminal back.
fn fallen_behind(command: &str) -> (Home, Tty) {
    let replies = Replies { to_status_requests: true, ..Replies::default() };
    let (home, mut tty) = Home::new().replying(replies).shell();
    tty.press(format!("stty -g > before; {command}\n")).see("quit");
    tty.replies.are_held = true;
    tty.press(RIGHT).see("fell behind");
    (home, tty)
}

fn has_left_the_board(tty: &mut Tty) -> bool {
    !tty.screen().alternate_screen()
}

/// Whether the screen holds a block or a box line.
fn shows_blocks(tty: &Tty) -> bool {
    tty.text().contains(|character| matches!(character, '\u{2500}'..='\u{259f}'))
}

#[test]
fn q_ctrl_c_and_sigint_leave_one_line_and_status_0() {
    let ways: [fn(&mut Tty) -> &mut Tty; 3] =
        [|tty| tty.press("q"), |tty| tty.press("\x03"), |tty| tty.signal(Signal::INT)];
    for leave in ways {
        let home = Home::new();
        let mut tty = gliding(&home);
        assert_eq!(leave(&mut tty).wait().code(), Some(0));
        tty.assert_restored();
        assert!(tty.count("\x1b[?2026l") <= tty.count("\x1b[?2026h"), "an end without a start");
        let text = tty.text().trim().to_owned();
        assert_eq!(text.lines().count(), 1, "{text}");
        assert!(text.starts_with("Score ") && text.contains("snake resume"), "{text}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn signals_that_the_parent_blocked_still_work() {
    let home = Home::new();
    let blocked = || home.open("env", &["--block-signal", SNAKE], (80, 24));
    assert_eq!(blocked().see("quit").press("\x03").wait().code(), Some(0));
    let status = blocked().see("quit").signal(Signal::TERM).wait();
    assert_eq!(status.signal(), Some(Signal::TERM.as_raw()));
    blocked().see("quit").resize(31, 10).see("Needs").quit();
}

#[test]
fn other_signals_are_raised_again_after_restoring_and_saving() {
    for signal in [Signal::TERM, Signal::HUP, Signal::QUIT] {
        let home = Home::new();
        let mut tty = gliding(&home);
        assert_eq!(tty.signal(signal).wait().signal(), Some(signal.as_raw()));
        tty.assert_restored();
        home.play("resume").quit();
    }
}

#[test]
#[cfg(target_os = "linux")]
fn every_fatal_signal_that_can_be_caught_restores_the_terminal() {
    use libc::*;
    let harmless = [SIGINT, SIGPIPE, SIGXFSZ, SIGCHLD, SIGCONT, SIGURG, SIGWINCH];
    let stopping = [SIGSTOP, SIGTSTP, SIGTTIN, SIGTTOU];
    let fatal = (1..32).filter(|signal| !harmless.contains(signal) && !stopping.contains(signal));
    for signal in fatal.chain([SIGRTMIN(), SIGRTMAX()]).filter(|&signal| signal != SIGKILL) {
        let home = Home::new();
        let mut tty = home.open("/bin/sh", &["-c", "ulimit -c 0; exec \"$0\"", SNAKE], (80, 24));
        home.write("kill", format!("kill -{signal} {}", tty.see("quit").pid()));
        assert!(home.spawn("/bin/sh", "kill").wait().unwrap().success());
        assert_eq!(tty.wait().signal(), Some(signal));
        assert!(tty.has_settings_as_found(), "signal {signal}");
        tty.assert_restored();
    }
}

#[test]
#[cfg(debug_assertions)]
fn a_crash_restores_the_terminal_and_its_message_stays_readable() {
    for (crash, message) in [
        ("panic", Some("a test asked for this panic")),
        ("stack", Some("has overflowed its stack")),
        // Rust reports this before it aborts, which is our first chance to act.
        ("memory", None),
    ] {
        let home = Home::new().with("SNAKE_TEST_CRASH", crash);
        let mut tty = home.open(SNAKE, &[], (80, 24));
        assert!(!tty.wait().success());
        tty.assert_restored();
        match message {
            Some(message) => assert!(tty.text().contains(message), "{}", tty.text()),
            None => assert_eq!(tty.count("memory allocation of"), 1),
        }
    }
}

#[test]
fn without_an_alternate_screen_no_board_stays_behind() {
    let home = Home::new();
    let mut tty = home.play("");
    let output = String::from_utf8_lossy(&tty.quit().output).replace("\x1b[?1049", "\x1b[?9999");
    let mut plain = vt100::Parser::default();
    plain.process(output.as_bytes());
    assert_eq!(plain.screen().contents().trim(), tty.text().trim());
}

#[track_caller]
fn assert_shell_has_its_terminal(tty: &mut Tty) {
    tty.until("the shell's screen", |tty| !tty.screen().alternate_screen() && !tty.owes_replies());
    tty.until("the shell's settings", |tty| tty.has_settings_as_found());
    tty.press("stty -g | cmp - before && echo same$?\n").see("same0").assert_restored();
}

#[test]
fn ctrl_z_stops_a_script_only_after_the_terminal_is_restored() {
    // The reply never comes, so the game takes far longer to leave than the script would to stop.
    let (_home, mut tty) = fallen_behind("sh -c '$SNAKE --edges wrap; true'");
    tty.press("\x1a").until("the stop", |tty| tty.count("Stopped") > 0).assert_restored();
    assert_shell_has_its_terminal(tty.lose_replies().release_replies());
    tty.press("fg\n").see("quit").press("q").see("snake resume");
}

#[test]
fn a_game_whose_script_died_first_still_restores_the_terminal() {
    let (home, mut tty) = Home::new().shell();
    home.write("script", "echo $$ > script.pid; sh -c 'echo $$ > game.pid; exec $SNAKE'; true");
    // The shell must not read meanwhile: in raw mode it would take that for the end of its input.
    tty.press("stty -g > before; sh script; kill $(cat game.pid); sh -c 'until [ -e go ]; do sleep 0.01; done'\n");
    tty.see("quit");
    home.write("kill", "kill -KILL $(cat script.pid)");
    assert!(home.spawn("/bin/sh", "kill").wait().unwrap().success());
    tty.until("the shell's settings", |tty| tty.has_settings_as_found());
    home.write("go", "");
    assert_shell_has_its_terminal(&mut tty);
}

#[test]
fn no_reply_to_the_probe_reaches_the_shell() {
    for key in ["q", "\x03", "\x1a"] {
        repeat_until_in_time(|| {
            let held = Replies { to_status_requests: true, are_held: true, ..Replies::default() };
            let (_home, mut tty) = Home::new().replying(held).shell();
            let began = Instant::now();
            tty.press("stty -g > before; $SNAKE\n").see("quit").press(key);
            assert!(tty.until("the leaving", has_left_the_board).owes_replies());
            tty.release_replies();
            // A terminal that has never replied is waited for only in the first two seconds.
            if began.elapsed() >= Duration::from_secs(2) {
                return false;
            }
            assert_shell_has_its_terminal(&mut tty);
            assert_eq!(tty.count("^["), 0);
            true
        });
    }
}

#[test]
fn first_replies_that_a_slow_line_delays_stay_out_of_the_shell() {
    for (ssh, delay, limit) in [("", 1500, 2), ("/dev/pts/1", 3000, 5)] {
        repeat_until_in_time(|| {
            let held = Replies { to_status_requests: true, are_held: true, ..Replies::default() };
            let (_home, mut tty) = Home::new().with("SSH_TTY", ssh).replying(held).shell();
            let began = Instant::now();
            tty.press("stty -g > before; $SNAKE\n").see("quit").press("q");
            // The delay is the input of this test.
            tty.until("the delay", |_| began.elapsed() > Duration::from_millis(delay));
            tty.release_replies();
            if began.elapsed() >= Duration::from_secs(limit) {
                return false;
            }
            assert_shell_has_its_terminal(&mut tty);
            assert_eq!(tty.count("^["), 0);
            true
        });
    }
}

#[test]
fn esc_opens_the_menu_although_a_reply_follows_it_at_once() {
    let home = Home::new();
    gliding(&home).press("\x1b\x1b[0n").see("Settings").quit();
}

/// The card after a daily game, where the desktop's only clipboard tool is this script.
fn copying(home: Home, tool: &str, script: &str) -> (Home, Tty) {
    let tools = home.path("tools");
    home.write(tools.join(tool), format!("#!/bin/sh\nPATH=/usr/bin:/bin\n{script}"));
    std::fs::set_permissions(tools.join(tool), Permissions::from_mode(0o755)).unwrap();
    let home = home.with("PATH", tools.to_str().unwrap());
    let mut tty = home.play("daily --date 2026-01-02");
    tty.press(UP).see("copies this").press("y");
    (home, tty)
}

#[test]
fn y_hands_the_result_to_the_desktop_and_says_copied_only_if_that_worked() {
    let desktop = || Home::new().with("DISPLAY", "none").with("WAYLAND_DISPLAY", "none");
    for tool in ["wl-copy", "xclip", "xsel", "pbcopy"] {
        let (home, mut tty) = copying(desktop(), tool, "cat > copied");
        tty.see("Copied to the clipboard").quit();
        let copied = std::fs::read_to_string(home.path("copied")).unwrap();
        assert_eq!(copied, home.stdout("daily --share --date 2026-01-02").trim_end());
    }
    let hangs = "while [ -d \"$HOME\" ]; do sleep 0.1; done";
    let remote = desktop().with("SSH_TTY", "/dev/pts/1");
    for (home, script) in [(desktop(), "exit 1"), (desktop(), hangs), (remote, "cat > copied")] {
        let (home, mut tty) = copying(home, "xclip", script);
        assert_eq!(tty.see("select by mouse").quit().count("Copied"), 0);
        assert!(!home.path("copied").exists());
    }
}

#[test]
fn gnu_screen_is_told_to_pass_the_request_to_copy_on() {
    let (_home, mut tty) = copying(Home::new().with("STY", "1.pts-0"), "xclip", "exit 1");
    assert_eq!(tty.see("Asked").count("\x1bP\x1b]52;c;"), 1);
}

#[test]
fn a_terminal_that_falls_behind_pauses_the_game_and_its_late_reply_stays_out_of_the_shell() {
    let (_home, mut tty) = fallen_behind("$SNAKE --edges wrap");
    assert!(tty.press("q").until("the leaving", has_left_the_board).owes_replies());
    tty.release_replies();
    assert_shell_has_its_terminal(&mut tty);
    assert_eq!(tty.count("^["), 0);
}

#[test]
fn wide_blocks_and_the_linux_console_get_a_board_without_blocks() {
    let home = Home::new();
    assert!(shows_blocks(&home.play("")));
    let wide = Home::new().replying(Replies { wide_characters: true, ..Replies::default() });
    for home in [wide, Home::new().with("TERM", "linux")] {
        let mut tty = home.play("");
        tty.until("no blocks", |tty| tty.text().contains("quit") && !shows_blocks(tty)).quit();
    }
}

#[test]
fn a_silent_terminal_is_asked_once_and_keeps_the_keys_typed_ahead() {
    let home = Home::new().replying(Replies { to_cursor_requests: false, ..Replies::default() });
    let mut tty = home.open(SNAKE, &["--edges", "wrap"], (80, 24));
    tty.press("d").see("steer").quit().assert_restored();
    assert_eq!((tty.count("\x1b[5n"), tty.count("\x1b[6n")), (1, 1));
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn a_utf8_locale_needs_no_suffix() {
    let home = Home::new().with("LANG", "en_IN");
    let locales = home.path("locales");
    std::fs::create_dir(&locales).unwrap();
    std::os::unix::fs::symlink("/usr/lib/locale/C.utf8", locales.join("en_IN")).unwrap();
    assert!(shows_blocks(&home.with("LOCPATH", locales.to_str().unwrap()).play("")));
    assert!(!shows_blocks(&Home::new().with("LANG", "POSIX").play("")));
}

#[test]
fn ctrl_z_gives_the_shell_its_terminal_and_fg_finds_a_pause() {
    let (_home, mut tty) = Home::new().shell();
    tty.press("stty -g > before; $SNAKE --edges wrap\n").see("quit").press(RIGHT).see("steer");
    tty.press("\x1a").see("Stopped");
    assert!(!tty.screen().alternate_screen() && !tty.screen().hide_cursor());
    tty.press("stty -g | cmp - before && echo same$?\n").see("same0");
    tty.press("fg\n").see("Paused").press("x").see_no("Paused").press("q").see("Score 0,");
}

#[test]
fn ctrl_z_without_job_control_and_sigstop_both_pause() {
    let home = Home::new();
    let mut tty = gliding(&home);
    tty.press("\x1a").see("Paused").press("p").see_no("Paused");
    tty.signal(Signal::STOP).signal(Signal::CONT).see("Paused").quit();
    assert!(tty.has_settings_as_found());
}

#[test]
fn in_the_background_it_leaves_the_terminal_alone() {
    let (_home, mut tty) = Home::new().shell();
    tty.press("(trap '' TTOU; exec $SNAKE) &\n");
    tty.until("the stop", |tty| {
        tty.press("jobs\n").read(Duration::from_millis(50));
        tty.text().contains("Stopped")
    });
    assert_eq!(tty.count("\x1b[?1049h"), 0);
    tty.press("fg\n").see("arrow key").press("q").see("Score 0,");
}

#[test]
fn a_closed_terminal_ends_the_game_and_saves_it_even_with_sighup_ignored() {
    for prefix in ["", "trap '' HUP;"] {
        let home = Home::new();
        let mut tty = home.open(
            "/bin/sh",
            &["-c", &format!("{prefix} exec \"$0\" {GLIDE}"), SNAKE],
            (80, 24),
        );
        assert!(!start_moving(&mut tty).hang_up().wait().success());
        home.play("resume").quit();
    }
}

#[test]
fn a_terminal_that_takes_no_output_cannot_keep_the_game_alive() {
    let home = Home::new();
    let mut tty = home.play("");
    tty.fill_line();
    assert_eq!(tty.signal(Signal::TERM).wait_deaf().signal(), Some(Signal::TERM.as_raw()));
    assert!(tty.has_settings_as_found());
}

#[test]
fn a_game_that_was_held_up_pauses() {
    let home = Home::new();
    let mut tty = gliding(&home);
    tty.resumes_after_stalls = false;
    // The hold-up is the input of this test. It grows until it is long enough.
    let mut hold_up = Duration::from_millis(100);
    tty.until("the pause", |tty| {
        tty.fill_line();
        std::thread::sleep(hold_up);
        hold_up = (hold_up * 2).min(Duration::from_secs(2));
        while !tty.text().contains("too busy") && tty.read(Duration::from_millis(5)) {}
        tty.text().contains("too busy")
    });
    tty.quit();
}

#[test]
fn ctrl_s_does_not_freeze_it() {
    let home = Home::new();
    home.play("").press("\x13?").see("Keys").quit().assert_restored();
}

#[test]
fn a_size_of_zero_means_80x24() {
    let home = Home::new();
    home.open(SNAKE, &["--mode", "classic"], (0, 0)).see(&"#".repeat(80)).see("quit").quit();
}

#[test]
fn without_a_usable_terminal_there_is_one_line_and_status_1() {
    assert!(Home::new().error("", 1).contains("standard input is not a terminal"));
    for (script, cause) in [("\"$0\" > file", "standard output"), ("TERM=dumb \"$0\"", "dumb")] {
        let home = Home::new();
        let mut tty = home.open("/bin/sh", &["-c", script, SNAKE], (80, 24));
        assert_eq!(
            (tty.wait().code(), tty.count("\x1b"), tty.count("\n"), tty.count(cause)),
            (Some(1), 0, 1, 1)
        );
    }
}

#[test]
fn in_blocks_moves_go_on_and_frames_wait_while_a_reply_is_late() {
    let home = Home::new().replying(Replies { to_status_requests: true, ..Replies::default() });
    home.write("bot", "read rules; while read move; do echo up; echo >>moves; done");
    let options = "watch --size 15x8 --edges wrap --speed 30 --move-time 60 --program";
    let arguments: Vec<&str> = options.split(' ').chain(["sh bot"]).collect();
    let mut tty = home.open(SNAKE, &arguments, (80, 24));
    tty.until("some checks of the line", |tty| tty.count("\x1b[5n") > 3);
    tty.replies.are_held = true;
    let moves = || std::fs::read(home.path("moves")).map_or(0, |lines| lines.len());
    let (mut bytes, mut moves_at_last_byte) = (0, 0);
    tty.until("ten moves without a frame", |tty| {
        if tty.output.len() > bytes {
            (bytes, moves_at_last_byte) = (tty.output.len(), moves());
        }
        moves() >= moves_at_last_byte + 10
    });
    tty.release_replies().until("a frame", |tty| tty.output.len() > bytes);
    tty.quit().assert_restored();
}
