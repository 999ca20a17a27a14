//! The puzzle of the day. The rig's day is Friday, 2027-01-15.

use super::puzzles::keys;
use super::*;
use crate::players::solver::{self, Verdict};
use crate::saves::Progress;
use crate::saves::store::faults::with_failing;

const DAY: u64 = 86_400;

fn today() -> Date {
    Date::of(START.as_secs())
}

fn todays_puzzle() -> Rig {
    Rig::launch(Launch::DailyPuzzle(today()), Settings::for_play())
}

fn solution(rig: &Rig) -> String {
    match solver::solve(&rig.recording().setup, || false) {
        Verdict::Solved(moves) => keys(&moves),
        verdict => panic!("{verdict:?}"),
    }
}

/// The result is the same with and without the file, which the best recordings can stand in for.
fn stored(rig: &mut Rig) -> Progress {
    let from_file = rig.store.progress().unwrap();
    std::fs::remove_file(rig.data("progress")).unwrap();
    let rebuilt = rig.store.progress().unwrap();
    assert_eq!(rebuilt.daily_puzzle(today()), from_file.daily_puzzle(today()));
    assert_eq!(rebuilt.longest_streak(), from_file.longest_streak());
    from_file
}

fn copied(rig: &mut Rig) -> String {
    rig.press("zy");
    match rig.app.effects.pop() {
        Some(Effect::Copy(text)) => text,
        _ => panic!("nothing was copied:\n{}", rig.text()),
    }
}

#[test]
fn solved_on_its_day_it_keeps_a_streak_shows_in_the_calendar_and_is_shared() {
    let home = Rc::new(TempDir::new().unwrap());
    let yesterday = START - Duration::from_secs(DAY);
    let mut rig = Rig::open(Launch::Daily(None), Settings::for_play(), home.clone(), yesterday);
    rig.press("d").wait(500).quit();

    let mut rig = Rig::open(Launch::Play, Settings::for_play(), home, START);
    assert!(rig.press("n").app.context.daily_puzzles.get_if_made(today()).is_none());
    rig.press("n").choose(&["Daily", "Today's puzzle"]).see("Friday: ");
    let moves = solution(&rig);
    let fewest = moves.len();
    assert_eq!(
        copied(rig.press(&moves)),
        format!(
            "snake puzzle 2027-01-15\n⭐⭐⭐ {fewest} moves, fewest {fewest}\nno hints, 2 days in a row"
        )
    );
    rig.see("Friday: ").see(" -  P ").see("Streak 2");
    assert_eq!(rig.press("v").wait(60_000).position().moves, fewest as u64);
    rig.press("m\r").see("Puzzles: ").see(&format!("Your best: {fewest} moves"));
    assert_eq!(stored(&mut rig).streak(today()), 2);
}

#[test]
fn begun_on_its_day_and_solved_later_it_earns_stars_and_no_streak() {
    let mut rig = todays_puzzle();
    let moves = solution(&rig);
    rig.press(&moves[..3]).quit().jump(2 * DAY * 1000);
    let mut rig = rig.resumed();
    rig.hint().see_no("no hint in words").press(&moves[3..]);
    let progress = stored(&mut rig);
    assert_eq!((progress.daily_puzzle(today()).unwrap().stars, progress.longest_streak()), (3, 0));
}

#[test]
fn the_shared_text_owns_up_to_a_hint_in_an_earlier_try_but_not_to_a_later_one() {
    let mut rig = todays_puzzle();
    let moves = solution(&rig);
    let mut later = rig.hint().quit().beside(Launch::DailyPuzzle(today()));
    assert!(copied(later.press(&moves)).ends_with("\nwith hints"));
    assert_eq!(stored(&mut later).daily_puzzle(today()).unwrap().stars, 3);

    let mut rig = todays_puzzle();
    rig.press(&moves).press("zr").hint_to_the_end();
    assert!(copied(&mut rig).ends_with("\nno hints"));
}

#[test]
fn earlier_days_open_from_the_menu_and_later_ones_do_not() {
    let mut rig = arcade();
    rig.choose(&["Daily", "Earlier puzzles"]).see("Puzzle 2027-01-14");
    rig.press("ddd").see("Puzzle 2027-01-15").press("aaaaaaaaaaa").see("Puzzle 2027-01-04");
    rig.see("Making it").finish_background_work().see_no("Making it").see(" moves");
    let pictured = rig.app.page().scene.board;
    rig.press("sw\r").see("Monday: ");
    assert_eq!(rig.position().board, pictured);
    let moves = solution(&rig);
    rig.press(&moves[..2]).press("r").press(&moves).press("z").see("3 stars in");
    assert_eq!(rig.store.progress().unwrap().longest_streak(), 0);
}

#[test]
fn a_hint_that_cannot_be_stored_is_named_as_such() {
    let mut rig = todays_puzzle();
    with_failing(0..usize::MAX, || _ = rig.press("i"));
    rig.press("m").see("Could not save the use of a hint");
}
