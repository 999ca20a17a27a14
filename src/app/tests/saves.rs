//! No state of a game replaces or deletes one that it does not continue.

use std::fs;

use super::puzzles::{draft, puzzle, solution};
use super::*;
use crate::app::puzzle::Listed;

fn left_after(ms: u64) -> Rig {
    let mut rig = Rig::new(Mode::Calm, feast);
    rig.press("d").wait(ms).quit();
    rig
}

#[test]
fn an_older_copy_that_is_played_on_or_lost_leaves_the_newer_save_alone() {
    let mut first = left_after(100);
    let [copy, other_copy] = [(); 2].map(|()| first.store.first_save().unwrap());
    first.resumed().press("s").wait(500).quit();
    assert_eq!(first.saved_scores(), [70]);

    first.beside(Launch::Resume(copy)).press("w").wait(100).quit();
    assert_eq!(first.saved_scores(), [30, 70]);
    first.beside(Launch::Resume(other_copy)).press("dsaw").wait(1000).see("Game over").quit();
    assert_eq!(first.saved_scores(), [30, 70]);
}

#[test]
fn a_window_that_is_idle_or_behind_leaves_the_newer_save_alone() {
    let mut first = left_after(100);
    let (mut idle, mut behind) = (first.resumed(), first.resumed());
    first.resumed().press("s").wait(500).quit();
    idle.quit();
    behind.press("s").wait(200).quit();
    assert_eq!(first.saved_scores(), [70]);
}

#[test]
fn a_game_is_saved_at_every_pause_and_within_ten_seconds_of_play() {
    let mut rig = Rig::new(Mode::Endless, |_| {});
    let saved_moves =
        |rig: &mut Rig| rig.store.first_save().map_or(0, |save| save.recording().moves.len());
    rig.press("d");
    for _ in 0..30 {
        rig.pass(1000);
        assert!(rig.moves().len() - saved_moves(&mut rig) < 100);
    }
    let pauses: [fn(&mut Rig) -> &mut Rig; 5] = [
        |rig| rig.press("p"),
        |rig| rig.press("\x1b[O"),
        |rig| rig.press("?z"),
        |rig| rig.jump(5000),
        |rig| rig.resize(Size::new(90, 30)),
    ];
    for pause in pauses {
        let moves = pause(rig.press("d").wait(300)).moves().len();
        assert_eq!(saved_moves(&mut rig), moves);
    }
    assert_eq!(rig.saved_scores().len(), 1);
}

#[test]
fn a_game_without_a_point_displaces_none_with_points_and_sets_no_score() {
    let mut first = left_after(300);
    first.app.context.settings = settings(Mode::Arcade, |_| {});
    first.beside(Launch::Play).press("d").quit();
    assert_eq!(first.saved_scores(), [40, 0]);
    first.beside(Launch::Play).see("40 points").wait(5).press("w").wait(5000).see("Game over");
    assert_eq!(first.store.scores().unwrap().tables().concat().len(), 1);
}

#[test]
fn a_displaced_save_comes_back_when_the_newer_game_ends() {
    let mut first = left_after(300);
    let mut second = first.beside(Launch::Play);
    assert_eq!(second.press("d").press("p").saved_scores(), [10, 40]);
    second.press("dsaw").wait(1000).see("Game over");
    assert!(first.saved_scores() == [40] && first.data("saved.snake").exists());
}

#[test]
fn the_menu_opens_any_save_and_deletes_one_only_when_another_key_confirms() {
    let mut first = left_after(300);
    let mut rig = first.beside(Launch::Play).press("d").quit().beside(Launch::Play);
    rig.choose(&["Records", "Saved games"]).press("s\r").see("Score 40");
    rig.choose(&["Records", "Saved games"]).press("x").wait(500).hold("x", 1000);
    for refusal in ["s", "z", " ", "m"] {
        rig.see("Delete it for good?")
            .press(refusal)
            .see_no("for good")
            .see("Saved games")
            .press("x");
    }
    assert_eq!(first.saved_scores(), [10, 40]);
    rig.press("\r").see_no("10 points");
    assert_eq!(first.saved_scores(), [40]);
}

#[test]
fn a_key_that_is_held_on_the_list_of_keys_binds_nothing() {
    for key in [" ", "p", "\r"] {
        let mut rig = arcade();
        let usual = rig.app.context.settings.bindings.clone();
        rig.choose(&["Settings", "Keys"]).hold(key, 300);
        assert_eq!(rig.app.context.settings.bindings, usual);
    }
}

