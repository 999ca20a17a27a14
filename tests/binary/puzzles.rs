//! The commands for puzzles.

use crate::harness::Home;

#[test]
fn a_puzzle_is_chosen_hinted_and_saved() {
    let home = Home::new();
    let mut tty = home.play("puzzles");
    tty.see("Puzzles: 45 to solve").press("\r").see("i hint").press("i").see("1 star at most");
    tty.press("i").see("with hints").quit();
    home.play("resume").see("Moves 1 ").see("with hints").quit();
}

#[test]
fn the_daily_puzzle_is_printed_as_a_stage_with_its_fewest_moves() {
    let home = Home::new();
    let text = home.stdout("daily --puzzle --print --date 2026-01-05");
    home.write("day.stage", &text);
    let checked = &home.json("check day.stage --json")[0];
    let stars = format!("stars = {} {}\n", checked["stars"][0], checked["best_moves"]);
    assert!(text.contains(&stars) && text.contains("gravity = on"), "{text}");
}

#[test]
fn flags_of_the_daily_puzzle_that_make_no_sense_are_named() {
    let home = Home::new();
    assert!(home.error("daily --print", 2).contains("--puzzle --print"));
    assert!(home.error("daily --puzzle --print --share", 2).contains("one of them"));
    assert!(home.error("daily --puzzle --print --date 2999-01-01", 2).contains("in the future"));
    assert!(home.error("daily --puzzle --share", 1).contains("not solved the puzzle"));
}
