//! What is said about a game that has ended agrees with how it ended.

use super::*;

#[test]
fn the_finale_leaves_the_players_stars_in_the_shell_and_not_its_own_score() {
    let mut rig = Rig::launch(Launch::Campaign, Settings::for_play());
    rig.press("\r").follow(&three_star_run(0)).app.obey(Request::Finale);
    rig.wait(2000).see("One last lap").quit();
    let all_stars = Campaign::built_in().ids.len() * 3;
    assert_eq!(rig.result_line(), format!("Campaign: 3 of {all_stars} stars"));
}

#[test]
fn the_list_of_replays_counts_the_round_that_was_played() {
    let mut rig = Rig::new(Mode::Arcade, |settings| settings.opponent = Opponent::Computer);
    for standing in ["Last  You 0, Basil 1", "Last  You 0, Basil 2", "Last  You 0, Basil 3"] {
        rig.press("rw").wait(5000).choose(&["Records", "Replays"]).see(standing).press("mmm");
    }
}

#[test]
fn a_try_that_has_ended_is_compared_with_the_whole_run_of_the_ghost() {
    let mut rig = arcade();
    let setup = rig.press("t").recording().setup.clone();
    let mut run = Rig::launch(Launch::Daily(None), Settings::for_play());
    let run = run.press("b").wait(20_000).runner().session().snapshot();
    assert!(run.setup == setup && run.result.tally.score > 0);
    let best = rig.follow(&run).position().tally().score;

    rig.press("rw").see("Tied with the ghost").wait(10_000).see("Game over");
    let short = best - rig.position().tally().score;
    rig.see(&format!("0 points (your best: {short})")).see(&format!("{short} behind"));
}

#[test]
fn a_stage_that_was_lost_is_neither_ahead_of_the_ghost_nor_tied() {
    let mut rig = Rig::launch(Launch::Campaign, Settings::for_play());
    rig.press("\r").follow(&three_star_run(0)).press("rw").see("Tied with the ghost");
    rig.wait(9000).see("Not this time").see_no("ghost").see_no("ahead").see_no("behind");
}
