use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use proptest::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::game::testing::{points, seeded};
use crate::game::{
    Direction, Duel, Edges, FoodOrder, GameState, Goal, OnCrash, Pace, Point, Rival, Setup, Skill,
};
use crate::levels::maze::MazeFile;
use crate::players::solver;
use crate::saves::Recording;
use crate::text;

const SMALLEST: &str = "\
quota = 2
door = D
stars = 30 20
start
##########
#@     D #
# A    A #
#    R   #
##########
end
";

fn read(text: &str) -> Result<Stage, ParseError> {
    Stage::read(&MazeFile::parse(text, Path::new("dir/2 the pit.v1.txt"))?)
}

fn load(path: &Path) -> Result<Campaign, FileError> {
    Campaign::load(path, solver::quick_targets)
}

fn folder(files: &[(&str, &str)]) -> TempDir {
    let dir = TempDir::new().unwrap();
    for (name, header) in files {
        fs::write(dir.path().join(name), format!("{header}\n{SMALLEST}")).unwrap();
    }
    dir
}

#[test]
fn three_header_lines_make_a_stage() {
    let stage = read(SMALLEST).unwrap();
    assert_eq!((&*stage.id, &*stage.name), ("2-the-pit.v1", "2 the pit.v1"));
    assert_eq!((stage.targets, stage.rival, &*stage.idea), ([30, 20], None, ""));
    let rules = stage.setup.rules;
    assert_eq!(rules.goal, Some(Goal { quota: 2, door: Point::new(6, 0) }));
    assert_eq!((rules.food_order, rules.on_crash), (FoodOrder::Fixed, OnCrash::Grace));
    assert!(rules.twists.is_empty() && stage.setup.board.portals().is_empty());
    assert_eq!([31, 30, 21, 20].map(|moves| stars(stage.targets, moves, false)), [1, 2, 2, 3]);
    assert_eq!([31, 30, 20].map(|moves| stars(stage.targets, moves, true)), [1, 2, 2]);
}

#[test]
fn every_header_line_has_its_effect() {
    let header = "Name = \"Pit #1\"\nidea = Go; go.\nspeed = 7.5 ; brisk\nseed = 9\nfood = 3\n\
                  length = 5\nedges = Wrap\ntwists = flip, bricks\nclock = 99\nportals = A\n\
                  rival = hard R\n# a comment\n";
    let stage = read(&format!("{SMALLEST}{header}")).unwrap();
    assert_eq!((&*stage.name, &*stage.idea, stage.rival), ("Pit #1", "Go; go.", Some(Skill::Hard)));
    let Setup { board, rules, starts, seed } = stage.setup;
    assert_eq!((rules.pace, seed, rules.food.wanted(0)), (Pace::constant(450), 9, 3));
    assert_eq!(rules.twists.to_string(), "portals,bricks,flip,clock");
    assert_eq!((rules.time_limit(), board.edges()), (Some(99), Edges::Wrap));
    assert_eq!(board.portals().concat(), points(&[(1, 1), (6, 1)]));
    let rival = &starts[1];
    assert_eq!((rival.head(), rival.heading, rival.growth), (Point::new(4, 2), Direction::Left, 4));
}

#[test]
fn a_rival_without_a_mark_starts_opposite() {
    let stage = read(&format!("rival = easy\n{SMALLEST}")).unwrap();
    assert_eq!(stage.setup.starts[1].head(), Point::new(7, 2));
}

