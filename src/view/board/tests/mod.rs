//! A rig that draws staged games.

mod fitted;
mod looks;
mod pictures;

use std::time::Duration;

use super::*;
use crate::game::Direction::{self, Right};
use crate::game::testing::{field, points, safe_turn, seeded};
use crate::game::{
    Board, Edges, GameState, Goal, Named, Point, Random, Setup, Size, Snake, Start, Stream, Twist,
    Twists,
};
use crate::levels::{Mode, StagePlan};
use crate::options::Theme;
use crate::term::{Colors, TermCaps};
use crate::view::character::Character;
use crate::view::rect::Rect;
use crate::view::scene::{Animations, HALFWAY, Moment, NameTag, Offer, StartScreen};
use crate::view::screen::Screen;
use crate::view::style::{Style, Weight};

const XTERM: TermCaps =
    TermCaps { colors: Colors::Indexed, unicode: true, blocks: true, pixels: None };
const COLORLESS: TermCaps = TermCaps { colors: Colors::None, ..XTERM };
const DEPTHS: [Colors; 4] = [Colors::None, Colors::Eight, Colors::Indexed, Colors::True];
const MOVE: Duration = Duration::from_millis(125);

/// A game, and everything else that decides its picture.
struct Rig {
    game: GameState,
    animations: Animations,
    now: Duration,
    time: f32,
    ghost: Option<Snake>,
    guides: bool,
    names: &'static [&'static str],
    has_start_screen: bool,
    theme: Theme,
    world: Option<usize>,
    caps: TermCaps,
    window: Size,
    has_bars: bool,
}

/// A snake that runs from its tail along the letters of `path`.
fn snake(tail: (u16, u16), path: &str) -> Start {
    let mut start = Start { cells: points(&[tail]), heading: Right, growth: 0 };
    for way in path.chars().filter_map(Direction::from_letter) {
        start.cells.push(start.head().shifted(way.offset()).unwrap());
        start.heading = way;
    }
    start
}

fn arcade(board: Board, starts: Vec<Start>) -> Setup {
    Setup { board: board.into(), starts, ..field(Mode::Arcade.preset(), 4, 4, 1) }
}

fn open(width: u16, height: u16) -> Board {
    Board::open(Size::new(width, height), Edges::Walls)
}

/// Walls, portals, bricks and a door that one meal opens.
fn stage(starts: Vec<Start>, twists: Twists) -> Setup {
    let board =
        Board::new(Size::new(14, 8), Edges::Walls, |cell| cell.x == 10 && cell.y < 3).with_portals(
            [[Point::new(6, 1), Point::new(2, 6)], [Point::new(12, 1), Point::new(8, 6)]],
        );
    let goal = Some(Goal { quota: 1, door: Point::new(10, 1) });
    let plan = StagePlan {
        board,
        starts,
        seed: 1,
        moves_per_minute: 480,
        food: 1,
        goal,
        twists,
        clock_moves: Some(40),
    };
    plan.setup()
}

impl Rig {
    /// In a window that has room for two characters a cell, and without colour.
    fn new(setup: &Setup, food: &[(u16, u16)]) -> Self {
        let board = setup.board.size();
        Self {
            game: GameState::new(setup).with_food(food),
            animations: Animations::default(),
            now: Duration::ZERO,
            time: 1.0,
            ghost: None,
            guides: false,
            names: &[],
            has_start_screen: false,
            theme: Theme::Default,
            world: None,
            caps: COLORLESS,
            window: Size::new(2 * board.width + 2, board.height + 2),
            has_bars: false,
        }
    }

    fn in_ascii(self) -> Self {
        Self { theme: Theme::Ascii, ..self }
    }

    fn step(&mut self, turns: [Option<Direction>; 2]) {
        let report = self.game.step(turns);
        self.now += MOVE;
        self.animations.after_move(&report, self.game.position().moves, self.now);
    }

    fn play(&mut self, moves: &str) -> &mut Self {
        moves.chars().for_each(|letter| self.step([Direction::from_letter(letter), None]));
        self
    }

    fn at(&mut self, time: f32) -> &mut Self {
        self.time = time;
        self
    }

    /// Lets every effect that keeps time by the clock run out.
    fn settle(&mut self) -> &mut Self {
        self.now += Duration::from_secs(1);
        self.animations.advance(self.now);
        self
    }

    fn look(&self) -> Look {
        Look::new(self.theme, self.world, self.caps)
    }

    fn layout(&self) -> Result<Layout, Size> {
        Layout::fit(self.game.position().board.size(), self.window, self.has_bars, &self.look())
    }

    fn scene(&self) -> Scene {
        let offer = |key: &str, label: &str, detail: &str| Offer {
            key: key.into(),
            label: label.into(),
            detail: detail.into(),
        };
        let start_screen = self.has_start_screen.then(|| StartScreen {
            prompt: "Press an arrow key to play".into(),
            offers: vec![
                offer("C", "Continue", "arcade 30x20, 140 points"),
                offer("G", "Campaign", "12 of 60 stars"),
                offer("T", "Daily", "bricks, streak 3"),
            ],
        });
        let moment = Moment {
            position: self.game.position(),
            time: self.time,
            animations: &self.animations,
            ghost: self.ghost.as_ref(),
            guides: self.guides,
            name_tags: (self.names.iter().zip(&self.game.position().snakes))
                .map(|(&name, snake)| NameTag { name: name.into(), course: snake.heading() })
                .collect(),
            start_screen,
        };
        moment.scene()
    }

    fn frame(&self) -> Frame {
        let mut frame = Frame::default();
        frame.reset(self.window, self.caps.unicode);
        if let Ok(layout) = self.layout() {
            draw(&self.scene(), &layout, &self.look(), &mut frame);
        }
        frame
    }

    fn characters(&self, part: Rect) -> Vec<Character> {
        let frame = self.frame();
        part.points().map(|at| frame.character(at)).collect()
    }

    /// Part of the window. A block in reverse video is written as the block that it looks like.
    fn text_of(&self, part: Rect) -> String {
        let glyph = |character: &Character| match (character.glyph(), character.style().weight) {
            (' ', Weight::Reverse) => '█',
            ('▄', Weight::Reverse) => '▀',
            ('▁'..='▃', Weight::Reverse) => '█',
            ('▅'..='▇', Weight::Reverse) => '▔',
            (glyph, _) => glyph,
        };
        let characters = self.characters(part);
        let rows = characters.chunks(part.size.width.into());
        rows.map(|row| row.iter().map(glyph).collect::<String>()).collect::<Vec<_>>().join("\n")
    }

    fn text(&self) -> String {
        self.text_of(Rect { at: Point::new(0, 0), size: self.window })
    }

    #[track_caller]
    fn shows(&self, expected: &[&str]) {
        let board = self.text_of(self.layout().unwrap().board);
        assert!(board == expected.join("\n"), "the board is\n{board}");
    }

    fn escapes(&self) -> String {
        Screen::default().update(&self.frame())
    }
}
