//! A rig that paints staged games, and what must hold for its pictures.

use std::time::Duration;

use super::*;
use crate::game::testing::drawn;
use crate::game::{Board, Edges, GameState, Named, Point, Setup, Size, Snake};
use crate::levels::Mode;
use crate::options::Theme;
use crate::term::{Colors, Pixels, Protocol, TermCaps};
use crate::view::character::Character;
use crate::view::layout::{Layout, Scale};
use crate::view::pixels::paint::Paint;
use crate::view::scene::{Animations, Moment};
use crate::view::strips::{Bitmap, Pixel};

const MOVE: Duration = Duration::from_millis(125);

pub struct Rig {
    pub game: GameState,
    animations: Animations,
    now: Duration,
    time: f32,
    pub ghost: Option<Snake>,
    pub guides: bool,
    pub theme: Theme,
    pub world: Option<usize>,
    pub pixels: Pixels,
    pub window: Size,
}

impl Rig {
    /// With two characters of 9x18 pixels a cell.
    pub fn new(game: GameState) -> Self {
        let board = game.position().board.size();
        Self {
            game,
            animations: Animations::default(),
            now: Duration::ZERO,
            time: 1.0,
            ghost: None,
            guides: false,
            theme: Theme::Default,
            world: None,
            pixels: Pixels { protocol: Protocol::Kitty, character: Size::new(9, 18) },
            window: Size::new(2 * board.width + 2, board.height + 2),
        }
    }

    pub fn step(&mut self, turns: [Option<Direction>; 2]) {
        let report = self.game.step(turns);
        self.now += MOVE;
        self.animations.after_move(&report, self.game.position().moves, self.now);
    }

    pub fn play(&mut self, moves: &str) -> &mut Self {
        moves.chars().for_each(|letter| self.step([Direction::from_letter(letter), None]));
        self
    }

    /// So far into the last move.
    pub fn at(&mut self, time: f32) -> &mut Self {
        self.time = time.min(1.0);
        self.animations.advance(self.now + MOVE.mul_f32(time));
        self
    }

    pub fn look(&self) -> Look {
        let pixels = Some(self.pixels);
        let caps = TermCaps { colors: Colors::True, unicode: true, blocks: true, pixels };
        Look::new(self.theme, self.world, caps)
    }

    pub fn scene(&self) -> Scene {
        let moment = Moment {
            position: self.game.position(),
            time: self.time,
            animations: &self.animations,
            ghost: self.ghost.as_ref(),
            guides: self.guides,
            name_tags: Vec::new(),
            start_screen: None,
        };
        moment.scene()
    }

    /// The board alone, without its words.
    fn frame_of(&self, scene: &Scene) -> Frame {
        let layout = Layout::fit(scene.size(), self.window, false, &self.look()).unwrap();
        let Scale::Painted { first_cell } = layout.scale else { panic!("the board is in text") };
        let mut frame = Frame::default();
        frame.reset(self.window, true);
        draw(scene, first_cell, layout.board, &self.look(), &mut frame);
        frame
    }

    pub fn frame(&self) -> Frame {
        self.frame_of(&self.scene())
    }

    fn picture(&self) -> Bitmap {
        picture(&self.frame(), self.pixels.character)
    }

