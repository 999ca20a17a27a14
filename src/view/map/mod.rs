//! A page to choose from: the campaign's trail or the shelves of puzzles, beside a picture of the
//! chosen board.

mod band;
mod miniature;
mod region;
mod shelves;
mod trail;

pub use region::{Region, Stop, StopRow, StopState};
pub use shelves::{Shelf, Slot};

use super::bars::Bars;
use super::board;
use super::dialog::Dialog;
use super::frame::Frame;
use super::layout::Layout;
use super::look::Look;
use super::rect::Rect;
use super::scene::Scene;
use crate::game::{Point, Size};

const NARROWEST_TRAIL: u16 = 39;
const WIDEST_TRAIL: u16 = 64;
/// The largest of the built-in boards. The picture has room for it, whichever stage is chosen.
const PICTURED_BOARD: Size = Size::new(38, 20);
const NARROWEST_SHELVES: u16 = 42;
const WIDEST_SHELVES: u16 = 72;
/// Puzzles are small, so their picture takes all the room that there is, up to this.
const LARGEST_PUZZLE_PICTURE: Size = Size::new(92, 28);
const PUZZLE_CARD_HEIGHT: u16 = 7;
/// A narrower window has the card under the places, and no picture.
const SIDE_BY_SIDE: u16 = 70;
/// The rows that are kept for the card, and for the trail where the card lies under it.
const CARD_HEIGHT: u16 = 9;
const LEAST_TRAIL_HEIGHT: u16 = 1;
/// A window with this many rows can spare one above the trail and one below it.
const TALL_WINDOW: u16 = 24;

pub struct Map {
    pub places: Places,
    /// About the chosen stage.
    pub card: Dialog,
    /// Whether the board is shown. Its room stays empty if not.
    pub has_picture: bool,
}

pub enum Places {
    Trail(Vec<Region>),
    Shelves(Vec<Shelf>),
}

impl Places {
    fn draw(&self, area: Rect, frame: &mut Frame) {
        match self {
            Self::Trail(regions) => trail::draw(regions, area, frame),
            Self::Shelves(shelves) => shelves::draw(shelves, area, frame),
        }
    }
}

/// `scene` and `look` are those of the chosen stage.
pub fn draw(map: Map, scene: &Scene, bars: Bars, look: &Look, frame: &mut Frame) {
    let window = frame.size();
    let has_margin = window.height >= TALL_WINDOW && matches!(map.places, Places::Trail(_));
    let margin = if has_margin { 2 } else { 1 };
    let height = window.height.saturating_sub(2 * margin);
    let room = Size { height, ..window };
    let ((places, picture), card_height) = match map.places {
        Places::Trail(_) => (share_out_for_trail(room, look), CARD_HEIGHT),
        Places::Shelves(_) => (share_out_for_shelves(room), PUZZLE_CARD_HEIGHT),
    };
    let size = Size::new(window.width.min(places + 1 + picture.width), height);
    let body = Rect { at: Point::new((window.width - size.width) / 2, margin), size };
    let between_bars = Size::new(size.width.saturating_sub(2), window.height.saturating_sub(2));
    bars.draw(Rect { at: Point::new(body.at.x + 1, 1), size: between_bars }, look, frame);

    if window.width < SIDE_BY_SIDE {
        let room = Size::new(size.width, size.height.saturating_sub(LEAST_TRAIL_HEIGHT));
        let card = Dialog { least_width: room.width, ..map.card };
        let above = Size::new(size.width, size.height - card.size(room).height);
        map.places.draw(Rect { size: above, ..body }, frame);
        let at = Point::new((window.width - card.size(room).width) / 2, margin + above.height);
        return card.draw(at, room, look, frame);
    }
    map.places.draw(Rect { size: Size::new(places, height), ..body }, frame);
    // The picture and the card stand together in the middle.
    let spare = height.saturating_sub(picture.height + card_height);
    let at = Point::new(body.at.x + places + 1, margin + spare / 3);
    match Layout::fit(scene.size(), picture, false, look) {
        _ if !map.has_picture => {}
        Ok(mut layout) => {
            layout.board.at = Point::new(at.x + layout.board.at.x, at.y + layout.board.at.y);
            board::draw(scene, &layout, look, frame);
        }
        Err(_) => miniature::draw(scene, Rect { at, size: picture }, look, frame),
    }
    let card = Dialog { least_width: picture.width, ..map.card };
    let top = at.y + picture.height + spare.min(1);
    let room = Size::new(picture.width, body.bottom() - top);
    card.draw(Point::new(at.x + (room.width - card.size(room).width) / 2, top), room, look, frame);
}

/// The trail's width and the picture's size. The trail gets about a third, and whatever the picture
/// leaves.
fn share_out_for_trail(room: Size, look: &Look) -> (u16, Size) {
    let least_trail = (room.width / 3).clamp(NARROWEST_TRAIL, WIDEST_TRAIL);
    let most = Size::new(
        room.width.saturating_sub(least_trail + 1),
        room.height.saturating_sub(CARD_HEIGHT),
    );
    let picture =
        Layout::fit(PICTURED_BOARD, most, false, look).map_or(most, |layout| layout.board.size);
    let trail = room.width.saturating_sub(picture.width + 5).clamp(least_trail, WIDEST_TRAIL);
    (trail, picture)
}

/// The shelves' width and the picture's size. The shelves come first.
fn share_out_for_shelves(room: Size) -> (u16, Size) {
    let shelves = (room.width * 2 / 5).clamp(NARROWEST_SHELVES, WIDEST_SHELVES);
    let width = room.width.saturating_sub(shelves + 1).min(LARGEST_PUZZLE_PICTURE.width);
    let height = room.height.saturating_sub(PUZZLE_CARD_HEIGHT).min(LARGEST_PUZZLE_PICTURE.height);
    (shelves, Size::new(width, height))
}
