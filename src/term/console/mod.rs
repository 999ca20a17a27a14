//! The terminal as the loop sees it: keys and signals come in, and frames go out.

mod detection;
mod line_check;
mod probe;
mod slowness;
mod window;

use std::time::Duration;

pub use window::window;

use self::detection::Detection;
use self::line_check::LineCheck;
use self::probe::Probe;
use self::slowness::{LOOK_AGAIN, Slowness};
use self::window::Estimate;
use super::caps::{self, Colors, TermCaps};
use super::clipboard::{self, Desktop};
use super::clock::Clock;
use super::graphics::Graphics;
use super::input::{Input, Reply};
use super::parser::Parser;
use super::signals::Ending;
use super::terminal::{Terminal, Wake};
use super::{modes, owed_replies};

/// Painted frames are large, so the terminal is asked for its status this often.
const PAINTED_CHECK_INTERVAL: Duration = Duration::from_millis(100);
/// They are dropped while a reply is this much later than the line's length explains.
const MOST_PAINTED_LAG: Duration = Duration::from_millis(100);

/// What a frame asks of the line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Load {
    /// Few bytes, and nobody loses if they come late.
    Light,
    /// Few bytes, but a person steers by them.
    Steered,
    /// Images, or a picture fitted to blocks.
    Painted,
}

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
    /// What the environment tells. `caps()` adds what the terminal has replied.
    caps: TermCaps,
    probe: Probe,
    detection: Detection,
    /// Whether the next frame takes the requests of `detection` along.
    detects_again: bool,
    line: LineCheck,
    slowness: Slowness,
    /// Whether pixels have proved too much for the terminal.
    has_given_up_pixels: bool,
    last_frame_at: Duration,
    last_load: Load,
    desktop: Desktop,
    buffer: [u8; 4096],
}

impl Console {
    pub fn open(clock: Clock, graphics: Graphics) -> Self {
        let caps = TermCaps::from_environment();
        let mut console = Self {
            terminal: Terminal::open(),
            clock,
            parser: Parser::default(),
            caps,
            probe: Probe::new(caps::is_over_ssh(caps::environment)),
            detection: Detection::new(graphics, caps, caps::environment),
            detects_again: false,
            line: LineCheck::default(),
            slowness: Slowness::default(),
            has_given_up_pixels: false,
            last_frame_at: Duration::ZERO,
            last_load: Load::Light,
            desktop: Desktop::default(),
            buffer: [0; 4096],
        };
        console.send_probe();
        console
    }

    /// What the terminal can show. The caller asks before every frame, since it can change.
    pub fn caps(&self) -> TermCaps {
        let pixels = self.detection.pixels().filter(|_| !self.has_given_up_pixels);
        // Text must match the images beside it, and what shows those has every colour.
        let has_true_color = pixels.is_some() || self.detection.names_true_color();
        TermCaps {
            colors: if has_true_color { Colors::True } else { self.caps.colors },
            blocks: self.caps.blocks && !self.probe.draws_blocks_wide,
            pixels,
            ..self.caps
        }
    }

    /// Follows the player's choice. Returns whether it has changed.
    pub fn set_graphics(&mut self, graphics: Graphics) -> bool {
        std::mem::replace(&mut self.detection.wanted, graphics) != graphics
    }

    /// Finds out again whether and at what size pixels can be shown, even after giving them up.
    pub fn detect_again(&mut self) {
        self.detection.note_estimate(Estimate::now());
        self.detects_again = self.probe.replies_to_status;
        self.has_given_up_pixels = false;
        self.slowness = Slowness::default();
    }

    pub fn give_up_pixels(&mut self) {
        self.has_given_up_pixels = true;
    }

    /// `None` if the terminal can take a frame now, and otherwise when to ask again at the latest.
    pub fn busy_until(&mut self) -> Option<Duration> {
        let now = self.clock.now();
        let detected_at = self.probe.asked_at() + self.detection.first_frame_wait();
        if self.probe.is_unanswered() && now < detected_at {
            return Some(detected_at);
        }
        let lags = self.last_load == Load::Painted
            && self.line.lag(now) > self.probe.round_trip + MOST_PAINTED_LAG;
        let is_busy = lags || self.terminal.has_backlog();
        self.slowness.note(is_busy, now);
        is_busy.then_some(now + LOOK_AGAIN)
    }

