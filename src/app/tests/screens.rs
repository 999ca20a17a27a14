//! What is on the screen, in windows of every size.

use proptest::prelude::*;

use super::*;
use crate::game::Named;
use crate::game::testing::seeded;
use crate::levels::maze::Maze;
use crate::view::testing::assert_look_alike;

const SMALLEST: Size = Size::new(32, 13);

#[test]
fn a_status_line_shortens_and_never_stops_a_game() {
    let watched =
        settings(Mode::Arcade, |settings| settings.overrides.size = Some(Size::new(20, 20)));
    let mut rig = Rig::launch(Launch::Watch, watched);
    rig.resize(Size::new(30, 24)).press("++++");
    while rig.position().snakes[0].length() < 110 {
        assert!(rig.pass(100) > 0);
    }
    rig.see("Score ").see_no("Needs");
}

#[test]
fn only_a_board_that_takes_its_size_from_the_window_restarts_on_a_resize() {
    let spiral = Terrain::Drawn(Maze::built_in("spiral").unwrap().into());
    for (terrain, restarts) in [(spiral, false), (Terrain::Open, true)] {
        let mut rig = Rig::launch(
            Launch::Watch,
            settings(Mode::Classic, |settings| settings.terrain = terrain),
        );
        assert_eq!(rig.wait(1000).resize(Size::new(90, 30)).moves().is_empty(), restarts);
    }
}

#[test]
fn the_screensaver_has_a_long_snake_and_meals_within_seconds() {
    let mut rig = Rig::launch(Launch::Screensaver, settings(Mode::Arcade, |_| {}));
    let snake = &rig.wait(3000).position().snakes[0];
    assert!(snake.length() > 80 && snake.meals() > 2);
}

#[test]
fn the_level_shows_only_in_modes_that_have_levels() {
    for (mode, has_levels) in Mode::all().zip([true, false, false, true]) {
        assert_eq!(Rig::new(mode, |_| {}).press("d").text().contains("Level"), has_levels);
    }
}

#[test]
fn an_endless_game_shows_a_crash_on_its_first_move() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "######\n# ## #\n# @  #\n#    #\n######\n").unwrap();
    let terrain = Terrain::Drawn(Maze::load(file.path()).unwrap().into());
    let mut rig = Rig::new(Mode::Endless, |settings| settings.terrain = terrain);
    rig.press("w").see("You hit");
    assert_eq!(rig.runner().shown().moves, 1);
}

#[test]
fn help_explains_the_rules_in_force() {
    arcade().press("?").see("bonus for 45 moves").see("10 times the level").see_no("portal");
    let mut rig = Rig::new(Mode::Endless, |settings| {
        settings.overrides.twists = Twists::NONE.with(Twist::Portals)
    });
    rig.press("?").see("edges wrap").see("portal").see_no("bonus");
    arcade().press("t?").see("before time is up").see("multiply").see_no("Fill the board");
    arcade().press("g\r?").see("Eat 8 apples to open the door").see_no("score").see_no("points");
    let mut rig = Rig::new(Mode::Arcade, |settings| settings.opponent = Opponent::Computer);
    rig.press("?").see("crashes first").see("walls close in").see_no("score");
    rig.press("z").choose(&["Play", "Twists", "Clock"]).press("mmm?");
    rig.see("the higher score wins").see_no("walls close in");
}

#[test]
fn nothing_is_cut_off_in_the_smallest_window() {
    let mut rig = Rig::new(Mode::Calm, feast);
    for _ in 0..10 {
        rig.press("rdsaw").pass(1000);
    }
    rig.press("rd").press("p");
    let paths: [&[&str]; 8] = [
        &[],
        &["Play"],
        &["Settings"],
        &["Records", "Saved games"],
        &["Records", "Replays"],
        &["Records", "Scores"],
        &["Versus"],
        &["Settings", "Keys"],
    ];
    for path in paths {
        let mut rig = rig.beside(Launch::Play);
        rig.resize(SMALLEST).choose(path);
        let Some(Popup::InFront(dialog)) = rig.app.page().popup else { panic!("{path:?}") };
        let seen: String = (0..40).map(|_| rig.text() + &rig.press("s").text()).collect();
        let rows = dialog
            .rows
            .iter()
            .map(|row| row.line().text())
            .chain(dialog.note.iter().map(Line::text));
        for text in rows.chain([dialog.title, dialog.footer.text()]) {
            let missing = text.split_whitespace().find(|word| !seen.contains(word));
            assert_eq!(missing, None, "{path:?}:\n{}", rig.text());
        }
    }
}