#[test]
fn a_mistake_is_refused_with_its_line() {
    let adding = |line: &str| format!("{SMALLEST}{line}");
    let changing = |from, to| SMALLEST.replace(from, to);
    let walled = changing("#@     D #", "#@    #D##").replace("A #\n", "# #\n");
    let cases = [
        (changing("quota", "qouta"), 1, "no setting 'qouta'; did you mean quota?"),
        (changing("door = D", "door: D"), 2, "expected 'name = value'"),
        (changing("door = D\n", ""), 1, "needs a line such as 'door = D'"),
        (changing("30 20", "20 30"), 3, "out of order"),
        (changing("30 20", "30"), 3, "two stars and for three"),
        (changing("= 2", "= 0"), 1, "from 1 to"),
        (changing("= 2", "= 20"), 1, "grow to 23 cells on a floor of 23"),
        (changing("= D", "= X"), 2, "no 'X'"),
        (changing("= D", "= A"), 7, "one 'A' too many"),
        (changing("D #", "  D"), 6, "on the border"),
        (changing("@", " "), 5, "no head"),
        (changing("@ ", "@#").replace("# A", "##A"), 6, "no room to move"),
        (walled, 6, "cannot reach the door"),
        (adding("quota = 3"), 11, "already set on line 1"),
        (adding("speed = 7,5"), 11, "such as 8 or 7.5"),
        (adding("speed = nan"), 11, "such as 8 or 7.5"),
        (adding("twists = flop"), 11, "did you mean flip?"),
        (adding("edges ="), 11, "walls or wrap"),
        (adding("rival = tough"), 11, "easy, normal, hard or expert"),
        (adding("rival = easy D"), 2, "marks two things"),
        (
            adding("rival = easy R").replace(" R ", "#R#").replace("A    A", "   #  "),
            8,
            "walled off",
        ),
        (adding("clock = 2"), 1, "too few"),
        (adding("name = Nineteen characters"), 11, "the most is 18"),
        (adding(&format!("idea = {}", "x".repeat(61))), 11, "the most is 60"),
    ];
    for (text, line, cause) in cases {
        let error = read(&text).unwrap_err();
        assert!(error.line == Some(line) && error.cause.contains(cause), "{cause}: {error}");
    }
}

#[test]
fn a_stage_is_told_from_a_maze_even_with_a_line_misspelt() {
    let is_stage = |text: &str| is_stage(&MazeFile::parse(text, Path::new("x")).unwrap());
    for key in ["quota", "door", "stars"] {
        assert!(is_stage(&SMALLEST.replace(key, "x")), "{key}");
    }
    assert!(!is_stage("stars = 5\nstart\n####\n#@ #\n####\nend"));
}

#[test]
fn a_folder_is_read_in_natural_order_without_its_clutter() {
    let dir = folder(&[
        ("10.txt", "world = Deep"),
        ("2.txt", ""),
        ("B 1", "world = deep"),
        ("a.stage", ""),
        ("01-x.stage", ""),
    ]);
    for clutter in [".hidden", "2.txt~", "#2.txt#", "2.txt.BAK", "ReadMe.md", "Thumbs.db"] {
        fs::write(dir.path().join(clutter), "not a stage").unwrap();
    }
    fs::create_dir(dir.path().join("drafts")).unwrap();
    let campaign = load(dir.path()).unwrap();
    let stages: Vec<_> = campaign.stages().iter().map(|stage| (&*stage.id, stage.world)).collect();
    assert_eq!(stages, [("01-x", 0), ("2", 0), ("10", 1), ("a", 1), ("B-1", 1)]);
    assert_eq!(campaign.worlds(), [dir.path().file_name().unwrap().to_str().unwrap(), "Deep"]);
}

#[test]
fn what_is_plainly_no_stage_is_passed_over() {
    let dir = folder(&[("1.stage", "")]);
    let archive = format!("1.stage\0\0\0\n{SMALLEST}");
    let clutter: [(&str, &[u8]); 7] = [
        ("notes.txt", b"Ideas\n\nstart\nwith a wider door\nstars are too easy, ask me@home\n"),
        ("todo", b"quota = 5 is too hard\n"),
        ("preview.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"),
        ("1.stage:Zone.Identifier", b"[ZoneTransfer]\r\nZoneId=3\r\n"),
        ("empty", b""),
        ("run.snake", include_bytes!("../../../tests/fixtures/v2/stage.snake")),
        ("stages.tar", archive.as_bytes()),
    ];
    for (name, content) in clutter {
        fs::write(dir.path().join(name), content).unwrap();
    }
    fs::File::create(dir.path().join("film.mp4")).unwrap().set_len(3 << 20).unwrap();
    assert_eq!(load(dir.path()).unwrap().ids, ["1"]);
}

