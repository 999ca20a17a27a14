//! What an exchange with a program costs the game, for `make bench`.

use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::tests::program;
use crate::game::testing::field;
use crate::game::{Direction, GameState, Point, Setup};
use crate::levels::Mode;

/// Answers every line at once, so that nearly all the time is the game's and the pipes'.
const RESPONDER: &str = r#"python3 -c '
import os
while os.read(0, 65536):
    os.write(1, b"U\n")'"#;
const SIDE: u16 = 10;
const EXCHANGES: u32 = 20_000;

/// Follows a cycle through every cell, so that the snake has every length up to the whole board.
fn along_cycle(Point { x, y }: Point) -> Direction {
    match (x, y) {
        (0, _) if y < SIDE - 1 => Direction::Down,
        _ if y % 2 == 1 && x < SIDE - 1 => Direction::Right,
        _ if y % 2 == 0 && (x > 1 || y == 0) => Direction::Left,
        _ => Direction::Up,
    }
}

/// The mean time of an exchange, and the greatest length reached. The first one is not timed.
fn game_exchange(setup: &Setup) -> (Duration, usize) {
    let mut program = program(RESPONDER, 0);
    let mut game = GameState::new(setup);
    let mut longest = 0;
    let time = mean_time(|| {
        program.wait(game.position()).unwrap();
        game.step([Some(along_cycle(game.position().snakes[0].head())), None]);
        longest = longest.max(game.position().tally().length);
        if game.position().outcome.is_some() {
            game = GameState::new(setup);
        }
    });
    (time, longest)
}

fn bare_round_trip() -> Duration {
    let mut command = Command::new("sh");
    command.args(["-c", RESPONDER]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let time = mean_time(|| {
        child.stdin.as_mut().unwrap().write_all(b"\n").unwrap();
        child.stdout.as_mut().unwrap().read_exact(&mut [0; 2]).unwrap();
    });
    child.wait().unwrap();
    time
}

fn mean_time(mut exchange: impl FnMut()) -> Duration {
    // The first exchange includes starting the responder.
    exchange();
    let began = Instant::now();
    (0..EXCHANGES).for_each(|_| exchange());
    began.elapsed() / EXCHANGES
}

#[test]
#[ignore = "run by make bench"]
fn measure_an_exchange_with_a_program() {
    let setup = field(Mode::Arcade.preset(), SIDE, SIDE, 1);
    // The two take turns, so that a busy spell falls on both.
    let mut rounds = [(); 9].map(|()| {
        let (exchange, longest) = game_exchange(&setup);
        assert_eq!(longest, usize::from(SIDE * SIDE));
        let bare = bare_round_trip();
        (exchange.div_duration_f64(bare), exchange, bare)
    });
    rounds.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (ratio, exchange, bare) = rounds[rounds.len() / 2];
    println!(
        "an exchange on 10x10 takes {exchange:.1?} and a bare round trip {bare:.1?}: \
         ratio {ratio:.2}, the median of 9"
    );
    assert!(ratio <= 3.0);
}
