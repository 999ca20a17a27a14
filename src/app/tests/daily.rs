//! The daily game, and races.

use super::*;
use crate::levels::daily::{Daily, Medal};
use crate::view::Emblem;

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
        settings.opponent = Opponent::Computer;
    });
    rig.resize(Size::new(120, 40)).press("t").see("Daily 2027-01-15");
    assert_eq!(rig.recording().setup, Daily::on(today()).setup);
}

#[test]
fn tries_and_the_streak_are_counted_and_a_past_day_stays_outside_it() {
    let mut rig = arcade();
    try_once(try_once(rig.press("t"))).press("t").see("Tries 2").see("Streak 1 ");
    try_once(rig.wait(DAY).press("t").see_no("Tries").see("Streak 1 ")).press("t").see("Streak 2");
    rig.wait(2 * DAY).press("t").see("Streak 0");

    let missed = Date::from_day_number(today().day_number() + 2);
    let mut late = rig.beside(Launch::Daily(Some(missed)));
    assert_eq!(try_once(&mut late).recording().occasion, Occasion::Daily(missed));
    try_once(late.press("t")).press("t").see("Streak 1  Longest 2");
    // The days on a patch are those of a streak.
    let mut terminal = late.emulator();
    terminal.process(late.escapes(&mut Screen::default()).as_bytes());
    let mut rows = (0..).zip(terminal.screen().rows(0, u16::MAX));
    let (y, row) = rows.find(|(_, row)| row.contains("14  -  -  -")).unwrap();
    let friday = row[..row.find('-').unwrap()].chars().count() as u16;
    let is_on_a_patch = |(x, y)| terminal.screen().cell(y, x).unwrap().inverse();
    let days = [(friday, y), (friday + 3, y), (friday + 6, y), (friday - 12, y + 1)];
    assert_eq!(days.map(is_on_a_patch), [true, true, false, true]);
    assert!(rig.store.scores().unwrap().tables().is_empty());
}

#[test]
fn a_game_that_runs_past_midnight_belongs_to_the_day_on_which_it_began() {
    let mut rig = arcade();
    let mut resumed = rig.press("td").wait(200).press("p").wait(DAY).quit().resumed();
    resumed.press("p").wait(100_000).see("snake daily 2027-01-15").see("A new daily game is ready");
    let progress = rig.store.progress().unwrap();
    let tomorrow = Date::from_day_number(today().day_number() + 1);
    assert!(progress.day(today()).is_some_and(|day| day.is_on_time && day.tries == 1));
    assert!(progress.day(tomorrow).is_none());
    resumed.press("r").see("Daily 2027-01-16");
}

/// A run of the day on which these tests begin.
fn silver_run() -> Recording {
    include_str!("../../../tests/fixtures/daily-silver.snake").parse().unwrap()
}

/// What the game has offered to the clipboard since the last look.
fn copied(rig: &mut Rig) -> Vec<String> {
    let text = |effect| if let Effect::Copy(text) = effect { Some(text) } else { None };
    rig.app.effects.drain(..).filter_map(text).collect()
}

#[test]
fn medals_are_shown_before_during_and_after_a_run() {
    let (mut rig, run) = (arcade(), silver_run());
    rig.see("play for today's medal")
        .press("t")
        .see("Gold   1030")
        .see("Silver   930")
        .see("Bronze   480");
    rig.follow(&Recording { moves: run.moves[..5].to_vec(), ..run.clone() }).see("Bronze at 480");
    rig.follow(&Recording { moves: run.moves[..500].to_vec(), ..run.clone() });
    rig.see("Silver at 930    Bronze").follow(&run).wait(3000).see("Silver medal!");
    rig.see("Gold at 1030").press("r").see("Your best is 980  Gold at 1030").see_no("Bronze");
    rig.beside(Launch::Play).see("silver medal won today");
}

#[test]
fn a_medal_lands_on_the_card_and_only_a_new_one_brings_confetti() {
    let mut rig = arcade();
    rig.press("t");
    for is_new in [true, false] {
        let page = rig.follow(&silver_run()).wait(700).app.page();
        let Some(Popup::BesideHeads(card)) = page.popup else { panic!("{}", rig.text()) };
        assert!(matches!(card.emblem, Some((Emblem::Medal { medal: Medal::Silver, .. }, _))));
        assert_eq!(page.scene.confetti.is_some(), is_new);
        rig.press("r");
    }
}

