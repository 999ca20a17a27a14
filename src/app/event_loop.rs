//! The fixed-timestep loop: sleep until a deadline or an input, tell the app, send one frame.

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use super::commands::settings;
use crate::app::{App, Effect, FRAME, Pause};
use crate::saves::{Store, StoreAnswer, StoreWorker};
use crate::term::Ending;
use crate::term::clock::{Clock, unix_time};
use crate::term::console::{self, Console, ConsoleEvent};
use crate::view::{self, Frame, Screen};

/// How often to look whether the store's thread is done, while it is not.
const STORE_POLL: Duration = Duration::from_millis(70);

struct Loop<'a> {
    app: &'a mut App,
    clock: Clock,
    console: Console,
    worker: StoreWorker,
    screen: Screen,
    frame: Frame,
    /// Whether the bell goes out with the next frame.
    rings: bool,
}

/// Runs until the game is left, gives the terminal back, and stores what is left to store.
/// Quitting counts as an interrupt.
pub fn run(app: &mut App, store: Store, clock: Clock) -> Ending {
    let mut this = Loop {
        app,
        clock,
        console: Console::open(clock),
        worker: StoreWorker::new(store),
        screen: Screen::default(),
        frame: Frame::default(),
        rings: false,
    };
    // The window may have changed while the game waited to be in the foreground.
    let mut flow = this.refresh();
    let ending = loop {
        match flow {
            Break(ending) => break ending,
            Continue(()) => flow = this.pass(),
        }
    };
    let effects = this.app.leave(clock.now());
    _ = this.perform(effects);
    // Saving comes first, since giving back a slow terminal takes time.
    let answers = this.worker.flush();
    drop(this);
    // The screen that showed these is gone, and one that came during play was never shown.
    let late = answers.iter().filter_map(|answer| match answer {
        StoreAnswer::Notice(notice) => Some(notice),
        _ => None,
    });
    app.notices().iter().chain(late).for_each(|notice| super::commands::warn(notice));
    ending
}

impl Loop<'_> {
    fn pass(&mut self) -> ControlFlow<Ending> {
        self.app.set_unix_time(unix_time());
        let answers = self.worker.poll();
        self.deliver(answers)?;
        self.draw();
        let poll = self.worker.is_busy().then(|| self.clock.now() + STORE_POLL);
        let events = self.console.wait(self.app.deadline().into_iter().chain(poll).min());
        // The wait may have lasted for days.
        self.app.set_unix_time(unix_time());
        for event in events {
            self.handle(event)?;
        }
        self.advance()
    }

    fn draw(&mut self) {
        let caps = self.console.caps();
        self.app.set_caps(caps);
        view::draw(self.app.page(), caps, &mut self.frame);
        let mut bytes = self.screen.update(&self.frame);
        if std::mem::take(&mut self.rings) {
            bytes.push('\x07');
        }
        self.console.send(bytes, self.app.is_steered_by_a_person());
    }

    fn handle(&mut self, event: ConsoleEvent) -> ControlFlow<Ending> {
        match event {
            ConsoleEvent::End(ending) => Break(ending),
            ConsoleEvent::Input(input) => {
                let effects = self.app.handle(input, self.clock.now());
                self.perform(effects)
            }
            ConsoleEvent::FellBehind => self.interrupt(Pause::SlowLine),
            ConsoleEvent::Resized => self.refresh(),
            ConsoleEvent::SuspendRequested => {
                self.interrupt(Pause::Suspended)?;
                // The store's thread stops with the process, and might be holding the lock.
                self.await_store()?;
                self.console.suspend();
                self.refresh()
            }
            ConsoleEvent::Continued => {
                self.interrupt(Pause::Suspended)?;
                self.refresh()
            }
        }
    }

    fn interrupt(&mut self, reason: Pause) -> ControlFlow<Ending> {
        let effects = self.app.interrupt(reason, self.clock.now());
        self.perform(effects)
    }

    /// Reads the window's size and sends the next frame whole, as anything may be on the screen.
    fn refresh(&mut self) -> ControlFlow<Ending> {
        self.screen = Screen::default();
        let effects = self.app.resize(console::window(), self.clock.now());
        self.perform(effects)
    }

    /// Makes the moves that are due, for no longer than leaves time to answer a key.
    fn advance(&mut self) -> ControlFlow<Ending> {
        let now = self.clock.now();
        loop {
            let (moved, effects) = self.app.tick(now);
            self.perform(effects)?;
            if !moved || self.clock.now() >= now + FRAME * 3 / 4 {
                return Continue(());
            }
        }
    }

    fn perform(&mut self, effects: Vec<Effect>) -> ControlFlow<Ending> {
        let (mut quits, mut awaits) = (false, false);
        for effect in effects {
            match effect {
                Effect::Bell => self.rings = true,
                Effect::Redraw => self.screen = Screen::default(),
                Effect::Quit => quits = true,
                Effect::Remember(name, chosen) => {
                    self.worker.submit(settings::remember(name, &chosen))
                }
                Effect::Store(request) => {
                    awaits |= request.is_awaited();
                    self.worker.submit(request);
                }
            }
        }
        if awaits {
            self.await_store()?;
        }
        if quits { Break(Ending::INTERRUPT) } else { Continue(()) }
    }

    fn await_store(&mut self) -> ControlFlow<Ending> {
        let answers = self.worker.flush();
        self.deliver(answers)
    }

    fn deliver(&mut self, answers: Vec<StoreAnswer>) -> ControlFlow<Ending> {
        for answer in answers {
            let effects = self.app.receive(answer, self.clock.now());
            self.perform(effects)?;
        }
        Continue(())
    }
}
