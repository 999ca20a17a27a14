//! The board with a row and one or two columns a cell: ASCII, box lines, or coloured spaces.

use super::marks::{PORTAL_MARKS, teeth, tongue, two_digits};
use crate::game::Direction::{self, Down, Left, Right, Up};
use crate::game::Point;
use crate::view::appearance::{Appearance, border_flash};
use crate::view::frame::Frame;
use crate::view::look::{Look, Technique};
use crate::view::palette::{Color, Palette};
use crate::view::rect::Rect;
use crate::view::scene::{
    BoardKind, Content, Face, HALFWAY, Impact, Item, ItemKind, Scene, portal_digit,
};
use crate::view::style::{Style, Weight};

/// The characters of a cell. Where a cell has one column, only the first is shown.
type Pair = [char; 2];

struct Glyphs {
    /// Whether walls, food and snakes are blocks of colour with dark characters on them.
    is_filled: bool,
    wall: char,
    brick: Pair,
    /// A border that wraps: above and below, then at the sides.
    open_edge: [char; 2],
    food: Pair,
    bonus: Pair,
    warning: Pair,
    /// A shut door of one column, where a digit would pass for a portal.
    gate: char,
    open_door: Pair,
    guide: char,
    ghost: char,
    /// A meal inside a snake.
    lump: char,
    /// For each snake: across, upright, and the corners that open down-right, down-left,
    /// up-right and up-left.
    bodies: [[char; 6]; 2],
    /// In the order of `Direction::ALL`.
    heads: [char; 4],
    /// The head on a move's second frame, if it is a mouth that chews.
    closed_mouth: Option<char>,
}

const ASCII: Glyphs = Glyphs {
    is_filled: false,
    wall: '#',
    brick: ['%', '%'],
    open_edge: ['.', ':'],
    food: ['@', ' '],
    bonus: ['$', ' '],
    warning: ['!', '!'],
    gate: 'H',
    open_door: ['E', 'X'],
    guide: '.',
    ghost: '~',
    lump: 'o',
    bodies: [['-', '|', '/', '\\', '\\', '/'], ['=', 'H', '+', '+', '+', '+']],
    heads: ['V', '^', '>', '<'],
    closed_mouth: Some('O'),
};

const LINES: Glyphs = Glyphs {
    wall: '█',
    brick: ['▒', '▒'],
    open_edge: ['·', '·'],
    food: ['●', ' '],
    bonus: ['◆', ' '],
    gate: '╫',
    open_door: ['»', '»'],
    guide: '·',
    ghost: '░',
    lump: '■',
    bodies: [['━', '┃', '┏', '┓', '┗', '┛'], ['═', '║', '╔', '╗', '╚', '╝']],
    heads: ['▲', '▼', '◄', '►'],
    closed_mouth: None,
    ..ASCII
};

const SPACES: Glyphs = Glyphs {
    is_filled: true,
    wall: ' ',
    brick: ['_', '|'],
    food: ['\'', ' '],
    bonus: ['$', '$'],
    open_door: ['>', '>'],
    guide: '+',
    ghost: ':',
    bodies: [ASCII.bodies[0]; 2],
    heads: ['^', 'v', '<', '>'],
    closed_mouth: None,
    ..ASCII
};

/// Which of a body's glyphs shows a segment that is joined in these two directions.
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

struct Writer<'a> {
    scene: &'a Scene,
    look: &'a Look,
    palette: &'a Palette,
    glyphs: &'static Glyphs,
    columns: u16,
    /// The board and its border.
    place: Rect,
    frame: &'a mut Frame,
}

pub fn draw(scene: &Scene, columns: u16, look: &Look, place: Rect, frame: &mut Frame) {
    let glyphs = match look.technique {
        Technique::Blocks => &LINES,
        Technique::Spaces => &SPACES,
        Technique::Ascii => &ASCII,
    };
    let mut writer = Writer { scene, look, palette: &look.palette, glyphs, columns, place, frame };
    writer.floor();
    // The ghost comes first, so that it hides nothing.
    writer.ghost();
    if scene.kind == BoardKind::SideView {
        writer.landscape();
    } else {
        writer.border();
        let (wall, style) = writer.wall(look.palette.ground.wall);
        scene.cells_with(Content::Wall).for_each(|cell| writer.put(cell, [wall; 2], style));
    }
    scene.items.iter().for_each(|&item| writer.item(item));
    scene.bodies().for_each(|(index, _)| writer.snake(index));
    writer.crashes();
}

