//! What must hold in every theme, on every terminal and at every size.

use proptest::prelude::*;

use super::*;
use crate::game::testing::{puzzle, side_view};
use crate::levels::campaign::Campaign;
use crate::view::layout::Zoom;
use crate::view::scene::Content;
use crate::view::testing::{assert_look_alike, emulator};
use crate::view::{Dialog, Row, beside_heads};

/// Windows in which 14x8 cells take every kind of scale.
fn windows() -> [Size; 6] {
    [(16, 5), (16, 10), (30, 10), (46, 14), (62, 19), (120, 40)].map(|(x, y)| Size::new(x, y))
}

/// Every theme on every kind of terminal, in each of the windows that it fits.
fn in_every_look(rig: &mut Rig, mut check: impl FnMut(&mut Rig)) {
    for (theme, colors) in Theme::all().flat_map(|theme| DEPTHS.map(|colors| (theme, colors))) {
        for (window, blocks) in windows().into_iter().flat_map(|size| [(size, true), (size, false)])
        {
            rig.theme = theme;
            rig.caps = TermCaps { colors, blocks, ..XTERM };
            rig.window = window;
            if rig.layout().is_ok() {
                check(rig);
            }
        }
    }
}

#[test]
fn two_snakes_and_the_ghost_differ_without_colour_at_every_size() {
    let [here, elsewhere] = [snake((2, 3), "RRRRRRRR"), snake((2, 7), "RR")];
    let middle = Point::new(6, 3);
    let rig = |starts| Rig::new(&arcade(open(14, 8), starts), &[(13, 0)]);
    let first = rig(vec![here.clone(), elsewhere.clone()]);
    let second = rig(vec![elsewhere.clone(), here]);
    let bare = rig(vec![elsewhere.clone()]);
    let ghost =
        Rig { ghost: Some(first.game.position().snakes[0].clone()), ..rig(vec![elsewhere]) };
    let mut rigs = [first, second, ghost, bare];
    for (theme, window) in [Theme::Default, Theme::Ascii]
        .into_iter()
        .flat_map(|theme| windows().map(|window| (theme, window)))
    {
        let mut seen = Vec::new();
        for rig in &mut rigs {
            rig.theme = theme;
            rig.window = window;
            let Ok(layout) = rig.layout() else { continue };
            let text = rig.text_of(layout.cell(middle));
            assert!(!seen.contains(&text), "{theme:?} in {window}: {text}");
            seen.push(text);
        }
    }
}

#[test]
fn the_ghost_hides_neither_food_nor_a_wall_nor_the_snake() {
    let setup = stage(vec![snake((1, 4), "RRR")], Twists::NONE);
    let ghost = arcade(open(14, 8), vec![snake((3, 4), "RRRRRRRUUUU")]);
    let ghost = GameState::new(&ghost).position().snakes[0].clone();
    in_every_look(&mut Rig::new(&setup, &[(7, 4)]), |rig| {
        for cell in points(&[(4, 4), (7, 4), (10, 2), (10, 1)]) {
            let Rect { at, size } = rig.layout().unwrap().cell(cell);
            let middle = Point::new(at.x + (size.width - 1) / 2, at.y + (size.height - 1) / 2);
            let [without, with] = [None, Some(ghost.clone())].map(|ghost| {
                rig.ghost = ghost;
                rig.characters(Rect { at: middle, size: Size::new(1, 1) })[0]
            });
            // Where a cell has part of a character, the ghost may show in the rest.
            let is_shared =
                ('▀'..='▟').contains(&without.glyph()) && !matches!(without.glyph(), '▒');
            assert!(with == without || is_shared, "{cell:?} in\n{}", rig.text());
        }
    });
}

