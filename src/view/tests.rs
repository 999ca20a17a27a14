use proptest::prelude::*;

use super::frame::Style;
use super::look::Colors;
use super::*;
use crate::app::tests::Rig;
use crate::game::testing::seeded;
use crate::game::{Mode, Named, Size};
use crate::settings::{Opponent, Terrain, Theme};

const XTERM: TermCaps = TermCaps { colors: Colors::Many, unicode: true, blocks: true };
const COLORLESS: TermCaps = TermCaps { colors: Colors::None, ..XTERM };

fn escapes(rig: &Rig, caps: TermCaps, screen: &mut Screen) -> String {
    let (mut frame, mut out) = (Frame::EMPTY, String::new());
    draw(&rig.app, caps, &mut frame);
    screen.update(&frame, &mut out);
    out
}

fn repaint(rig: &Rig, caps: TermCaps) -> String {
    escapes(rig, caps, &mut { Screen::UNKNOWN })
}

fn emulator(window: Size) -> vt100::Parser {
    vt100::Parser::new(window.height.try_into().unwrap(), window.width.try_into().unwrap(), 0)
}

fn text(rig: &Rig, caps: TermCaps) -> String {
    let mut terminal = emulator(rig.app.window);
    terminal.process(repaint(rig, caps).as_bytes());
    terminal.screen().contents()
}

/// The board without colour, cut out of the screen.
fn board(rig: &Rig) -> Vec<String> {
    let text = text(rig, COLORLESS);
    let rows = text.lines().filter(|row| row.trim_start().starts_with(['#', '█', '▀']));
    rows.map(|row| row.trim().to_owned()).collect()
}

fn small(theme: Theme, window: Size) -> Rig {
    let mut rig = Rig::new(Mode::Arcade, |settings| {
        (settings.theme, settings.overrides.size) = (Some(theme), Some(Size::new(6, 4)))
    });
    rig.app.window = window;
    rig
}

#[test]
fn the_ascii_mouth_closes_and_the_tail_straightens_on_the_second_frame() {
    let mut rig = small(Theme::Ascii, Size::new(40, 15));
    let rows = |rig: &Rig| board(rig)[1..4].join("\n").replace('@', " ");
    assert_eq!(rows(&rig), "#            #\n#            #\n#----<       #");
    assert_eq!(rows(rig.press("wd")), "#            #\n#    V       #\n#  --/       #");
    rig.pass(125);
    assert_eq!(rows(&rig), "#            #\n#    /-<     #\n#    /       #");
    rig.pass(63);
    assert_eq!(rows(&rig), "#            #\n#    /--     #\n#    |       #");
}

#[test]
fn the_pixel_snake_moves_half_a_cell_a_frame() {
    let mut rig = small(Theme::Default, Size::new(40, 8));
    let rows = |rig: &Rig| {
        board(rig)[2..4].iter().map(|row| row.chars().take(10).collect()).collect::<Vec<String>>()
    };
    assert_eq!(rows(&rig), ["█    ▄    ", "█ ▀▀▀█▀   "]);
    assert_eq!(rows(rig.press("d")), ["█     ▄   ", "█  ▀▀▀█▀  "]);
    rig.pass(63);
    assert_eq!(rows(&rig), ["█      ▄  ", "█   ▀▀▀█▀ "]);
}

#[test]
fn the_board_zooms_to_suit_the_window() {
    let extent = |board, window| {
        let layout = Layout::fit(board, window, Some(30), &Look::new(Theme::Default, XTERM));
        layout.map(|layout| layout.board.size.to_string()).map_err(|needed| needed.to_string())
    };
    let windows = [(200, 50), (100, 34), (80, 24), (40, 24), (40, 15), (40, 12)]
        .map(|(w, h)| Size::new(w, h));
    let expected = [Ok("123x42"), Ok("93x32"), Ok("63x22"), Ok("32x22"), Ok("32x11"), Err("32x13")];
    assert_eq!(
        windows.map(|window| extent(Size::new(30, 20), window)),
        expected.map(|e| e.map(String::from).map_err(String::from))
    );
    assert_eq!(extent(Size::new(76, 19), Size::new(80, 24)), Ok("78x21".into()));
}

#[test]
fn a_terminal_gets_only_what_it_can_show() {
    let sent = |variables: &[(&str, &str)], theme| {
        let caps = TermCaps::detect(|name| {
            variables.iter().find(|pair| pair.0 == name).map(|pair| pair.1.to_owned())
        });
        let mut rig = small(theme, Size::new(80, 24));
        repaint(rig.press("m"), caps)
    };
    let has_color = |sent: &str| {
        let mut styles = sent.split("\x1b[").filter_map(|rest| Some(rest.split_once('m')?.0));
        styles.any(|style| {
            style.chars().all(|c| c.is_ascii_digit() || c == ';')
                && style.split(';').any(|code| code.len() > 1)
        })
    };
    let (utf8, xterm) = (("LANG", "en_GB.utf8"), ("TERM", "xterm-256color"));
    for theme in Theme::all() {
        assert!(has_color(&sent(&[utf8, xterm, ("NO_COLOR", "")], theme)));
        assert!(!has_color(&sent(&[utf8, xterm, ("NO_COLOR", "1")], theme)));
        assert!(sent(&[utf8, xterm, ("LC_ALL", "C")], theme).is_ascii());
        let (console, vt100) =
            (sent(&[utf8, ("TERM", "linux")], theme), sent(&[utf8, ("TERM", "vt100")], theme));
        assert!(has_color(&console) && !console.contains("8;5;") && !console.contains('╭'));
        assert!(vt100.is_ascii() && !has_color(&vt100));
    }
}

