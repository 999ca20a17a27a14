//! Words on the board. None of them covers a snake, food, a danger or the way ahead.

use super::animation::RisingPoints;
use super::scene::Scene;
use crate::game::{Direction, Point, Size, Tile};
use crate::text;
use crate::view::frame::{Frame, Rect};
use crate::view::layout::{Layout, Scale, Zoom};
use crate::view::look::{Look, Technique};
use crate::view::palette::Color;

/// So many cells ahead of each snake stay uncovered.
const CLEAR_AHEAD: usize = 8;
/// A label stays within this many rows of its cell.
const REACH: i32 = 3;
/// The rows by which the points of a meal rise.
const RISE: u32 = 3;

struct Labeller<'a> {
    scene: &'a Scene<'a>,
    layout: &'a Layout,
    look: &'a Look,
    frame: &'a mut Frame,
    /// What has been written so far.
    written: Vec<Rect>,
}

/// Returns where the labels stand.
pub fn draw(scene: &Scene, layout: &Layout, look: &Look, frame: &mut Frame) -> Vec<Rect> {
    let mut labeller = Labeller { scene, layout, look, frame, written: Vec::new() };
    let position = scene.position;
    for snake in 0..position.snakes.len() {
        if scene.is_waiting() || (position.has_just_flipped(snake) && position.outcome.is_none()) {
            labeller.arrow_ahead(snake);
        }
    }
    for (snake, tag) in scene.name_tags.iter().enumerate() {
        labeller.name_tag(snake, &tag.name);
    }
    labeller.exit_sign();
    labeller.new_level();
    scene.animations.rising_points().for_each(|points| labeller.rising_points(&points));
    labeller.written
}