impl Writer<'_> {
    /// Where a cell's first character stands.
    fn corner(&self, cell: Point) -> Point {
        Point::new(self.place.at.x + 1 + cell.x * self.columns, self.place.at.y + 1 + cell.y)
    }

    fn put(&mut self, cell: Point, pair: Pair, style: Style) {
        let at = self.corner(cell);
        for (x, glyph) in (at.x..at.x + self.columns).zip(pair) {
            self.frame.put(x, at.y, glyph, style);
        }
    }

    /// A pattern would be noise behind narrow cells, unless they must be counted.
    fn has_pattern(&self) -> bool {
        self.scene.is_puzzle() || (self.columns == 2 && !self.scene.has_plain_floor())
    }

    fn floor_color(&self, cell: Point) -> Color {
        let is_light = self.has_pattern() && (cell.x + cell.y) % 2 == 1;
        self.palette.ground.floor[usize::from(is_light)]
    }

    fn on_floor(&mut self, cell: Point, pair: Pair, color: Color) {
        self.put(cell, pair, self.look.style(color, self.floor_color(cell)));
    }

    /// Something that is a block of colour where the glyphs are filled, and otherwise bold.
    fn solid(&mut self, cell: Point, pair: Pair, color: Color) {
        if self.glyphs.is_filled {
            self.put(cell, pair, self.look.style(self.palette.eye, color));
        } else {
            self.put(cell, pair, self.look.style(color, self.floor_color(cell)).emphasised());
        }
    }

    /// Whether a cell is a square of colour, with room for a face.
    fn has_square_cells(&self) -> bool {
        self.glyphs.is_filled && self.columns == 2
    }

    fn wall(&self, color: Color) -> (char, Style) {
        match self.glyphs.wall {
            // A background leaves no seams between rows.
            ' ' | '█' => (' ', self.look.space(color)),
            glyph => (glyph, self.look.style(color, self.palette.ground.floor[0])),
        }
    }

    fn floor(&mut self) {
        let [dark, light] = self.palette.ground.floor;
        for cell in self.scene.size().points() {
            let is_dotted =
                self.has_square_cells() && self.has_pattern() && cell.x % 2 == 0 && cell.y % 2 == 1;
            let dot = if self.scene.is_puzzle() {
                (dark == light).then_some(self.palette.guide)
            } else {
                self.palette.floor_dots.filter(|_| is_dotted)
            };
            match dot {
                Some(color) => self.on_floor(cell, ['.', ' '], color),
                None => self.put(cell, [' '; 2], self.look.space(self.floor_color(cell))),
            }
        }
        for cell in self.scene.guide_cells() {
            self.on_floor(cell, [self.glyphs.guide, ' '], self.palette.guide);
        }
    }

    fn ghost(&mut self) {
        let Some(ghost) = &self.scene.ghost else { return };
        // A stipple covers little of its character, so it needs a stronger colour than a shape.
        let color =
            if self.palette.has_faint_ghost { self.palette.dead } else { self.palette.ghost };
        for cell in ghost.cells() {
            self.on_floor(cell, [self.glyphs.ghost, ' '], color);
        }
    }

    fn border(&mut self) {
        let flash = border_flash(self.scene, self.palette);
        let solid = self.wall(flash.unwrap_or(self.palette.ground.wall));
        let open_color = flash.unwrap_or(self.palette.ground.wall_top);
        let open_style = self.look.style(open_color, self.palette.ground.floor[0]);
        let [across, upright] = [(Up, 0), (Left, 1)].map(|(side, glyph)| {
            if self.scene.wraps(side) { (self.glyphs.open_edge[glyph], open_style) } else { solid }
        });
        let Rect { at, size } = self.place;
        let right = at.x + size.width - 1;
        let bottom = at.y + size.height - 1;
        for (x, y) in (at.x..=right).flat_map(|x| [(x, at.y), (x, bottom)]) {
            self.frame.put(x, y, across.0, across.1);
        }
        for (x, y) in (at.y + 1..bottom).flat_map(|y| [(at.x, y), (right, y)]) {
            self.frame.put(x, y, upright.0, upright.1);
        }
    }

    /// Seen from the side, the walls and the border are earth, with grass in the open.
    fn landscape(&mut self) {
        let Rect { at, size } = self.place;
        let ground = self.palette.ground;
        let frame = self.look.style(self.palette.guide, ground.floor[0]);
        for Point { x: column, y: row } in size.points() {
            let x = (i32::from(column) - 1).div_euclid(self.columns.into());
            let y = i32::from(row) - 1;
            let (glyph, style) = if !self.scene.is_earth((x, y)) {
                match (row == 0, column == 0 || column + 1 == size.width) {
                    (true, true) => ('+', frame),
                    (true, false) => ('-', frame),
                    (false, true) => ('|', frame),
                    (false, false) => continue,
                }
            } else if self.scene.is_earth((x, y - 1)) {
                self.wall(ground.wall)
            } else if self.glyphs.wall == '#' {
                self.wall(ground.wall_top)
            } else {
                ('"', self.look.style(ground.wall_top, ground.wall))
            };
            self.frame.put(at.x + column, at.y + row, glyph, style);
        }
    }

    fn item(&mut self, Item { at, kind }: Item) {
        let Self { palette, glyphs, look, .. } = *self;
        match kind {
            ItemKind::Warning => self.on_floor(at, glyphs.warning, palette.danger),
            ItemKind::Apple => self.apple(at),
            ItemKind::Bonus { .. } => self.solid(at, glyphs.bonus, palette.gold),
            ItemKind::Brick => self.solid(at, glyphs.brick, palette.brick),
            ItemKind::ShutDoor { apples } => {
                let marks = if self.columns == 2 { two_digits(apples) } else { [glyphs.gate; 2] };
                self.put(at, marks, look.style(palette.eye, palette.gate()));
            }
            ItemKind::OpenDoor => {
                self.put(at, glyphs.open_door, look.style(palette.eye, palette.gold));
            }
            ItemKind::Portal { pair } => {
                // Half of a bracket could pass for a head, so a narrow portal shows a number.
                let number = [portal_digit(pair); 2];
                let marks = if self.columns == 2 { PORTAL_MARKS[pair] } else { number };
                self.put(at, marks, look.style(palette.ground.floor[0], palette.portals[pair]));
            }
            ItemKind::Spikes { pointing } => {
                // Half of a tooth could pass for a bend of the body.
                let marks = if self.columns == 2 { teeth(pointing) } else { ['A'; 2] };
                self.put(at, marks, look.style(palette.spikes, self.floor_color(at)).emphasised());
            }
            ItemKind::Crate { .. } => {
                let marks = if self.columns == 2 { ['[', ']'] } else { ['X'; 2] };
                self.put(at, marks, look.style(palette.eye, palette.wood));
            }
        }
    }

    fn apple(&mut self, cell: Point) {
        let is_narrow = self.columns == 1 && self.glyphs.is_filled;
        self.solid(cell, if is_narrow { ASCII.food } else { self.glyphs.food }, self.palette.food);
        if self.has_square_cells()
            && let Some(above) = self.scene.floor_beside(cell, Up)
        {
            self.on_floor(above, [' ', '/'], self.palette.leaf);
        }
    }

    fn snake(&mut self, index: usize) {
        let snake = &self.scene.snakes[index];
        let appearance = Appearance::of(self.scene, index, self.palette);
        let body = self.glyphs.bodies[index];
        for (place, segment) in snake.path.segments.iter().enumerate() {
            let [back, ahead] = [segment.to_tail, segment.to_head].map(|link| Some(link?.way));
            let is_tail = place == 0;
            let joined = [back.filter(|_| !is_tail), ahead];
            // A cell's second column holds the link to the cell on its right.
            let link = if joined.contains(&Some(Right)) { body[0] } else { ' ' };
            let Some(ahead) = ahead else {
                self.solid(segment.at, self.head(index, link), appearance.head);
                self.tongue(segment.at, snake.path.facing);
                continue;
            };
            let pair = if snake.meal_in(segment).is_some() {
                [self.glyphs.lump, if self.glyphs.is_filled { ' ' } else { link }]
            } else if self.has_square_cells() {
                self.creases(segment.at, joined)
            } else if is_tail && self.scene.time >= HALFWAY {
                [body[shape(ahead, ahead)], link]
            } else {
                [body[shape(ahead, back.unwrap_or(ahead))], link]
            };
            self.solid(segment.at, pair, appearance.body(segment.behind_head));
        }
    }

    /// Lines that part a filled segment from a fold that lies below it or to its right.
    fn creases(&self, cell: Point, joined: [Option<Direction>; 2]) -> Pair {
        let is_folded = |way| {
            let is_snake = |near| self.scene.contents[near] == Content::Snake;
            !joined.contains(&Some(way)) && self.scene.beside(cell, way).is_some_and(is_snake)
        };
        let below = if is_folded(Down) { '_' } else { ' ' };
        [below, if is_folded(Right) { '|' } else { below }]
    }

    fn head(&self, index: usize, link: char) -> Pair {
        let snake = &self.scene.snakes[index];
        let open = self.glyphs.heads[snake.path.facing as usize];
        // Before the start, an open mouth would be taken for an arrow that points backwards.
        let is_closed = (HALFWAY..1.0).contains(&self.scene.time) || self.scene.is_waiting;
        if !self.has_square_cells() {
            return [self.glyphs.closed_mouth.filter(|_| is_closed).unwrap_or(open), link];
        }
        match snake.face {
            Face::Awake | Face::Hungry => ['o'; 2],
            Face::Happy => ['^'; 2],
            Face::Asleep => ['-'; 2],
            Face::Dead => ['x'; 2],
        }
    }

    /// A square head shows its direction only by its tongue.
    fn tongue(&mut self, head: Point, facing: Direction) {
        if self.has_square_cells()
            && let Some(ahead) = self.scene.floor_beside(head, facing)
        {
            let fork = tongue(facing, false);
            let pair = if facing == Left { [' ', fork] } else { [fork, ' '] };
            self.on_floor(ahead, pair, self.palette.danger);
        }
    }

    fn crashes(&mut self) {
        let style = self.look.style(self.palette.danger, self.palette.ground.floor[0]);
        for snake in &self.scene.snakes {
            let head = self.corner(snake.path.head().at);
            let at = match (snake.crash, snake.path.facing) {
                (None, _) => continue,
                (Some(Impact::Cell(cell) | Impact::Spikes(cell)), _) => self.corner(cell),
                (Some(Impact::Border), Right) => Point::new(head.x + self.columns, head.y),
                (Some(Impact::Border), way) => head.shifted(way.offset()).unwrap_or(head),
            };
            self.frame.put(at.x, at.y, 'X', style.with(Weight::Reverse));
        }
    }
}
