//! What must hold where the painted picture is fitted to block characters.

use super::*;
use crate::game::Grid;
use crate::view::blocks::{Mask, all_blocks};
use crate::view::layout::{Area, COLUMN};
use crate::view::palette::Color;
use crate::view::scene::{Item, ItemKind};

/// For each half of a character, its two colours from left to right.
type Blocks = Grid<[Color; 2]>;

const WHITE: Color = Color::Rgb([255; 3]);
const PUPIL: Color = Color::Rgb([14, 12, 22]);
const THEMES: [Theme; 3] = [Theme::Default, Theme::Colorblind, Theme::Lcd];

impl Rig {
    fn fit_to(&mut self, columns: u16, theme: Theme, colors: Colors) {
        let board = self.game.position().board.size();
        self.window = Size::new(columns * board.width + 2, columns * board.height / 2 + 2);
        (self.theme, self.caps) = (theme, TermCaps { colors, ..XTERM });
        assert_eq!(self.cell(Point::new(0, 0)).width(), i32::from(columns));
    }

    /// In blocks, from the window's corner.
    fn cell(&self, cell: Point) -> Area {
        let layout = self.layout().unwrap();
        let Scale::Painted { first_cell } = layout.scale else { panic!("the board is drawn") };
        let side = first_cell.width() / COLUMN;
        let left = i32::from(layout.board.at.x) + first_cell.left / COLUMN;
        let top = 2 * i32::from(layout.board.at.y) + first_cell.top / COLUMN;
        Area::new(left + side * i32::from(cell.x), top + side * i32::from(cell.y), side, side)
    }

    /// The board without its words.
    fn blocks_of(&self, scene: Scene) -> Blocks {
        let mut frame = Frame::default();
        frame.reset(self.window, true);
        let scene = Scene { labels: Vec::new(), ..scene };
        draw(&scene, &self.layout().unwrap(), &self.look(), &mut frame);
        Grid::from_fn(self.size_in_blocks(), |at| {
            let character = frame.character(Point::new(at.x, at.y / 2));
            let block = all_blocks().find(|(glyph, _)| *glyph == character.glyph());
            let shape: Mask = block.map_or(0, |&(_, shape)| shape);
            let Style { fg, bg, .. } = character.style();
            let line = if at.y % 2 == 0 { 1 } else { 6 };
            [1, 6].map(|x| if shape >> (8 * line + x) & 1 == 1 { fg } else { bg })
        })
    }

    fn size_in_blocks(&self) -> Size {
        Size::new(self.window.width, 2 * self.window.height)
    }

    /// The top left block of each pupil. It has the white of its eye above or below it, or in one
    /// ink the head.
    fn pupils(&self) -> Vec<Point> {
        let (look, blocks) = (self.look(), self.blocks_of(self.scene()));
        let colors = match self.theme {
            Theme::Lcd => [look.palette.ground.floor[0], look.palette.food],
            _ => [PUPIL, WHITE],
        };
        let [pupil, around] = colors.map(|color| Some([look.shown(color); 2]));
        let size = self.size_in_blocks();
        let block = |at: Point, x, y| {
            at.shifted((x, y)).filter(|&near| size.contains(near)).map(|near| blocks[near])
        };
        let is_corner_of_pupil = |&at: &Point| {
            let height = (0..3).take_while(|&y| block(at, 0, y) == pupil).count() as i32;
            let ends = [block(at, 0, -1), block(at, 0, height)].map(|end| end == around);
            let is_in_eye =
                if self.theme == Theme::Lcd { ends == [true; 2] } else { ends != [false; 2] };
            height > 0 && is_in_eye && block(at, -1, 0) != pupil && block(at, 0, -1) != pupil
        };
        size.points().filter(is_corner_of_pupil).collect()
    }
}

#[test]
fn both_pupils_show_in_every_frame() {
    // It turns every way in rows of both kinds, eats, and passes a wall, a portal and the edges.
    const MOVES: &str = "RRDRUULLDDDRDDRRDRRDDLURULL";
    let board = Board::new(Size::new(7, 5), Edges::Wrap, |cell| cell == Point::new(6, 0))
        .with_portals([[Point::new(5, 4), Point::new(0, 3)]]);
    let setup = arcade(board, vec![snake((0, 1), "R")]);
    let looks = THEMES.into_iter().cycle().zip([Colors::True, Colors::Indexed].repeat(3));
    let at_five = looks.map(|(theme, colors)| (5, theme, colors));
    let larger = [6, 7, 8, 12].map(|columns| (columns, Theme::Default, Colors::True));
    for (columns, theme, colors) in at_five.chain(larger) {
        let mut rig = Rig::new(&setup, &[(3, 1), (3, 0), (2, 3), (6, 3)]);
        rig.fit_to(columns, theme, colors);
        for (number, letter) in MOVES.chars().enumerate() {
            rig.play(&letter.to_string());
            assert_eq!(rig.game.position().outcome, None, "move {number}");
            for step in 0..columns {
                let pupils = rig.at((f32::from(step) + 0.5) / f32::from(columns)).pupils().len();
                let place = format!("move {number}, step {step} of {columns}, {theme:?}");
                assert!(pupils >= 2, "{pupils} pupils in {place}:\n{}", rig.text());
            }
        }
    }
}

