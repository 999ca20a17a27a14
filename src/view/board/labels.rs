//! Words on the board. None of them covers a snake, food, a danger or the way ahead.

use crate::game::{Direction, Point, Size};
use crate::text;
use crate::view::frame::Frame;
use crate::view::layout::{Layout, Scale, Zoom};
use crate::view::look::{Look, Technique};
use crate::view::palette::Color;
use crate::view::placement::free_places;
use crate::view::rect::Rect;
use crate::view::scene::{BoardKind, Content, Label, Scene, SnakeFigure};

/// A label stays within this many rows of its cell.
const REACH: u16 = 3;
/// The rows by which the points of a meal rise.
const RISE: f32 = 3.0;

struct Labeller<'a> {
    scene: &'a Scene,
    layout: &'a Layout,
    look: &'a Look,
    frame: &'a mut Frame,
    /// What has been written so far.
    written: Vec<Rect>,
}

/// Returns where the labels stand.
pub fn draw(scene: &Scene, layout: &Layout, look: &Look, frame: &mut Frame) -> Vec<Rect> {
    let mut labeller = Labeller { scene, layout, look, frame, written: Vec::new() };
    for label in &scene.labels {
        match *label {
            // These are not words, and are painted with the board.
            Label::Arrow { .. } | Label::Points { .. } if look.pixels.is_some() => {}
            Label::Arrow { snake } => labeller.arrow_ahead(snake),
            Label::Name { snake, ref name } => labeller.name_tag(snake, name),
            Label::Exit { at, is_open } => labeller.exit_sign(at, is_open),
            Label::Level(level) => labeller.new_level(level),
            Label::NoFlip(meal) => labeller.no_flip(meal),
            Label::Points { at, points, progress } => labeller.rising_points(at, points, progress),
        }
    }
    labeller.written
}

