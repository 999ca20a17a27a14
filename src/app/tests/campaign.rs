//! Stages, stars and the ghost.

use super::*;

fn at_the_map() -> Rig {
    Rig::launch(Launch::Campaign, settings(Mode::Arcade, |_| {}))
}

fn stars(rig: &mut Rig) -> u32 {
    rig.store.progress().unwrap().stars(&Campaign::built_in())
}

#[test]
fn every_stage_leads_to_the_next_and_the_last_to_the_finale() {
    let (mut rig, stages) = (at_the_map(), Campaign::built_in().stages().to_vec());
    for (index, stage) in stages.iter().enumerate() {
        rig.press("\r").see(&stage.name);
        // The instruction may be wrapped.
        stage.idea.split(' ').for_each(|word| _ = rig.see(word));
        rig.follow(&three_star_run(index)).press("z").see("3 stars in");
        assert!(rig.result_line().starts_with(&format!("{}: 3 stars in", stage.name)));
    }
    assert_eq!(stars(&mut rig) as usize, stages.len() * 3);
    rig.press("\r").wait(20_000).see("You are the champion!");
    assert_eq!((rig.position().free_cells(), rig.app.deadline()), (0, None));
    rig.press("\r").see(" Campaign: ");
}

#[test]
fn one_stage_may_be_skipped_but_not_two() {
    let mut rig = at_the_map();
    rig.press("dd").see("Locked").press("\r").see("Locked");
    rig.press("a\r").follow(&three_star_run(1));
    rig.press("gd").see_no("Locked").press("d").see("Locked");
}

#[test]
fn the_instruction_stands_by_the_snake_until_it_sets_off() {
    let mut rig = at_the_map();
    let text = rig.press("\r").text();
    let row_of = |words| text.lines().position(|line| line.contains(words)).unwrap();
    assert!(row_of("Eat eight apples").abs_diff(row_of("You")) <= 4, "{text}");
    rig.press("m").see_no("Eat eight").press("m").see("Eat eight").press("d").see_no("Eat eight");
}

#[test]
fn help_on_the_map_and_among_the_puzzles_explains_the_chosen_board() {
    let mut rig = at_the_map();
    rig.press("?").see("First Light").see("Eat 8 apples").see_no("portal").press("z");
    rig.press("s?").see("Rift Runner").see("portal").see("first one out").press("z");
    rig.see("Campaign: ").see("Rift Runner");
    let mut rig = Rig::launch(Launch::Puzzles, settings(Mode::Arcade, |_| {}));
    rig.press("?").see("Downhill").see("You fall").see_no("crates").press("z");
    rig.press("ss?").see_no("Downhill").see("Eat every apple");
}

#[test]
fn the_worlds_on_the_map_stand_apart_and_only_open_ones_count_stars() {
    let text = at_the_map().text();
    let trail: Vec<String> = text.lines().map(|line| line.chars().take(39).collect()).collect();
    for world in ["Rift", "Quarry", "Mirror Lake", "Clockwork"] {
        let row = trail.iter().position(|line| line.contains(world)).unwrap();
        assert_eq!(trail[row - 1].trim(), "│", "{text}");
    }
    assert_eq!(text.matches("of 15").count(), 1);
}

#[test]
fn the_autopilot_earns_nothing() {
    let mut rig = at_the_map();
    rig.press("\rb").wait(120_000).see("earns no stars").see_no("next stage");
    assert_eq!((rig.position().outcome, stars(&mut rig)), (Some(crate::game::Outcome::Cleared), 0));
}

#[test]
fn a_stage_that_was_left_is_credited_when_it_is_resumed() {
    let run = three_star_run(0);
    let mut first = at_the_map();
    first.press("\r").follow(&Recording { moves: run.moves[..40].to_vec(), ..run.clone() }).quit();
    first.resumed().follow(&run).press("z").see("next stage");
    assert_eq!((stars(&mut first), first.saved_scores()), (3, vec![]));
}

#[test]
fn lost_progress_is_rebuilt_from_the_best_recordings() {
    let mut rig = at_the_map();
    rig.press("\r").follow(&three_star_run(0));
    std::fs::write(rig.data("progress"), "rubbish").unwrap();
    assert_eq!(stars(&mut rig), 3);
}

#[test]
fn the_best_run_glides_beside_a_retry_until_the_menu_turns_it_off() {
    let (mut rig, run) = (at_the_map(), three_star_run(0));
    assert!(rig.press("\r").app.page().scene.ghost.is_none());
    rig.follow(&run)
        .press("r")
        .follow(&Recording { moves: run.moves[..60].to_vec(), ..run.clone() });
    let scene = rig.app.page().scene;
    assert_eq!(scene.ghost.unwrap().segments, scene.snakes[0].path.segments);
    rig.see("Tied with the ghost").press("r");
    assert_eq!(rig.phase(), Phase::Waiting, "one key retries at once");
    for _ in 0..8 {
        for key in ["s", "d", "w", "a"] {
            let moves = rig.position().moves;
            rig.press(key);
            while rig.position().moves == moves {
                rig.pass(10);
            }
        }
    }
    rig.see("moves behind").choose(&["Settings", "Ghost"]).see_no("behind");
    assert!(rig.app.page().scene.ghost.is_none());
}

