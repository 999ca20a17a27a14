//! Decodes what is sent, and compares it with a fresh painting of the same frame.

mod terminal;

use proptest::prelude::*;

use self::terminal::Terminal;
use super::*;
use crate::game::Direction::Right;
use crate::game::testing::{any_setup, field, hungry_turns, points, seeded};
use crate::game::{Board, Edges, GameState, Random, Setup, Size, Start, Stream};
use crate::levels::Mode;
use crate::options::Theme;
use crate::term::Pixels;
use crate::view::pixels::tests::{Rig, picture};
use crate::view::strips::Bitmap;
use crate::view::{Dialog, Line, Row, Screen};

const PROTOCOLS: [Protocol; 2] = [Protocol::Kitty, Protocol::Sixel];

/// A screen, and the terminal at its other end.
struct Connection {
    screen: Screen,
    terminal: Terminal,
    pixels: Pixels,
}

impl Connection {
    fn to(rig: &Rig) -> Self {
        let terminal = Terminal::new(rig.window, rig.pixels.character);
        Self { screen: Screen::default(), terminal, pixels: rig.pixels }
    }

    /// Returns how many bytes it took.
    fn send(&mut self, frame: &Frame) -> usize {
        let sent = self.screen.update(frame);
        self.terminal.process(&sent);
        sent.len()
    }

    #[track_caller]
    fn assert_shows(&self, frame: &Frame) {
        // Summed over the channels. A part of a strip may round differently from the whole, and
        // sixels have a small palette in per cent.
        let tolerance = match self.pixels.protocol {
            Protocol::Kitty => 3,
            Protocol::Sixel => 60,
        };
        let (shown, painted) = (self.terminal.picture(), picture(frame, self.pixels.character));
        for (index, (a, b)) in shown.pixels.iter().zip(&painted.pixels).enumerate() {
            if a != b {
                let error: u32 = (0..3).map(|part| u32::from(a[part].abs_diff(b[part]))).sum();
                assert!(error <= tolerance, "{a:?} for {b:?} at {:?}", shown.size.point(index));
            }
        }
    }
}

fn rig(width: u16, height: u16, protocol: Protocol) -> Rig {
    let mut rig = Rig::new(GameState::new(&field(Mode::Arcade.preset(), width, height, 1)));
    rig.pixels.protocol = protocol;
    rig
}

fn with_dialog(rig: &Rig, at: Point) -> Frame {
    let mut frame = rig.frame();
    let dialog = Dialog::new("Hi", [Row::Left(Line::plain("words"))]);
    dialog.draw(at, rig.window, &rig.look(), &mut frame);
    frame
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_terminal_shows_what_was_painted_all_through_a_game(
        setup in any_setup(),
        protocol in prop::sample::select(&PROTOCOLS),
        theme in prop::sample::select(&[Theme::Default, Theme::Lcd, Theme::Colorblind]),
        world in prop::option::of(0..5usize),
        columns in 1..4u16,
        character in prop::sample::select(vec![Size::new(4, 8), Size::new(5, 11)]),
    ) {
        let board = setup.board.size();
        let mut rig = Rig::new(GameState::new(&setup));
        (rig.theme, rig.world, rig.guides) = (theme, world, world.is_none());
        rig.pixels = Pixels { protocol, character };
        rig.window = Size::new(board.width * columns + 2, board.height * columns / 2 + 3);
        let mut connection = Connection::to(&rig);
        let mut random = Random::new(setup.seed, Stream::Food);
        for _ in 0..12 {
            rig.ghost = rig.game.position().snakes.first().cloned();
            rig.step(hungry_turns(rig.game.position(), &mut random));
            connection.send(&rig.at(0.3).frame());
            let frame = rig.at(0.8).frame();
            connection.send(&frame);
            connection.assert_shows(&frame);
            prop_assert_eq!(connection.send(&frame), 0);
            if rig.game.position().outcome.is_some() {
                break;
            }
        }
    }
}

#[test]
fn a_dialog_is_readable_wherever_it_cuts_the_strips_and_leaves_no_hole() {
    for protocol in PROTOCOLS {
        let mut rig = rig(8, 5, protocol);
        rig.guides = true;
        let mut connection = Connection::to(&rig);
        for at in [(0, 0), (1, 2), (2, 2), (5, 3)].map(|(x, y)| Point::new(x, y)) {
            for frame in [with_dialog(&rig, at), rig.frame()] {
                connection.send(&frame);
                connection.assert_shows(&frame);
            }
            connection.send(&with_dialog(&rig, at));
            assert!(connection.terminal.text().contains("words"));
        }
    }
}

#[test]
fn a_redraw_and_a_frame_of_text_leave_no_old_image() {
    let rig = rig(8, 5, Protocol::Kitty);
    let mut connection = Connection::to(&rig);
    connection.send(&rig.frame());
    let shown = connection.terminal.placements.len();
    connection.screen.forget();
    connection.send(&rig.frame());
    connection.assert_shows(&rig.frame());
    assert_eq!(connection.terminal.placements.len(), shown);

    let mut text = Frame::default();
    text.reset(rig.window, true);
    connection.send(&text);
    assert!(connection.terminal.placements.is_empty());
}