impl Labeller<'_> {
    fn arrow(&self, snake: usize) -> char {
        self.look.arrow(self.scene.snakes[snake].path.facing)
    }

    /// Some heads are an arrow already, and need no other.
    fn arrow_ahead(&mut self, snake: usize) {
        let SnakeFigure { path, way_ahead, .. } = &self.scene.snakes[snake];
        // The first cell is the tongue's, where there is one.
        let ahead = match (self.layout.scale, self.look.technique) {
            (Scale::Painted { .. }, _) => way_ahead.first(),
            (Scale::Shapes(Zoom::TINY), _) => None,
            (Scale::Shapes(_), _) | (Scale::Glyphs { columns: 2 }, Technique::Spaces) => {
                way_ahead.get(1)
            }
            (_, Technique::Ascii) if self.scene.is_waiting => way_ahead.first(),
            (Scale::Glyphs { .. }, _) => None,
        };
        let Some(&ahead) = ahead else { return };
        if self.scene.contents[ahead] != Content::Floor {
            return;
        }
        let Rect { at, size } = self.layout.cell(ahead);
        // Where the cell has no middle character, the arrow takes the one further from the head.
        let middle = |length: u16, away| (length - u16::from(path.facing != away)) / 2;
        let at = Point::new(
            at.x + middle(size.width, Direction::Right),
            at.y + middle(size.height, Direction::Down),
        );
        self.on_floor(at, &self.arrow(snake).to_string(), self.look.palette.snakes[snake].head);
    }

    fn name_tag(&mut self, snake: usize, name: &str) {
        let tag = format!(" {name} {} ", self.arrow(snake));
        let head = self.scene.snakes[snake].path.head().at;
        if let Some(at) = self.place(head, text::width(&tag), 1, true) {
            self.badge(at, &tag, self.look.palette.snakes[snake].body[1]);
        }
    }

    fn exit_sign(&mut self, door: Point, is_open: bool) {
        let palette = &self.look.palette;
        let (sign, color) =
            if is_open { (" EXIT ", palette.gold) } else { (" Exit, locked ", palette.dead) };
        if let Some(at) = self.place(door, text::width(sign), 1, !is_open) {
            self.badge(at, sign, color);
        }
    }

    /// Written on the border. At the tiny zoom that shares its row with the board.
    fn new_level(&mut self, level: u32) {
        let Rect { at, size } = self.layout.board;
        let sign = format!(" LEVEL {level} ");
        if self.layout.scale != Scale::Shapes(Zoom::TINY)
            && let Some(room) = size.width.checked_sub(text::width(&sign))
        {
            self.badge(Point::new(at.x + room / 2, at.y), &sign, self.look.palette.gold);
        }
    }

    /// A flip fails where the board is crowded, so the lower border may be the only place left.
    fn no_flip(&mut self, meal: Point) {
        let sign = " No room to flip ";
        let (width, Rect { at, size }) = (text::width(sign), self.layout.board);
        let on_border =
            Point::new((at.x + size.width / 2).saturating_sub(width / 2), at.y + size.height - 1);
        let has_border_row = self.layout.scale != Scale::Shapes(Zoom::TINY);
        if let Some(at) = self.place(meal, width, 1, false).or(has_border_row.then_some(on_border))
        {
            self.badge(at, sign, self.look.palette.gold);
        }
    }

    fn rising_points(&mut self, meal: Point, points: u64, progress: f32) {
        let points = format!("+{points}");
        let risen = (progress * RISE) as u32;
        let color = self.look.palette.gold.darker(15 * risen);
        if let Some(at) = self.place(meal, text::width(&points), 1 + risen as i32, false) {
            self.on_floor(at, &points, color);
        }
    }

    fn badge(&mut self, at: Point, words: &str, color: Color) {
        let style = self.look.style(self.look.palette.eye, color).emphasised();
        let end = self.frame.text(at.x, at.y, words, style);
        self.written.push(Rect { at, size: Size::new(end - at.x, 1) });
    }

    /// Writes over the floor, and leaves its pattern as it is.
    fn on_floor(&mut self, at: Point, words: &str, color: Color) {
        let [dark, light] = self.look.palette.ground.floor;
        for (x, glyph) in (at.x..).zip(words.chars()) {
            let background = self.frame.character(Point::new(x, at.y)).style().bg;
            let is_floor =
                background == self.look.shown(light) || self.scene.kind == BoardKind::SideView;
            let style = self.look.style(color, if is_floor { background } else { dark });
            self.frame.put(x, at.y, glyph, style.emphasised());
        }
        self.written.push(Rect { at, size: Size::new(text::width(words), 1) });
    }

    /// The free place for a label that is nearest to `height` rows above a cell. Before the game
    /// starts there is time to look, so a label may then leave the floor. In ASCII it still keeps
    /// off the walls and the border, where it would read as a gap.
    fn place(&self, cell: Point, width: u16, height: i32, is_before_start: bool) -> Option<Point> {
        let may_cover_walls = is_before_start && self.look.technique != Technique::Ascii;
        let anchor = self.layout.cell(cell);
        let board = self.layout.board;
        let bounds = if is_before_start {
            let size = Size::new(self.frame.size().width, board.size.height);
            Rect { at: Point::new(0, board.at.y), size }
        } else {
            self.layout.inside_border()
        };
        let near = anchor.grown_within((3 * width + anchor.size.width) / 2, REACH, bounds);
        let centred = (i32::from(anchor.size.width) - i32::from(width)) / 2;
        let distance = |at: &Point| {
            let across = i32::from(at.x) - i32::from(anchor.at.x) - centred;
            let down = i32::from(at.y) - i32::from(anchor.at.y);
            // Right below the anchor is as good as a little further above it.
            let from_below = (down - i32::from(anchor.size.height)).abs() + height;
            (across.abs() + 2 * (down + height).abs().min(from_below), -across, down)
        };
        let occupied = self.occupied(near, may_cover_walls);
        let is_off_border =
            |place: Rect| self.layout.inside_border().contains(place) || !place.overlaps(board);
        free_places(Size::new(width, 1), near, &occupied)
            .filter(|&place| may_cover_walls || is_off_border(place))
            .map(|place| place.at)
            .min_by_key(distance)
    }

    /// Everything in a part of the window that a label must not cover.
    fn occupied(&self, part: Rect, may_cover_walls: bool) -> Vec<Rect> {
        let is_taken = |&cell: &Point| match self.scene.contents[cell] {
            Content::Floor => false,
            Content::Wall => !may_cover_walls,
            Content::Item | Content::Snake => true,
        };
        let ahead = self.scene.snakes.iter().flat_map(|snake| snake.way_ahead.iter().copied());
        let cells = self.scene.size().points().filter(is_taken).chain(ahead);
        let taken = cells.map(|cell| self.layout.cell(cell)).chain(self.written.iter().copied());
        taken.filter(|other| other.overlaps(part)).collect()
    }
}