    /// The board cells, the border's included, in which the snakes change at least a pixel.
    fn cells_under_snakes(&self) -> Vec<(i32, i32)> {
        let bare = self.frame_of(&Scene { snakes: Vec::new(), ..self.scene() });
        let mut cells: Vec<_> = differences(&self.picture(), &picture(&bare, Size::new(9, 18)))
            .map(|at| ((i32::from(at.x) - 9).div_euclid(18), i32::from(at.y) / 18 - 1))
            .collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// The middle of everything that is pure white, which only eyes are, in cells.
    fn eyes(&self) -> (f32, f32) {
        let picture = self.picture();
        let is_white = |&at: &Point| picture.pixels[picture.size.index(at)] == [255; 3];
        let white: Vec<Point> = picture.size.points().filter(is_white).collect();
        assert!(!white.is_empty(), "no eye shows");
        let mean = |part: fn(&Point) -> u16| {
            white.iter().map(|at| f32::from(part(at)) + 0.5).sum::<f32>() / white.len() as f32
        };
        ((mean(|at| at.x) - 18.0) / 18.0, (mean(|at| at.y) - 27.0) / 18.0)
    }
}

/// The whole window, freshly painted. A character of text is all its background.
pub fn picture(frame: &Frame, character: Size) -> Bitmap {
    let window = frame.size();
    let size = Size::new(window.width * character.width, window.height * character.height);
    let under =
        |at: Point| frame.character(Point::new(at.x / character.width, at.y / character.height));
    let background = |at| Paint::from(under(at).style().bg).pixel();
    let mut pixels: Vec<Pixel> = size.points().map(background).collect();
    for painting in frame.paintings() {
        for &strip in painting.strips() {
            let bitmap = painting.paint(strip);
            let (left, top) = (strip.at.x * character.width, strip.at.y * character.height);
            for (at, pixel) in bitmap.size.points().zip(bitmap.pixels) {
                let at = Point::new(left + at.x, top + at.y);
                if under(at).glyph() == Character::IMAGE {
                    pixels[size.index(at)] = pixel;
                }
            }
        }
    }
    Bitmap { size, pixels }
}

fn differences<'a>(a: &'a Bitmap, b: &'a Bitmap) -> impl Iterator<Item = Point> + 'a {
    (0..a.pixels.len()).filter(|&at| a.pixels[at] != b.pixels[at]).map(|at| a.size.point(at))
}

fn setup(picture: &[&str]) -> Setup {
    drawn(Mode::Arcade.preset().rules, picture)
}

fn rig(picture: &[&str], food: &[(u16, u16)]) -> Rig {
    Rig::new(GameState::new(&setup(picture)).with_food(food))
}

const OPEN: [&str; 4] = ["..........", "abcde.....", "..........", ".........."];

#[test]
fn the_head_glides_without_a_jump_through_moves_and_turns() {
    let mut rig = rig(&OPEN, &[(9, 3)]);
    let mut last = rig.eyes();
    for letter in ["R", "D", "R", "U", "U", "L"] {
        rig.play(letter);
        for frame in 1..=6 {
            let (x, y) = rig.at(frame as f32 / 6.0).eyes();
            let step = (x - last.0).hypot(y - last.1);
            assert!((0.06..0.34).contains(&step), "{letter} {frame}: {step}");
            last = (x, y);
        }
    }
}

#[test]
fn a_turn_shows_in_the_first_frame_of_its_move() {
    let eyes = |letter| rig(&OPEN, &[(9, 1)]).play(letter).at(1.0 / 7.5).eyes();
    assert!(eyes("U").1 < eyes("R").1 - 0.1 && eyes("D").1 > eyes("R").1 + 0.1);
}

#[test]
fn the_head_never_reaches_into_the_cell_that_it_turns_away_from() {
    let mut rig = rig(&OPEN, &[(0, 3)]);
    assert!(!rig.play("R").at(1.0).cells_under_snakes().contains(&(6, 1)));
    rig.play("D");
    for time in [0.0, 0.25, 0.5, 0.75, 1.0] {
        assert!(!rig.at(time).cells_under_snakes().contains(&(6, 1)), "{time}");
    }
}

#[test]
fn a_snake_goes_into_one_portal_and_comes_out_of_the_other() {
    let mut rig = rig(&["........", "abc1....", "........", ".1......"], &[(7, 0)]);
    let cells = rig.play("R").at(0.6).cells_under_snakes();
    assert_eq!(cells, [(0, 1), (1, 1), (1, 3), (2, 1), (2, 3), (3, 1)]);
    let (x, y) = rig.at(1.0).eyes();
    assert!((x - 1.8).abs() < 0.1 && (y - 3.0).abs() < 0.1, "an eye stays behind: {x}, {y}");
}

#[test]
fn a_snake_goes_into_one_edge_and_comes_out_of_the_other() {
    let board = Board::open(Size::new(6, 4), Edges::Wrap).into();
    let setup = Setup { board, ..setup(&["......", "...abc", "......", "......"]) };
    let mut rig = Rig::new(GameState::new(&setup).with_food(&[(2, 3)]));
    let cells = rig.play("R").at(0.6).cells_under_snakes();
    assert_eq!(cells, [(-1, 1), (0, 1), (3, 1), (4, 1), (5, 1), (6, 1)]);
}

#[test]
fn the_middle_of_a_long_snake_keeps_its_strips() {
    let mut rig = rig(
        &[
            "abcdefghijklmnop....",
            "....................",
            "....................",
            "....................",
        ],
        &[(0, 3)],
    );
    let mut strips =
        |moves, time| rig.play(moves).at(time).frame().paintings()[0].strips().to_vec();
    let (before, after) = (strips("R", 0.9), strips("R", 0.1));
    let changed: Vec<u16> =
        after.iter().filter(|strip| !before.contains(strip)).map(|strip| strip.at.x / 2).collect();
    assert_eq!(changed, [1, 2, 3, 15, 16, 17]);
}

#[test]
fn the_eyes_follow_the_food_and_the_mouth_opens_for_it() {
    let head = |food| {
        let frame = rig(&OPEN, &[food]).frame();
        let strips = frame.paintings()[0].strips();
        frame.paintings()[0]
            .paint(*strips.iter().find(|strip| strip.at == Point::new(9, 2)).unwrap())
    };
    let [ahead, further, near, below, behind] = [(8, 1), (9, 1), (5, 1), (4, 3), (0, 0)].map(head);
    assert_eq!(ahead, further);
    assert!(ahead != near && ahead != below && ahead != behind && below != behind);
}

#[test]
fn an_apple_stays_until_the_mouth_reaches_it_and_then_shows_in_the_body() {
    let mut fed = rig(&OPEN, &[(5, 1), (0, 3)]);
    let red = Paint::from(fed.look().palette.food).pixel();
    let has_apple = |rig: &Rig| {
        let picture = rig.picture();
        picture.pixels[picture.size.index(Point::new(18 + 5 * 18, 27 + 18))] == red
    };
    assert!(has_apple(fed.play("R").at(0.1)));
    assert!(!has_apple(fed.at(1.0)));

    let mut scene = fed.play("R").at(1.0).scene();
    scene.snakes[0].swallowed.clear();
    let slim = picture(&fed.frame_of(&scene), Size::new(9, 18));
    assert!(differences(&fed.picture(), &slim).count() > 100);
}

#[test]
fn every_item_has_a_picture_of_its_own_in_every_theme() {
    use crate::view::scene::{Item, ItemKind::*};
    let bonus = |moves_left| Bonus { moves_left, moves: 40 };
    let mut kinds = vec![Warning, Apple, bonus(40), bonus(39), bonus(5), Brick, OpenDoor];
    kinds.push(Crate { shift: (0.0, 0.0) });
    kinds.extend(Direction::ALL.map(|pointing| Spikes { pointing }));
    kinds.extend((0..12).map(|apples| ShutDoor { apples }));
    kinds.extend((0..Board::MAX_PORTAL_PAIRS).map(|pair| Portal { pair }));
    for theme in Theme::all().filter(|&theme| theme != Theme::Ascii) {
        let rig = Rig { theme, ..rig(&["abc.", "....", "....", "...."], &[]) };
        let with =
            |items| picture(&rig.frame_of(&Scene { items, ..rig.scene() }), Size::new(9, 18));
        let mut seen = vec![with(Vec::new())];
        for &kind in &kinds {
            let picture = with(vec![Item { at: Point::new(2, 2), kind }]);
            assert!(!seen.contains(&picture), "{kind:?} in {theme:?}");
            seen.push(picture);
        }
    }
}

#[test]
fn a_board_that_fits_in_text_fits_in_pixels() {
    let in_pixels = rig(&OPEN, &[]).look();
    let caps = TermCaps { colors: Colors::True, unicode: true, blocks: true, pixels: None };
    let in_text = Look::new(Theme::Default, None, caps);
    for board in [(30, 20), (38, 21), (76, 19), (5, 5), (101, 77)].map(|(x, y)| Size::new(x, y)) {
        let Err(least) = Layout::fit(board, Size::new(1, 1), true, &in_text) else { panic!() };
        assert!(Layout::fit(board, least, true, &in_pixels).is_ok(), "{board} in {least}");
    }
}