#[test]
fn an_image_of_any_size_and_content_arrives_whole() {
    let mut random = Random::new(1, Stream::Food);
    for (width, height, colors) in [(1, 1, 1), (300, 40, 1), (97, 33, 2), (64, 64, 1 << 24)] {
        let size = Size::new(width, height);
        let mut pixel = || (random.below(colors) as u32 * 0x97).to_le_bytes();
        let pixels = size.points().map(|_| *pixel().first_chunk().unwrap()).collect();
        let bitmap = Bitmap { size, pixels };
        let mut sent = String::new();
        kitty::Encoder::default().show(StripKey::default(), || bitmap.clone(), &mut sent);
        let mut terminal = Terminal::new(Size::new(1, 1), size);
        terminal.process(&sent);
        assert!(terminal.picture() == bitmap, "{size}");
    }
}

#[test]
fn the_terminal_holds_a_bounded_number_of_images_in_a_long_game() {
    let board = Board::open(Size::new(9, 7), Edges::Wrap).into();
    let setup = Setup { board, ..field(Mode::Arcade.preset(), 9, 7, 1) };
    let mut rig = Rig::new(GameState::new(&setup).with_food(&[(0, 0)]));
    rig.pixels.character = Size::new(4, 8);
    let mut connection = Connection::to(&rig);
    let mut most = 0;
    for letter in ["R", "R", "D", "R", "U"].into_iter().cycle().take(150) {
        rig.play(letter);
        for eighths in [1.0, 3.0, 5.0, 7.0] {
            connection.send(&rig.at(eighths / 8.0).frame());
            most = most.max(connection.terminal.images.len());
        }
    }
    connection.assert_shows(&rig.frame());
    let Terminal { placements, freed, .. } = &connection.terminal;
    assert!(most < kitty::MOST_NEW_IMAGES + placements.len() && freed.len() > most, "{most}");
}

#[test]
fn a_picture_too_large_for_one_frame_is_finished_in_the_next() {
    let size = Size::new(76, 58);
    let board = Board::new(size, Edges::Walls, |cell| cell.y > 3 && cell.x % 7 > 0).into();
    let mut rig =
        Rig::new(GameState::new(&Setup { board, ..field(Mode::Arcade.preset(), 8, 4, 1) }));
    rig.pixels = Pixels { protocol: Protocol::Sixel, character: Size::new(7, 14) };
    let (frame, mut connection) = (rig.frame(), Connection::to(&rig));
    let mut sizes = vec![connection.send(&frame)];
    while connection.screen.is_unfinished() {
        sizes.push(connection.send(&frame));
    }
    // The first frame also has the text.
    assert!(sizes.len() > 1 && sizes[0] < MOST_BYTES_A_FRAME * 5 / 4, "{sizes:?}");
    assert!(!connection.screen.is_overloaded());
    connection.assert_shows(&frame);
}

#[test]
fn a_new_world_hides_neither_the_snake_nor_a_new_apple_while_it_arrives() {
    let board = Board::new(Size::new(60, 44), Edges::Walls, |cell| cell.y < 40).into();
    let start = Start { cells: points(&[(1, 42), (2, 42), (3, 42)]), heading: Right, growth: 0 };
    let setup = Setup { board, starts: vec![start], ..field(Mode::Arcade.preset(), 8, 4, 1) };
    let mut rig = Rig::new(GameState::new(&setup).with_food(&[(4, 42)]));
    rig.pixels.protocol = Protocol::Sixel;
    let mut connection = Connection::to(&rig);
    while connection.send(&rig.frame()) > 0 {}

    rig.play("R").at(1.0).world = Some(1);
    let frame = rig.frame();
    connection.send(&frame);
    assert!(connection.screen.is_unfinished());
    let shown = connection.terminal.picture();
    let is_bright = |cell: Point| {
        let middle = Point::new(18 + 18 * cell.x, 27 + 18 * cell.y);
        shown.pixels[shown.size.index(middle)].iter().any(|&channel| channel > 120)
    };
    let position = rig.game.position();
    assert!(is_bright(Point::new(2, 42)) && is_bright(position.food[0]));
    assert!(!is_bright(Point::new(2, 40)), "the floor is dark");
}

#[test]
fn too_many_strips_are_not_sent_at_all() {
    let board = Board::new(Size::new(90, 60), Edges::Walls, |cell| cell.y > 3).into();
    let rig = Rig::new(GameState::new(&Setup { board, ..field(Mode::Arcade.preset(), 8, 4, 1) }));
    let mut connection = Connection::to(&rig);
    connection.send(&rig.frame());
    assert!(connection.screen.is_overloaded() && connection.terminal.images.is_empty());
}