#[test]
fn the_map_offers_a_saved_attempt_and_the_restart_key_gives_it_up() {
    let (mut first, mut run) =
        (Rig::launch(Launch::Campaign, Settings::for_play()), three_star_run(0));
    run.moves.truncate(40);
    first.see_no("goes on").press("\r").follow(&run).quit();
    let mut rig = first.beside(Launch::Play);
    rig.press("g").see("Enter goes on from move 40.").press("\r").see("Just where you left it");
    assert_eq!((rig.position().moves, rig.saved_scores().len()), (40, 1));
    assert_eq!(rig.press("r").saved_scores(), []);
    assert_eq!(rig.press("g").see_no("goes on").press("\r").phase(), Phase::Waiting);
}

#[test]
fn the_briefing_offers_a_saved_try_of_its_own_day_only() {
    let mut first = arcade();
    let moves = first.press("td").wait(200).quit().moves();
    let mut rig = first.beside(Launch::Daily(None));
    assert_eq!(rig.see("c continue your saved try").press("c").moves(), moves);
    first.wait(86_400_000).beside(Launch::Daily(None)).see_no("saved try");
}

#[test]
fn a_board_that_fills_the_window_follows_it_behind_a_replay_and_at_the_restart_key() {
    let small = Size::new(60, 20);
    let mut rig = Rig::new(Mode::Classic, |_| {});
    rig.press("w").wait(9000).press("r").choose(&["Records", "Replays"]).press("\r");
    rig.resize(small).press("mmmm").see_no("too small").see("Score 0");

    for (ms, saves) in [(9000, 0), (200, 1)] {
        let mut rig = Rig::new(Mode::Classic, |_| {});
        rig.press("w").wait(ms).resize(small).see("too small").see("r new game");
        assert_eq!(rig.press("r").see_no("too small").saved_scores().len(), saves);
    }
}

#[test]
fn leaving_saves_again_in_case_an_earlier_save_failed() {
    let mut rig = Rig::new(Mode::Calm, feast);
    rig.press("d").press("p");
    fs::remove_file(rig.data("saved.snake")).unwrap();
    assert_eq!(rig.quit().saved_scores(), [10]);
}

#[test]
fn the_key_that_confirms_a_deletion_opens_no_other_save_when_it_is_held() {
    let first = left_after(300);
    let mut rig = first.beside(Launch::Play).press("d").quit().beside(Launch::Play);
    rig.choose(&["Records", "Saved games"]).press("x\r").wait(500).hold("\r", 1000);
    assert_eq!(rig.see("Saved games").saved_scores(), [40]);
    rig.wait(200).press("\r").wait(200).see("Just where you left it");
}

#[test]
fn a_save_from_before_the_flip_had_its_present_rule_goes_on_as_the_page_says() {
    let (mut first, flip) = (arcade(), Listed::BuiltIn(puzzle("p11-tail-first")));
    first.app.obey(Request::PlayPuzzle(flip));
    first.press(&solution("p11-tail-first")[..1]).quit();
    let saved = fs::read_to_string(first.data("saved.snake")).unwrap();
    let lines = saved.lines().filter(|line| !line.starts_with("flip-needs"));
    let released = lines.collect::<Vec<_>>().join("\n").replace("recording 4", "recording 3");
    fs::write(first.data("saved.snake"), released + "\n").unwrap();

    let mut rig = first.beside(Launch::Play);
    rig.app.obey(Request::PlayPuzzle(flip));
    assert_eq!(rig.moves(), first.moves());
    assert_ne!(rig.recording().setup, first.recording().setup);
    assert_eq!(rig.press("r").recording().setup, first.recording().setup);
}

#[test]
fn in_a_window_that_is_too_small_the_restart_key_gives_up_no_game_beside_a_folder() {
    let mut rig = draft("speed = step\napples = *\ndoor = D\nstart\n######\n#@ *D#\n######\nend\n");
    rig.app.context.settings = settings(Mode::Classic, |_| {});
    rig.app.obey(Request::NewGame);
    rig.press("w").wait(200).resize(Size::new(60, 20)).see("r new game");
    assert_eq!(rig.press("r").see_no("too small").saved_scores().len(), 1);
}
