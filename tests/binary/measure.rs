//! What `make bench` measures on `./snake`. Speeds are ratios within one run.

use std::path::Path;
use std::time::{Duration, Instant};

use crate::harness::{DOWN, Home, RIGHT, Replies, Tty, UP};
use crate::pixels::home_in;

const BUILT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/snake");
const NSNAKE: &str = "/usr/games/nsnake";
const WINDOW: (u16, u16) = (80, 25);
const SPAN: Duration = Duration::from_secs(4);
/// Long enough for any effect to end before counting begins.
const SETTLING: Duration = Duration::from_millis(1200);
/// Values of `COLORTERM`, beside a `TERM` that promises 256 colours.
const COLOR_DEPTHS: [(&str, &str); 2] = [("256 colours", ""), ("24-bit colour", "truecolor")];

fn start(home: &Home, arguments: &str) -> Tty {
    start_in(WINDOW, home, arguments)
}

fn start_in(window: (u16, u16), home: &Home, arguments: &str) -> Tty {
    let mut tty = home.open(BUILT, &arguments.split(' ').collect::<Vec<_>>(), window);
    tty.see("quit");
    tty
}

fn listen(tty: &mut Tty, span: Duration) {
    let end = Instant::now() + span;
    while let Some(left) = end.checked_duration_since(Instant::now()) {
        tty.read(left);
    }
}

/// The first number after a label in one of the process's files under /proc.
fn counter(tty: &Tty, file: &str, label: &str) -> f64 {
    let text = std::fs::read_to_string(format!("/proc/{}/{file}", tty.pid())).unwrap();
    text.split_once(label).unwrap().1.split_whitespace().next().unwrap().parse().unwrap()
}

/// Each a second.
#[derive(Debug)]
struct Rates {
    bytes: f64,
    wake_ups: f64,
    writes: f64,
    cpu_ms: f64,
}

fn rates(tty: &mut Tty, span: Duration) -> Rates {
    let totals = |tty: &Tty| {
        let wake_ups = counter(tty, "status", "\nvoluntary_ctxt_switches:");
        [
            tty.output.len() as f64,
            wake_ups,
            counter(tty, "io", "syscw:"),
            counter(tty, "schedstat", "") / 1e6,
        ]
    };
    listen(tty, SETTLING);
    let before = totals(tty);
    listen(tty, span);
    let after = totals(tty);
    let [bytes, wake_ups, writes, cpu_ms] =
        [0, 1, 2, 3].map(|i| (after[i] - before[i]) / span.as_secs_f64());
    Rates { bytes, wake_ups, writes, cpu_ms }
}

/// A snake that never meets the food or a wall, at eight moves a second.
fn glide(home: &Home, arguments: &str, key: &str) -> Tty {
    let mut tty = start(home, &format!("--edges wrap --seed 3{arguments}"));
    tty.press(key);
    tty
}

/// The number that follows a word on the screen, whatever stands after it.
fn figure(tty: &Tty, label: &str) -> Option<u64> {
    let text = tty.text();
    text.split(label).skip(1).find_map(|rest| {
        let number = rest.trim_start().chars().take_while(|&c| c.is_ascii_digit() || c == ',');
        number.filter(char::is_ascii_digit).collect::<String>().parse().ok()
    })
}

/// Lets the autopilot play at speed until the snake is this long.
fn grow(tty: &mut Tty, length: u64) -> &mut Tty {
    tty.press("b++++++++++").until("a long snake", |tty| figure(tty, "Length") >= Some(length))
}

#[test]
#[ignore = "run by make bench"]
fn measure_a_glide() {
    let looks = COLOR_DEPTHS.map(|(name, value)| (name, "default", ("COLORTERM", value), 300.0));
    let plain = ("ascii without colour", "ascii", ("NO_COLOR", "1"), 20.0);
    for (name, theme, (variable, value), most) in looks.into_iter().chain([plain]) {
        for (way, key) in [("across", RIGHT), ("down", DOWN), ("up", UP)] {
            let home = Home::new().with(variable, value);
            let mut tty = glide(&home, &format!(" --theme {theme}"), key);
            let Rates { bytes, wake_ups, writes, .. } =
                rates(&mut tty, Duration::from_millis(7500));
            assert_eq!(figure(&tty, "Score"), Some(0), "the snake met the food");
            let [bytes, wake_ups, writes] = [bytes / 8.0, wake_ups / 16.0, writes / 16.0];
            println!(
                "{name}, {way}: {bytes:.1} bytes a move, {wake_ups:.2} wake-ups and {writes:.2} writes a frame"
            );
            assert!(bytes <= most && wake_ups < 1.05 && writes < 1.05);
        }
    }
}

