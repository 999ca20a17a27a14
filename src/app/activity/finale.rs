//! The end of a campaign: a snake winds itself into the shape of a cup, and turns to gold.

use std::time::Duration;

use crate::app::captions::{Captions, stage};
use crate::app::context::Context;
use crate::app::request::{Panel, Request};
use crate::app::runner::Runner;
use crate::app::session::Session;
use crate::app::wording::hint;
use crate::game::{Board, Edges, Point, Size};
use crate::levels::{Overrides, Preset};
use crate::options::Action;
use crate::players::AutopilotKind;
use crate::saves::GameId;
use crate::view::{Bars, Line, Tone};

/// Each `o` is a block of 2x2 cells of floor, so the autopilot is sure to fill the shape.
const CUP: [&str; 10] = [
    "...ooooooooo...",
    ".ooooooooooooo.",
    ".o.ooooooooo.o.",
    ".ooooooooooooo.",
    "....ooooooo....",
    ".....ooooo.....",
    ".......o.......",
    ".......o.......",
    ".....ooooo.....",
    "....ooooooo....",
];
const START: Point = Point::new(14, 19);
const SPEED: u32 = 45;
const FOOD: u16 = 20;

pub fn runner(id: GameId, now: Duration) -> Runner {
    let size = Size::new(CUP[0].len() as u16 * 2, CUP.len() as u16 * 2);
    let is_wall =
        |cell: Point| CUP[usize::from(cell.y / 2)].as_bytes()[usize::from(cell.x / 2)] != b'o';
    let preset = Preset::STANDARD.with(Overrides { food: Some(FOOD), ..Overrides::default() });
    let mut setup = preset.solo(Board::new(size, Edges::Walls, is_wall), Some(START), 0);
    // The tail never moves, so one lap fills the cup.
    setup.starts[0].growth = size.area() as u16;
    let mut session = Session::new("finale".into(), id, setup, None);
    session.engage_autopilot(AutopilotKind::Cycle);
    Runner::running(session, Some(SPEED), now)
}

pub fn act(action: Action) -> Option<Request> {
    let wants_map = matches!(action, Action::Confirm | Action::Pause | Action::Campaign);
    wants_map.then_some(Request::Open(Panel::Map))
}

pub fn captions(runner: &Runner, cx: &Context) -> Captions {
    let cheer = if runner.is_over() { "You are the champion!" } else { "One last lap..." };
    let bars = Bars {
        figures: vec![Line::bold(cheer, Tone::Accent)],
        extras: vec![Line::bold(stage::summary(&cx.records.progress, &cx.campaign), Tone::Plain)],
        hints: vec![
            Line::hint("Enter", "map"),
            Line::plain("Thank you for playing"),
            hint(&cx.settings.bindings, Action::Menu, "menu"),
        ],
    };
    Captions { bars: Some(bars), ..Captions::default() }
}
