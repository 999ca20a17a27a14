//! App state to a frame of cells, and frames to ANSI bytes. No drawing code knows what changed.

mod board;
mod dialog;
mod frame;
mod layout;
mod look;
mod messages;
mod palette;
mod picture;
mod screen;
mod status;
#[cfg(test)]
mod tests;

pub use board::{Animations, MovePhase, Offer, Scene, StartScreen};
pub use frame::Frame;
pub use messages::score_rows;
pub use picture::picture;
pub use screen::Screen;
pub use status::result_line;

use crate::app::{App, Phase, Purpose};

use crate::term::TermCaps;
use layout::Layout;
use look::Look;

/// Draws everything. Returns whether the board fits the window.
pub fn draw(app: &App, caps: TermCaps, frame: &mut Frame) -> bool {
    let look = Look::new(app.theme(), None, caps);
    frame.reset(app.window, caps.unicode);
    let status =
        (!matches!(app.purpose, Purpose::Screensaver)).then(|| status::Status::of(app, &look));
    let layout =
        Layout::fit(app.session.position().board.size(), app.window, status.is_some(), &look);
    match &layout {
        Ok(layout) => {
            let position = app.session.position();
            let shows_title =
                app.phase == Phase::Waiting && app.overlay.is_none() && position.snakes.len() == 1;
            let scene = Scene {
                position,
                move_phase: app.move_phase(),
                animations: &app.animations,
                ghost: None,
                guides: false,
                name_tags: Vec::new(),
                start_screen: shows_title.then(|| StartScreen {
                    prompt: "Press an arrow key to play".into(),
                    offers: Vec::<Offer>::new(),
                }),
            };
            board::draw(&scene, layout, &look, frame);
            if let Some(status) = status {
                // The menu is taller than a small board, so the two lines make way for it.
                let makes_way = app.overlay.is_some() && layout.board.size.height < dialog::TALLEST;
                status.draw(
                    if makes_way { dialog::between_the_bars(app.window) } else { layout.board },
                    frame,
                );
                status::draw_name_tags(app, layout, &look, frame);
            }
        }
        Err(needed) => status::draw_too_small(app, *needed, frame),
    }
    dialog::draw_over(app, layout.as_ref().ok(), &look, frame);
    layout.is_ok()
}
