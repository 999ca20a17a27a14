use proptest::prelude::*;

use super::*;
use crate::app::tests::Rig;
use crate::game::testing::seeded;
use crate::game::{Mode, Named, Size};
use crate::settings::{Opponent, Terrain, Theme};
use crate::term::Colors;

const XTERM: TermCaps = TermCaps { colors: Colors::Indexed, unicode: true, blocks: true };

fn escapes(rig: &Rig, caps: TermCaps, screen: &mut Screen) -> String {
    let mut frame = Frame::EMPTY;
    draw(&rig.app, caps, &mut frame);
    screen.update(&frame)
}

fn repaint(rig: &Rig, caps: TermCaps) -> String {
    escapes(rig, caps, &mut Screen::default())
}

fn emulator(window: Size) -> vt100::Parser {
    vt100::Parser::new(window.height.try_into().unwrap(), window.width.try_into().unwrap(), 0)
}

fn text(rig: &Rig, caps: TermCaps) -> String {
    let mut terminal = emulator(rig.app.window);
    terminal.process(repaint(rig, caps).as_bytes());
    terminal.screen().contents()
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
        colors in prop::sample::select(&[Colors::None, Colors::Eight, Colors::Indexed][..]),
        keys in "[wasdwasdbbprm?\r]{20}",
    ) {
        let mut rig = Rig::new(mode, |settings| {
            (settings.theme, settings.opponent, settings.overrides.size) = (Some(theme), opponent, Some(Size::new(12, 8)));
            settings.terrain = if maze { Terrain::Random } else { Terrain::Open };
        });
        rig.app.window = window;
        let (caps, mut screen, mut patched) = (TermCaps { colors, ..XTERM }, Screen::default(), emulator(window));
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
