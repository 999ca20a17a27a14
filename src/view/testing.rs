//! A terminal emulator for the tests that read what was sent.

use crate::game::Size;

pub fn emulator(window: Size) -> vt100::Parser {
    vt100::Parser::new(window.height.try_into().unwrap(), window.width.try_into().unwrap(), 0)
}

/// Panics unless two terminals look the same. The colour of a space's ink cannot be seen.
#[track_caller]
pub fn assert_look_alike(first: &vt100::Parser, second: &vt100::Parser, window: Size) {
    for at in window.points() {
        let seen = |terminal: &vt100::Parser| {
            let cell = terminal.screen().cell(at.y, at.x).unwrap();
            let glyph = cell.contents().chars().next().unwrap_or(' ');
            let ink = (glyph != ' ' || cell.inverse()).then(|| (cell.fgcolor(), cell.bold()));
            (glyph, cell.bgcolor(), cell.inverse(), ink)
        };
        assert_eq!(seen(first), seen(second), "at {at:?}");
    }
}
