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
    home.write("ragged", "####\n#@ #\n# #\n####\n");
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
