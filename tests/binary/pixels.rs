//! When the game sends images, and that it leaves none behind. The unit tests decode them.

use rustix::process::Signal;

use crate::harness::{Home, RIGHT, Replies, SNAKE, Tty};

/// A game that cannot end by itself.
const GLIDE: &str = "--edges wrap --seed 3";
const KITTY_IMAGE: &str = "a=T,";
const SIXEL_IMAGE: &str = "\x1bP9;1q";
const DELETE_ALL: &str = "a=d,d=A";

/// A terminal with this name and characters of 9x18 pixels, which replies to everything.
fn replies_of(name: &'static str) -> Replies {
    Replies {
        to_status_requests: true,
        name: Some(name),
        character: Some((9, 18)),
        ..Replies::default()
    }
}

pub fn home_in(name: &'static str) -> Home {
    Home::new().with("TERM", "xterm-kitty").replying(replies_of(name))
}

fn kitty() -> Home {
    home_in("kitty(0.26.5)")
}

fn has_images(tty: &Tty) -> bool {
    tty.count("\x1b_") + tty.count("\x1bP") > 0
}

fn has_drawn_text_board(tty: &Tty) -> bool {
    tty.count("▀") + tty.count("▄") > 10
}

/// Waits until these bytes have been sent once more.
fn await_more(tty: &mut Tty, bytes: &str, cause: impl FnOnce(&mut Tty) -> &mut Tty) {
    let before = tty.count(bytes);
    cause(tty).until(bytes, |tty| tty.count(bytes) > before);
}

/// Every image's escape is ended before another begins, and kitty's are deleted after the last.
#[track_caller]
fn assert_no_image_is_left(tty: &Tty) {
    let output = String::from_utf8_lossy(&tty.output);
    let mut escapes = output.split('\x1b').filter(|escape| !escape.is_empty());
    let mut awaits_chunk = false;
    while let Some(escape) = escapes.next() {
        if escape.starts_with(['_', 'P']) {
            assert!(escapes.next().is_some_and(|next| next.starts_with('\\')), "{escape}");
            awaits_chunk = escape.contains("m=1");
        } else {
            assert!(!awaits_chunk || escape.starts_with('\\'), "{escape}");
        }
    }
    assert!(output.rfind(DELETE_ALL) >= output.rfind(KITTY_IMAGE).max(output.rfind("a=p,")));
    assert!(!tty.screen().alternate_screen());
}

#[test]
fn a_known_terminal_gets_its_protocol_and_no_text_board_first() {
    for (name, image) in [("Konsole 22.12.3", KITTY_IMAGE), ("foot(1.13.1)", SIXEL_IMAGE)] {
        let home = home_in(name);
        let mut tty = home.play(GLIDE);
        tty.until("an image", |tty| tty.count(image) > 0).quit().assert_restored();
        assert!(!has_drawn_text_board(&tty), "{name}");
        assert_no_image_is_left(&tty);
    }
}

#[test]
fn any_other_terminal_gets_no_graphics_sequence() {
    let silent = Replies { to_cursor_requests: false, ..Replies::default() };
    let sizeless = Replies { name: Some("kitty(0.26.5)"), ..Replies::default() };
    let without_sixel = Replies { has_sixel: false, ..replies_of("foot(1.13.1)") };
    let contradictory = Replies { reported_character: Some((9, 9)), ..replies_of("foot(1.13.1)") };
    for (home, arguments) in [
        (kitty().replying(without_sixel), ""),
        (kitty().replying(without_sixel), "--graphics sixel"),
        (kitty().replying(contradictory), ""),
        (kitty().with("ASCIINEMA_REC", "1"), ""),
        (Home::new().replying(silent), ""),
        (Home::new().replying(sizeless), ""),
        (home_in("XTerm(379)"), ""),
        (kitty().with("TMUX", "/tmp/tmux-1/default,1,0"), ""),
        (kitty().with("SSH_TTY", "/dev/pts/1"), ""),
        (kitty().with("NO_COLOR", "1"), ""),
        (kitty(), "--theme ascii"),
        (kitty(), "--graphics text"),
    ] {
        let mut tty = home.play(&format!("{GLIDE} {arguments}"));
        tty.press(RIGHT).see("steer").quit();
        assert!(!has_images(&tty), "{arguments}");
    }
}

#[test]
fn foot_on_a_hidpi_screen_gets_tiles_of_the_true_size() {
    let sizes = (Some((17, 34)), Some((8, 17)));
    let foot = Replies { character: sizes.0, reported_character: sizes.1, ..replies_of("foot") };
    let home = kitty().replying(foot);
    let mut tty = home.play(GLIDE);
    tty.until("a tile", |tty| tty.count("\"1;1;34;34") > 0).quit();
    assert_eq!(tty.count("\"1;1;16;17"), 0);
}

