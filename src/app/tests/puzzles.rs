//! Puzzles, and stages that their author tries out.

use std::fs;

use super::*;
use crate::app::puzzle::Listed;
use crate::levels::campaign::{CHAPTERS, Puzzle};
use crate::players::solver::{self, Verdict};

pub const DOORSTEP: &str = "p02-doorstep";
const CORRIDOR: &str =
    "speed = step\napples = *\ndoor = D\nstart\n#######\n#@ * D#\n#######\nend\n";

pub fn puzzle(id: &str) -> Puzzle {
    Puzzle::with_id(id).unwrap()
}

pub fn doorstep() -> Rig {
    let mut rig = arcade();
    rig.app.obey(Request::PlayPuzzle(Listed::BuiltIn(puzzle(DOORSTEP))));
    rig
}

/// Plays a single file, which is `draft.stage` in the rig's home.
pub fn draft(text: &str) -> Rig {
    let home = Rc::new(TempDir::new().unwrap());
    let path = home.path().join("draft.stage");
    fs::write(&path, text).unwrap();
    let (draft, settings) = (load_campaign(&path), Settings::for_play());
    Rig::open_with(draft, Launch::Campaign, settings, home, Duration::from_secs(1))
}

pub fn keys(moves: &[Direction]) -> String {
    let key = |way: &Direction| match way {
        Direction::Up => 'w',
        Direction::Down => 's',
        Direction::Left => 'a',
        Direction::Right => 'd',
    };
    moves.iter().map(key).collect()
}

pub fn solution(id: &str) -> String {
    match solver::solve(&puzzle(id).stage().setup, || false) {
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
    rig.see("Unrolls to 3")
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
fn a_board_with_gravity_has_ground_and_sky_but_no_walls_to_blame() {
    let mut rig = arcade();
    rig.app.obey(Request::PlayPuzzle(Listed::BuiltIn(puzzle("p16-downhill"))));
    rig.press("s").see("The ground is in the way").press("www").see("The board ends here");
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
    assert_eq!(rig.store.progress().unwrap().stars_of_all([puzzle(DOORSTEP).key()]), 3);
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

fn open_puzzles(rig: &Rig, chapter: usize) -> Vec<usize> {
    let progress = &rig.app.context.records.progress;
    let open = Puzzle::in_chapter(chapter).filter(|&puzzle| progress.is_puzzle_open(puzzle));
    open.map(|puzzle| puzzle.place + 1).collect()
}

#[test]
fn solving_alone_opens_every_puzzle_and_enter_leads_through_them() {
    let mut rig = Rig::launch(Launch::Puzzles, Settings::for_play());
    rig.see("Puzzles: ").see("to solve");
    assert_eq!(open_puzzles(&rig, 0), [1, 2, 3]);
    for puzzle in Puzzle::all() {
        rig.press("\r").see(&puzzle.stage().name).press(&solution(puzzle.id())).press("z");
        let next = CHAPTERS.get(puzzle.chapter + 1);
        let opens_next = next.is_some_and(|next| next.solved_to_open == puzzle.place + 1);
        assert_eq!(rig.see("3 stars in").text().contains("A new chapter opens"), opens_next);
    }
    let all = Puzzle::all().count();
    rig.press("\r").see(&format!("Puzzles: {all} of {all} solved"));
    assert_eq!(rig.app.context.records.progress.stars(&Campaign::built_in()), 0);
}

#[test]
fn two_puzzles_may_be_left_behind_and_a_locked_one_says_what_it_needs() {
    let mut rig = arcade();
    rig.see("Puzzles").press("nddd").see("Solve 1 more of the").press("\r").see("Puzzles: ");
    let third = Puzzle { chapter: 0, place: 2 };
    rig.press("a\r").press(&solution(third.id()));
    assert_eq!(open_puzzles(&rig, 0), [1, 2, 3, 4]);
    rig.press("z").choose(&["Puzzles"]).see(&third.stage().name).see("Your best:");
}

#[test]
fn the_puzzles_that_the_stars_of_a_world_had_opened_stay_open() {
    let rig = arcade();
    let rows = "stage built-in 06-two-shores 99 3\nstage built-in 07-shortcut 99 3\n\
                stage built-in p04-side-door 99 1\nstage built-in 21-tick-tock 99 3\n\
                stage built-in 11-loose-stones 99 2\n";
    fs::create_dir_all(rig.data("")).unwrap();
    fs::write(rig.data("progress"), format!("snake progress 1\n{rows}end\n")).unwrap();
    let chapter = puzzle(DOORSTEP).chapter;
    assert_eq!(open_puzzles(&rig.beside(Launch::Play), chapter), [1, 2, 3, 4, 5, 13]);
}

#[test]
fn the_page_keeps_the_chosen_puzzle_in_view_in_any_window() {
    for window in [Size::new(30, 8), Size::new(50, 16), Size::new(70, 12), Size::new(200, 60)] {
        let mut rig = doorstep();
        rig.resize(window).press("n").see("Doorstep").see("►").press("s").see("►").see("12");
    }
}

#[test]
fn a_single_file_is_played_at_once_and_read_again_by_the_restart_key() {
    let mut rig = draft(CORRIDOR);
    let path = rig.home.path().join("draft.stage");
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

#[test]
fn the_author_of_a_single_file_is_told_of_a_mark_that_its_header_does_not_name() {
    let mut rig = draft(CORRIDOR);
    let path = rig.home.path().join("draft.stage");
    let spiked = CORRIDOR.replace("@ * ", "@ *^");
    fs::write(&path, &spiked).unwrap();
    rig.press("r").see("Taken as floor: '^'").see("'spikes = ^'");
    assert_eq!(rig.press("d").see_no("Taken as floor").moves(), "R");
    fs::write(&path, format!("spikes = ^\n{spiked}")).unwrap();
    rig.press("r").see_no("Taken as floor").see_no("'spikes = ^'");
}

#[test]
fn a_folders_puzzles_need_no_stars_lock_nothing_and_are_read_again() {
    let home = Rc::new(TempDir::new().unwrap());
    let folder = home.path().join("mine");
    fs::create_dir(&folder).unwrap();
    let timed = CORRIDOR.replace("speed = step\napples = *", "quota = 1\nlength = 1\nstars = 9 9");
    for (name, text) in (1..).zip([CORRIDOR, CORRIDOR, CORRIDOR, &timed, &timed, &timed]) {
        fs::write(
            folder.join(format!("{name}.stage")),
            text.replace("D#", &format!("{:name$}D#", ""))
                .replace("#######", &"#".repeat(7 + name)),
        )
        .unwrap();
    }
    let (campaign, settings) = (load_campaign(&folder), Settings::for_play());
    let mut rig =
        Rig::open_with(campaign, Launch::Campaign, settings, home, Duration::from_secs(1));
    let is_open =
        |index| rig.app.context.records.progress.is_open(&rig.app.context.campaign, index);
    assert_eq!([2, 3, 4, 5].map(is_open), [true, true, true, false]);

    assert_eq!(rig.press("\r").position().food.len(), 1);
    fs::write(folder.join("1.stage"), CORRIDOR.replace("@ * ", "@***")).unwrap();
    fs::write(folder.join("2.stage"), "A mistake in another file is not in the way.").unwrap();
    assert_eq!(rig.press("r").position().food.len(), 3);
    let context = &rig.press("dddd").app.context;
    assert_eq!(context.records.progress.result(&context.campaign, 0).unwrap().stars, 3);
}
