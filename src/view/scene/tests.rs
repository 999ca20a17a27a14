use std::fs;
use std::time::Duration;

use super::*;
use crate::game::Direction::{Left, Right};
use crate::game::testing::{field, points, side_view, walk};
use crate::game::{Board, Edges, GameState, Point, Setup, Size, Start};
use crate::levels::Mode;

#[test]
fn a_path_says_where_it_passes_an_edge_or_a_portal() {
    let board = Board::open(Size::new(8, 4), Edges::Wrap)
        .with_portals([[Point::new(1, 0), Point::new(4, 2)]]);
    let start = Start { cells: points(&[(5, 0), (6, 0), (7, 0)]), heading: Right, growth: 0 };
    let open = field(Mode::Arcade.preset(), 4, 4, 1);
    let setup = Setup { board: board.into(), starts: vec![start], ..open };
    let mut game = GameState::new(&setup).with_food(&[(0, 3)]);
    walk(&mut game, "RR");

    let path = Path::of(&game.position().snakes[0], &game.position().board);
    let link = |way, passage| Some(Link { way, passage });
    let whole = path.vacated.iter().chain(&path.segments);
    assert_eq!(
        whole.map(|part| (part.at, part.to_tail, part.to_head)).collect::<Vec<_>>(),
        [
            (Point::new(6, 0), None, link(Right, Passage::Direct)),
            (Point::new(7, 0), link(Left, Passage::Direct), link(Right, Passage::Edge)),
            (Point::new(0, 0), link(Left, Passage::Edge), link(Right, Passage::Portal)),
            (Point::new(5, 2), link(Left, Passage::Portal), None),
        ]
    );
}

#[test]
fn no_painter_reads_a_game() {
    let mut paths = vec![std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src/view")];
    while let Some(path) = paths.pop() {
        if path.file_stem().is_some_and(|name| name == "scene" || name == "tests") {
            continue;
        }
        if path.is_dir() {
            paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else {
            let source = fs::read_to_string(&path).unwrap();
            let mut words = source.split(|glyph: char| !glyph.is_alphanumeric());
            assert!(!words.any(|word| word == "Position" || word == "GameState"), "{path:?}");
        }
    }
}

fn crates(scene: &Scene) -> Vec<(f32, f32)> {
    let place = |item: &Item| match item.kind {
        ItemKind::Crate { shift: (x, y) } => {
            Some((f32::from(item.at.x) + x, f32::from(item.at.y) + y))
        }
        _ => None,
    };
    scene.items.iter().filter_map(place).collect()
}

fn scene_at(ms: u64, game: &GameState, mut animations: Animations) -> Scene {
    animations.advance(Duration::from_millis(ms));
    let moment = Moment {
        position: game.position(),
        time: 1.0,
        animations: &animations,
        ghost: None,
        guides: false,
        name_tags: Vec::new(),
        start_screen: None,
    };
    moment.scene()
}

#[test]
fn a_crate_slides_with_the_head_and_then_falls_ever_faster_into_its_dust() {
    let mut game = GameState::new(&side_view(&["o@X.D", "###..", "###..", "###..", "###.*"]));
    walk(&mut game, "R");
    let mut animations = Animations::default();
    animations.queue_move(game.position(), Duration::from_millis(100), Duration::ZERO);
    let scenes = [0, 50, 100, 250, 410, 1000].map(|ms| scene_at(ms, &game, animations.clone()));
    let places = [(2.0, 0.0), (2.5, 0.0), (3.0, 0.0), (3.0, 1.0), (3.0, 4.0), (3.0, 4.0)];
    assert_eq!(scenes.iter().flat_map(crates).collect::<Vec<_>>(), places);
    assert_eq!(scenes.map(|scene| scene.dust.len()), [0, 0, 0, 0, 1, 0]);
}

#[test]
fn crates_on_a_snake_that_has_left_come_down() {
    let mut game = GameState::new(&side_view(&["..X..", "..X..", "oo@*D", "#####"]));
    walk(&mut game, "RR");
    assert_eq!(crates(&scene_at(0, &game, Animations::default())), [(2.0, 1.0), (2.0, 2.0)]);
}
