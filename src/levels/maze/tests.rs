use proptest::prelude::*;

use super::*;
use crate::game::testing::{points, seeded};
use crate::game::{Direction, Point, Size, Start};

const GRID: &str = "######\n#@ # #\n#.  ##\n######\n";

fn parse(text: &str) -> Result<Maze, ParseError> {
    Maze::read(&MazeFile::parse(text, Path::new("dir/cave.txt"))?)
}

#[test]
fn a_maze_is_the_same_however_it_was_saved() {
    let each_line =
        |form: &str| -> String { GRID.lines().map(|line| form.replace('_', line)).collect() };
    let forms: [String; 17] = [
        GRID.into(),
        GRID.trim_end().into(),
        format!("\n  \n{GRID}\n\n"),
        each_line("_  \t\n"),
        each_line("   _\n"),
        each_line("\t_\n"),
        GRID.replace("#@ # #", " @ #  "),
        GRID.replace("######", "+----+"),
        GRID.replace('#', "X"),
        "111111\n1@0101\n100011\n111111".into(),
        "+----+\n|@ | |\n|.  -+\n+----+".into(),
        "┏━━━━┓\n┃@ ━ ┃\n┃.  ╋┫\n┗━━━━┛".into(),
        GRID.replace('#', "█").replace('.', "░"),
        each_line("\u{feff}_\u{200b}\n").replace(' ', "\u{a0}"),
        format!("start\n{}end", each_line("_\n\n")),
        format!("start\n{}end", each_line("_\n\t \n").replace('@', " ")),
        format!("; a\n# b\nx = 1\n  START \n\n{GRID}End ; c\n# d\n; name = no\n"),
    ];
    for form in forms {
        let maze = parse(&text::decode(form.as_bytes())).unwrap();
        assert_eq!(
            (&*maze.name, maze.board.size(), maze.head),
            ("cave", Size::new(4, 2), Point::new(0, 0))
        );
        assert_eq!(maze.board.walls().collect::<Vec<_>>(), points(&[(2, 0), (3, 1)]), "{form}");
    }
}

#[test]
fn a_room_may_be_drawn_by_its_outline_with_or_without_padding() {
    let rows = ["  ####", "###  ####", "#@      #", "#   #####", " ###"];
    let floor = |pad: usize| {
        let maze = parse(&rows.map(|row| format!("{row:pad$}")).join("\n")).unwrap();
        (maze.board.size(), maze.board.reachable(&[maze.head]).len(), maze.board)
    };
    assert_eq!((floor(0).0, floor(0).1), (Size::new(7, 3), 12));
    assert_eq!([6, 9, 12].map(floor), [0; 3].map(floor));
}

#[test]
fn letters_inside_a_border_of_usual_walls_stay_floor() {
    for text in ["##X##\n#@XX#\n#####", "░░░░░\n░@░░░\n░░░░░"] {
        assert_eq!(parse(text).unwrap().board.walls().count(), 0, "{text}");
    }
}

#[test]
fn a_line_that_the_border_lacks_stays_free_to_be_a_mark() {
    let walls = |text| parse(text).unwrap().board.walls().count();
    assert_eq!(walls("------\n|@ +||\n------"), 1);
    assert_eq!(walls("+----+\n+@ +|+\n+----+"), 1);
    assert_eq!(walls("+----+\n|@ +||\n+----+"), 2);
}

#[test]
fn a_level_without_a_head_starts_on_the_first_floor_with_room() {
    let maze = parse("start\n#####\n# # #\n##  #\n#####\nend").unwrap();
    assert_eq!(maze.head, Point::new(2, 0));
}

#[test]
fn spaces_as_wide_as_the_level_are_a_row_with_gaps_in_its_border() {
    let maze = parse("start\n####\n#@ #\n    \n####\nend").unwrap();
    assert_eq!(maze.board.size(), Size::new(2, 2));
}

#[test]
fn fields_are_read_as_plain_text() {
    let maze = parse(&format!("Name = 迷路\x1b[2J #1\nstart\n{GRID}end\nauthor=A = B")).unwrap();
    assert_eq!((&*maze.name, maze.about), ("迷路?[2J #1", vec!["A = B".to_owned()]));
}

#[test]
fn what_is_ambiguous_is_refused_with_its_line() {
    let cases = [
        ("###\n#@  #\n#   #\n#####", 1, "3 wide, the others 5"),
        ("####  \n#@ #  \n#  \n####  ", 3, "ragged"),
        ("####\n#@ ####\n#     #\n#   ###\n#  \n#####", 5, "leaves the room open"),
        ("###\n#  ###\n#    #\n#####", 2, "needs an @"),
        ("####\n#@ #\n\n####", 3, "ragged"),
        ("####\n#@\t#\n####", 2, "tab"),
        ("####\n#@ #\n# @#\n####", 3, "two heads"),
        ("####\n#  #\n####", 1, "no head"),
        ("####\n@  #\n####", 2, "on the border"),
        ("##\n#@", 1, "no room"),
        ("\nstart\n###", 2, "no line 'end'"),
        ("###\nend", 2, "no line 'start'"),
        ("start\nend\nstart", 3, "second"),
        ("", 1, "no maze"),
        ("start\n####\n####\n####\nend", 2, "no head"),
        ("\nname = x\n####\n#@ #\n####", 2, "needs a line 'start'"),
        (&"#@#\n".repeat(515), 1, "the most is 512x512"),
    ];
    for (text, line, cause) in cases {
        let error = parse(text).unwrap_err();
        assert!(error.line == Some(line) && error.cause.contains(cause), "{text:?}: {error}");
    }
}

#[test]
fn a_head_that_is_shut_in_needs_wrap_and_heads_for_the_way_out() {
    let maze = parse("#####\n#@# #\n#####").unwrap();
    assert_eq!(
        maze.board(Edges::Walls).unwrap_err().to_string(),
        "dir/cave.txt:2: the head has no room to move"
    );
    let start = Start::coiled(&maze.board(Edges::Wrap).unwrap(), maze.head, 3);
    assert_eq!(start.heading, Direction::Left);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn damage_gives_a_sound_maze_or_an_error_with_a_line(
        edits in prop::collection::vec((0..40usize, prop::sample::select(&b"#@ \t\n\r\0\xffs"[..])), 1..5),
    ) {
        let mut bytes = format!("start\n{GRID}end\nname=x").into_bytes();
        edits.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        match parse(&text::decode(&bytes)) {
            Ok(maze) => prop_assert!(maze.board.size().contains(maze.head) && !maze.board.is_wall(maze.head)),
            Err(error) => prop_assert!(error.line.is_some()),
        }
    }
}
