//! Keys and time.

use super::*;
use crate::game::Outcome;

fn gliding(speed: u16) -> Rig {
    let mut rig = Rig::new(Mode::Endless, |settings| settings.overrides.speed = Some(speed));
    rig.press("d");
    rig
}

#[test]
fn nothing_is_due_while_waiting_paused_or_over() {
    let mut rig = arcade();
    assert_eq!(rig.press("z ").pass(10_000), 0);
    assert_eq!(rig.press("wp").pass(10_000), 0);
    rig.press("p").pass(10_000);
    assert_eq!((rig.position().outcome, rig.app.deadline()), (Some(Outcome::Crashed), None));
}

#[test]
fn quick_turns_happen_in_order_and_never_reverse() {
    for (keys, moves) in [
        ("wa", "RULLL"),
        ("ws", "RUUUU"),
        ("aw", "RUUUU"),
        ("dddwwwaaa", "RULLL"),
        ("wdwdwdwd", "RURUU"),
    ] {
        let mut rig = arcade();
        rig.press("d").press(keys).pass(500);
        assert_eq!(rig.moves(), moves, "{keys}");
    }
}

#[test]
fn a_move_has_two_frames_and_the_clock_does_not_drift() {
    let mut rig = gliding(20);
    assert_eq!((rig.runner().move_time(), rig.pass(25), rig.runner().move_time()), (0.0, 1, 0.5));
    // Every wake-up is late, and the moves still keep to the clock.
    (0..2725).for_each(|_| _ = rig.jump(11));
    assert_eq!(rig.moves().len(), 601);
}

#[test]
fn high_speeds_get_fewer_frames_and_all_their_moves() {
    let mut rig = gliding(1000);
    assert_eq!((rig.pass(1001), rig.moves().len()), (60, 1001));
}

#[test]
fn a_short_stall_drops_moves_and_a_long_one_pauses() {
    let mut rig = gliding(10);
    assert_eq!(rig.jump(450).moves().len(), 2);
    assert_eq!((rig.pass(99), rig.moves().len()), (1, 2));
    assert_eq!(rig.jump(60_000).phase(), Phase::Paused(Pause::Stalled));
    assert_eq!((rig.press("x").phase(), rig.moves().len()), (Phase::Running, 2));
}

#[test]
fn a_turn_within_the_grace_saves_the_snake() {
    let at_the_wall = |late: u64| {
        let mut rig = arcade();
        rig.press("w").pass(125 * 10 + late);
        rig
    };
    assert_eq!(at_the_wall(124).press("a").moves(), "UUUUUUUUUUL");
    assert_eq!(at_the_wall(125).position().outcome, Some(Outcome::Crashed));
    let mut calm = Rig::new(Mode::Calm, |_| {});
    calm.press("w").pass(300);
    assert_eq!(calm.position().outcome, Some(Outcome::Crashed));
}

#[test]
fn a_turn_into_the_wall_can_be_taken_back_within_the_grace() {
    let mut rig = arcade();
    rig.press("w").pass(125 * 9);
    rig.press("d").pass(125);
    rig.press("w").pass(200);
    assert!(rig.press("s").moves().ends_with("URD"));
}

#[test]
fn holding_the_heading_boosts_only_where_the_rules_say_and_only_while_it_repeats() {
    let moves_after_hold = |boost| {
        let mut rig = Rig::new(Mode::Classic, |settings| settings.overrides.boost = Some(boost));
        rig.hold("d", 600);
        let held = rig.moves().len();
        rig.pass(1000);
        (held, rig.moves().len() - held)
    };
    assert_eq!([true, false].map(moves_after_hold), [(13, 5), (4, 5)]);
    let mut tapped = Rig::new(Mode::Classic, |_| {});
    (0..4).for_each(|_| _ = tapped.press("d").pass(150));
    assert_eq!(tapped.moves().len(), 4);
}

#[test]
fn a_crash_in_endless_is_shown_before_the_game_goes_on() {
    let mut rig = Rig::new(Mode::Endless, |settings| {
        settings.overrides.edges = Some(Edges::Walls);
        settings.overrides.food = Some(397);
    });
    rig.press("w").pass(300);
    rig.see("You hit the wall").see("That life scored 20 points").see("Score 20");
    rig.press("ws").pass(1400);
    assert_eq!((rig.moves().as_str(), rig.phase()), ("UUUD", Phase::Running));
    rig.see_no("hit the wall");
}

#[test]
fn a_flip_gives_a_moment_and_drops_the_turns_that_were_meant_for_the_old_head() {
    let mut rig = Rig::new(Mode::Arcade, |settings| {
        settings.overrides.twists = Twists::NONE.with(Twist::Flip);
        settings.overrides.food = Some(597);
    });
    rig.press("wd").pass(200);
    assert_eq!((rig.position().has_just_flipped(0), rig.moves().as_str()), (true, "U"));
    assert_eq!(rig.runner().session().controllers.queued_turn(0), None);
}

#[test]
fn holding_the_key_for_slower_does_not_hurry_the_slowest_game() {
    let mut rig = Rig::launch(Launch::Watch, settings(Mode::Arcade, |_| {}));
    let before = rig.press("-----").see("speed 1 ").position().moves;
    rig.hold("-", 2400);
    assert_eq!(rig.position().moves - before, 2);
}
