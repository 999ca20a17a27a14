//! The daily game, and races.

use super::*;
use crate::levels::daily::Daily;

const DAY: u64 = 86_400_000;

fn today() -> Date {
    Date::of(START.as_secs())
}

/// Lets the first move be made, and gives the try up.
fn try_once(rig: &mut Rig) -> &mut Rig {
    rig.press("d").wait(200).press("r")
}

#[test]
fn the_date_alone_decides_the_game() {
    let mut rig = Rig::new(Mode::Classic, |settings| {
        feast(settings);
        settings.opponent = Opponent::Bot;
    });
    rig.resize(Size::new(120, 40)).press("t").see("Daily 2027-01-15");
    assert_eq!(rig.app.recording().setup, Daily::on(today()).setup);
}

#[test]
fn tries_and_the_streak_are_counted_and_a_past_day_stays_outside_it() {
    let mut rig = arcade();
    try_once(try_once(rig.press("t"))).press("t").see("Tries 2  Streak 1");
    try_once(rig.wait(DAY).press("t").see("Tries 0  Streak 1")).press("t").see("Streak 2");
    rig.wait(2 * DAY).press("t").see("Streak 0");

    let missed = Date::from_day_number(today().day_number() + 2);
    let mut late = rig.beside(Launch::Daily(Some(missed)));
    assert_eq!(try_once(&mut late).app.recording().occasion, Some(Occasion::Daily(missed)));
    try_once(late.press("t")).press("t").see("Streak 1").see("······· ···■■□■");
    assert!(rig.store.scores().unwrap().tables().is_empty());
}

#[test]
fn a_game_that_runs_past_midnight_belongs_to_the_day_on_which_it_began() {
    let mut rig = arcade();
    let mut resumed = rig.press("td").wait(200).press("p").wait(DAY).quit().resumed();
    resumed.press("p").wait(100_000).see("Tries 1");
    let progress = rig.store.progress().unwrap();
    let tomorrow = Date::from_day_number(today().day_number() + 1);
    assert!(progress.day(today()).unwrap().is_on_time && progress.day(tomorrow).is_none());
    resumed.press("r").see("Daily 2027-01-16");
}

#[test]
fn a_race_has_the_rules_of_its_recording_and_keeps_its_ghost_through_a_resume() {
    let mut friend = Rig::new(Mode::Calm, feast);
    let run = friend.press("d").wait(700).round().session().snapshot();
    let challenge = Playback::new(run.clone()).unwrap();
    let mut rig = Rig::launch(Launch::Race(challenge), settings(Mode::Arcade, |_| {}));
    assert_eq!(rig.see("To beat 80").app.recording().setup, run.setup);

    let mut resumed = rig.press("d").see("Tied with the ghost").quit().resumed();
    resumed.see("To beat 80").press("saw").wait(1000).see("The ghost won by");
    assert!(resumed.press("r").app.page().scene.ghost.is_some());
    assert!(rig.store.scores().unwrap().tables().is_empty(), "the friend's score is not ours");
}

#[test]
fn neither_the_autopilot_nor_a_board_left_waiting_overnight_earns_a_day() {
    let mut rig = arcade();
    rig.press("tb").wait(500).press("r").wait(DAY).press("d").see("Daily 2027-01-16");
    assert_eq!(rig.store.progress().unwrap().day(today()), None);
}

#[test]
fn each_saved_race_keeps_its_own_ghost_for_as_long_as_it_lasts() {
    let run = |ms| {
        Playback::new(Rig::new(Mode::Calm, feast).press("d").wait(ms).round().session().snapshot())
            .unwrap()
    };
    let mut rig = Rig::launch(
        Launch::Race(run(700)),
        settings(Mode::Arcade, |settings| settings.ghost = false),
    );
    rig.press("d")
        .see("Tied with the ghost")
        .quit()
        .beside(Launch::Race(run(0)))
        .press("d")
        .press("r");
    let ghost = rig.data(&format!("ghost-{}.snake", rig.app.recording().id));
    assert!(ghost.exists());
    rig.resumed().see("To beat 80").press("saw").pass(1000);
    assert!(!ghost.exists());
}
