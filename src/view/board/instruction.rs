//! A stage's instruction, in a bright box where the player is looking.

use crate::game::{Point, Size};
use crate::text;
use crate::view::frame::Frame;
use crate::view::layout::Layout;
use crate::view::line::Line;
use crate::view::look::Look;
use crate::view::placement::{covers, free_places, taken_cells, vital_parts};
use crate::view::rect::Rect;
use crate::view::scene::{BoardKind, Content, Scene};

const MOST_LINES: u16 = 3;
/// One more line is worth it if the box then comes this many columns nearer to the head.
const COST_OF_A_LINE: u16 = 8;

/// The box stands on bare floor near the head. It takes the border where the floor has no room, and
/// in a puzzle, whose every cell must stay countable.
pub fn draw(
    words: &str,
    scene: &Scene,
    labels: &[Rect],
    layout: &Layout,
    look: &Look,
    frame: &mut Frame,
) {
    let (words, window) = (Line::plain(words), frame.window());
    let on_floor = match scene.kind {
        BoardKind::RealTime => on_floor(&words, scene, labels, layout),
        BoardKind::Puzzle | BoardKind::SideView => None,
    };
    let on_border = || on_border(words, scene, labels, layout, window);
    let Some((place, lines)) = on_floor.or_else(on_border) else { return };
    let style = look.style(look.palette.eye, look.palette.gold).emphasised();
    for at in place.points() {
        frame.put(at.x, at.y, ' ', style);
    }
    for (y, line) in (place.at.y..).zip(&lines) {
        frame.text(place.at.x + (place.size.width - line.width()) / 2, y, &line.text(), style);
    }
}

fn on_floor(
    words: &Line,
    scene: &Scene,
    labels: &[Rect],
    layout: &Layout,
) -> Option<(Rect, Vec<Line>)> {
    let mut keep_clear = [vital_parts(scene, layout), taken_cells(scene, layout)].concat();
    keep_clear.extend(labels.iter().map(|label| label.grown_within(1, 1, layout.board)));

    let head = layout.cell(scene.snakes[0].path.head().at).centre();
    // A row is two columns high, and a shift up or down counts double.
    let distance =
        |place: &Rect| place.centre().x.abs_diff(head.x) + 4 * place.centre().y.abs_diff(head.y);
    let inside = layout.inside_border();
    let bounds = inside.centred(Size { width: inside.size.width.saturating_sub(2), ..inside.size });
    let narrowest = words.text().split(' ').map(text::width).max()?;
    let nearest = |count: u16| {
        // The narrowest wrapping has the most even lines.
        let mut wrappings = (narrowest..=words.width()).map(|width| words.wrapped(width));
        let lines = wrappings.find(|lines| lines.len() <= count.into())?;
        let place = free_places(size_of(&lines), bounds, &keep_clear).min_by_key(distance)?;
        Some((place, lines))
    };
    let cost = |(place, _): &(Rect, _)| distance(place) + COST_OF_A_LINE * place.size.height;
    (1..=MOST_LINES).filter_map(nearest).min_by_key(cost)
}

/// On the top border, or on the bottom one if that hides less. `None` in too narrow a window.
fn on_border(
    words: Line,
    scene: &Scene,
    labels: &[Rect],
    layout: &Layout,
    window: Rect,
) -> Option<(Rect, Vec<Line>)> {
    let lines = vec![words];
    let (size, board) = (size_of(&lines), layout.board);
    let x = window.size.width.checked_sub(size.width)? / 2;
    let [top, bottom] =
        [board.at.y, board.bottom() - 1].map(|y| Rect { at: Point::new(x, y), size });
    // At the smallest scales, the border shares its row of characters with a row of cells.
    let hidden = |place: Rect| {
        let things = scene.cells_with(Content::Item).chain(scene.cells_with(Content::Snake));
        things.filter(|&cell| place.contains(layout.cell(cell))).count()
    };
    let is_top_worse = covers(top, labels) || hidden(top) > hidden(bottom);
    Some((if is_top_worse { bottom } else { top }, lines))
}

/// With a column to spare on each side.
fn size_of(lines: &[Line]) -> Size {
    Size::new(lines.iter().map(Line::width).max().unwrap_or(0) + 2, lines.len() as u16)
}
