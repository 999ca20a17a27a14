//! The fixed-timestep loop: sleep until a deadline or an input, tell the app, send one frame.

use std::time::Duration;

use super::clerk::Clerk;
use super::line_check::LineCheck;
use crate::app::{App, FRAME, Pause, Phase};
use crate::game::Size;
use crate::input::{Input, Parser};
use crate::term::{self, Ending, Terminal, Wake};
use crate::view::{self, Frame, Screen};

/// How often to look whether the clerk is done, while it is not.
const CLERK_POLL: Duration = Duration::from_millis(30);
/// No window is larger, and a bogus size must not cost gigabytes.
const LARGEST_SIDE: u16 = 2048;

/// Unix time at the start, and monotonic from there.
pub struct Clock {
    unix_start: Duration,
    uptime_start: Duration,
}

impl Clock {
    pub fn start() -> Self {
        Self { unix_start: super::unix_time(), uptime_start: term::uptime() }
    }

    pub fn now(&self) -> Duration {
        self.unix_start + (term::uptime() - self.uptime_start)
    }

    fn until(&self, deadline: Duration) -> Duration {
        deadline.saturating_sub(self.now())
    }
}

pub fn window() -> Size {
    let (columns, rows) = Terminal::size();
    Size::new(columns.min(LARGEST_SIDE), rows.min(LARGEST_SIDE))
}

struct Loop<'a> {
    app: &'a mut App,
    clock: &'a Clock,
    terminal: Terminal,
    parser: Parser,
    line: LineCheck,
    screen: Screen,
    buffer: [u8; 4096],
}

/// Runs until the game is left, and gives the terminal back. Quitting counts as an interrupt.
pub fn run(app: &mut App, clerk: &mut Clerk, clock: &Clock) -> Ending {
    let (terminal, parser, line) = (Terminal::open(), Parser::default(), LineCheck::default());
    let mut this =
        Loop { app, clock, terminal, parser, line, screen: Screen::UNKNOWN, buffer: [0; 4096] };
    // The window may have changed while the game waited to be in the foreground.
    this.app.resize(window(), clock.now());
    let (display, mut frame, mut out) = (super::term_caps(), Frame::EMPTY, String::new());
    let ending = loop {
        clerk.take_on(&mut this.app.errands);
        this.app.notices.extend(clerk.work());
        let fits = view::draw(this.app, display, &mut frame);
        this.app.set_board_fits(fits);
        this.send(&frame, &mut out);
        // Lets a test see what a panic does to the terminal.
        #[cfg(debug_assertions)]
        assert!(std::env::var_os("SNAKE_TEST_PANIC").is_none(), "a test asked for this panic");
        if let Some(ending) = this.wait(clerk.is_busy().then(|| clock.now() + CLERK_POLL)) {
            break ending;
        }
        this.advance();
    };
    this.await_answer();
    this.app.leave(clock.now());
    clerk.take_on(&mut this.app.errands);
    ending
}

impl Loop<'_> {
    fn send(&mut self, frame: &Frame, out: &mut String) {
        out.clear();
        if std::mem::take(&mut self.app.wants_redraw) {
            self.screen = Screen::UNKNOWN;
        }
        self.screen.update(frame, out);
        if std::mem::take(&mut self.app.wants_bell) {
            out.push('\x07');
        }
        if self.app.is_played() && self.app.phase == Phase::Running && !out.is_empty() {
            self.line.ask(self.clock.now(), out);
        }
        self.terminal.write(out.as_bytes());
    }

    /// Sleeps, and hands whatever woke it to the app.
    fn wait(&mut self, wake_by: Option<Duration>) -> Option<Ending> {
        let deadline =
            [self.app.deadline(), self.parser.deadline(), wake_by].into_iter().flatten().min();
        let wake = self
            .terminal
            .wait(deadline.map(|deadline| self.clock.until(deadline)), &mut self.buffer);
        let now = self.clock.now();
        let bytes = match wake {
            Wake::End(ending) => return Some(ending),
            Wake::Input(bytes) => bytes,
            Wake::Timeout => &[],
            Wake::Resized => return self.refresh(),
            Wake::Suspend => {
                self.await_answer();
                self.terminal.suspend();
                self.app.interrupt(Pause::Suspended);
                return self.refresh();
            }
            Wake::Continued => {
                self.terminal.reclaim();
                self.app.interrupt(Pause::Suspended);
                return self.refresh();
            }
        };
        for input in self.parser.feed(bytes, now) {
            if input == Input::StatusReport {
                self.line.answered();
            } else if !self.app.wants_to_quit {
                self.app.handle(input, now);
            }
        }
        self.app.wants_to_quit.then_some(Ending::INTERRUPT)
    }

    /// After the terminal was out of our hands.
    fn refresh(&mut self) -> Option<Ending> {
        self.app.resize(window(), self.clock.now());
        self.screen = Screen::UNKNOWN;
        None
    }

    /// Makes the moves that are due, for no longer than leaves time to answer a key.
    fn advance(&mut self) {
        let now = self.clock.now();
        if self.line.has_fallen_behind(now) {
            self.app.interrupt(Pause::SlowLine);
        }
        while self.app.tick(now) && self.clock.now() < now + FRAME * 3 / 4 {}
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
