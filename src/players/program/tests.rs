use std::path::Path;
use std::time::Instant;

use rustix::process::{Pid, getsid};
use tempfile::TempDir;

use super::*;
use crate::game::testing::field;
use crate::game::{Board, Edges, GameState, Size};
use crate::levels::Mode;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(45);
const SHORT: Duration = Duration::from_millis(100);
const GOES_UP: &str = "read rules; while read move; do echo U; done";
const AWAITS_GO: &str = "until [ -e go ]; do sleep 0.01; done";

pub fn program(command: &str, snake: usize) -> Program {
    let command =
        ProgramCommand { command: command.into(), move_time: Some(PATIENCE), shows_stderr: false };
    Program::new(&command, snake)
}

/// A program with little time even for its first answer.
fn hurried(command: &str) -> Program {
    let mut program = program(command, 0);
    program.first_move_time = SHORT;
    program
}

fn game() -> GameState {
    GameState::new(&field(Mode::Arcade.preset(), 10, 10, 1))
}

/// Its first line is many times what a pipe holds.
fn game_with_many_walls() -> GameState {
    let board = Board::new(Size::new(300, 300), Edges::Walls, |cell| cell.y < 100);
    GameState::new(&Mode::Arcade.preset().solo(board, None, 1))
}

#[track_caller]
fn until(what: &str, mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < PATIENCE, "waited in vain for {what}");
        thread::sleep(Duration::from_millis(2));
    }
}

fn polled(program: &mut Program, position: &Position) -> Result<Direction, ProgramError> {
    until("an answer", || program.poll(position).is_ready());
    let Poll::Ready(answer) = program.poll(position) else { panic!("the answer was forgotten") };
    answer
}

fn complaint(mut program: Program) -> String {
    program.wait(game().position()).unwrap_err().to_string()
}

/// A directory for a program's files, and the start of a command that goes there.
fn scratch() -> (TempDir, String) {
    let directory = TempDir::new().unwrap();
    let enter = format!("cd '{}';", directory.path().display());
    (directory, enter)
}

#[test]
fn a_byte_order_mark_before_the_answer_is_ignored() {
    let mut program = program(&format!(r"printf '\357\273\277'; {GOES_UP}"), 0);
    assert_eq!(program.wait(game().position()), Ok(Direction::Up));
}

#[test]
fn each_move_is_asked_for_once() {
    let mut program = program("read rules; read a; echo U; read b; echo L; read c", 0);
    let mut game = game();
    for expected in [Direction::Up, Direction::Left] {
        assert_eq!(polled(&mut program, game.position()), Ok(expected));
        assert_eq!(program.wait(game.position()), Ok(expected));
        game.step([Some(expected), None]);
    }
}

#[test]
fn a_question_larger_than_a_pipe_arrives_whole() {
    let (directory, enter) = scratch();
    let game = game_with_many_walls();
    let mut program = program(&format!("{enter} head -n 2 > lines; echo U"), 0);
    assert_eq!(program.wait(game.position()), Ok(Direction::Up));
    let sent = protocol::first_lines(game.position(), 0);
    assert!(std::fs::read_to_string(directory.path().join("lines")).unwrap() == sent);
}

#[test]
fn each_fault_is_named() {
    let faults = [
        ("exit 3", "exited with status 3"),
        ("sleep 60 & exit 4", "exited with status 4"),
        ("kill -9 $$", "was killed by signal 9"),
        ("echo U; sleep 60", "did not read its input"),
        ("yes U", "flooded its output"),
        ("cat /dev/zero", "flooded its output"),
        (r"read rules; read move; printf 'U\nU\n'", "flooded its output"),
        (r"printf 'go\033[2J\377\n'", "answered \"go?[2J\u{fffd}\" instead of U, D, L or R"),
        (r"printf 'U\342\200\213\n'", "answered \"U<U+200B>\" instead of U, D, L or R"),
        ("no-such-program", "exited with status 127; its last message was"),
        (
            r"printf 'a\n b\033c\n\n' >&2; exit 1",
            "exited with status 1; its last message was \"b?c\"",
        ),
    ];
    for (command, expected) in faults {
        let complaint = complaint(program(command, 0));
        assert!(complaint.starts_with(expected), "{command}: {complaint}");
    }
}

#[test]
fn silence_is_explained_when_time_runs_out() {
    assert_eq!(complaint(hurried("sleep 60")), "did not read its input");
    assert!(complaint(hurried("yes >&2")).starts_with("did not read its input"));

    let [late, closed] = ["read move", "exec >&-"].map(|then| {
        let (directory, enter) = scratch();
        let command = format!("{enter} read rules; read move; echo U; {then}; : > done; sleep 60");
        let (mut program, mut game) = (program(&command, 0), game());
        program.move_time = SHORT * 5;
        program.wait(game.position()).unwrap();
        game.step([None; 2]);
        assert_eq!(program.poll(game.position()), Poll::Pending);
        until("the silence", || directory.path().join("done").exists());
        polled(&mut program, game.position()).unwrap_err().to_string()
    });
    assert_eq!(late, "did not answer within 0.5 s (does it flush its output after each line?)");
    assert_eq!(closed, "closed its output");
}

