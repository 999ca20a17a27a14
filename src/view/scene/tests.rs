use std::fs;

use super::*;
use crate::game::Direction::{Left, Right};
use crate::game::testing::{field, points, walk};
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
