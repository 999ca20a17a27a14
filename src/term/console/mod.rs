//! The terminal as the loop sees it: keys and signals come in, and frames go out.

mod probe;

use std::time::Duration;

use self::probe::Probe;
use super::clock::Clock;
use super::line_check::LineCheck;
use crate::game::Size;
use crate::term::{Ending, Input, Parser, TermCaps, Terminal, Wake};

/// No window is larger, and a bogus size must not cost gigabytes.
const LARGEST_SIDE: u16 = 2048;

pub enum ConsoleEvent {
    Input(Input),
    /// The size has changed, or `caps` has. Everything must be drawn again.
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
    /// As far as they are known without the probe.
    caps: TermCaps,
    probe: Probe,
    line: LineCheck,
    buffer: [u8; 4096],
}

pub fn window() -> Size {
    let (columns, rows) = Terminal::size();
    Size::new(columns.min(LARGEST_SIDE), rows.min(LARGEST_SIDE))
}

impl Console {
    pub fn open(clock: Clock) -> Self {
        let mut console = Self {
            terminal: Terminal::open(),
            clock,
            parser: Parser::default(),
            caps: TermCaps::from_environment(),
            probe: Probe::default(),
            line: LineCheck::default(),
            buffer: [0; 4096],
        };
        console.send_probe();
        console
    }

    /// What the terminal can show. The caller asks before every frame, since it can change.
    pub fn caps(&self) -> TermCaps {
        TermCaps { blocks: self.caps.blocks && !self.probe.draws_blocks_wide, ..self.caps }
    }

    /// Sends a frame in one write. While a person steers, it also checks that the line keeps up.
    pub fn send(&mut self, mut frame: String, person_steers: bool) {
        if person_steers && !frame.is_empty() && self.probe.replies_to_status {
            self.line.ask(self.clock.now(), &mut frame);
            self.expect_owed_replies();
        }
        self.terminal.write(frame.as_bytes());
    }

    /// Sleeps until the deadline, or until something happens.
    pub fn wait(&mut self, deadline: Option<Duration>) -> Vec<ConsoleEvent> {
        let deadline = deadline.into_iter().chain(self.parser.deadline()).min();
        let timeout = deadline.map(|deadline| self.clock.until(deadline));
        let (bytes, suspends) = match self.terminal.wait(timeout, &mut self.buffer) {
            Wake::End(ending) => return vec![ConsoleEvent::End(ending)],
            Wake::Resized => return vec![ConsoleEvent::Resized],
            Wake::Suspend => return vec![ConsoleEvent::SuspendRequested],
            Wake::Continued => {
                self.terminal.reclaim();
                self.forget_requests();
                return vec![ConsoleEvent::Continued];
            }
            Wake::Input { bytes, suspends } => (bytes, suspends),
            Wake::Timeout => (&[][..], false),
        };
        let now = self.clock.now();
        let inputs = self.parser.feed(bytes, now);
        let mut events = self.take_out_replies(inputs);
        if self.line.has_fallen_behind(now) {
            events.push(ConsoleEvent::FellBehind);
        }
        if suspends {
            events.push(ConsoleEvent::SuspendRequested);
        }
        events
    }

    /// Gives the terminal back and stops. It returns once the game is in the foreground again.
    pub fn suspend(&mut self) {
        self.terminal.suspend();
        self.forget_requests();
    }

    fn send_probe(&mut self) {
        let requests = self.probe.ask(self.clock.now(), self.caps.blocks);
        self.expect_owed_replies();
        self.terminal.write(requests.as_bytes());
    }

    /// Acts on the terminal's replies, and returns the events that are left for the game.
    fn take_out_replies(&mut self, inputs: Vec<Input>) -> Vec<ConsoleEvent> {
        let caps = self.caps();
        let mut events = Vec::new();
        for input in inputs {
            if input == Input::StatusReport {
                self.probe.note_status_report();
                self.line.note_reply();
            } else {
                events.push(ConsoleEvent::Input(input));
            }
        }
        if let Some(column) = self.parser.take_cursor_column() {
            self.probe.note_cursor_report(column);
        }
        self.expect_owed_replies();
        if self.caps() != caps {
            events.push(ConsoleEvent::Resized);
        }
        events
    }

    /// Keeps the terminal told of what it must read before the shell gets it back.
    fn expect_owed_replies(&mut self) {
        match self.line.owed_replies() {
            0 => {
                let patience = self.probe.patience(self.clock.now());
                self.terminal.expect_replies(self.probe.owed_replies(), Some(patience));
            }
            count => self.terminal.expect_replies(count, None),
        }
    }

    /// After a stop, no reply to an earlier request will reach us.
    fn forget_requests(&mut self) {
        self.parser = Parser::default();
        self.line = LineCheck::default();
        if self.probe.owed_replies() > 0 {
            self.send_probe();
        }
        self.expect_owed_replies();
    }
}
