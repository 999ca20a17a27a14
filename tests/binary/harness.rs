//! A player's home directory, and a terminal to run the game in.

use std::collections::VecDeque;
use std::ffi::{CString, OsStr};
use std::io::{Read, Write};
use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Output, Stdio};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use pty_process::blocking::{self, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

pub const SNAKE: &str = env!("CARGO_BIN_EXE_snake");
pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
/// What the game says when a busy machine has held it up.
const STALL_MESSAGE: &str = "Your computer was too busy";

/// A child that is spawned while another test opens a terminal could inherit it, and keep it open.
static SPAWNING: Mutex<()> = Mutex::new(());

/// Finds a program that a test needs. Without it, says what is skipped, or fails where
/// `SNAKE_TEST_SKIP_NOTHING` is set.
pub fn installed(program: &str, purpose: &str) -> Option<PathBuf> {
    let directories = std::env::var_os("PATH").unwrap_or_default();
    let mut paths = std::env::split_paths(&directories).map(|directory| directory.join(program));
    // macOS and version managers have stand-ins that only fail.
    let found = paths.find(|path| {
        let _alone = SPAWNING.lock().unwrap();
        Command::new(path).arg("--version").output().is_ok_and(|output| output.status.success())
    });
    if found.is_none() {
        assert!(std::env::var_os("SNAKE_TEST_SKIP_NOTHING").is_none(), "{program} is missing");
        // Unlike `eprintln!`, this is shown for a test that passes.
        let notice = format!("skipped the test of {purpose}: {program} is not installed\n");
        std::io::stderr().write_all(notice.as_bytes()).unwrap();
    }
    found
}

/// For a test that must act within one of the game's own time limits. An attempt returns whether
/// it did, and one that a busy machine made too slow proves nothing and is repeated.
#[track_caller]
pub fn repeat_until_in_time(mut attempt: impl FnMut() -> bool) {
    let began = Instant::now();
    while !attempt() {
        assert!(began.elapsed() < PATIENCE, "no attempt was in time");
    }
}

/// How the terminal replies to requests.
#[derive(Clone, Copy)]
pub struct Replies {
    pub to_cursor_requests: bool,
    /// Off by default, since the game would pause whenever a test stops reading for a second.
    pub to_status_requests: bool,
    /// While this is set, replies wait on their way.
    pub are_held: bool,
    /// Whether cursor reports say that each character so far took two columns.
    pub wide_characters: bool,
    pub name: Option<&'static str>,
    /// The width and height of a character, in pixels.
    pub character: Option<(u16, u16)>,
    /// What it says that size is, if that is not the truth.
    pub reported_character: Option<(u16, u16)>,
    /// Only a terminal with a `character` says so.
    pub has_sixel: bool,
}

impl Default for Replies {
    fn default() -> Self {
        Self {
            to_cursor_requests: true,
            to_status_requests: false,
            are_held: false,
            wide_characters: false,
            name: None,
            character: None,
            reported_character: None,
            has_sixel: true,
        }
    }
}

impl Replies {
    fn window(self, columns: u16, rows: u16) -> pty_process::Size {
        let (width, height) = self.character.unwrap_or_default();
        pty_process::Size::new_with_pixel(rows, columns, columns * width, rows * height)
    }
}

pub struct Home {
    directory: TempDir,
    variables: Vec<(String, String)>,
    replies: Replies,
}

impl Home {
    pub fn new() -> Self {
        let directory = TempDir::new().unwrap();
        let home = directory.path().display().to_string();
        let this = Self { directory, variables: Vec::new(), replies: Replies::default() };
        this.with("HOME", &home)
            .with("TERM", "xterm-256color")
            .with("LANG", "C.UTF-8")
            .with("PATH", "/usr/bin:/bin")
    }

    pub fn with(mut self, name: &str, value: &str) -> Self {
        self.variables.push((name.to_owned(), value.to_owned()));
        self
    }

    pub fn replying(mut self, replies: Replies) -> Self {
        self.replies = replies;
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.directory.path().join(name)
    }

    pub fn data(&self, name: &str) -> PathBuf {
        self.path(".local/share/snake").join(name)
    }

    pub fn write(&self, path: impl AsRef<Path>, content: impl AsRef<[u8]>) {
        let path = self.directory.path().join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, content).unwrap();
    }

    /// Starts a program with pipes for its output.
    pub fn spawn(&self, program: impl AsRef<OsStr>, arguments: &str) -> Child {
        let _alone = SPAWNING.lock().unwrap();
        let mut command = Command::new(program);
        command
            .args(arguments.split_whitespace())
            .env_clear()
            .envs(self.variables.clone())
            .current_dir(&self.directory);
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    pub fn run(&self, arguments: &str) -> Output {
        self.spawn(SNAKE, arguments).wait_with_output().unwrap()
    }

    pub fn stdout(&self, arguments: &str) -> String {
        let output = self.run(arguments);
        assert!(output.status.success(), "snake {arguments}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn json(&self, arguments: &str) -> serde_json::Value {
        serde_json::from_str(&self.stdout(arguments)).unwrap()
    }

    /// The one line of a command that must fail with this status.
    pub fn error(&self, arguments: &str, status: i32) -> String {
        let output = self.run(arguments);
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(
            (output.status.code(), message.lines().count()),
            (Some(status), 1),
            "snake {arguments}: {message}"
        );
        assert!(output.stdout.is_empty() && !message.contains('\x1b'));
        message
    }

    /// The game at 80x24, once its first frame is up.
    pub fn play(&self, arguments: &str) -> Tty {
        let mut tty = self.open(SNAKE, &arguments.split_whitespace().collect::<Vec<_>>(), (80, 24));
        tty.see("quit");
        tty
    }

    /// An interactive shell with job control, in which `$SNAKE` is the game.
    pub fn shell(self) -> (Self, Tty) {
        let home = self.with("PS1", "prompt> ").with("SNAKE", SNAKE);
        let mut tty = home.open("/bin/sh", &["-i"], (80, 24));
        tty.see("prompt>");
        (home, tty)
    }

    pub fn open(
        &self,
        program: impl AsRef<OsStr>,
        arguments: &[&str],
        (columns, rows): (u16, u16),
    ) -> Tty {
        let _alone = SPAWNING.lock().unwrap();
        let (pty, pts) = blocking::open().unwrap();
        pty.resize(self.replies.window(columns, rows)).unwrap();
        let original_settings = settings(&pty);
        let device = rustix::termios::ttyname(&pts, []).unwrap();
        let command = blocking::Command::new(program)
            .args(arguments)
            .env_clear()
            .envs(self.variables.clone());
        let child = command.current_dir(&self.directory).spawn(pts).unwrap();
        let parser = match (rows.try_into(), columns.try_into()) {
            (Ok(rows), Ok(columns)) => vt100::Parser::new(rows, columns, 0),
            _ => vt100::Parser::default(),
        };
        Tty {
            pty: Some(pty),
            child,
            parser,
            output: Vec::new(),
            original_settings,
            device,
            replies: self.replies,
            replies_on_the_way: VecDeque::new(),
            resumes_after_stalls: true,
            has_answered_stall: false,
        }
    }
}

fn settings(pty: &Pty) -> String {
    format!("{:?}", rustix::termios::tcgetattr(pty).unwrap())
}

pub struct Tty {
    pty: Option<Pty>,
    child: Child,
    parser: vt100::Parser,
    /// Every byte that has been read.
    pub output: Vec<u8>,
    original_settings: String,
    /// The path of the program's side of the terminal.
    device: CString,
    pub replies: Replies,
    replies_on_the_way: VecDeque<String>,
    /// Whether a wait ends a pause that a busy machine has caused. On by default.
    pub resumes_after_stalls: bool,
    has_answered_stall: bool,
}

impl Tty {
    fn pty(&self) -> &Pty {
        self.pty.as_ref().expect("the terminal is open")
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    pub fn press(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        self.pty().write_all(keys.as_ref()).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        self.pty().resize(self.replies.window(columns, rows)).unwrap();
        self
    }

    pub fn hang_up(&mut self) -> &mut Self {
        self.pty = None;
        self
    }

    /// Takes in what arrives within the timeout. Returns whether anything did.
    pub fn read(&mut self, timeout: Duration) -> bool {
        let mut buffer = [0; 65536];
        let length = self.pty.as_ref().and_then(|mut pty| {
            let ready = poll(
                &mut [PollFd::new(&pty, PollFlags::IN)],
                Some(&Timespec::try_from(timeout).ok()?),
            )
            .ok()?;
            if ready > 0 { pty.read(&mut buffer).ok() } else { Some(0) }
        });
        let length = length.unwrap_or_else(|| {
            std::thread::sleep(timeout);
            0
        });
        // A request ends in one of these letters, and its reply depends on the screen at that point.
        for piece in buffer[..length].split_inclusive(|byte| b"cnqt".contains(byte)) {
            self.parser.process(piece);
            self.output.extend(piece);
            if let Some(reply) = self.reply() {
                self.replies_on_the_way.push_back(reply);
            }
        }
        self.deliver_replies();
        length > 0
    }

    /// The reply to the request that the output ends with, if it does.
    fn reply(&self) -> Option<String> {
        if self.replies.to_status_requests && self.output.ends_with(b"\x1b[5n") {
            Some("\x1b[0n".to_owned())
        } else if self.replies.to_cursor_requests && self.output.ends_with(b"\x1b[6n") {
            let (row, column) = self.screen().cursor_position();
            let column = if self.replies.wide_characters { column * 2 } else { column };
            Some(format!("\x1b[{};{}R", row + 1, column + 1))
        } else if self.output.ends_with(b"\x1b[>q") {
            self.replies.name.map(|name| format!("\x1bP>|{name}\x1b\\"))
        } else if self.output.ends_with(b"\x1b[16t") {
            let (width, height) = self.replies.reported_character.or(self.replies.character)?;
            Some(format!("\x1b[6;{height};{width}t"))
        } else if self.replies.character.is_some() && self.output.ends_with(b"\x1b[c") {
            Some(format!("\x1b[?62;{}22c", if self.replies.has_sixel { "4;" } else { "" }))
        } else {
            None
        }
    }

    fn deliver_replies(&mut self) {
        while let Some(reply) = self.replies_on_the_way.front()
            && !self.replies.are_held
            && let Some(mut pty) = self.pty.as_ref()
        {
            // The program may have gone.
            _ = pty.write_all(reply.as_bytes());
            self.replies_on_the_way.pop_front();
        }
    }

    pub fn release_replies(&mut self) -> &mut Self {
        self.replies.are_held = false;
        self.deliver_replies();
        self
    }

    pub fn lose_replies(&mut self) -> &mut Self {
        self.replies_on_the_way.clear();
        self
    }

    pub fn owes_replies(&self) -> bool {
        !self.replies_on_the_way.is_empty()
    }

    /// Takes no output and asks for redraws, until the game is stuck in a write: the line has no
    /// room, and keys stay unread.
    #[track_caller]
    pub fn fill_line(&mut self) -> &mut Self {
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let device: OwnedFd = rustix::fs::open(&self.device, flags, Mode::empty()).unwrap();
        let is_stuck = || {
            let writable = &mut [PollFd::new(&device, PollFlags::OUT)];
            poll(writable, Some(&Timespec::default())) == Ok(0)
                && rustix::io::ioctl_fionread(&device).unwrap() >= 20
        };
        let began = Instant::now();
        while !is_stuck() {
            assert!(began.elapsed() < PATIENCE, "the line never filled");
            self.press("\x0c");
            std::thread::sleep(Duration::from_millis(2));
        }
        self
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let began = Instant::now();
        while !holds(self) {
            assert!(began.elapsed() < PATIENCE, "waited in vain for {what}:\n{}", self.text());
            if self.read(Duration::from_millis(5)) && self.resumes_after_stalls {
                self.resume_after_stall();
            }
        }
        self
    }

    /// Waits for something, and takes no output meanwhile.
    #[track_caller]
    pub fn until_deaf(&mut self, what: &str, holds: impl Fn() -> bool) {
        let pty = self.pty.take();
        self.until(what, |_| holds());
        self.pty = pty;
    }

    fn resume_after_stall(&mut self) {
        let has_stalled = self.text().contains(STALL_MESSAGE);
        if has_stalled && !self.has_answered_stall {
            self.press("\r");
        }
        self.has_answered_stall = has_stalled;
    }

    #[track_caller]
    pub fn see(&mut self, text: &str) -> &mut Self {
        self.until(text, |tty| tty.text().contains(text))
    }

    #[track_caller]
    pub fn see_no(&mut self, text: &str) -> &mut Self {
        // Half a frame may lack the text only because the rest has not come yet.
        self.until(&format!("the end of {text}"), |tty| {
            !tty.is_within_frame() && !tty.text().contains(text)
        })
    }

    fn is_within_frame(&self) -> bool {
        let last = |mark: &[u8]| self.output.windows(mark.len()).rposition(|bytes| bytes == mark);
        last(b"\x1b[?2026h") > last(b"\x1b[?2026l")
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        self.screen().rows(0, u16::MAX).collect::<Vec<_>>().join("\n")
    }

    /// How often the program has sent these bytes.
    pub fn count(&self, bytes: &str) -> usize {
        String::from_utf8_lossy(&self.output).matches(bytes).count()
    }

    #[track_caller]
    pub fn wait(&mut self) -> ExitStatus {
        self.until("the exit", |tty| tty.child.try_wait().unwrap().is_some());
        while self.read(Duration::from_millis(5)) {}
        self.child.wait().unwrap()
    }

    /// Waits for the exit, and takes no output meanwhile.
    pub fn wait_deaf(&mut self) -> ExitStatus {
        let pty = self.pty.take();
        let status = self.wait();
        self.pty = pty;
        status
    }

    #[track_caller]
    pub fn quit(&mut self) -> &mut Self {
        assert_eq!(self.press("q").wait().code(), Some(0));
        self
    }

    pub fn has_settings_as_found(&self) -> bool {
        settings(self.pty()) == self.original_settings
    }

    #[track_caller]
    pub fn assert_restored(&self) {
        let screen = self.screen();
        assert!(self.has_settings_as_found());
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.attributes_formatted(), "\x1b[m");
        assert_eq!(self.count("\x1b[?1004h"), self.count("\x1b[?1004l"));
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
