//! Two snakes.

use super::*;
use crate::app::session::Session;
use crate::game::{Duel, Point, Rival, Skill};

fn against(opponent: Opponent) -> Rig {
    Rig::new(Mode::Arcade, |settings| settings.opponent = opponent)
}

#[test]
fn two_people_get_a_countdown_in_which_each_picks_a_direction() {
    let mut rig = against(Opponent::Human);
    rig.press("\x1b[B").see("Get ready").wait(1000).press("\x1b[Aws").see("Arrows ▲").see("WASD ▼");
    assert_eq!(rig.wait(900).moves(), "");
    rig.press("\x1b[Ca").pass(200);
    let [up, down, left, right] = Direction::ALL.map(Some);
    assert_eq!(rig.recording().moves, [[up, down], [right, left]]);
}

#[test]
fn each_score_is_on_the_side_where_its_snake_starts() {
    let assert_sides = |mut rig: Rig, first: &str, second: &str| {
        let text = rig.press("wasd").text();
        let status = text.lines().find(|line| line.contains("Length")).unwrap();
        let [a, b] = [0, 1].map(|snake| rig.position().snakes[snake].head().x);
        assert_eq!(status.find(first).unwrap() < status.find(second).unwrap(), a < b, "{text}");
    };
    assert_sides(against(Opponent::Human), "Arrows", "WASD");
    assert_sides(against(Opponent::Computer), "You", "Basil");
    for seed in [2, 3] {
        let rig = Rig::new(Mode::Arcade, |settings| {
            settings.opponent = Opponent::Computer;
            settings.terrain = Terrain::Random;
            settings.seed = Seed::Fixed(seed);
        });
        assert_sides(rig, "You", "Basil");
    }
}

#[test]
fn a_first_direction_into_a_wall_is_refused() {
    let mut rig = Rig::new(Mode::Arcade, |settings| {
        settings.opponent = Opponent::Human;
        settings.terrain =
            Terrain::Drawn(crate::levels::maze::Maze::built_in("arena").unwrap().into());
    });
    rig.press("\x1b[Bw").pass(2000);
    assert_eq!((rig.moves().as_str(), rig.position().outcome), ("L", None));
}

#[test]
fn a_change_between_rounds_waits_for_the_next_match() {
    let mut rig = against(Opponent::Human);
    rig.press("\x1b[B").wait(9000).press("r\x1b[B").wait(9000).see("WASD 2, Arrows 0");
    for keys in ["mm", "mmr"] {
        rig.choose(&["Play", "Food"]).see("for the next game").press(keys).see("WASD: 2 wins");
    }
    assert_eq!(rig.position().food.len(), 1);
    rig.resumed().see("WASD: 2 wins");
    rig.press("\x1b[B").wait(9000).see("WASD won the match!");
    assert_eq!(rig.saved_scores(), []);
    assert_eq!(rig.press("r").see("WASD: 0 wins").position().food.len(), 3);
}

#[test]
fn sides_alternate_where_one_may_be_better() {
    let mut rig = Rig::new(Mode::Arcade, |settings| {
        settings.opponent = Opponent::Computer;
        settings.terrain = Terrain::Random;
        settings.overrides.size = Some(Size::new(21, 15));
    });
    let heads = |rig: &Rig| -> Vec<Point> {
        rig.position().snakes.iter().map(|snake| snake.head()).collect()
    };
    let mut first = heads(&rig);
    first.reverse();
    assert_eq!(heads(rig.press("w").wait(60_000).press("r")), first);
}

#[test]
fn a_round_against_the_computer_resumes_as_if_unbroken() {
    let mut unbroken = Rig::new(Mode::Endless, |settings| settings.opponent = Opponent::Computer);
    let mut resumed = unbroken.press("d").wait(500).press("p").resumed();
    let ends = [&mut unbroken, &mut resumed]
        .map(|rig| rig.press("p").wait(3000).runner().session().snapshot());
    assert!(ends[0] == ends[1] && ends[0].moves.len() > 5);
}

#[test]
fn the_record_against_each_skill_is_kept_and_shown() {
    let mut rig = against(Opponent::Computer);
    for _ in 0..3 {
        rig.press("rw").pass(5000);
    }
    rig.see("Basil won the match!").see("Matches so far: 0 won, 1 lost");
    let mut next = rig.quit().beside(Launch::Play);
    next.choose(&["Versus"]).see("normal computer  0 won, 1 lost").see_no("0 won, 0 lost");
    assert_eq!(rig.store.progress().unwrap().matches(Skill::Normal).lost, 1);
}

#[test]
fn giving_up_counts_as_a_defeat_once_a_round_is_decided() {
    let mut rig = against(Opponent::Computer);
    rig.press("d").wait(200).press("pr").see_no("lost");
    rig.press("w")
        .wait(5000)
        .press("rd")
        .wait(200)
        .press("p")
        .see("give up")
        .press("r")
        .see("1 lost");
}