#[test]
fn a_broken_stage_is_an_error_under_any_name() {
    let cases = [
        ("2.stage", String::new(), "no maze"),
        ("2.STAGE", "to do".to_owned(), "no room"),
        ("2.txt", SMALLEST.replace("end\n", ""), "no line 'end'"),
        ("2.txt", SMALLEST.replace("start\n", "").replace("end\n", ""), "needs a line 'start'"),
        ("2.txt", SMALLEST.replace(" =", ":"), "expected 'name = value'"),
        ("2", SMALLEST.replace("R   #", "R #"), "ragged"),
        ("2", "#####\n#@ D#\n#####\n".to_owned(), "needs a line such as 'quota"),
    ];
    for (name, text, cause) in cases {
        let dir = folder(&[("1.stage", "")]);
        fs::write(dir.path().join(name), text).unwrap();
        let error = load(dir.path()).unwrap_err().to_string();
        assert!(error.contains(&format!("/{name}:")) && error.contains(cause), "{error}");
    }
}

#[test]
fn only_a_puzzle_that_is_decided_quickly_goes_without_stars_in_a_folder() {
    let puzzle = |header: &str, rows: &[&str]| {
        let border = "#".repeat(rows[0].len() + 2);
        let rows: String = rows.iter().map(|row| format!("#{row}#\n")).collect();
        format!(
            "speed = step\napples = *\ndoor = D\n{header}\nstart\n{border}\n{rows}{border}\nend"
        )
    };
    let targets = |text: String| {
        let dir = folder(&[]);
        fs::write(dir.path().join("1.stage"), text).unwrap();
        load(dir.path()).map(|campaign| campaign.stages()[0].targets).map_err(|it| it.to_string())
    };
    assert_eq!(targets(puzzle("", &["@.*.D"])), Ok([6, 4]));
    assert_eq!(targets(puzzle("stars = 9 8", &["@.*.D"])), Ok([9, 8]));
    assert_eq!(targets(puzzle("", &["*.@.D"])), Ok(Stage::NO_TARGETS), "it has no solution");
    let field = [&["@......#*"][..], &["........."; 7], &["D.......#"]].concat();
    assert!(
        targets(puzzle("length = 30", &field)).unwrap_err().contains("a puzzle this large needs")
    );
    assert!(targets(SMALLEST.replace("stars", ";")).unwrap_err().contains("a stage needs"));
}

#[test]
fn a_folder_has_one_id_by_any_path() {
    let [first, second] = [(); 2].map(|()| folder(&[("1", "")]));
    let link = second.path().join(".link");
    std::os::unix::fs::symlink(first.path(), &link).unwrap();
    let id = |path: &Path| load(path).unwrap().id;
    assert_eq!(id(first.path()), id(&link));
    assert_ne!(id(first.path()), id(second.path()));
}

#[test]
fn the_key_of_a_stage_follows_its_board_and_rules_and_nothing_else() {
    let key = |name: &str, text: String| {
        let dir = TempDir::new().unwrap();
        fs::write(dir.path().join(name), text).unwrap();
        load(dir.path()).unwrap().keys.remove(0)
    };
    let with = |line: &str| key("1.stage", format!("{line}\n{SMALLEST}"));
    assert_eq!(with("").to_string(), "own aa4684433ccbb484");
    let relabelled = format!("name = Pit\nworld = Deep\nidea = Go.\n{SMALLEST}");
    assert_eq!(key("2.txt", relabelled.replace("30 20", "9 8").replace('D', "X")), with(""));

    let rules = "seed = 2,speed = 9,food = 2,length = 4,edges = wrap,twists = flip,clock = 50,\
                 portals = A,rival = easy R,rival = hard R,";
    let mut keys: Vec<StageKey> = rules.split(',').map(with).collect();
    let edits = [("= 2", "= 3"), ("R ", "R#"), ("@ ", " @"), ("D ", " D")];
    keys.extend(edits.map(|(from, to)| key("1.stage", SMALLEST.replace(from, to))));
    assert_eq!(keys.iter().collect::<BTreeSet<_>>().len(), keys.len());
}