#[test]
fn the_first_answer_gets_ten_seconds_or_the_move_time() {
    let first = |seconds: Option<u64>| {
        let move_time = seconds.map(Duration::from_secs);
        let command = ProgramCommand { command: "".into(), move_time, shows_stderr: false };
        Program::new(&command, 0).first_move_time.as_secs()
    };
    assert_eq!([None, Some(2), Some(30)].map(first), [10, 10, 30]);
}

#[test]
fn an_answer_that_waited_through_a_pause_is_not_late() {
    let (directory, enter) = scratch();
    let command =
        format!("{enter} read rules; read move; {AWAITS_GO}; echo U; : > done; read more");
    let mut program = program(&command, 0);
    assert_eq!(program.poll(game().position()), Poll::Pending);
    std::fs::write(directory.path().join("go"), "").unwrap();
    until("the answer", || directory.path().join("done").exists());
    program.connection.as_mut().unwrap().use_up_time();
    assert_eq!(program.poll(game().position()), Poll::Ready(Ok(Direction::Up)));
}

#[test]
fn a_program_that_a_pause_left_with_half_a_question_is_not_late() {
    let (directory, enter) = scratch();
    let command = format!("{enter} {AWAITS_GO}; head -c 8192 > part; : > done; sleep 60");
    let (mut program, game) = (program(&command, 0), game_with_many_walls());
    assert_eq!(program.poll(game.position()), Poll::Pending);
    std::fs::write(directory.path().join("go"), "").unwrap();
    until("room in the pipe", || directory.path().join("done").exists());
    program.connection.as_mut().unwrap().use_up_time();
    assert_eq!(program.poll(game.position()), Poll::Pending);
    assert!(program.poll(game.position()).is_ready(), "extra time is given only once");
}

#[test]
fn much_standard_error_does_not_block_a_program() {
    let mut program = program(&format!("head -c 500000 /dev/zero >&2; {GOES_UP}"), 0);
    assert_eq!(polled(&mut program, game().position()), Ok(Direction::Up));
}

#[test]
fn a_program_has_a_session_of_its_own_and_so_no_terminal() {
    let (directory, enter) = scratch();
    let mut program = program(&format!("{enter} echo $$ > pid; {GOES_UP}"), 0);
    program.wait(game().position()).unwrap();
    let pid = std::fs::read_to_string(directory.path().join("pid")).unwrap();
    let pid = Pid::from_raw(pid.trim().parse().unwrap());
    assert_eq!(getsid(pid).ok(), pid);
}

/// Starts grandchildren that ignore polite signals and hold a named pipe open while they live.
/// `timeout` moves its own into a new process group.
const STUBBORN: &str = if cfg!(target_os = "linux") {
    "trap '' HUP INT TERM; exec 3> alive; sleep 60 & timeout 60 sh -c ': > moved; sleep 60' &
    until [ -e moved ]; do sleep 0.01; done;"
} else {
    "trap '' HUP INT TERM; exec 3> alive; sleep 60 &"
};

/// Returns a thread that finishes once every process of a `STUBBORN` program is gone.
fn watch_processes(directory: &Path) -> thread::JoinHandle<Vec<u8>> {
    let pipe = directory.join("alive");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    thread::spawn(|| std::fs::read(pipe).unwrap())
}

#[test]
fn dropping_ends_the_input_and_then_kills_what_is_left() {
    for answer in [polled, Program::wait] {
        let (directory, enter) = scratch();
        let processes = watch_processes(directory.path());
        let mut program = program(&format!("{enter} {STUBBORN} {GOES_UP}; echo bye >&3"), 0);
        program.exit_time = PATIENCE;
        answer(&mut program, game().position()).unwrap();
        drop(program);
        until("the end of the program", || processes.is_finished());
        assert_eq!(processes.join().unwrap(), b"bye\n");
    }
}

#[test]
fn a_program_that_stays_after_the_end_of_its_input_is_killed() {
    let (directory, enter) = scratch();
    let processes = watch_processes(directory.path());
    let mut program = program(&format!("{enter} {STUBBORN} {GOES_UP}; wait"), 0);
    polled(&mut program, game().position()).unwrap();
    drop(program);
    until("the end of the program", || processes.is_finished());
}

#[test]
fn no_process_outlives_a_game_that_is_killed() {
    const COMMAND: &str = "SNAKE_TEST_PROGRAM";
    // The test runs itself as the game, which waits for a program that never answers.
    if let Ok(command) = std::env::var(COMMAND) {
        return drop(program(&command, 0).wait(game().position()));
    }
    let (directory, enter) = scratch();
    let processes = watch_processes(directory.path());
    let mut game = std::process::Command::new(std::env::current_exe().unwrap())
        .arg("no_process_outlives_a_game_that_is_killed")
        .env(COMMAND, format!("{enter} {STUBBORN} : > started; wait"))
        .stdout(std::process::Stdio::null())
        .spawn()
        .unwrap();
    until("the start", || directory.path().join("started").exists());
    assert!(!processes.is_finished());
    game.kill().unwrap();
    game.wait().unwrap();
    until("the end of the program", || processes.is_finished());
}