#[test]
fn a_terminal_gets_only_what_it_can_show() {
    let setup =
        stage(vec![snake((1, 4), "RRR"), snake((13, 7), "LL")], Twists::NONE.with(Twist::Bricks));
    let mut rig = Rig::new(&setup, &[(5, 4), (0, 0)]);
    rig.ghost = Some(rig.game.position().snakes[1].clone());
    rig.guides = true;
    rig.world = Some(3);
    rig.names = &["You", "Bot"];
    rig.play("RR");
    in_every_look(&mut rig, |rig| {
        for has_start_screen in [false, true] {
            rig.has_start_screen = has_start_screen;
            let sent = rig.escapes();
            let styles = sent.split("\x1b[").filter_map(|rest| Some(rest.split_once('m')?.0));
            let mut codes =
                styles.filter(|style| style.chars().all(|c| c.is_ascii_digit() || c == ';'));
            let depth = match () {
                () if sent.contains("8;2;") => Colors::True,
                () if sent.contains("8;5;") => Colors::Indexed,
                () if codes.any(|style| style.split(';').any(|code| code.len() > 1)) => {
                    Colors::Eight
                }
                () => Colors::None,
            };
            assert_eq!(depth, rig.caps.colors, "{:?}", rig.theme);
            assert!(sent.is_ascii() || (rig.caps.blocks && rig.theme != Theme::Ascii));
        }
    });
}

#[test]
fn each_world_has_its_own_ground() {
    let mut rig = Rig::new(&stage(vec![snake((1, 4), "RRR")], Twists::NONE), &[(0, 0)]);
    for colors in [Colors::Indexed, Colors::True] {
        rig.caps.colors = colors;
        let mut pictures = Vec::new();
        for world in 0..6 {
            rig.world = Some(world);
            pictures.push(rig.escapes());
        }
        let first_like = |picture| pictures.iter().position(|other| other == picture).unwrap();
        assert_eq!(pictures.iter().map(first_like).collect::<Vec<_>>(), [0, 1, 2, 3, 4, 0]);
    }
}

/// The same puzzle with gravity, and without.
fn puzzles() -> [Setup; 2] {
    let mut rows = [".............."; 8];
    rows[6] = ".o@..X..^..*.D";
    rows[7] = "##############";
    [side_view(&rows), puzzle(1, &rows)]
}

#[test]
fn spikes_and_crates_differ_from_all_else_in_every_look() {
    for setup in puzzles() {
        in_every_look(&mut Rig::new(&setup, &[(11, 6)]), |rig| {
            let layout = rig.layout().unwrap();
            let cells = points(&[(5, 2), (1, 6), (5, 6), (8, 6), (11, 6), (13, 6)]);
            let seen = Vec::from_iter(cells.iter().map(|&cell| rig.characters(layout.cell(cell))));
            let is_unique = |index: usize| !seen[..index].contains(&seen[index]);
            assert!((0..seen.len()).all(is_unique), "{:?} in\n{}", rig.theme, rig.text());
            assert!(rig.escapes().is_ascii() || (rig.caps.blocks && rig.theme != Theme::Ascii));
        });
    }
}

#[test]
fn the_cells_of_a_puzzle_can_be_counted_in_every_look() {
    for setup in puzzles() {
        in_every_look(&mut Rig::new(&setup, &[(11, 6)]), |rig| {
            let layout = rig.layout().unwrap();
            let [one, next] = [6, 7].map(|x| rig.characters(layout.cell(Point::new(x, 3))));
            let has_dot = one.iter().any(|character| ".·".contains(character.glyph()));
            // Half a character has no room for a dot.
            let is_tiny = layout.scale == Scale::Shapes(Zoom::TINY);
            assert!(one != next || has_dot || is_tiny, "{:?} in\n{}", rig.theme, rig.text());
        });
    }
}

