//! What a win looks like, from the door to the card.

use super::*;
use crate::view::Emblem;

fn cleared(stage: usize) -> Rig {
    let mut rig = arcade();
    clear(&mut rig, stage);
    rig
}

fn clear(rig: &mut Rig, stage: usize) -> &mut Rig {
    rig.app.obey(Request::PlayStage(stage));
    rig.follow(&three_star_run(stage))
}

fn emblem(rig: &Rig) -> Option<Emblem> {
    let Popup::BesideHeads(card) = rig.app.page().popup? else { return None };
    Some(card.emblem?.0)
}

#[test]
fn the_snake_slides_out_and_then_the_stars_land_one_by_one() {
    let mut rig = cleared(0);
    let (mut lengths, mut stars) = (Vec::new(), Vec::new());
    while rig.app.deadline().is_some() {
        let scene = rig.app.page().scene;
        let length = scene.bodies().next().map_or(0, |(_, snake)| snake.path.segments.len());
        lengths.push(length);
        if let Some(Emblem::Stars { landed }) = emblem(&rig) {
            assert_eq!(length, 0, "the card waits for the snake");
            assert_eq!(rig.text().contains("3 stars in"), landed >= 3.0);
            stars.push(landed as u8);
        }
        rig.pass(25);
    }
    lengths.dedup();
    stars.dedup();
    assert!(lengths.len() > 8 && lengths.is_sorted_by(|a, b| a > b), "{lengths:?}");
    assert_eq!(stars, [0, 1, 2, 3]);
    assert!(rig.app.page().scene.confetti.is_none());
}

#[test]
fn any_key_skips_to_the_card_and_the_restart_key_retries_at_once() {
    for key in ["\r", " ", "z"] {
        let mut rig = cleared(0);
        rig.see_no("cleared!").press(key).see("First Light cleared!").see("3 stars in");
        assert_eq!(rig.app.deadline(), None);
    }
    assert_eq!(cleared(0).press("r").phase(), Phase::Waiting);
    cleared(0).press("d").see_no("cleared!").wait(600).press("d").see("3 stars in");
    cleared(0).wait(2200).press("\r").see("Orchard");
}

#[test]
fn a_world_has_its_moment_when_its_last_stage_is_first_cleared() {
    let mut rig = arcade();
    for stage in [0, 1, 2, 4] {
        clear(&mut rig, stage).wait(9000).see_no("All of");
    }
    clear(&mut rig, 3).wait(2500).see("Snail Shell cleared!");
    rig.wait(2000).see("All of Meadow cleared!").see("Next world: Rift");
    assert!(matches!(emblem(&rig), Some(Emblem::Crown { .. })));
    clear(&mut rig, 3).wait(9000).see_no("All of");
}

#[test]
fn a_prize_stands_in_the_middle_wherever_the_player_left() {
    let mut rig = arcade();
    for stage in 0..25 {
        let text = clear(&mut rig, stage).wait(9000).text();
        let top = text.lines().find(|line| line.contains("cleared!")).unwrap();
        let column_of = |corner| top.chars().position(|glyph| glyph == corner).unwrap();
        let (left, right) = (column_of('╭'), 79 - column_of('╮'));
        // The card may step aside for a rival that is still on the board.
        let is_duel = stage % 5 == 4;
        assert!(left.abs_diff(right) <= if is_duel { 8 } else { 1 }, "{text}");
    }
}

#[test]
fn only_a_score_that_beats_another_gets_the_cup() {
    let mut rig = Rig::new(Mode::Calm, feast);
    for (ms, has_cup) in [(300, false), (600, true), (400, false)] {
        rig.press("rd").wait(ms).press("saw").wait(1000).see("Game over");
        assert_eq!(matches!(emblem(&rig), Some(Emblem::Cup { .. })), has_cup, "{ms}");
        assert_eq!(rig.app.page().scene.confetti.is_some(), has_cup);
        assert_eq!(rig.text().contains("with a new best!"), has_cup);
    }
}

#[test]
fn a_small_window_gives_up_the_large_stars_and_keeps_the_words() {
    let mut rig = cleared(0);
    rig.press("\r").resize(Size::new(44, 14)).see("cleared!").see("3 stars in");
}
