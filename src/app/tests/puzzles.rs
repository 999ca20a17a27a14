//! Puzzles, and stages that their author tries out.

use std::fs;

use super::*;
use crate::players::solver::{self, Verdict};

const DOORSTEP: usize = 26;
const CORRIDOR: &str =
    "speed = step\napples = *\ndoor = D\nstart\n#######\n#@ * D#\n#######\nend\n";

fn doorstep() -> Rig {
    let mut rig = arcade();
    rig.app.obey(Request::PlayStage(DOORSTEP));
    rig
}

fn keys(moves: &[Direction]) -> String {
    let key = |way: &Direction| match way {
        Direction::Up => 'w',
        Direction::Down => 's',
        Direction::Left => 'a',
        Direction::Right => 'd',
    };
    moves.iter().map(key).collect()
}

fn solution(index: usize) -> String {
    match solver::solve(&Campaign::built_in().stages()[index].setup, || false) {
        Verdict::Solved(moves) => keys(&moves),
        verdict => panic!("{verdict:?}"),
    }
}

/// The moves of each saved game.
fn saves(rig: &mut Rig) -> Vec<u64> {
    rig.app.wait_for_store();
    rig.store.saves().iter().map(|save| save.moves).collect()
}

#[test]
fn the_snake_moves_once_for_each_key_and_never_by_itself() {
    let mut rig = doorstep();
    rig.see("Unrolls to length 3")
        .press("aw")
        .see_no("Unrolls")
        .wait(60_000)
        .press("pb")
        .wait(60_000)
        .see_no("Paused");
    assert_eq!((rig.moves(), rig.app.deadline()), ("LU".to_owned(), None));
}

#[test]
fn a_refused_move_is_explained_and_not_counted() {
    let mut rig = doorstep();
    rig.press("aa").see("A wall is in the way").press("d").see("You cannot back up");
    assert!(rig.app.deadline().is_some(), "the nudge shows");
    rig.press("w").see_no("You cannot");
    assert_eq!(rig.moves(), "LU");
}

#[test]
fn a_dead_end_is_announced_and_both_keys_undo_it() {
    let mut rig = doorstep();
    let start = rig.position().clone();
    rig.press("d").see_no("No move left").press("d").see("No move left");
    rig.press("u").see_no("No move left").press("\x7fu\x08");
    assert_eq!(*rig.position(), start);
}

#[test]
fn undone_moves_do_not_count_against_the_stars() {
    let mut rig = doorstep();
    rig.press("dduu").press(&solution(DOORSTEP));
    assert_eq!(rig.result_line(), "Doorstep: 3 stars in 13 moves");
    assert_eq!(saves(&mut rig), []);
    assert_eq!(rig.store.progress().unwrap().stars(&Campaign::built_in()), 3);
    rig.wait(10_000).press("v").wait(10_000);
    assert_eq!(rig.position().moves, 13);
}

#[test]
fn a_try_has_one_save_which_follows_undo_and_goes_with_a_restart() {
    let mut rig = doorstep();
    assert_eq!(saves(rig.press("awa")), [3]);
    assert_eq!(saves(rig.press("u")), [2]);
    assert_eq!(saves(rig.press("us")), [2]);
    let mut rig = rig.quit().resumed();
    assert_eq!(rig.moves(), "LD");
    assert_eq!(saves(rig.see_no("Paused").press("uu")), []);
    assert_eq!(saves(rig.press("d")), [1]);
    assert_eq!(saves(rig.press("r").quit()), []);
}

#[test]
fn stars_open_the_puzzles_of_their_own_world_and_puzzles_open_no_stage() {
    let campaign = Campaign::built_in();
    let open = |rig: &mut Rig| {
        let progress = &rig.app.context.records.progress;
        Vec::from_iter((0..40).filter(|&index| progress.is_open(&campaign, index)))
    };
    let mut rig = arcade();
    assert_eq!(open(&mut rig), [0, 1, 25]);
    rig.app.obey(Request::PlayStage(25));
    assert_eq!(open(rig.press(&solution(25))), [0, 1, 25]);
    rig.app.obey(Request::PlayStage(0));
    assert_eq!(open(rig.follow(&three_star_run(0))), [0, 1, 2, 25, 26]);
    assert_eq!(rig.app.context.records.progress.next_stage(&campaign), 1);
}

#[test]
fn a_single_file_is_played_at_once_and_read_again_by_the_restart_key() {
    let home = Rc::new(TempDir::new().unwrap());
    let path = home.path().join("draft.stage");
    fs::write(&path, CORRIDOR).unwrap();
    let (draft, settings) = (Campaign::load(&path).unwrap(), Settings::for_play());
    let mut rig = Rig::open_with(draft, Launch::Campaign, settings, home, Duration::from_secs(1));
    assert_eq!(rig.press("d").moves(), "R");

    fs::write(&path, format!("\nsped = 9\n{CORRIDOR}")).unwrap();
    rig.press("r").see("draft.stage:2: a stage has no setting");
    assert_eq!(rig.press("dd").see_no("draft.stage:2").moves(), "RR");

    fs::write(&path, CORRIDOR.replace("@ * ", "@***")).unwrap();
    assert_eq!(rig.press("r").position().food.len(), 3);
    fs::write(&path, CORRIDOR.replace("speed = step\napples = *", "quota = 1\nlength = 1"))
        .unwrap();
    assert!(!rig.press("r").position().rules.is_puzzle());
    fs::write(&path, CORRIDOR).unwrap();
    assert!(rig.press("r").position().rules.is_puzzle(), "even before the first move");

    let too_wide =
        CORRIDOR.replace("#######", &"#".repeat(407)).replace('@', &format!("@{:400}", ""));
    fs::write(&path, too_wide).unwrap();
    assert!(!rig.press("r").app.board_fits());
    fs::write(&path, CORRIDOR).unwrap();
    rig.press("rdddd").wait(10_000).see("draft cleared!");
}