#[test]
#[ignore = "run by make bench"]
fn measure_memory() {
    // It varies with where the system maps the C library.
    let peaks = [(); 10].map(|()| {
        let home = Home::new();
        let mut tty = glide(&home, "", RIGHT);
        listen(&mut tty, Duration::from_millis(500));
        counter(&tty, "status", "VmHWM:") * 1024.0 / 1e6
    });
    let peak = peaks.into_iter().fold(0.0, f64::max);
    println!("peak memory in a glide: {peak:.2} MB, the most of 10 runs");
    assert!(peak < 4.0);
}

#[test]
#[ignore = "run by make bench"]
fn measure_bytes_against_length() {
    for (name, colorterm) in COLOR_DEPTHS {
        let [short, long] = [30, 300].map(|length| {
            let home = Home::new().with("COLORTERM", colorterm);
            let mut tty =
                start(&home, "--size 30x20 --mode endless --speed 20 --bot cycle --seed 1");
            grow(&mut tty, length).press("--------------++++");
            tty.until("20 moves a second", |tty| figure(tty, "speed") == Some(20));
            let reached = figure(&tty, "Length").expect("the status line shows the length");
            (rates(&mut tty, SPAN * 2).bytes / 20.0, reached)
        });
        println!(
            "{name}, bytes a move on the cycle, meals included: {:.0} from length {}, {:.0} from length {}",
            short.0, short.1, long.0, long.1
        );
        assert!(long.0 <= short.0 * 1.3);
    }
}

#[test]
#[ignore = "run by make bench"]
fn measure_rest() {
    let home = Home::new();
    let mut tty = start(&home, "--seed 3 --speed 30");
    for (state, keys, sign) in
        [("waiting", "", "quit"), ("paused", "dp", "Paused"), ("game over", "w", "Game over")]
    {
        let Rates { bytes, wake_ups, .. } = rates(tty.press(keys).see(sign), SPAN / 2);
        println!("{state}: {wake_ups} wake-ups and {bytes} bytes a second");
        assert_eq!((wake_ups, bytes), (0.0, 0.0));
    }
}

#[test]
#[ignore = "run by make bench"]
fn measure_pause() {
    let home = Home::new();
    let mut tty = glide(&home, "", RIGHT);
    let mut delays = [(); 21].map(|()| {
        listen(&mut tty, Duration::from_millis(77));
        let began = Instant::now();
        tty.press("p").see("Paused");
        let took = began.elapsed();
        tty.press("p").see_no("Paused");
        took
    });
    delays.sort();
    println!("pause is answered in {:.2?}, median of 21; a move takes 125 ms", delays[10]);
    assert!(delays[10] < Duration::from_millis(125) / 20);
}

fn cpu_of_nsnake() -> f64 {
    let home = Home::new();
    let mut nsnake = home.open(NSNAKE, &[], WINDOW);
    let cpu = rates(nsnake.see("Arcade").press("\r").see("Score"), SPAN).cpu_ms;
    assert!(!nsnake.text().contains("Game Over"));
    cpu
}

/// Our CPU time as a multiple of nsnake's. They take turns, so that a busy spell falls on both.
fn beside_nsnake(name: &str, cpu_of_ours: impl Fn() -> f64) -> f64 {
    let turns = [(); 3].map(|()| [cpu_of_ours(), cpu_of_nsnake()]);
    let [ours, theirs] = [0, 1].map(|game| turns.iter().map(|turn| turn[game]).sum::<f64>() / 3.0);
    let ratio = ours / theirs;
    println!("{name}, CPU a second: {ours:.2} ms, nsnake {theirs:.2} ms, ratio {ratio:.2}");
    ratio
}

