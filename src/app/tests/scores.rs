//! Scores, and the recordings that go with them.

use std::fs;

use super::*;

/// Plays so many moves to the right, and then in a circle into its own body.
fn play(rig: &mut Rig, moves: u64) -> &mut Rig {
    rig.press("rd").wait((moves - 1) * 100).press("saw").wait(1000).see("Game over")
}

fn points(rig: &mut Rig) -> Vec<u64> {
    rig.store.scores().unwrap().tables().concat().iter().map(|score| score.tally.score).collect()
}

fn best_file(rig: &Rig) -> PathBuf {
    rig.data(&format!("best-{}.snake", crate::levels::RulesKey::of(&rig.recording().setup)))
}

#[test]
fn game_over_gives_rank_distance_time_and_a_replay() {
    let mut rig = Rig::new(Mode::Calm, feast);
    play(&mut rig, 4).see("New record!").see("Score 60  Length 14  Time 0:00");
    play(&mut rig, 2).see("Rank 2, 20 short of your best").see("v replay");
    rig.press("v").see("Move 0/5").wait(1000).see("Move 5/5").press("m").see("Rank 2");
    play(&mut rig, 7).see("New record, by 30!");
}

#[test]
fn scores_are_browsed_by_table_and_the_best_game_is_replayed() {
    let mut rig = Rig::new(Mode::Calm, feast);
    play(&mut rig, 4).choose(&["Play", "Edges"]).press("mm");
    play(&mut rig, 2)
        .choose(&["Records", "Scores"])
        .see("1 of 2")
        .see(" 40 ")
        .press("d")
        .see("wrap")
        .see(" 60 ");
    rig.press("\r").see("Move 0/7").press("m").see("2 of 2");
    rig.press("m").select("Replays").press("\r").see("Your last game").press("\r").see("Move 0/5");
}

#[test]
fn the_points_earned_by_hand_count_when_the_autopilot_takes_over() {
    let mut rig = Rig::new(Mode::Calm, feast);
    rig.press("d").wait(200).press("b").pass(1000);
    assert!(rig.runner().session().has_autopilot() && rig.position().tally().score > 100);
    rig.see("Best 30").press("+w");
    assert_eq!((rig.runner().session().has_autopilot(), rig.runner().speed()), (false, None));
    rig.wait(60_000).see("You earned 30 points by hand").quit();
    assert_eq!(points(&mut rig), [30]);
}

#[test]
fn no_damage_to_the_scores_costs_a_readable_row_or_the_best_recording() {
    type Damage = fn(String) -> String;
    let cases: [(Damage, &[u64]); 5] = [
        (|text| text.replace("end\n", ""), &[70, 50, 40]),
        (|text| text.replace("snake scores 1\n", ""), &[70, 50, 40]),
        (|text| text.replace(" 70 ", " ?? "), &[70, 50, 40]),
        (
            |text| text.lines().filter(|row| !row.contains(" 70 ")).collect::<Vec<_>>().join("\n"),
            &[70, 50, 40],
        ),
        (|_| String::new(), &[70, 40]),
    ];
    for (damage, expected) in cases {
        let mut rig = Rig::new(Mode::Calm, feast);
        play(play(&mut rig, 5), 3);
        let best = fs::read(best_file(&rig)).unwrap();
        fs::write(rig.data("scores"), damage(fs::read_to_string(rig.data("scores")).unwrap()))
            .unwrap();
        play(&mut rig, 2);
        assert_eq!(
            (points(&mut rig).as_slice(), fs::read(best_file(&rig)).unwrap()),
            (expected, best)
        );
    }
}

#[test]
fn a_best_recording_is_written_even_where_its_score_cannot_be() {
    let mut rig = Rig::new(Mode::Calm, feast);
    fs::create_dir_all(rig.data("scores")).unwrap();
    play(&mut rig, 4).see("Could not save");
    fs::remove_dir(rig.data("scores")).unwrap();
    assert_eq!(points(&mut rig), [60]);
}

#[test]
fn the_points_of_a_game_that_was_killed_count_once_it_is_opened() {
    for keys in ["", "b", "r"] {
        let mut killed = Rig::new(Mode::Calm, feast);
        killed.press("d").wait(200).press("p").resumed().press(keys).wait(500).quit();
        assert_eq!(points(&mut killed), [30], "{keys}");
    }
}
