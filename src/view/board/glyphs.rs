//! The board in characters: ASCII, or box lines where pixels have no room.

use super::scene::{MovePhase, Scene};
use crate::game::Direction::{self, Down, Left, Right, Up};
use crate::game::{Edges, Point, Size, Tile};
use crate::view::frame::{Frame, Rect, Style, Weight};
use crate::view::look::Look;
use crate::view::palette::Ink;

struct Glyphs {
    wall: char,
    /// Top and bottom, then the sides.
    open_edge: [char; 2],
    food: char,
    bonus: char,
    /// For each snake: across, upright, and the corners that open down-right, down-left,
    /// up-right and up-left.
    bodies: [[char; 6]; 2],
    /// In the order of `Direction::ALL`.
    heads: [char; 4],
    /// Whether the head is a mouth, which closes on a move's second frame.
    chews: bool,
}

const ASCII: Glyphs = Glyphs {
    wall: '#',
    open_edge: ['.', ':'],
    food: '@',
    bonus: '$',
    bodies: [['-', '|', '/', '\\', '\\', '/'], ['=', 'H', 'o', 'o', 'o', 'o']],
    heads: ['V', '^', '>', '<'],
    chews: true,
};

const LINES: Glyphs = Glyphs {
    wall: '█',
    open_edge: ['·', '·'],
    food: '●',
    bonus: '◆',
    bodies: [['━', '┃', '┏', '┓', '┗', '┛'], ['═', '║', '╔', '╗', '╚', '╝']],
    heads: ['▲', '▼', '◄', '►'],
    chews: false,
};

/// What the Linux console's font has.
const CONSOLE: Glyphs = Glyphs {
    food: '■',
    bonus: '$',
    bodies: [['─', '│', '┌', '┐', '└', '┘'], LINES.bodies[1]],
    ..LINES
};

/// The place in a body's glyphs of a segment that is joined in these two directions.
fn shape(one: Direction, other: Direction) -> usize {
    match (one, other) {
        (Left | Right, Left | Right) => 0,
        (Up | Down, Up | Down) => 1,
        (Down, Right) | (Right, Down) => 2,
        (Down, Left) | (Left, Down) => 3,
        (Up, Right) | (Right, Up) => 4,
        (Up, Left) | (Left, Up) => 5,
    }
}

pub fn draw(scene: &Scene, columns: u16, look: &Look, area: Rect, frame: &mut Frame) {
    let glyphs = match (look.ascii, look.blocks) {
        (true, _) => &ASCII,
        (false, true) => &LINES,
        (false, false) => &CONSOLE,
    };
    let position = scene.position;
    let mut paint = |x, y, glyph, ink| match (glyph, look.palette.color(ink)) {
        // A background leaves no seams between rows.
        ('█', color @ Some(_)) => frame.put(x, y, ' ', Style::colors(None, color)),
        _ => frame.put(x, y, glyph, look.palette.on_floor(ink)),
    };

    let (Size { width, height }, border) = (area.size, scene.border_ink());
    for at in area.size.points() {
        let (is_side, is_end) = (at.x == 0 || at.x == width - 1, at.y == 0 || at.y == height - 1);
        let glyph = match position.board.edges() {
            _ if !is_side && !is_end => ' ',
            Edges::Walls => glyphs.wall,
            Edges::Wrap => glyphs.open_edge[usize::from(!is_end)],
        };
        paint(area.at.x + at.x, area.at.y + at.y, glyph, border);
    }

    // A cell's second column, where it has one, holds the link to the cell on its right.
    let place = |cell: Point| Point::new(area.at.x + 1 + cell.x * columns, area.at.y + 1 + cell.y);
    let mut put = |cell: Point, pair: [char; 2], ink| {
        let at = place(cell);
        (0..columns).zip(pair).for_each(|(column, glyph)| paint(at.x + column, at.y, glyph, ink));
    };
    for cell in position.board.size().points().filter(|&cell| position.tile(cell) == Tile::Blocked)
    {
        put(cell, [glyphs.wall; 2], Ink::Wall);
    }
    position.food.iter().for_each(|&food| put(food, [glyphs.food, ' '], Ink::Food));
    position.bonus.iter().for_each(|bonus| put(bonus.at, [glyphs.bonus, ' '], Ink::Gold));

    for (index, snake) in position.snakes.iter().enumerate() {
        let body = &glyphs.bodies[index];
        let trailing = scene.trailing(snake).map(Direction::opposite);
        let meal = scene.meal().filter(|(animation, _)| animation.at == snake.head());
        let head = meal.map_or(Ink::Head { snake: index as u8 }, |(_, ink)| ink);
        for segment in scene.segments(index) {
            let link = if [segment.to_tail, segment.to_head].contains(&Some(Right)) {
                body[0]
            } else {
                ' '
            };
            let (glyph, ink) = match segment.to_head {
                Some(ahead) => {
                    (body[shape(ahead, segment.to_tail.or(trailing).unwrap_or(ahead))], segment.ink)
                }
                None if glyphs.chews && scene.move_phase == MovePhase::Second => {
                    (body[shape(snake.heading(), snake.heading())], head)
                }
                None => (glyphs.heads[snake.heading() as usize], head),
            };
            put(segment.at, [glyph, link], ink);
        }
    }

    for crash in scene.crashes() {
        let (from, (dx, dy)) = (place(crash.from), crash.toward.offset());
        let on_border = || {
            let x = from.x.saturating_add_signed(dx as i16 * columns as i16).max(area.at.x);
            Point::new(x, from.y.saturating_add_signed(dy as i16))
        };
        let at = position.board.neighbour(crash.from, crash.toward).map_or_else(on_border, place);
        frame.put(at.x, at.y, 'X', look.palette.on_floor(Ink::Flash).with(Weight::Reverse));
    }
}
