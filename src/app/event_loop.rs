//! The fixed-timestep loop: sleep until a deadline or an input, tell the app, send one frame.

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use super::pacer::FRAME;
use super::phase::Pause;
use super::{App, Effect};
use crate::term::Ending;
use crate::term::clock::{Clock, unix_time};
use crate::term::console::{self, Console, ConsoleEvent, Load};
use crate::view::{self, Frame, Screen};

/// How often to look whether the store's thread is done, while it is not.
const STORE_POLL: Duration = Duration::from_millis(70);

struct Loop<'a> {
    app: &'a mut App,
    clock: Clock,
    console: Console,
    screen: Screen,
    frame: Frame,
    /// While pixels move, frames keep to a steady beat of their own, between the moves.
    next_frame: Duration,
    /// Whether the bell goes out with the next frame.
    rings: bool,
}

/// Runs until the game is left, gives the terminal back, and stores what is left to store.
/// Quitting counts as an interrupt.
pub fn run(app: &mut App, clock: Clock) -> Ending {
    let console = Console::open(clock, app.graphics());
    let mut this = Loop {
        app,
        clock,
        console,
        screen: Screen::default(),
        frame: Frame::default(),
        next_frame: Duration::ZERO,
        rings: false,
    };
    // The window may have changed while the game waited to be in the foreground.
    this.refresh();
    let ending = loop {
        if let Break(ending) = this.pass() {
            break ending;
        }
    };
    // Saving comes first, since giving back a slow terminal takes time.
    this.app.leave();
    ending
}

impl Loop<'_> {
    fn pass(&mut self) -> ControlFlow<Ending> {
        self.app.context.set_unix_time(unix_time());
        self.app.context.store.poll();
        self.app.receive_loaded();
        let redraw = self.draw_if_due();
        let poll = self.app.context.store.is_busy().then(|| self.clock.now() + STORE_POLL);
        let events =
            self.console.wait([self.app.deadline(), redraw, poll].into_iter().flatten().min());
        // The wait may have lasted for days.
        self.app.context.set_unix_time(unix_time());
        for event in events {
            self.handle(event)?;
        }
        self.advance();
        self.perform_effects()
    }

    /// Returns when to draw again, even if nothing else happens. The game goes on while the
    /// terminal is busy, and the frames of that time are dropped.
    fn draw_if_due(&mut self) -> Option<Duration> {
        if self.console.set_graphics(self.app.graphics()) {
            self.redraw();
        }
        let now = self.clock.now();
        if now < self.next_frame {
            return Some(self.next_frame);
        }
        if let Some(time) = self.console.busy_until() {
            return Some(time);
        }
        self.draw();
        if self.screen.is_overloaded() {
            self.console.give_up_pixels();
            self.refresh();
            return Some(now);
        }
        if !self.frame.is_moving() && !self.screen.is_unfinished() {
            return None;
        }
        self.next_frame += FRAME;
        // After a rest or a delay, the beat starts again from now.
        if self.next_frame <= now {
            self.next_frame = now + FRAME;
        }
        Some(self.next_frame)
    }

    fn draw(&mut self) {
        let caps = self.console.caps();
        self.app.context.caps = caps;
        self.app.context.has_copied = self.console.has_copied();
        view::draw(self.app.page(), caps, &mut self.frame);
        self.app.context.frames_per_move = self.frame.frames_per_move();
        let mut bytes = self.screen.update(&self.frame);
        if std::mem::take(&mut self.rings) {
            bytes.push('\x07');
        }
        let load = if self.frame.is_painted() || caps.pixels.is_some() {
            Load::Painted
        } else if self.app.is_a_played_game_under_way() {
            Load::Steered
        } else {
            Load::Light
        };
        self.console.send(bytes, load);
    }

    fn handle(&mut self, event: ConsoleEvent) -> ControlFlow<Ending> {
        match event {
            ConsoleEvent::End(ending) => return Break(ending),
            ConsoleEvent::Input(input) => self.app.handle(input, self.clock.now()),
            ConsoleEvent::FellBehind => self.app.interrupt(Pause::SlowLine),
            ConsoleEvent::Resized => self.refresh(),
            ConsoleEvent::SuspendRequested => {
                self.app.interrupt(Pause::Suspended);
                // The store's thread stops with the process, and might be holding the lock.
                self.app.wait_for_store();
                self.console.suspend();
                self.refresh();
            }
            ConsoleEvent::Continued => {
                self.app.interrupt(Pause::Suspended);
                self.refresh();
            }
        }
        self.perform_effects()
    }

    /// Reads the window's size and sends the next frame whole, as anything may be on the screen.
    fn refresh(&mut self) {
        self.screen.forget();
        self.app.resize(console::window(), self.clock.now());
    }

    fn redraw(&mut self) {
        self.console.detect_again();
        self.screen.forget();
    }

    /// Makes the moves that are due, for no longer than leaves time to answer a key.
    fn advance(&mut self) {
        let now = self.clock.now();
        while self.app.tick(now) && self.clock.now() < now + FRAME * 3 / 4 {}
    }

    fn perform_effects(&mut self) -> ControlFlow<Ending> {
        for effect in std::mem::take(&mut self.app.effects) {
            match effect {
                Effect::Bell => self.rings = true,
                Effect::Copy(text) => self.console.copy(&text),
                Effect::Redraw => self.redraw(),
                Effect::Quit => return Break(Ending::INTERRUPT),
            }
        }
        Continue(())
    }
}
