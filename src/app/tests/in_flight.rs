//! Keys that come while earlier writes have not reached the disk.

use std::fs::{self, File};

use super::*;
use crate::saves::store::faults::with_failing;

/// A puzzle of the player's own, in which "dsaw" goes round in a circle and "dddd" wins.
const ROOM: &str = "speed = step\nlength = 2\napples = *\ndoor = D\nstart\n#######\n#@  *D#\n#    ##\n#######\nend\n";

fn room_in(home: Rc<TempDir>, now: Duration) -> Rig {
    let path = home.path().join("room.stage");
    fs::write(&path, ROOM).unwrap();
    Rig::open_with(load_campaign(&path), Launch::Campaign, Settings::for_play(), home, now)
}

fn room() -> Rig {
    room_in(Rc::new(TempDir::new().unwrap()), START)
}

fn saved_moves(rig: &mut Rig) -> Vec<u64> {
    let mut moves = Vec::from_iter(rig.store.saves().iter().map(|save| save.moves));
    moves.sort();
    moves
}

/// Presses `first`, and `rest` while the store's thread is stuck in the write that `first` asked for.
fn with_a_write_in_flight(rig: &mut Rig, first: &str, rest: impl FnOnce(&mut Rig) -> &mut Rig) {
    fs::create_dir_all(rig.data("")).unwrap();
    let lock = File::create(rig.data("lock")).unwrap();
    lock.lock().unwrap();
    rig.press_without_waiting(first).app.context.store.poll();
    assert!(rest(rig).app.context.store.is_busy());
}

/// How many writes, syncs, renames and deletions the waiting tasks take.
fn steps_to_finish(rig: &mut Rig) -> usize {
    with_failing(0..0, || rig.app.wait_for_store())
}

#[test]
fn any_number_of_moves_behind_a_slow_write_cost_one_more() {
    let one_save = steps_to_finish(room().press_without_waiting("d"));
    let mut rig = room();
    with_a_write_in_flight(&mut rig, "d", |rig| rig.press_without_waiting(&"sawd".repeat(500)));
    assert_eq!((steps_to_finish(&mut rig), saved_moves(&mut rig)), (one_save, vec![2001]));

    let mut rig = room();
    rig.press_without_waiting(&"du".repeat(500)).press_without_waiting("ds");
    assert_eq!((steps_to_finish(&mut rig), saved_moves(&mut rig)), (one_save, vec![2]));
}

#[test]
fn a_setting_that_is_turned_again_and_again_is_written_once() {
    let steps = |turns: usize| {
        let mut rig = arcade();
        rig.choose(&["Settings"]).select("Bell").press_without_waiting(&"d".repeat(turns));
        (steps_to_finish(&mut rig), fs::read_to_string(rig.data("choices")).unwrap())
    };
    assert_eq!(steps(101), steps(1));
}

#[test]
fn whatever_follows_a_write_in_flight_leaves_what_it_would_on_a_fast_disk() {
    for keys in ["suu", "sus", "uuds", "ddd", "r", "rds", "dddrd"] {
        let (mut slow, mut fast) = (room(), room());
        with_a_write_in_flight(&mut slow, "d", |rig| rig.press_without_waiting(keys));
        fast.press("d").press(keys);
        let stored = |rig: &mut Rig| (saved_moves(rig.quit()), rig.store.records());
        assert_eq!(stored(&mut slow), stored(&mut fast), "{keys}");
    }
}

#[test]
fn a_puzzle_that_is_picked_again_goes_on_from_a_save_that_was_still_waiting() {
    let mut rig = room();
    rig.press_without_waiting("dsa").app.obey(Request::PlayStage(0));
    assert_eq!(rig.moves(), "RDL");
    assert_eq!(saved_moves(rig.press("w").quit()), [4]);
    assert_eq!(room_in(rig.home.clone(), START * 2).moves(), "RDLU");
}

#[test]
fn two_windows_keep_their_own_states_of_one_puzzle() {
    for (keys, moves) in [("d", 5), ("ddu", 5), ("u", 3), ("dsuuu", 3)] {
        let mut first = room();
        let mut second = first.press("dsaw").resumed();
        first.press(&"dsaw".repeat(10)).quit();
        assert_eq!(saved_moves(second.press(keys).quit()), [moves, 44], "{keys}");
    }
    for keys in ["uuuu", "r", "dddd"] {
        let mut first = room();
        let mut second = first.press("dsaw").resumed();
        first.press(&"dsaw".repeat(10)).quit();
        assert_eq!(saved_moves(second.press(keys).quit()), [44], "{keys}");
    }
}

#[test]
fn a_result_that_fails_after_its_card_has_opened_is_said_there_until_the_exit() {
    let mut rig = room();
    rig.press_without_waiting("dddd")
        .press_without_waiting("z")
        .see("cleared!")
        .see_no("Could not");
    with_failing(0..usize::MAX, || rig.app.wait_for_store());
    rig.press("zz").see("cleared!").see("Could not save the result, the best run or the replay");
    let at_exit = rig.press("r").see_no("Could not").quit().app.context.store.losses().sentences();
    let expected = "Could not save the result, the best run or the replay (room) in ";
    assert!(at_exit.len() == 1 && at_exit[0].starts_with(expected), "{at_exit:?}");
}

#[test]
fn a_save_that_fails_is_marked_until_one_succeeds() {
    let mut rig = room();
    with_failing(0..usize::MAX, || _ = rig.press("dsa"));
    rig.see("Not saved").press("m").see("Could not save the game").press("m");
    rig.press("w").see_no("Not saved").quit();
    assert_eq!(rig.app.context.store.losses().sentences(), [""; 0]);
}

#[test]
fn a_save_that_is_given_up_is_not_offered_while_its_deletion_waits() {
    let mut rig = room().press("ds").resumed();
    rig.press_without_waiting("r").see("bring your moves back").see_no("saved try");
}