fn any_look() -> impl Strategy<Value = (Theme, TermCaps)> {
    let theme = prop::sample::select(Theme::all().collect::<Vec<_>>());
    (theme, prop::sample::select(&DEPTHS[..]), prop::bool::weighted(0.75))
        .prop_map(|(theme, colors, blocks)| (theme, TermCaps { colors, blocks, ..XTERM }))
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_start_screen_keeps_every_key_and_leaves_the_snake_and_the_bars_alone(
        (theme, caps) in any_look(),
        mode in prop::sample::select(Mode::all().collect::<Vec<_>>()),
        (columns, rows) in (4..39u16, 4..21u16),
        (width, height) in (32..130u16, 13..40u16),
    ) {
        let setup = field(mode.preset(), columns, rows, 1);
        let mut rig = Rig { theme, caps, window: Size::new(width, height), has_bars: true, ..Rig::new(&setup, &[(0, 0)]) };
        let Ok(layout) = rig.layout() else { return Ok(()) };
        let head = layout.cell(rig.game.position().snakes[0].head());
        // The ASCII mouth is closed on the start screen.
        let letters = |rig: &Rig| rig.text_of(head).replace('O', "<").replace(|glyph: char| !"•o<◆►>".contains(glyph), "");
        let face = letters(&rig);
        rig.has_start_screen = true;
        let text = rig.text();
        for key in ["C ", "G ", "T"] {
            prop_assert!(text.contains(key), "no {} in\n{}", key, text);
        }
        prop_assert!(letters(&rig).starts_with(&face), "no face in\n{}", text);
        for y in [layout.board.at.y - 1, layout.board.at.y + layout.board.size.height] {
            let line = rig.characters(Rect { at: Point::new(0, y), size: Size::new(width, 1) });
            prop_assert!(line.iter().all(|&cell| cell == Character::new(' ', Style::PLAIN)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_dialog_or_start_screen_covers_the_food_the_door_or_the_way_ahead(
        (theme, caps) in any_look(),
        (width, height) in (32..130u16, 13..40u16),
        (food_x, food_y) in (0..14u16, 5..8u16),
        rows in 1..8usize,
    ) {
        let setup = stage(vec![snake((1, 4), "RRR")], Twists::NONE);
        // The portals lie on even columns.
        let food = (food_x | 1, food_y);
        let window = Size::new(width, height);
        let mut rig = Rig { theme, caps, window, has_bars: true, ..Rig::new(&setup, &[food]) };
        let Ok(layout) = rig.layout() else { return Ok(()) };
        let vital = points(&[food, (10, 1), (5, 4), (8, 4), (12, 4)]);
        let seen = |frame: &Frame| -> Vec<Character> {
            let places = vital.iter().flat_map(|&cell| layout.cell(cell).points());
            places.map(|at| frame.character(at)).collect()
        };
        // Only beside a rival does the start screen show food, so its words are taken on their own.
        let scene = rig.scene();
        rig.has_start_screen = true;
        let screen = &rig.scene().start_screen.unwrap();
        let dialog = Dialog::new("Paused", vec![Row::centred("Steer to go on"); rows]);
        let mut frame = Frame::default();
        frame.reset(window, true);
        let blank = frame.clone();
        start_screen::draw(screen, &scene, &[], &layout, &rig.look(), &mut frame);
        prop_assert!(frame.characters() != blank.characters() && seen(&frame) == seen(&blank));
        frame.reset(window, true);
        beside_heads::draw(dialog, &scene, &layout, &rig.look(), &mut frame);
        prop_assert!(frame.characters() != blank.characters() && seen(&frame) == seen(&blank));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    /// Also draws every twist and every ending, none of which may panic.
    #[test]
    fn differences_add_up_to_a_full_redraw(
        (theme, caps) in any_look(),
        window in prop::sample::select(windows().to_vec()),
        twists in prop::sample::subsequence(&[Twist::Bricks, Twist::Flip, Twist::Clock][..], 0..=3),
        snakes in 1..=2usize,
        seed: u64,
    ) {
        let starts = [snake((1, 4), "RRR"), snake((13, 7), "LL")][..snakes].to_vec();
        let setup = stage(starts, twists.into_iter().fold(Twists::NONE, Twists::with));
        let food = [(5, 4), (6, 4), (5, 3), (4, 5), (10, 7), (7, 2)];
        let mut rig = Rig { theme, caps, window, ..Rig::new(&setup, &food) };
        let mut screen = Screen::default();
        let mut patched = emulator(window);
        let mut random = Random::new(seed, Stream::Food);
        for _ in 0..45 {
            rig.ghost = Some(rig.game.position().snakes[0].clone());
            let turns = [0, 1].map(|index| (index < snakes).then(|| safe_turn(rig.game.position(), index, &mut random)).flatten());
            rig.step(turns);
            for time in [0.0, HALFWAY] {
                patched.process(screen.update(&rig.at(time).frame()).as_bytes());
            }
        }
        let mut whole = emulator(window);
        whole.process(rig.escapes().as_bytes());
        assert_look_alike(&patched, &whole, window);
        prop_assert_eq!(screen.update(&rig.frame()), "");
    }
}

#[test]
fn rising_points_cover_neither_the_snake_nor_food_nor_the_way_ahead() {
    let setup = arcade(open(14, 8), vec![snake((0, 7), "RRRRRRU")]);
    let mut rig = Rig::new(&setup, &[(6, 5), (7, 3), (5, 3), (6, 0)]);
    let meal = rig.play("UU").animations.clone();
    let mut important = points(&[(7, 3), (5, 3), (6, 0), (6, 1), (6, 2), (6, 3)]);
    important.extend(rig.game.position().snakes[0].body());
    in_every_look(&mut rig, |rig| {
        for age in [0, 300, 600].map(Duration::from_millis) {
            rig.animations = meal.clone();
            rig.animations.advance(MOVE + age);
            assert!(rig.text().contains("+10"), "no points in\n{}", rig.text());
            let layout = rig.layout().unwrap();
            let frame = rig.frame();
            for at in important.iter().flat_map(|&cell| layout.cell(cell).points()) {
                let glyph = frame.character(at).glyph();
                assert!(!"+10".contains(glyph), "at {at:?} in\n{}", rig.text());
            }
        }
    });
}

#[test]
fn each_snake_gets_its_own_rising_points() {
    let setup = arcade(open(14, 8), vec![snake((0, 7), "RR"), snake((13, 4), "LL")]);
    for (food, labels) in [([(10, 4), (0, 0)], 1), ([(10, 4), (3, 7)], 2)] {
        let text = Rig::new(&setup, &food).play("R").text();
        assert_eq!(text.matches("+10").count(), labels, "{text}");
    }
}

#[test]
fn no_label_or_instruction_hides_a_part_of_a_stage_in_ascii() {
    for stage in Campaign::built_in().stages() {
        let mut rig = Rig {
            window: Size::new(80, 24),
            has_bars: true,
            ..Rig::new(&stage.setup, &[]).in_ascii()
        };
        rig.game = GameState::new(&stage.setup);
        let (layout, bare) = (rig.layout().unwrap(), rig.frame());
        rig.names = &["You", "Rival"];
        let scene = Scene { instruction: Some(stage.idea.clone()), ..rig.scene() };
        let mut frame = bare.clone();
        draw(&scene, &layout, &rig.look(), &mut frame);

        let text: String = frame.characters().iter().map(|character| character.glyph()).collect();
        // A puzzle may be too cramped for a name tag, and has only one snake.
        let tag = (!stage.setup.rules.is_puzzle()).then_some("You");
        for word in stage.idea.split(' ').chain(tag) {
            assert!(text.contains(word), "{}: no {word}", stage.name);
        }
        for cell in scene.size().points() {
            if matches!(scene.contents[cell], Content::Wall | Content::Item) {
                let is_same = |at| frame.character(at) == bare.character(at);
                assert!(
                    layout.cell(cell).points().all(is_same),
                    "{}: {cell:?} is hidden",
                    stage.name
                );
            }
        }
    }
}

#[test]
fn at_half_a_row_a_cell_an_instruction_takes_the_border_that_hides_less() {
    let apple_on_top = ["..*..", ".....", ".o@.D", ".....", "....."];
    let apple_below = [".....", ".....", ".o@.D", "..*.."];
    for (picture, row) in [(&apple_on_top[..], 3), (&apple_below, 0)] {
        let setup = puzzle(1, picture);
        let rig = Rig {
            game: GameState::new(&setup),
            window: Size::new(7, picture.len() as u16 / 2 + 2),
            ..Rig::new(&setup, &[])
        };
        let (layout, mut frame) = (rig.layout().unwrap(), rig.frame());
        assert_eq!(layout.scale, Scale::Shapes(Zoom::TINY));
        let scene = Scene { instruction: Some("Eat".into()), ..rig.scene() };
        draw(&scene, &layout, &rig.look(), &mut frame);
        assert_eq!(frame.character(Point::new(2, layout.board.at.y + row)).glyph(), 'E');
    }
}