#[test]
fn versus_starts_a_match_and_play_a_game_alone() {
    let rival = |rig: &Rig| rig.runner().session().standing().map(|duel| duel.rival);
    let mut rig = arcade();
    assert_eq!(rival(rig.choose(&["Versus"]).press("sssswadm").press("m")), None);
    assert!(!rig.data("choices").exists(), "browsing stores nothing");
    rig.choose(&["Versus", "Fang"]).see_no(" Versus ");
    assert_eq!(rival(&rig), Some(Rival::Computer(Skill::Hard)));
    assert_eq!(rival(rig.choose(&["Play", "Start"])), None);
    assert_eq!(rival(rig.choose(&["Versus"]).press("\r")), Some(Rival::Computer(Skill::Hard)));
    assert_eq!(rival(rig.choose(&["Versus", "A friend"])), Some(Rival::Person));
}

#[test]
fn the_list_of_replays_counts_a_forfeited_round() {
    let mut rig = arcade();
    let last = rig.data("last.snake");
    std::fs::create_dir_all(last.parent().unwrap()).unwrap();
    std::fs::write(last, include_str!("../../../tests/fixtures/v3/forfeit.snake")).unwrap();
    rig.choose(&["Records", "Replays"]).see("hard 1, five 0");
    rig.press("\r").see("five: 0 wins").see("hard: 0 wins").see_no("won the round");
    rig.wait(5000).see("hard: 1 win").see("hard won the round").see("five gave a bad answer");
}

#[test]
fn a_match_is_given_up_just_after_a_resume_as_the_hint_says() {
    for keys in ["", "rd"] {
        let mut first = against(Opponent::Computer);
        let mut rig = first.press("w").wait(5000).press(keys).wait(200).quit().resumed();
        rig.see("r give up the match").press("r").see("1 lost");
        let lost = rig.store.progress().unwrap().matches(Skill::Normal).lost;
        assert_eq!((lost, rig.saved_scores()), (1, vec![]), "{keys}");
    }
}

#[test]
fn the_quit_key_pauses_two_people_first_however_long_it_is_held() {
    let has_quit =
        |rig: &mut Rig| rig.app.effects.iter().any(|effect| matches!(effect, Effect::Quit));
    let under_way = || {
        let mut rig = against(Opponent::Human);
        assert_eq!(rig.press("\r").wait(2000).phase(), Phase::Running);
        rig
    };
    for delay in [30, 250, 660] {
        let mut rig = under_way();
        rig.press("q").see("press q again to quit").wait(delay).hold("q", 1000);
        assert!(!has_quit(rig.wait(500)), "{delay}");
        assert!(has_quit(rig.press("q").wait(120)));
    }
    for delay in [0, 200, 2000] {
        assert!(has_quit(under_way().press("q").wait(delay).press("q").wait(120)), "{delay}");
    }
    assert!(has_quit(under_way().press("\x03")));
    assert!(has_quit(against(Opponent::Computer).press("dq")));
}

#[test]
fn the_board_the_menu_and_the_saves_give_a_standing_in_the_same_words() {
    let mut rig = against(Opponent::Human);
    rig.press("\x1b[B").wait(9000).see("WASD 1, Arrows 0");
    rig.press("m").see("Continue").see("WASD 1, Arrows 0").press("m");
    rig.choose(&["Records", "Saved games"]).see("WASD 1, Arrows 0  arcade");
    rig.beside(Launch::Play).see("WASD 1, Arrows 0");
}

#[test]
fn only_a_match_that_a_person_has_won_gets_a_cup_and_confetti() {
    let is_celebrated = |rig: &mut Rig| {
        while !rig.runner().is_over() {
            rig.wait(100);
        }
        let page = rig.wait(700).app.page();
        let Some(Popup::BesideHeads(card)) = page.popup else { panic!("{}", rig.text()) };
        assert_eq!(card.emblem.is_some(), page.scene.confetti.is_some());
        matches!(card.emblem, Some((view::Emblem::Cup { .. }, _)))
    };
    let (mut friends, mut loser) = (against(Opponent::Human), against(Opponent::Computer));
    assert_eq!([(); 3].map(|()| is_celebrated(friends.press("r\x1b[B"))), [false, false, true]);
    assert_eq!([(); 3].map(|()| is_celebrated(loser.press("rw"))), [false; 3]);
    friends.see("WASD won the match!").see_no("new best");
}

#[test]
fn the_first_win_against_a_skill_names_the_next_one() {
    // The campaign's first duel serves as the last round of a match.
    let run = three_star_run(4);
    let duel = run.duel.map(|duel| Duel { wins: [2, 0], ..duel });
    let last_round = |id| {
        let round = Session::new("match".into(), id, run.setup.clone(), duel).snapshot();
        Launch::Resume(Playback::new(round).unwrap())
    };
    let mut rig = Rig::launch(last_round(1), Settings::for_play());
    rig.follow(&run).wait(700).see("You won the match!").see("Your first win against Noodle!");
    assert!(rig.see("Basil waits under Versus").app.page().scene.confetti.is_some());
    rig.beside(last_round(2)).follow(&run).see("2 won, 0 lost").see_no("first win");
}