#[test]
#[ignore = "run by make bench"]
fn measure_cpu_beside_nsnake() {
    let home = Home::new().with("COLORTERM", "truecolor");
    let cpu_of_ours = || rates(&mut glide(&home, "", RIGHT), SPAN).cpu_ms;
    if !Path::new(NSNAKE).exists() {
        return println!("CPU a second: {:.2} ms; nsnake is not installed", cpu_of_ours());
    }
    assert!(beside_nsnake("text", cpu_of_ours) <= 0.5);
}

/// A glide in a window that is so large that the picture is fitted to blocks.
fn glide_in_blocks(home: &Home, key: &str) -> Tty {
    let mut tty = start_in((200, 55), home, "--edges wrap --seed 3");
    tty.press(key);
    tty
}

fn home_that_replies(colorterm: &'static str) -> Home {
    let replies = Replies { to_status_requests: true, ..Replies::default() };
    Home::new().with("COLORTERM", colorterm).replying(replies)
}

#[test]
#[ignore = "run by make bench"]
fn measure_blocks_in_a_glide() {
    for (name, colorterm) in COLOR_DEPTHS {
        for (way, key) in [("across", RIGHT), ("down", DOWN)] {
            let home = home_that_replies(colorterm);
            let mut tty = glide_in_blocks(&home, key);
            // That is long enough for the body to run through all its colours.
            let Rates { bytes, writes: frames, .. } = rates(&mut tty, SPAN * 2);
            assert_eq!(figure(&tty, "Score"), Some(0), "the snake met the food");
            let peak = counter(&tty, "status", "VmHWM:") * 1024.0 / 1e6;
            println!(
                "blocks in {name}, {way}: {frames:.1} frames and {bytes:.0} bytes a second, peak memory {peak:.2} MB"
            );
            assert!(frames >= 30.0 && bytes <= 64_000.0 && peak <= 8.0);

            let Rates { bytes, wake_ups, .. } = rates(tty.press("p").see("Paused"), SPAN / 4);
            println!("blocks in {name}, paused: {wake_ups} wake-ups and {bytes} bytes a second");
            assert_eq!((wake_ups, bytes), (0.0, 0.0));
        }
    }
}

#[test]
#[ignore = "run by make bench"]
fn measure_blocks_beside_nsnake() {
    if !Path::new(NSNAKE).exists() {
        return println!("nsnake is not installed");
    }
    let home = home_that_replies("truecolor");
    let cpu_of_ours = || rates(&mut glide_in_blocks(&home, RIGHT), SPAN).cpu_ms;
    assert!(beside_nsnake("blocks", cpu_of_ours) <= 3.0);
}

/// A terminal for each protocol.
const PIXEL_TERMINALS: [&str; 2] = ["kitty(0.26.5)", "foot(1.13.1)"];

#[test]
#[ignore = "run by make bench"]
fn measure_pixels_in_a_glide() {
    for name in PIXEL_TERMINALS {
        for (way, key) in [("across", RIGHT), ("down", DOWN)] {
            let home = home_in(name);
            let mut tty = glide(&home, "", key);
            // A frame is one write, since the terminal takes it at once.
            let Rates { bytes, writes: frames, .. } = rates(&mut tty, SPAN);
            assert_eq!(figure(&tty, "Score"), Some(0), "the snake met the food");
            let bytes = bytes / frames;
            println!("{name}, {way}: {frames:.1} frames a second, {bytes:.0} bytes a frame");
            assert!(frames >= 55.0 && bytes <= 12_000.0);

            let Rates { bytes, wake_ups, .. } = rates(tty.press("p").see("Paused"), SPAN / 4);
            println!("{name}, paused: {wake_ups} wake-ups and {bytes} bytes a second");
            assert_eq!((wake_ups, bytes), (0.0, 0.0));
        }
    }
}