#[test]
fn two_snakes_differ_without_colour_at_every_size() {
    let cases = [
        (Theme::Ascii, (80, 24), '='),
        (Theme::Default, (80, 24), '▝'),
        (Theme::Lcd, (40, 24), '═'),
        (Theme::Default, (40, 15), '▝'),
    ];
    for (theme, (width, height), mark) in cases {
        let shows_mark = |opponent| {
            let mut rig = Rig::new(Mode::Arcade, |settings| {
                (settings.theme, settings.opponent) = (Some(theme), opponent)
            });
            rig.app.window = Size::new(width, height);
            text(&rig, COLORLESS).contains([mark, '▗'])
        };
        assert_eq!(
            [Opponent::None, Opponent::Bot].map(shows_mark),
            [false, true],
            "{theme:?} {width}"
        );
    }
}

#[test]
fn a_name_in_any_script_keeps_the_columns_straight() {
    let (mut frame, mut out, window) = (Frame::EMPTY, String::new(), Size::new(9, 1));
    frame.reset(window, true);
    frame.text(0, 0, "迷路ыe\u{301}|x迷", Style::PLAIN);
    { Screen::UNKNOWN }.update(&frame, &mut out);
    let mut terminal = emulator(window);
    terminal.process(out.as_bytes());
    assert_eq!(terminal.screen().contents(), "迷路ыe|x?");
}

fn any_rig() -> impl Strategy<Value = (Mode, Theme, Opponent, bool, Size)> {
    fn any_of<T: Named + std::fmt::Debug>() -> impl Strategy<Value = T> {
        prop::sample::select(T::all().collect::<Vec<_>>())
    }
    let window = (1..100u16, 1..40u16).prop_map(|(width, height)| Size::new(width, height));
    (any_of(), any_of(), any_of(), any::<bool>(), window)
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn differences_add_up_to_a_full_redraw(
        (mode, theme, opponent, maze, window) in any_rig(),
        colors in prop::sample::select(&[Colors::None, Colors::Eight, Colors::Many][..]),
        keys in "[wasdwasdbbprm?\r]{20}",
    ) {
        let mut rig = Rig::new(mode, |settings| {
            (settings.theme, settings.opponent, settings.overrides.size) = (Some(theme), opponent, Some(Size::new(12, 8)));
            settings.terrain = if maze { Terrain::Random } else { Terrain::Open };
        });
        rig.app.window = window;
        let (caps, mut screen, mut patched) = (TermCaps { colors, ..XTERM }, Screen::UNKNOWN, emulator(window));
        for key in keys.split_inclusive(|_| true) {
            for _ in 0..3 {
                rig.pass(63);
                patched.process(escapes(&rig, caps, &mut screen).as_bytes());
            }
            let mut whole = emulator(window);
            whole.process(repaint(&rig, caps).as_bytes());
            for at in window.points() {
                let seen = |terminal: &vt100::Parser| {
                    let cell = terminal.screen().cell(at.y, at.x).unwrap();
                    let glyph = cell.contents().chars().next().unwrap_or(' ');
                    (glyph, cell.bgcolor(), cell.inverse(), (glyph != ' ' || cell.inverse()).then(|| (cell.fgcolor(), cell.bold())))
                };
                prop_assert_eq!(seen(&patched), seen(&whole), "at {:?}", at);
            }
            prop_assert_eq!(escapes(&rig, caps, &mut screen), "");
            rig.press(key);
        }
    }

    #[test]
    fn game_over_leaves_the_crash_and_the_figures_in_view(
        (width, height) in (30..90u16, 10..30u16),
        (columns, rows) in (4..28u16, 4..7u16),
        keys in "[wasd]{1,3}",
    ) {
        let mut rig = Rig::new(Mode::Calm, |settings| (settings.theme, settings.overrides.size) = (Some(Theme::Ascii), Some(Size::new(columns, rows))));
        rig.app.window = Size::new(width, height);
        rig.press(&keys).pass(60_000);
        let text = text(&rig, XTERM);
        for part in ["X", "Game over", "You hit", "Score ", "Length ", "Level 1"] {
            prop_assert!(text.contains(part), "no {} in\n{}", part, text);
        }
    }
}
