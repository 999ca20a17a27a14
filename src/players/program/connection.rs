//! The pipes to a running program, and one question and answer at a time through them.

use std::ffi::OsString;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::fd::AsFd;
use std::process::Command;
use std::task::Poll;
use std::time::{Duration, Instant};

use super::error::Fault;
use super::last_line::LastLine;
use super::protocol;
use crate::game::Direction;
use crate::term::pipe;
use crate::term::process::{ProcessTree, SHELL};

/// More output than this for one move is a flood.
const MAX_ANSWER_BYTES: usize = 1024;
/// The pipes do not show that a program has exited if it closed them earlier, or if a child of its
/// own holds them open. So sleeps are this short, and an exit is looked for between them.
const EXIT_CHECK_INTERVAL: Duration = Duration::from_millis(20);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProgramCommand {
    /// What the shell is to run.
    pub command: OsString,
    /// The time for one answer. `None` means one second.
    pub move_time: Option<Duration>,
    /// Whether the program shares our standard error. If not, an error quotes its last line.
    pub shows_stderr: bool,
}

impl ProgramCommand {
    /// The command's first word, if that is a bare word and the shell knows nothing of that name.
    pub fn unknown_word(&self) -> Option<String> {
        let command = self.command.to_string_lossy();
        let word = command.split_ascii_whitespace().next()?;
        if !word.chars().all(|letter| letter.is_alphanumeric() || "_-.,".contains(letter)) {
            return None;
        }
        // If the shell cannot be started now, the first game says so.
        let lookup =
            Command::new(SHELL).args(["-c", r#"command -v -- "$0""#, word]).output().ok()?;
        (!lookup.status.success()).then(|| word.to_owned())
    }
}

/// Dropping it kills the program.
pub struct Connection {
    processes: ProcessTree,
    stdin: PipeWriter,
    /// A copy of the program's own end, which shows how much it has left unread.
    stdin_reader: PipeReader,
    /// `None` once the program has closed it.
    stdout: Option<PipeReader>,
    stderr: LastLine,
    question: Vec<u8>,
    sent_bytes: usize,
    answer: Vec<u8>,
    asked_at: Instant,
    time_limit: Duration,
    has_had_extra_time: bool,
}

impl Connection {
    pub fn open(program: &ProgramCommand) -> io::Result<Self> {
        let (stdin_reader, stdin) = io::pipe()?;
        let (stdout, stdout_writer) = io::pipe()?;
        pipe::set_nonblocking(stdin.as_fd())?;
        pipe::set_nonblocking(stdout.as_fd())?;
        let mut command = Command::new(SHELL);
        command.arg("-c").arg(&program.command);
        command.stdin(stdin_reader.try_clone()?).stdout(stdout_writer);
        let mut stderr = LastLine::default();
        if !program.shows_stderr {
            command.stderr(stderr.connect()?);
        }
        Ok(Self {
            processes: ProcessTree::spawn(command)?,
            stdin,
            stdin_reader,
            stdout: Some(stdout),
            stderr,
            question: Vec::new(),
            sent_bytes: 0,
            answer: Vec::new(),
            asked_at: Instant::now(),
            time_limit: Duration::ZERO,
            has_had_extra_time: false,
        })
    }

    /// Begins an exchange, which `poll_answer` carries out.
    pub fn ask(&mut self, time_limit: Duration, question: String) -> Result<(), Fault> {
        let is_first = self.question.is_empty();
        if !is_first {
            self.answer.clear();
            self.receive();
            if !self.answer.is_empty() {
                return Err(Fault::Flooded);
            }
        }
        self.question = question.into_bytes();
        self.sent_bytes = 0;
        self.asked_at = Instant::now();
        self.time_limit = time_limit;
        self.has_had_extra_time = false;
        Ok(())
    }

    pub fn poll_answer(&mut self) -> Poll<Result<Direction, Fault>> {
        // The clock is read before the pipes, so an answer that is waiting is never late.
        let is_overdue = self.asked_at.elapsed() >= self.time_limit;
        let has_sent = self.send();
        let has_read_stderr = self.stderr.read();
        if let Some(answer) = self.received_answer() {
            return Poll::Ready(answer);
        }
        if let Some(status) = self.processes.exit_status() {
            // It may have answered just before it exited.
            return Poll::Ready(self.received_answer().unwrap_or(Err(Fault::Exited(status))));
        }
        if !is_overdue {
            return Poll::Pending;
        }
        // A paused game does not serve the pipes, so the program may have been waiting for us.
        if (has_sent || has_read_stderr) && !self.has_had_extra_time {
            self.has_had_extra_time = true;
            self.asked_at = Instant::now();
            return Poll::Pending;
        }
        Poll::Ready(Err(if self.stdout.is_none() {
            Fault::ClosedOutput
        } else if self.has_ignored_question() {
            Fault::NeverReads
        } else {
            Fault::Late(self.time_limit)
        }))
    }

    /// Sleeps until `poll_answer` may have something to do.
    pub fn sleep(&self) {
        let readers = [self.stdout.as_ref().map(AsFd::as_fd), self.stderr.pipe()];
        let writer = (self.sent_bytes < self.question.len()).then(|| self.stdin.as_fd());
        let time_left = self.time_limit.saturating_sub(self.asked_at.elapsed());
        pipe::wait_for_any(readers, writer, time_left.min(EXIT_CHECK_INTERVAL));
    }

    /// Stands for a pause that outlasts the time limit.
    #[cfg(test)]
    pub fn use_up_time(&mut self) {
        self.time_limit = Duration::ZERO;
    }

    pub fn last_stderr_line(&mut self) -> Option<String> {
        self.stderr.read();
        self.stderr.text()
    }

    /// Ends the program's input, gives it this long to exit, and kills whatever is left.
    pub fn close(mut self, exit_time: Duration) {
        drop(self.stdin);
        let began = Instant::now();
        while self.processes.exit_status().is_none() && began.elapsed() < exit_time {
            self.stderr.read();
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    /// Writes as much of the question as the pipe takes. Returns whether it took any.
    fn send(&mut self) -> bool {
        let rest = &self.question[self.sent_bytes..];
        if rest.is_empty() {
            return false;
        }
        let length = self.stdin.write(rest).unwrap_or(0);
        self.sent_bytes += length;
        length > 0
    }

    fn receive(&mut self) {
        let mut buffer = [0; MAX_ANSWER_BYTES + 1];
        match self.stdout.as_mut().map(|stdout| stdout.read(&mut buffer)) {
            Some(Ok(0)) => self.stdout = None,
            Some(Ok(length)) => self.answer.extend(&buffer[..length]),
            Some(Err(_)) | None => {}
        }
    }

    /// `None` until a whole line has come.
    fn received_answer(&mut self) -> Option<Result<Direction, Fault>> {
        self.receive();
        if self.answer.len() > MAX_ANSWER_BYTES {
            return Some(Err(Fault::Flooded));
        }
        let end = self.answer.iter().position(|&byte| byte == b'\n')?;
        let line = String::from_utf8_lossy(&self.answer[..end]);
        // PowerShell and .NET may begin their output with a byte-order mark.
        let line = line.strip_prefix('\u{feff}').unwrap_or(&line);
        Some(match protocol::parse_answer(line) {
            None => Err(Fault::Nonsense(line.trim().to_owned())),
            Some(_) if end + 1 < self.answer.len() => Err(Fault::Flooded),
            Some(_) if self.sent_bytes < self.question.len() => Err(Fault::AnsweredUnread),
            Some(_) if self.has_ignored_question() => Err(Fault::AnsweredUnread),
            Some(direction) => Ok(direction),
        })
    }

    fn has_ignored_question(&self) -> bool {
        pipe::unread_bytes(self.stdin_reader.as_fd()) >= self.sent_bytes
    }
}