impl Labeller<'_> {
    fn arrow(&self, snake: usize) -> char {
        let arrows =
            if self.look.is_ascii() { ['^', 'v', '<', '>'] } else { ['▲', '▼', '◄', '►'] };
        arrows[self.scene.facing(snake) as usize]
    }

    /// Some heads are an arrow already, and need no other.
    fn arrow_ahead(&mut self, snake: usize) {
        let position = self.scene.position;
        let has_face = match self.layout.scale {
            Scale::Shapes(zoom) => zoom != Zoom::TINY,
            Scale::Glyphs { columns } => match self.look.technique {
                Technique::Blocks => false,
                Technique::Spaces => columns == 2,
                Technique::Ascii => self.scene.is_waiting(),
            },
        };
        let ahead = self.scene.beside(position.snakes[snake].head(), self.scene.facing(snake));
        let Some(ahead) = ahead.filter(|&cell| has_face && self.scene.is_bare(cell)) else {
            return;
        };
        let Rect { at, size } = self.layout.cell(ahead);
        // Where the cell has no middle character, the arrow takes the one further from the head.
        let middle = |length: u16, away| (length - u16::from(self.scene.facing(snake) != away)) / 2;
        let at = Point::new(
            at.x + middle(size.width, Direction::Right),
            at.y + middle(size.height, Direction::Down),
        );
        self.on_floor(at, &self.arrow(snake).to_string(), self.look.palette.snakes[snake].head);
    }

    fn name_tag(&mut self, snake: usize, name: &str) {
        let tag = format!(" {name} {} ", self.arrow(snake));
        let head = self.scene.position.snakes[snake].head();
        if let Some(at) = self.place(head, text::width(&tag), 1, true) {
            self.badge(at, &tag, self.look.palette.snakes[snake].body[1]);
        }
    }

    /// A closed door has a sign only before the start, to say what it is.
    fn exit_sign(&mut self) {
        let position = self.scene.position;
        let Some(door) = position.door().filter(|_| position.outcome.is_none()) else { return };
        let (sign, color) = match door.is_open {
            true => (" EXIT ", self.look.palette.gold),
            false if self.scene.is_waiting() => (" Exit, locked ", self.look.palette.dead),
            false => return,
        };
        if let Some(at) = self.place(door.at, text::width(sign), 1, !door.is_open) {
            self.badge(at, sign, color);
        }
    }

    /// Written on the border. At the tiny zoom that shares its row with the board.
    fn new_level(&mut self) {
        let Rect { at, size } = self.layout.board;
        let sign = format!(" LEVEL {} ", self.scene.position.level());
        if self.scene.animations.level_progress().is_some()
            && self.layout.scale != Scale::Shapes(Zoom::TINY)
            && let Some(room) = size.width.checked_sub(text::width(&sign))
        {
            self.badge(Point::new(at.x + room / 2, at.y), &sign, self.look.palette.gold);
        }
    }

    fn rising_points(&mut self, meal: &RisingPoints) {
        let palette = &self.look.palette;
        let points = format!("+{}", meal.points);
        let height = 1 + meal.progress * RISE / 100;
        let color = palette.gold.darker(15 * (height - 1));
        if let Some(at) = self.place(meal.at, text::width(&points), height as i32, false) {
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
            let is_light = self.frame.background(Point::new(x, at.y)) == self.look.shown(light);
            let style = self.look.style(color, if is_light { light } else { dark });
            self.frame.put(x, at.y, glyph, style.emphasised());
        }
        self.written.push(Rect { at, size: Size::new(text::width(words), 1) });
    }

    /// The free place for a label that is nearest to `height` rows above a cell. Before the game
    /// starts there is time to look, so a label may then cover walls and the border.
    fn place(&self, cell: Point, width: u16, height: i32, may_cover_walls: bool) -> Option<Point> {
        let anchor = self.layout.cell(cell);
        let occupied = self.occupied(cell, width, may_cover_walls);
        let bounds = if may_cover_walls {
            let window = Size::new(self.frame.size().width, self.layout.board.size.height);
            Rect { at: Point::new(0, self.layout.board.at.y), size: window }
        } else {
            self.layout.inside_border()
        };
        let is_free = |at| {
            let label = Rect { at, size: Size::new(width, 1) };
            bounds.contains(label) && !occupied.iter().any(|&other| other.overlaps(label))
        };
        best_place(anchor, width, height, is_free)
    }

    /// Everything near a cell that a label of this width must not cover.
    fn occupied(&self, cell: Point, width: u16, may_cover_walls: bool) -> Vec<Rect> {
        let position = self.scene.position;
        // At the tiny zoom a row holds two cells.
        let is_near = |other: &Point| {
            other.x.abs_diff(cell.x) <= 2 * width + 1
                && other.y.abs_diff(cell.y) <= 2 * REACH as u16 + 1
        };
        let is_taken = |&other: &Point| {
            position.tile(other) != Tile::Empty && !(may_cover_walls && self.scene.is_wall(other))
        };
        let ahead = (0..position.snakes.len())
            .flat_map(|snake| self.scene.way_ahead(snake).take(CLEAR_AHEAD));
        let cells = position.board.size().points().filter(is_near).filter(is_taken);
        let cells = cells
            .chain(ahead)
            .chain(position.warnings())
            .chain(position.bonus.map(|bonus| bonus.at));
        cells.map(|cell| self.layout.cell(cell)).chain(self.written.iter().copied()).collect()
    }
}

/// The free place for a label that is nearest to being centred `height` rows above the anchor.
fn best_place(
    anchor: Rect,
    width: u16,
    height: i32,
    is_free: impl Fn(Point) -> bool,
) -> Option<Point> {
    let below = i32::from(anchor.size.height);
    let sideways = i32::from(width + anchor.size.width);
    let centred = (i32::from(anchor.size.width) - i32::from(width)) / 2;
    let place = |(dx, dy): (i32, i32)| anchor.at.shifted((centred + dx, dy));
    // Right below the anchor is as good as a little further above it.
    let rows_off = |dy: i32| (dy + height).abs().min((dy - below).abs() + height);
    (-REACH..below + REACH)
        .flat_map(|dy| (-sideways..=sideways).map(move |dx| (dx, dy)))
        .filter(|&offset| place(offset).is_some_and(&is_free))
        .min_by_key(|&(dx, dy)| (dx.abs() + 2 * rows_off(dy), -dx, dy))
        .and_then(place)
}