fn any_of<T: Named + std::fmt::Debug>() -> impl Strategy<Value = T> {
    prop::sample::select(T::all().collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn any_keys_in_any_window_give_differences_that_add_up_to_a_full_redraw(
        (mode, theme, opponent, maze) in (any_of::<Mode>(), any_of::<Theme>(), any_of::<Opponent>(), any::<bool>()),
        (width, height) in (1..100u16, 1..40u16),
        colors in prop::sample::select(&[Colors::None, Colors::Eight, Colors::Indexed, Colors::True][..]),
        keys in "[wasdwasdssbprmmgtvcx?\r\r]{20}",
    ) {
        let mut rig = Rig::new(mode, |settings| {
            settings.theme = Some(theme);
            settings.opponent = opponent;
            settings.overrides.size = Some(Size::new(12, 8));
            settings.terrain = if maze { Terrain::Random } else { Terrain::Open };
        });
        let window = Size::new(width, height);
        rig.resize(window).app.context.caps = TermCaps { colors, ..XTERM };
        let (mut screen, mut patched) = (Screen::default(), rig.emulator());
        for key in keys.split_inclusive(|_| true) {
            for _ in 0..3 {
                patched.process(rig.wait(63).escapes(&mut screen).as_bytes());
            }
            let mut whole = rig.emulator();
            whole.process(rig.escapes(&mut Screen::default()).as_bytes());
            assert_look_alike(&patched, &whole, window);
            prop_assert_eq!(rig.escapes(&mut screen), "");
            rig.press(key);
        }
    }

    #[test]
    fn game_over_leaves_the_crash_and_the_figures_in_view(
        (width, height) in (30..90u16, 10..30u16),
        (columns, rows) in (4..28u16, 4..7u16),
        keys in "[wasd]{1,3}",
    ) {
        let mut rig = Rig::new(Mode::Calm, |settings| {
            settings.theme = Some(Theme::Ascii);
            settings.overrides.size = Some(Size::new(columns, rows));
        });
        rig.resize(Size::new(width, height)).press(&keys).pass(60_000);
        for part in ["X", "Game over", "You hit", "Score ", "Length "] {
            rig.see(part);
        }
    }
}

#[test]
fn text_keeps_to_ascii_wherever_the_boxes_do() {
    let mut classic = Rig::new(Mode::Classic, |_| {});
    let mut ascii = Rig::new(Mode::Arcade, |settings| settings.theme = Some(Theme::Ascii));
    for rig in [&mut classic, &mut ascii] {
        let text = rig.press("g").see("Campaign: ").text();
        assert!(text.is_ascii(), "{text}");
    }
    // A stage has a theme of its own.
    classic.press("\r").see("★");
}

#[test]
fn a_key_is_shown_once() {
    let count = |rig: &Rig, words: &str| rig.text().matches(words).count();
    let mut rig = arcade();
    assert_eq!(count(&rig, "arrow"), 1);
    rig.press("w").wait(5000).see("Game over");
    assert_eq!([count(&rig, "r play again"), count(&rig, "v replay")], [1, 1]);
    assert_eq!(count(rig.choose(&["Records", "Replays"]), "Enter"), 1);
    assert_eq!(count(rig.press("?"), "quit"), 1);
}

#[test]
fn the_hint_for_the_speed_follows_its_keys() {
    let watched = settings(Mode::Arcade, |settings| {
        settings.bindings.rebind(Action::Pause, &['+']);
        settings.bindings.rebind(Action::Slower, &['z']);
    });
    Rig::launch(Launch::Watch, watched).see("=/z speed 30");
}

#[test]
fn arcade_passes_through_the_worlds_in_the_default_theme_only() {
    let walls = |theme| {
        let mut rig = Rig::new(Mode::Arcade, |settings| {
            feast(settings);
            settings.overrides.edges = None;
            settings.overrides.size = Some(Size::new(38, 20));
            settings.theme = Some(theme);
        });
        rig.press("d");
        let walls = [1, 2, 3, 4, 5, 6].map(|level| {
            while rig.position().level() < level {
                rig.wait(100);
                assert!(!rig.runner().is_over());
            }
            // A pause ends the flash of the border.
            let paused = rig.press("p").escapes(&mut Screen::default());
            rig.press("p");
            let mut terminal = rig.emulator();
            terminal.process(paused.as_bytes());
            terminal.screen().cell(3, 1).unwrap().bgcolor()
        });
        walls.map(|wall| walls.iter().position(|&other| other == wall).unwrap())
    };
    assert_eq!(walls(Theme::Default), [0, 1, 2, 3, 4, 0]);
    assert_eq!(walls(Theme::Colorblind), [0; 6]);
}

#[test]
fn the_title_has_no_figures_and_enter_opens_the_menu() {
    let mut rig = arcade();
    rig.see("Press an arrow key").see_no("Score").see_no("Best");
    rig.press("\r").see(" Menu ").press("m").see("Press an arrow key");
    rig.press("d").see("Score ").see("? help").see_no("autopilot");
}