#[test]
fn the_card_shows_and_copies_the_best_run_of_the_day() {
    let text = |tries| {
        format!(
            "snake daily 2027-01-15: bricks\n980 points{tries}\n🟩🟩🟩🟩🟩🟩 34 apples in the full 1:30\n🥈 silver, 50 short of gold"
        )
    };
    let mut rig = arcade();
    assert!(copied(rig.press("ty")).is_empty());
    rig.follow(&silver_run()).wait(3000).see("y copies this to share").see_no("Asked");
    for line in text("").lines() {
        rig.see(&line.replace('🥈', "●").replace('🟩', "■"));
    }
    assert_eq!(copied(rig.press("y").see("Asked your terminal to copy:")), [text("")]);

    rig.press("rw").wait(20_000).see("Game over").see_no("Asked");
    assert_eq!(copied(rig.press("y")), [text(", best of 2 tries")]);
}

#[test]
fn the_card_is_whole_after_a_crash_in_the_middle_of_the_board() {
    let mut rig = arcade();
    rig.press("td");
    while rig.position().snakes[0].head().x < 17 {
        rig.wait(25);
    }
    rig.press("w")
        .wait(3000)
        .see("You hit the wall")
        .see("x····· 0 apples, crashed at 0:0")
        .see("Next daily in");
}

#[test]
fn the_autopilot_wins_no_medal_and_leaves_nothing_to_share() {
    let mut rig = arcade();
    rig.press("tb").wait(200_000).see("do not count").see_no("medal").see_no("Bronze");
    assert!(copied(rig.press("y").see_no("Asked")).is_empty());
}

#[test]
fn the_cards_count_the_minutes_to_the_next_game() {
    let mut rig = arcade();
    rig.press("t").see("Next daily in 16 h 0 min");
    assert_eq!(rig.pass(150_000), 2);
    rig.see("in 15 h 58 min").wait(DAY * 2 / 3 - 151_000).see("Next daily in 1 min");
    assert_eq!(rig.pass(1000), 1);
    rig.see("A new daily game is ready").press("d").see("Daily 2027-01-16").see("in 24 h 0 min");
}

#[test]
fn the_first_card_has_its_medals_and_its_calendar_and_hides_no_portal() {
    let mut rig = arcade();
    for _ in 0..99 {
        rig.jump(DAY)
            .press("t")
            .see("Bronze")
            .see("Mo Tu We")
            .see("Unlimited tries")
            .see("Next daily in");
        let portals = rig.position().board.portals().concat().len();
        let in_view = rig.text().matches("()").count() + rig.text().matches("::").count();
        assert_eq!(in_view, portals, "{}", rig.text());
    }
}

#[test]
fn after_gold_a_try_aims_at_the_best_score() {
    let rig = arcade();
    std::fs::create_dir_all(rig.data("")).unwrap();
    std::fs::write(rig.data("progress"), "snake progress 2\nday 2027-01-15 1200 1 on\nend\n")
        .unwrap();
    let mut rig = rig.beside(Launch::Daily(None));
    rig.press("d")
        .see("Best 1200")
        .see_no(" at ")
        .press("r")
        .see("Your best is 1200")
        .see_no(" at ");
}

#[test]
fn days_that_an_earlier_release_stored_have_their_medals() {
    let rig = arcade();
    let days = [
        "2026-11-01 10 1 on",
        "2026-11-02 10 1 on",
        "2026-11-03 10 1 on",
        "2027-01-11 9000 1 off",
        "2027-01-13 10 1 on",
        "2027-01-14 9000 1 on",
    ];
    let rows = days.map(|day| format!("day {day}\n")).concat();
    std::fs::create_dir_all(rig.data("")).unwrap();
    std::fs::write(rig.data("progress"), format!("snake progress 1\n{rows}end\n")).unwrap();
    let mut rig = rig.beside(Launch::Play);
    rig.see("keep your 2-day streak").press("t").see("Streak 2  Longest 3");
    rig.see("Mo Tu We Th Fr Sa Su").see("28 29 30 31  1  2  3").see(" G 12  -  G 15");
}

#[test]
fn a_race_has_the_rules_of_its_recording_and_keeps_its_ghost_through_a_resume() {
    let mut friend = Rig::new(Mode::Calm, feast);
    let run = friend.press("d").wait(700).runner().session().snapshot();
    let challenge = Playback::new(run.clone()).unwrap();
    let mut rig = Rig::launch(Launch::Race(challenge), settings(Mode::Arcade, |_| {}));
    assert_eq!(rig.see("To beat 80").recording().setup, run.setup);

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
        Playback::new(Rig::new(Mode::Calm, feast).press("d").wait(ms).runner().session().snapshot())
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
    let ghost = rig.data(&format!("ghost-{}.snake", rig.recording().id));
    assert!(ghost.exists());
    rig.resumed().see("To beat 80").press("saw").pass(1000);
    assert!(!ghost.exists());
}
