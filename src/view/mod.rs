//! App state to a frame of cells, and frames to ANSI bytes. No drawing code knows what changed.

mod dialog;
mod frame;
mod glyphs;
mod half_blocks;
mod layout;
mod look;
mod messages;
mod palette;
mod picture;
mod pixels;
mod scene;
mod screen;
mod sprites;
mod status;
#[cfg(test)]
mod tests;

pub use frame::Frame;
pub use look::TermCaps;
pub use messages::score_rows;
pub use picture::picture;
pub use screen::Screen;
pub use status::result_line;

use crate::app::{App, Purpose};

use layout::{Layout, Scale};
use look::Look;
use scene::Scene;

/// Draws everything. Returns whether the board fits the window.
pub fn draw(app: &App, caps: TermCaps, frame: &mut Frame) -> bool {
    let look = Look::new(app.theme(), caps);
    frame.reset(app.window, caps.unicode);
    let status =
        (!matches!(app.purpose, Purpose::Screensaver)).then(|| status::Status::of(app, &look));
    let least_width = status.as_ref().map(status::Status::least_width);
    let layout = Layout::fit(app.session.position().board.size(), app.window, least_width, &look);
    match &layout {
        Ok(layout) => {
            let scene = Scene::of(app);
            match layout.scale {
                Scale::Pixels(zoom) => pixels::draw(&scene, zoom, &look, layout.board, frame),
                Scale::Glyphs { columns } => {
                    glyphs::draw(&scene, columns, &look, layout.board, frame)
                }
            }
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