#[test]
fn a_run_that_crashed_sets_no_time_to_beat() {
    let crashed = at_the_map().press("\rw").wait(9000).runner().session().snapshot();
    let mut rig = Rig::launch(Launch::Race(Playback::new(crashed).unwrap()), Settings::for_play());
    rig.follow(&three_star_run(0)).see("You beat the ghost");
}

/// The first duel, won in time for three stars by a crash of the rival's.
const WON_WITHOUT_DOOR: &str = include_str!("../../../tests/fixtures/v3/duel-without-door.snake");
const FIRST_DUEL: usize = 4;

fn play_duel<'a>(rig: &'a mut Rig, run: &Recording) -> &'a mut Rig {
    rig.app.obey(Request::PlayStage(FIRST_DUEL));
    rig.jump(0).follow(run)
}

fn ghost_of_duel(rig: &mut Rig) -> u64 {
    rig.app.obey(Request::PlayStage(FIRST_DUEL));
    rig.jump(0).runner().ghost().unwrap().result()
}

#[test]
fn the_third_star_of_a_duel_needs_the_door_and_that_run_becomes_the_ghost() {
    let (quick, by_door) = (WON_WITHOUT_DOOR.parse().unwrap(), three_star_run(FIRST_DUEL));
    let mut rig = at_the_map();
    assert_eq!(stars(play_duel(&mut rig, &quick)), 2);
    rig.press("z")
        .see("The heads met, and you were longer")
        .see("third star, reach the door within 193 moves");
    std::fs::remove_file(rig.data("progress")).unwrap();
    assert_eq!(stars(&mut rig), 2, "its recording proves no more");

    assert!(quick.result.moves < by_door.result.moves);
    assert_eq!(stars(play_duel(&mut rig, &by_door)), 3);
    assert_eq!(ghost_of_duel(play_duel(&mut rig, &quick)), by_door.result.moves);
}

#[test]
fn stars_that_a_duel_of_version_2_earned_without_the_door_stay() {
    let old = WON_WITHOUT_DOOR.replace("recording 3", "recording 2").replace(" door\n", "\n");
    let run: Recording = old.parse().unwrap();
    let mut rig = at_the_map();
    let best = rig.data(&format!("best-{}.snake", crate::saves::BestOf::stage(&run)));
    std::fs::create_dir_all(rig.data("")).unwrap();
    std::fs::write(best, old).unwrap();
    assert_eq!(stars(&mut rig), 3);

    assert_eq!(stars(play_duel(&mut rig, &run)), 3);
    std::fs::remove_file(rig.data("progress")).unwrap();
    assert_eq!(stars(&mut rig), 3);
}

#[test]
fn the_start_screen_offers_an_attempt_at_a_cleared_stage_only_until_another_game_is_played() {
    let run = three_star_run(0);
    let beginning = Recording { moves: run.moves[..40].to_vec(), ..run.clone() };
    for is_cleared in [false, true] {
        let mut rig = at_the_map();
        rig.press("\r");
        if is_cleared {
            rig.follow(&run).press("r");
        }
        let mut later = rig.follow(&beginning).quit().beside(Launch::Play);
        later.see("Continue").press("w").wait(9000).see("Game over");
        assert_eq!(later.beside(Launch::Play).text().contains("Continue"), !is_cleared);
        assert_eq!(rig.store.saves().len(), 1, "the attempt is kept");
    }
}

#[test]
fn the_map_shows_the_chosen_stage_and_the_arrows_follow_the_screen() {
    let (mut rig, stages) = (at_the_map(), Campaign::built_in().stages().to_vec());
    // The second row of the trail runs leftwards.
    for (keys, stage) in [("a", 0), ("ddddd", 4), ("s", 5), ("aa", 7), ("dd", 5), ("w", 4)] {
        rig.press(keys).see(&stages[stage].name);
        assert_eq!(rig.app.page().scene.board, stages[stage].setup.board, "{keys}");
    }
    rig.see("A duel against Clover").see("Locked until");
    assert_eq!(rig.text().matches("DUEL").count(), 5);
}

#[test]
fn the_map_keeps_the_chosen_stage_in_view_in_any_window() {
    for window in [Size::new(30, 8), Size::new(50, 16), Size::new(70, 12), Size::new(200, 60)] {
        let mut rig = at_the_map();
        rig.resize(window)
            .see("►")
            .see("First Light")
            .press("w")
            .see("►")
            .see("Tick Tock")
            .see("5-1");
    }
}

#[test]
fn the_map_has_a_picture_in_ascii_too() {
    let mut rig =
        Rig::launch(Launch::Campaign, settings(Mode::Arcade, |own| own.theme = Some(Theme::Ascii)));
    rig.see(&"#".repeat(30)).see(" S ").see(" @ ");
}

#[test]
fn the_status_line_counts_apples_and_the_moves_left_for_the_stars() {
    let (mut rig, run) = (at_the_map(), three_star_run(0));
    rig.press("\r").see("Apples 0 of 8 ○○○○○○○○").see("★★★ within 135 more");
    let nearly = Recording { moves: run.moves[..run.moves.len() - 1].to_vec(), ..run.clone() };
    rig.follow(&nearly).see("The door is open!");
}
