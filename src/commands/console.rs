//! The terminal as the loop sees it: keys and signals come in, and frames go out.

use std::time::Duration;

use super::clock::Clock;
use super::line_check::LineCheck;
use crate::game::Size;
use crate::input::{Input, Parser};
use crate::term::{Ending, TermCaps, Terminal, Wake};

/// No window is larger, and a bogus size must not cost gigabytes.
const LARGEST_SIDE: u16 = 2048;

pub enum ConsoleEvent {
    Input(Input),
    Resized,
    /// Ctrl+Z was pressed. The caller saves the game, and then calls `suspend`.
    SuspendRequested,
    /// The process was stopped from outside, and has the terminal again.
    Continued,
    /// The terminal shows frames long after they were sent.
    FellBehind,
    End(Ending),
}

/// Dropping it gives the terminal back.
pub struct Console {
    terminal: Terminal,
    clock: Clock,
    parser: Parser,
    line: LineCheck,
    buffer: [u8; 4096],
}

pub fn window() -> Size {
    let (columns, rows) = Terminal::size();
    Size::new(columns.min(LARGEST_SIDE), rows.min(LARGEST_SIDE))
}

impl Console {
    pub fn open(clock: Clock) -> Self {
        let (parser, line) = (Parser::default(), LineCheck::default());
        Self { terminal: Terminal::open(), clock, parser, line, buffer: [0; 4096] }
    }

    /// What the terminal can show. The caller asks before every frame.
    pub fn caps(&self) -> TermCaps {
        TermCaps::from_environment()
    }

    /// Sends a frame in one write. While a person steers, it also checks that the line keeps up.
    pub fn send(&mut self, mut frame: String, person_steers: bool) {
        if person_steers && !frame.is_empty() {
            self.line.ask(self.clock.now(), &mut frame);
        }
        self.terminal.write(frame.as_bytes());
    }

    /// Sleeps until the deadline, or until something happens.
    pub fn wait(&mut self, deadline: Option<Duration>) -> Vec<ConsoleEvent> {
        let deadline = deadline.into_iter().chain(self.parser.deadline()).min();
        let timeout = deadline.map(|deadline| self.clock.until(deadline));
        let bytes = match self.terminal.wait(timeout, &mut self.buffer) {
            Wake::End(ending) => return vec![ConsoleEvent::End(ending)],
            Wake::Resized => return vec![ConsoleEvent::Resized],
            Wake::Suspend => return vec![ConsoleEvent::SuspendRequested],
            Wake::Continued => {
                self.terminal.reclaim();
                return vec![ConsoleEvent::Continued];
            }
            Wake::Input(bytes) => bytes,
            Wake::Timeout => &[],
        };
        let (now, mut events) = (self.clock.now(), Vec::new());
        for input in self.parser.feed(bytes, now) {
            match input {
                Input::StatusReport => self.line.answered(),
                input => events.push(ConsoleEvent::Input(input)),
            }
        }
        if self.line.has_fallen_behind(now) {
            events.push(ConsoleEvent::FellBehind);
        }
        events
    }

    /// Gives the terminal back and stops. It returns once the game is in the foreground again.
    pub fn suspend(&mut self) {
        self.await_answer();
        self.terminal.suspend();
    }

    fn await_answer(&mut self) {
        while let Some(deadline) =
            self.line.expected_by().filter(|&deadline| deadline > self.clock.now())
            && let Some(bytes) = self.terminal.read(self.clock.until(deadline), &mut self.buffer)
        {
            if self.parser.feed(bytes, self.clock.now()).contains(&Input::StatusReport) {
                self.line.answered();
            }
        }
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        self.await_answer();
    }
}