#[test]
fn over_ssh_the_name_tells_of_24_bit_colour() {
    for (name, has_24_bits) in [("WezTerm 20240203", true), ("XTerm(379)", false)] {
        let home = home_in(name).with("TERM", "xterm-256color").with("SSH_TTY", "/dev/pts/1");
        let mut tty = home.play(GLIDE);
        tty.press(RIGHT).see("steer").quit();
        assert_eq!((tty.count("48;2;") > 0, has_images(&tty)), (has_24_bits, false), "{name}");
    }
}

#[test]
fn leaving_in_the_middle_of_a_redraw_types_no_reply_into_the_shell() {
    let large = Replies { character: Some((40, 80)), ..replies_of("kitty(0.26.5)") };
    let (_home, mut tty) = kitty().replying(large).shell();
    tty.press("$SNAKE; echo status$?\n").until("a frame", |tty| tty.count("\x1b[?2026l") > 0);
    tty.replies.are_held = true;
    // The requests begin the frame, which is far more than the line holds.
    await_more(&mut tty, "\x1b[16t", |tty| tty.press("\x0c"));
    tty.press("q").until("the leaving", |tty| !tty.screen().alternate_screen());
    tty.release_replies().see("status0").press("echo done$?\n").see("done0");
    assert_eq!(tty.count("^["), 0);
}

#[test]
fn the_config_file_can_ask_for_a_protocol() {
    let home = home_in("XTerm(379)").with("SSH_TTY", "/dev/pts/1");
    home.write(".config/snake/config", "graphics = sixel\n");
    home.play(GLIDE).until("an image", |tty| tty.count(SIXEL_IMAGE) > 0).quit();
    assert!(home.error("--graphics svg", 2).contains("sixel"));
}

#[test]
fn a_redraw_a_resize_and_a_new_font_each_send_the_picture_again() {
    let home = kitty();
    let mut tty = home.play(GLIDE);
    await_more(&mut tty, DELETE_ALL, |tty| tty.press("\x0c"));
    await_more(&mut tty, "s=27,v=18", |tty| tty.resize(120, 35));
    tty.replies.character = Some((12, 25));
    await_more(&mut tty, "s=24,v=25", |tty| tty.resize(80, 24));
    assert_no_image_is_left(tty.quit());
}

#[test]
fn ctrl_z_takes_the_images_away_and_fg_brings_them_back() {
    let (_home, mut tty) = kitty().shell();
    tty.press(format!("$SNAKE {GLIDE}\n")).see("quit").press(RIGHT).see("steer");
    tty.press("\x1a").see("Stopped");
    assert_no_image_is_left(&tty);
    await_more(&mut tty, KITTY_IMAGE, |tty| tty.press("fg\n"));
    tty.see("Paused").press("q").see("snake resume");
}

#[test]
fn a_signal_in_the_middle_of_a_frame_leaves_no_image_and_no_open_escape() {
    for (graphics, signal) in
        [("kitty", Signal::TERM), ("sixel", Signal::INT), ("kitty", Signal::ABORT)]
    {
        let replies = Replies { character: Some((40, 80)), ..Replies::default() };
        let home = Home::new().replying(replies);
        let command = format!("ulimit -c 0; exec \"$0\" --graphics {graphics}");
        let mut tty = home.open("/bin/sh", &["-c", &command, SNAKE], (80, 24));
        // The title is far more than the line holds, so the frame cannot be complete.
        tty.until("an image", |tty| has_images(tty)).signal(signal).wait();
        assert!(tty.count("\x1b[?2026l") < tty.count("\x1b[?2026h"), "the frame was complete");
        tty.assert_restored();
        assert_no_image_is_left(&tty);
    }
}

#[test]
fn moves_go_on_while_the_terminal_takes_nothing() {
    let home = Home::new().replying(Replies { character: Some((40, 80)), ..Replies::default() });
    home.write("bot", "read rules; for move in $(seq 60); do read move; echo up; done; touch done");
    let options = "--graphics kitty --edges wrap --speed 30 --move-time 60 --program";
    let arguments: Vec<&str> = ["watch"].into_iter().chain(options.split(' ')).collect();
    let mut tty = home.open(SNAKE, &[&arguments[..], &["sh bot"]].concat(), (80, 24));
    // A few of these frames fill the line.
    tty.until("an image", |tty| has_images(tty));
    tty.until_deaf("sixty moves", || home.path("done").exists());
}

#[test]
fn a_terminal_that_stays_behind_gets_text_until_ctrl_l() {
    let home = kitty();
    let mut tty = home.play(&format!("watch --speed 8 {GLIDE}"));
    tty.replies.are_held = true;
    tty.until("the text board", |tty| has_drawn_text_board(tty)).release_replies();
    await_more(&mut tty, KITTY_IMAGE, |tty| tty.press("\x0c"));
    assert_no_image_is_left(tty.quit());
}