#[test]
fn a_straight_glide_moves_the_face_by_one_block_a_frame() {
    for (way, tail, food) in [("R", (0, 3), (8, 3)), ("D", (3, 0), (3, 8))] {
        for columns in 5..=12 {
            let mut rig = Rig::new(&arcade(open(9, 9), vec![snake(tail, way)]), &[food]);
            rig.fit_to(columns, Theme::Default, Colors::True);
            let offset = rig.game.position().snakes[0].heading().offset();
            let mut last = rig.pupils();
            for _ in 0..3 {
                rig.play(way);
                for step in 0..columns {
                    let pupils = rig.at((f32::from(step) + 0.4) / f32::from(columns)).pupils();
                    let moved: Vec<_> = last.iter().filter_map(|at| at.shifted(offset)).collect();
                    assert_eq!((pupils.len(), &pupils), (2, &moved), "{way} at {columns}");
                    last = pupils;
                }
            }
        }
    }
}

#[test]
fn every_item_keeps_within_its_cell_and_differs_from_the_others() {
    use ItemKind::*;
    let mut kinds =
        vec![Apple, Bonus { moves_left: 9, moves: 40 }, OpenDoor, ShutDoor { apples: 7 }];
    kinds.extend((0..Board::MAX_PORTAL_PAIRS).map(|pair| Portal { pair }));
    let mut rig = Rig::new(&arcade(open(5, 4), vec![snake((0, 0), "R")]), &[]);
    for (columns, theme) in (5..=12).flat_map(|columns| THEMES.map(|theme| (columns, theme))) {
        rig.fit_to(columns, theme, Colors::True);
        let look = rig.look();
        let floor = look.palette.ground.floor.map(|color| look.shown(color));
        let with = |items| rig.blocks_of(Scene { items, snakes: Vec::new(), ..rig.scene() });
        let bare = with(Vec::new());
        for at in [Point::new(3, 1), Point::new(3, 2)] {
            let mut seen = Vec::new();
            for &kind in &kinds {
                let blocks = with(vec![Item { at, kind }]);
                let shows = |&block: &Point| {
                    blocks[block] != bare[block] && blocks[block].iter().any(|c| !floor.contains(c))
                };
                let changed: Vec<Point> = rig.size_in_blocks().points().filter(shows).collect();
                let is_inside = |block: &Point| {
                    rig.cell(at).overlaps(Area::new(block.x.into(), block.y.into(), 1, 1))
                };
                let spilt = changed.iter().find(|block| !is_inside(block));
                assert_eq!(spilt, None, "{kind:?} in {:?} in {theme:?}", rig.cell(at));
                let picture: Vec<_> = changed.iter().map(|&block| (block, blocks[block])).collect();
                assert!(!seen.contains(&picture), "{kind:?} at {columns} in {theme:?}");
                seen.push(picture);
            }
        }
    }
}

#[test]
fn a_door_bears_its_number_in_characters_or_where_there_is_room_in_blocks() {
    let mut setup = stage(vec![snake((1, 4), "RRR")], Twists::NONE);
    let door = Point::new(10, 1);
    let mut on_door = |quota, columns| {
        setup.rules.goal = Some(Goal { quota, door });
        let mut rig = Rig::new(&setup, &[(0, 0)]);
        rig.fit_to(columns, Theme::Default, Colors::True);
        let (cell, blocks) = (rig.cell(door), rig.blocks_of(rig.scene()));
        let white = [rig.look().shown(WHITE); 2];
        let mark = |x: i32, y: i32| {
            if blocks[Point::new(x as u16, y as u16)] == white { '#' } else { ' ' }
        };
        let rows =
            (cell.top..cell.bottom).map(|y| (cell.left..cell.right).map(move |x| mark(x, y)));
        let rows: Vec<String> = rows.map(|row| row.collect::<String>().trim().into()).collect();
        let text = rig.text_of(rig.layout().unwrap().cell(door));
        text.chars().filter(char::is_ascii_digit).collect::<String>()
            + rows.join("|").trim_matches('|')
    };
    assert_eq!([on_door(7, 5), on_door(12, 5), on_door(12, 9)], ["7", "12", "12"]);
    assert_eq!(on_door(4, 9), "# #|# #|###|#|#");
}
