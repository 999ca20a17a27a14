//! Every way out gives the terminal back.

use std::os::unix::process::ExitStatusExt;
use std::time::Duration;

use rustix::process::Signal;

use crate::harness::{Home, RIGHT, SNAKE, Tty};

/// A game that is moving and cannot end by itself.
fn gliding(home: &Home) -> Tty {
    let mut tty = home.play("--edges wrap --seed 3");
    tty.press(RIGHT).see("steer");
    assert!(!tty.has_settings_as_found() && tty.screen().alternate_screen());
    tty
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
        assert_eq!(tty.text().trim(), "Score 0, Length 3, Level 1 (saved: snake resume continues)");
    }
}

#[test]
fn other_signals_are_raised_again_after_restoring_and_saving() {
    for signal in [Signal::TERM, Signal::HUP, Signal::QUIT] {
        let home = Home::new();
        let mut tty = gliding(&home);
        assert_eq!(tty.signal(signal).wait().signal(), Some(signal.as_raw()));
        tty.assert_restored();
        assert!(home.data("saved.snake").exists());
    }
}

#[test]
#[cfg(debug_assertions)]
fn a_panic_restores_the_terminal_and_stays_readable() {
    let home = Home::new().with("SNAKE_TEST_PANIC", "1");
    let mut tty = home.open(SNAKE, &[], (80, 24));
    assert!(!tty.wait().success());
    tty.assert_restored();
    assert!(tty.text().lines().any(|line| line == "a test asked for this panic"));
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
    tty.press("fg\n").see("Length 3").press("q").see("Score 0,");
}

#[test]
fn a_closed_terminal_ends_the_game_and_saves_it_even_with_sighup_ignored() {
    for prefix in ["", "trap '' HUP;"] {
        let home = Home::new();
        let mut tty = home.open(
            "/bin/sh",
            &["-c", &format!("{prefix} exec \"$0\" --edges wrap"), SNAKE],
            (80, 24),
        );
        assert!(!tty.see("quit").press(RIGHT).see("steer").hang_up().wait().success());
        assert!(home.data("saved.snake").exists());
    }
}

#[test]
fn a_terminal_that_takes_no_output_cannot_keep_the_game_alive() {
    let home = Home::new();
    let mut tty = home.play("");
    // Each redraw is kilobytes, which soon fill the line.
    for _ in 0..100 {
        tty.press("\x0c");
        std::thread::sleep(Duration::from_millis(2));
    }
    assert_eq!(tty.signal(Signal::TERM).wait_deaf().signal(), Some(Signal::TERM.as_raw()));
    assert!(tty.has_settings_as_found());
}

#[test]
fn a_terminal_that_falls_behind_pauses_the_game() {
    let home = Home::new();
    let mut tty = gliding(&home);
    tty.until("a status request", |tty| tty.count("\x1b[5n") == 1).press("\x1b[0n");
    tty.see("fell behind");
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
