//! The fixed-timestep loop: sleep until a deadline or an input, tell the app, send one frame.

use std::time::Duration;

use super::clerk::Clerk;
use super::clock::Clock;
use super::console::{Console, ConsoleEvent, window};
use crate::app::{App, FRAME, Pause, Phase};
use crate::term::Ending;
use crate::view::{self, Frame, Screen};

/// How often to look whether the clerk is done, while it is not.
const CLERK_POLL: Duration = Duration::from_millis(30);

/// Runs until the game is left, and gives the terminal back. Quitting counts as an interrupt.
pub fn run(app: &mut App, clerk: &mut Clerk, clock: &Clock) -> Ending {
    let (mut console, mut screen, mut frame) =
        (Console::open(*clock), Screen::default(), Frame::default());
    // The window may have changed while the game waited to be in the foreground.
    app.resize(window(), clock.now());
    let ending = 'game: loop {
        clerk.take_on(&mut app.errands);
        app.notices.extend(clerk.work());
        let fits = view::draw(app, console.caps(), &mut frame);
        app.set_board_fits(fits);
        if std::mem::take(&mut app.wants_redraw) {
            screen = Screen::default();
        }
        let mut out = screen.update(&frame);
        if std::mem::take(&mut app.wants_bell) {
            out.push('\x07');
        }
        console.send(out, app.is_played() && app.phase == Phase::Running);
        // Lets a test see what a panic does to the terminal.
        #[cfg(debug_assertions)]
        assert!(std::env::var_os("SNAKE_TEST_PANIC").is_none(), "a test asked for this panic");
        let poll = clerk.is_busy().then(|| clock.now() + CLERK_POLL);
        for event in console.wait(app.deadline().into_iter().chain(poll).min()) {
            match event {
                ConsoleEvent::End(ending) => break 'game ending,
                ConsoleEvent::Input(input) => app.handle(input, clock.now()),
                ConsoleEvent::FellBehind => app.interrupt(Pause::SlowLine),
                ConsoleEvent::Resized
                | ConsoleEvent::SuspendRequested
                | ConsoleEvent::Continued => {
                    if matches!(event, ConsoleEvent::SuspendRequested) {
                        console.suspend();
                    }
                    if !matches!(event, ConsoleEvent::Resized) {
                        app.interrupt(Pause::Suspended);
                    }
                    app.resize(window(), clock.now());
                    screen = Screen::default();
                }
            }
            if app.wants_to_quit {
                break 'game Ending::INTERRUPT;
            }
        }
        // Moves are made for no longer than leaves time to answer a key.
        let now = clock.now();
        while app.tick(now) && clock.now() < now + FRAME * 3 / 4 {}
    };
    app.leave(clock.now());
    clerk.take_on(&mut app.errands);
    ending
}