    /// Sends a frame in one write, once the console is not busy, and checks that the line keeps up.
    pub fn send(&mut self, mut frame: String, load: Load) {
        if frame.is_empty() {
            return;
        }
        let now = self.clock.now();
        self.last_frame_at = now;
        self.last_load = load;
        let is_check_due = match load {
            Load::Light => false,
            Load::Steered => self.line.is_due(now, line_check::INTERVAL),
            Load::Painted => self.line.is_due(now, PAINTED_CHECK_INTERVAL),
        };
        let detects = std::mem::take(&mut self.detects_again);
        let requests = if detects { self.detection.requests() } else { String::new() };
        frame.insert_str(0, &requests);
        // The status comes after any other reply, so it shows that they have all come.
        if self.probe.replies_to_status && (is_check_due || !requests.is_empty()) {
            self.line.ask(now, &mut frame);
            self.expect_owed_replies();
        }
        if let Some(pixels) = self.caps().pixels {
            modes::note_images(pixels.protocol);
        }
        match load {
            Load::Light | Load::Steered => self.terminal.write(frame.as_bytes()),
            Load::Painted => self.terminal.write_without_waiting(frame.as_bytes()),
        }
    }

    pub fn copy(&mut self, text: &str) {
        self.terminal.write(clipboard::request(text).as_bytes());
        self.desktop.offer(text, self.clock.now());
    }

    /// Whether the last `copy` is known to have worked. The caller asks before every frame.
    pub fn has_copied(&self) -> bool {
        self.desktop.has_copied()
    }

    /// Sleeps until the deadline, or until something happens.
    pub fn wait(&mut self, deadline: Option<Duration>) -> Vec<ConsoleEvent> {
        let now = self.clock.now();
        self.parser.awaits_reply = self.line.awaits_reply(now)
            || self.probe.patience(now).is_some_and(|left| !left.is_zero());
        let deadlines = [deadline, self.parser.deadline(), self.desktop.deadline(now)];
        let deadline = deadlines.into_iter().flatten().min();
        let timeout = deadline.map(|deadline| self.clock.until(deadline));
        let (bytes, suspends) = match self.terminal.wait(timeout, &mut self.buffer) {
            Wake::End(ending) => return vec![ConsoleEvent::End(ending)],
            Wake::Resized => {
                self.detect_again();
                return vec![ConsoleEvent::Resized];
            }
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
        self.desktop.poll(now);
        let inputs = self.parser.feed(bytes, now);
        let mut events: Vec<_> = inputs.into_iter().map(ConsoleEvent::Input).collect();
        if self.note_replies() {
            events.push(ConsoleEvent::Resized);
        }
        let is_stuck =
            self.terminal.has_backlog() && now > self.last_frame_at + line_check::INTERVAL;
        if self.line.has_fallen_behind(now) || is_stuck {
            events.push(ConsoleEvent::FellBehind);
        }
        if self.slowness.is_too_slow() && self.caps().pixels.is_some() {
            self.give_up_pixels();
            events.push(ConsoleEvent::Resized);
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
        self.detection.note_estimate(Estimate::now());
        let requests =
            self.detection.requests() + &self.probe.ask(self.clock.now(), self.caps.blocks);
        self.expect_owed_replies();
        self.terminal.write(requests.as_bytes());
    }

    /// Acts on the replies that the parser has found. Returns whether `caps` has changed.
    fn note_replies(&mut self) -> bool {
        let caps = self.caps();
        for reply in self.parser.take_replies() {
            match reply {
                Reply::Status => {
                    self.probe.replies_to_status = true;
                    self.line.note_reply();
                }
                Reply::Cursor { column } => self.probe.note_cursor_report(column, self.clock.now()),
                Reply::Name(name) => self.detection.note_name(&name),
                Reply::Attributes { has_sixel } => self.detection.announces_sixel = has_sixel,
                Reply::CharacterSize(size) => self.detection.note_character_size(size),
            }
        }
        self.expect_owed_replies();
        self.caps() != caps
    }

    /// Notes the replies that must be read before the shell gets the terminal back.
    fn expect_owed_replies(&self) {
        owed_replies::expect(self.line.owes_reply(), self.probe.patience(self.clock.now()));
    }

    /// After a stop, no reply to an earlier request will reach us.
    fn forget_requests(&mut self) {
        self.parser = Parser::default();
        self.line = LineCheck::default();
        if self.probe.is_unanswered() {
            self.send_probe();
        }
        self.detect_again();
        self.expect_owed_replies();
    }
}
