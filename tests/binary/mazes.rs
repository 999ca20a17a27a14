//! Maze files, as `snake mazes` and `--maze` read them.

use crate::harness::Home;

#[test]
fn mazes_are_listed_checked_and_played() {
    let home = Home::new().with("LANG", "C");
    assert_eq!(home.stdout("mazes").matches("(32x20)").count(), 9);
    home.write("ring", "######\n#@   #\n#    #\n######\n");
    home.write("pit", "######\n#@ # #\n######\n");
    assert_eq!(
        home.stdout("mazes ring"),
        "ring (4x2)\n######\n#@   #\n#    #\n######\nThe autopilot can promise a win.\n"
    );
    assert!(Home::new().stdout("mazes arena").contains("\n█▀@▀"), "a head beside a wall shows");
    assert!(home.stdout("mazes pit").contains("reach 2 of 3 floor cells"));
    home.play("--maze pit").press("d").see("You win!").quit();
}

#[test]
fn a_bad_maze_is_refused_before_the_terminal_is_touched() {
    let home = Home::new();
    home.write("ragged", "####\n#@ #\n#\n####\n");
    home.write("huge", vec![b'#'; (2 << 20) + 1]);
    let cases = [
        ("ragged", "ragged:3: ragged rows"),
        ("huge", "limit of 2 MiB"),
        ("/", "a directory"),
        ("/dev/zero", "a device"),
        ("no.txt", "No such file"),
    ];
    for (file, cause) in cases {
        assert!(home.error(&format!("--maze {file}"), 2).contains(cause));
        assert!(home.error(&format!("mazes {file}"), 2).contains(cause));
    }
}

#[test]
fn the_check_says_what_it_made_of_a_doubtful_drawing() {
    let home = Home::new().with("LANG", "C");
    home.write("boxes", "┏━━━━┓\n┃@ ━━┫\n┃ x   \n┗━━━━┛\n");
    let report = home.stdout("mazes boxes");
    assert!(report.contains("######\n#@ ###\n#    #\n######\n"), "{report}");
    assert!(report.contains("Taken as floor: 'x' (line 3)."), "{report}");
    assert!(report.contains("gaps in the border (line 3) are closed"), "{report}");

    let sized = home.run("mazes boxes --size 9x9");
    assert!(sized.status.success());
    assert_eq!(String::from_utf8_lossy(&sized.stdout), report);
    assert!(String::from_utf8_lossy(&sized.stderr).contains("--size 9x9 is ignored"));
}

#[test]
fn invisible_characters_matter_in_no_typed_file() {
    let home = Home::new();
    home.write("hall", "\u{feff}####\n\u{feff}#@\u{a0}#\u{200b}\n##\u{ad}##\n");
    assert!(home.stdout("mazes hall").starts_with("hall (2x1)"));
    home.write(".config/snake/config", "food = 2\n\u{feff}mo\u{ad}de\u{a0}= calm\u{200e}\n");
    assert!(home.stdout("config").contains("mode = calm\n"));
}

#[test]
fn a_stage_is_shown_with_its_settings_or_refused_with_a_line() {
    let home = Home::new().with("LANG", "C");
    let stage = "name = Pit\nworld = Deep\nidea = Jump.\nquota = 2\nstars = 30 20\nspeed = 7.5\n\
                 door = x\nportals = o\nclock = 45\n\
                 start\n#########\n#@  #  x#\n# o # o #\n#   #   #\n#########\nend\n";
    home.write("pit", stage);
    assert_eq!(
        home.stdout("mazes pit"),
        "Pit (7x3), a stage in Deep\n\
         Jump.\n\
         #########\n#@  #  D#\n# 1 # 1 #\n#   #   #\n#########\n\
         quota   2, then the door (D) opens\n\
         stars   two within 30 moves, three within 20\n\
         speed   7.5 moves a second\n\
         food    1 at a time\n\
         length  3\n\
         edges   walls\n\
         twists  portals,clock\n\
         clock   45 moves (6 s)\n\
         seed    1\n"
    );
    for (from, to, cause) in [
        ("quota", "quote", "bad:4: a stage has no setting 'quote'; did you mean quota?"),
        ("30 20", "20 30", "bad:5: the targets are out of order"),
        ("portals = o", "", "bad:12: the snake cannot reach the door"),
    ] {
        home.write("bad", stage.replace(from, to));
        assert!(home.error("mazes bad", 2).contains(cause), "{cause}");
    }
}

#[test]
fn the_picture_shows_every_portal() {
    let home = Home::new();
    home.write("ways", "portals = a b\nstart\n#######\n#@    #\n#a   b#\n#b   a#\n#######\nend");
    assert!(home.stdout("mazes ways").contains("#1   2#\n#2   1#\n"));
}

#[test]
fn a_maze_that_provably_has_no_cycle_says_why() {
    let home = Home::new();
    home.write("nook", "######\n#@   #\n#   ##\n######\n");
    home.write("odd", "#####\n#@  #\n#   #\n#   #\n#####\n");
    let no_cycle = "No cycle visits every cell of the floor: ";
    let dead_end = format!("{no_cycle}there is a dead end at column 4, row 1.");
    assert!(home.stdout("mazes nook").contains(&dead_end));
    assert!(home.stdout("mazes odd").contains("5 cells of one colour and 4 of the other"));
    assert!(!home.stdout("mazes spiral").contains(no_cycle));
}