#[test]
#[ignore = "run by make bench"]
fn measure_pixels_in_a_game() {
    for name in PIXEL_TERMINALS {
        let home = home_in(name);
        let mut tty = start(&home, "--size 30x20 --mode endless --speed 8 --seed 1");
        grow(&mut tty, 30).press("--------------+++");
        tty.until("10 moves a second", |tty| figure(tty, "speed") == Some(10));
        let Rates { bytes, writes: frames, cpu_ms, .. } = rates(&mut tty, SPAN * 3);
        let bytes = bytes / frames;
        let peak = counter(&tty, "status", "VmHWM:") * 1024.0 / 1e6;
        println!(
            "{name}, under the autopilot: {bytes:.0} bytes a frame, {cpu_ms:.1} ms of CPU a second, peak memory {peak:.2} MB"
        );
        assert!(bytes <= 12_000.0 && peak <= 16.0);
    }
}

#[test]
#[ignore = "run by make bench"]
fn measure_pixels_beside_nsnake() {
    if !Path::new(NSNAKE).exists() {
        return println!("nsnake is not installed");
    }
    let cpu_in = |name| rates(&mut glide(&home_in(name), "", RIGHT), SPAN).cpu_ms;
    let ratios = PIXEL_TERMINALS.map(|name| beside_nsnake(name, || cpu_in(name)));
    assert!(ratios.iter().all(|&ratio| ratio <= 3.0));
}

#[test]
#[ignore = "run by make bench"]
fn measure_drift() {
    let home = Home::new();
    let mut tty = glide(&home, " --speed 20 --theme ascii", RIGHT);
    // The mouth opens once a move.
    let mut time_of_move = |number| {
        tty.until("a move", |tty| {
            tty.output.iter().filter(|&&byte| byte == b'<').count() >= number
        });
        Instant::now()
    };
    // The stop in the middle keeps each wait within the harness's patience.
    let [first, _, last] = [10, 310, 610].map(&mut time_of_move);
    let seconds = (last - first).as_secs_f64();
    println!("600 moves at --speed 20 take {seconds:.4} s");
    assert!((seconds / 30.0 - 1.0).abs() < 0.001);
}

fn bench(arguments: &str) -> [f64; 3] {
    let output =
        Home::new().spawn(BUILT, &format!("bench --json {arguments}")).wait_with_output().unwrap();
    let result: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(result["wins"], result["games"]);
    ["mean_moves", "stddev_moves", "seconds"].map(|key| result[key].as_f64().unwrap())
}

#[test]
#[ignore = "run by make bench"]
fn measure_moves_to_win() {
    for (bot, targets) in
        [("shortcut", [1650.0, 21_500.0, 105_000.0]), ("planner", [935.0, 9330.0, 37_700.0])]
    {
        for ((side, games), most) in [(10, 2000), (20, 200), (30, 100)].into_iter().zip(targets) {
            let [mean, stddev, seconds] =
                bench(&format!("--bot {bot} --size {side}x{side} --games {games}"));
            println!(
                "{bot} {side}x{side}: mean {mean:.0}, stddev {stddev:.0}, {games} of {games} won in {seconds:.1} s"
            );
            assert!(mean <= most);
        }
    }
}

#[test]
#[ignore = "run by make bench"]
fn measure_engine_against_board_size() {
    let [small, large] = [(20, 1000), (64, 10)].map(|(side, games)| {
        let [mean, _, seconds] =
            bench(&format!("--bot cycle --jobs 1 --size {side}x{side} --games {games}"));
        seconds * 1e9 / (mean * f64::from(games))
    });
    println!(
        "a move takes {small:.0} ns on 20x20 and {large:.0} ns on 64x64, ratio {:.2}",
        large / small
    );
    assert!(large <= small * 1.5);
}

#[test]
#[ignore = "run by make bench"]
fn measure_resuming_an_hour() {
    let home = Home::new();
    let mut tty = start(&home, "--size 38x20 --mode endless --bot cycle --seed 1");
    grow(&mut tty, 240).quit();
    let moves = home.json("replay --trace")["moves"].as_str().unwrap().len();
    let time = |arguments| {
        let began = Instant::now();
        start(&home, arguments);
        began.elapsed()
    };
    let resumed = time("resume");
    println!("resuming {moves} moves takes {resumed:.1?} to the first frame; a move takes 100 ms");
    assert!(moves >= 72_000 && resumed < Duration::from_millis(100));
}
