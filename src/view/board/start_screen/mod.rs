//! The title, the prompt and the offers, laid around the waiting snake.

mod card;
mod room;
mod title;

use self::card::Wording;
use self::room::{Composition, Room};
use crate::view::frame::Frame;
use crate::view::layout::{Layout, Scale};
use crate::view::look::Look;
use crate::view::pixels;
use crate::view::placement::{bodies, vital_parts};
use crate::view::rect::Rect;
use crate::view::scene::{Scene, StartScreen};

/// Beside a small board, a larger title would be out of proportion.
const WIDEST_TITLE_OFF_THE_BOARD: u16 = 40;
/// In fewer rows, drawn letters are crisper than painted ones that are fitted to blocks.
const LOWEST_FITTED_TITLE: u16 = 10;

pub fn draw(
    screen: &StartScreen,
    scene: &Scene,
    labels: &[Rect],
    layout: &Layout,
    look: &Look,
    frame: &mut Frame,
) {
    let board = layout.board;
    let bars = [board.at.y.checked_sub(1), Some(board.bottom())];
    let bars: Vec<Rect> = bars.into_iter().flatten().map(|y| frame.line(y)).collect();
    let vital = [vital_parts(scene, layout), bars].concat();
    let keep_clear = [&vital, labels, &bodies(scene, layout)].concat();

    let in_window = Room {
        board,
        bounds: frame.window(),
        keep_clear: &keep_clear,
        background: look.palette.panel.background,
        widest_title: WIDEST_TITLE_OFF_THE_BOARD,
    };
    let bounds = layout.inside_border();
    let on_board = if scene.board.walls().next().is_some() {
        // In a maze the words need a panel, which is kept small to show what lies ahead.
        Room { bounds, widest_title: bounds.size.width * 2 / 3, ..in_window }
    } else {
        let [background, _] = look.palette.ground.floor;
        Room { bounds, background, widest_title: bounds.size.width, ..in_window }
    };
    // As a last resort the card covers a body or a label, because the keys matter more.
    let anywhere = Room { keep_clear: &vital, ..in_window };

    let with_title = |room: &Room, wordings| room.with_title(screen, wordings, look);
    let composition = with_title(&on_board, &[Wording::Spacious, Wording::Detailed])
        .or_else(|| with_title(&on_board, &[Wording::Labelled]))
        .or_else(|| with_title(&in_window, &[Wording::Detailed]))
        .or_else(|| in_window.without_title(screen))
        .or_else(|| anywhere.without_title(screen));
    let Some(Composition { title, card, card_at, background }) = composition else { return };
    if let Some((title, at)) = title {
        let place = Rect { at, size: title.size() };
        if let Scale::Painted { first_cell } = layout.scale
            && (look.pixels.is_some() || place.size.height >= LOWEST_FITTED_TITLE)
        {
            pixels::draw_title(place, background, first_cell, board, look, frame);
        } else {
            title.draw(at, background, look, frame);
        }
    }
    card.draw(card_at, background, look, frame);
}