/// Results are stored under a built-in stage's name, and would pass to another board of that name.
#[test]
fn a_released_stage_keeps_its_name_and_its_board() {
    let campaign = Campaign::built_in();
    for line in include_str!("../../../tests/fixtures/released-stages").lines() {
        let (id, board) = line.split_once(' ').unwrap();
        let stage = campaign.stages().iter().find(|stage| stage.id == id).expect(id);
        let key = StageKey::own(&stage.setup, stage.rival.map(Rival::Computer));
        assert_eq!(Some(key), StageKey::parse("own", board), "{id}");
    }
}

#[test]
fn a_folder_with_a_mistake_names_the_file() {
    let cases: [(&[(&str, &str)], &str); 4] = [
        (&[], ": this folder has no stage files"),
        (&[("1", ""), ("2", "sped = 9")], "/2:1: a stage has no setting 'sped'"),
        (&[("1.a", ""), ("1.b", "")], "/1.b: an earlier file is also named '1'"),
        (&[("1", "world = A"), ("2", "world = B"), ("3", "world = A")], "/3:1: the world A ended"),
    ];
    for (files, cause) in cases {
        let error = load(folder(files).path()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn every_stage_file_is_built_in() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/levels/campaign");
    let ids = |dir| -> Vec<String> {
        let paths = stage_paths(&source.join(dir)).unwrap();
        paths.iter().map(|path| path.file_stem().unwrap().to_string_lossy().into()).collect()
    };
    assert_eq!(Campaign::built_in().ids, ids("stages"));
    let mut puzzles = Vec::from_iter(Puzzle::all().map(Puzzle::id));
    puzzles.sort_unstable();
    assert_eq!(puzzles, ids("puzzles"));
}

#[test]
fn each_built_in_world_has_its_twist_and_ends_with_a_duel() {
    let campaign = Campaign::built_in();
    let (worlds, stages) = (campaign.worlds(), campaign.stages());
    assert!(stages.iter().map(|stage| &stage.id).eq(&campaign.ids));
    assert_eq!(worlds, built_in::WORLDS);
    let twists = ["none", "portals", "bricks", "flip", "clock"];
    for (world, twist) in stages.chunk_by(|a, b| a.world == b.world).zip(twists) {
        let duels: Vec<bool> = world.iter().map(|stage| stage.rival.is_some()).collect();
        assert_eq!(duels, [false, false, false, false, true]);
        assert!(world.iter().all(|stage| stage.setup.rules.twists.to_string().contains(twist)));
    }
}

#[test]
fn every_built_in_stage_fits_80x24_and_starts_with_a_clear_second() {
    for stage in Campaign::built_in().stages() {
        let size = stage.setup.board.size();
        assert!(size.width <= 38 && size.height <= 20 && !stage.idea.is_empty(), "{}", stage.id);
        let board = &stage.setup.board;
        for start in &stage.setup.starts {
            let ahead = |&cell: &Point| {
                let is_plain = |&to: &Point| to.distance(cell) == 1;
                board.floor_toward(cell, start.heading).filter(is_plain)
            };
            let run = std::iter::successors(ahead(&start.head()), ahead).count() as u32;
            assert!(run * 60 >= stage.setup.rules.pace.first, "{} has {run} cells", stage.id);
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn damage_gives_an_error_with_a_line_or_a_stage_that_can_be_played_and_saved(
        edits in prop::collection::vec(
            (any::<prop::sample::Index>(), prop::sample::select(&b"#@ADR 09=;\n\t\xff"[..])),
            1..4,
        ),
    ) {
        let header = "portals = A\nrival = easy R\ntwists = bricks flip\nclock = 40\nfood = 9\n";
        let mut bytes = format!("{header}{SMALLEST}").into_bytes();
        for (index, byte) in edits {
            *index.get_mut(&mut bytes) = byte;
        }
        match read(&text::decode(&bytes)) {
            Err(error) => prop_assert!(error.line.is_some()),
            Ok(Stage { setup, rival, .. }) => {
                let mut game = GameState::new(&setup);
                let duel = rival.map(|skill| Duel { rival: Rival::Computer(skill), wins: [0; 2] });
                let saved = Recording { duel, ..Recording::new("x".into(), 1, setup, game.position()) };
                prop_assert_eq!(saved.to_string().parse(), Ok(saved));
                for _ in 0..10 {
                    game.step([None; 2]);
                }
            }
        }
    }
}
