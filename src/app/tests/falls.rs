//! Falls in time: the game moves at once, and the picture follows.

use std::fs;

use super::*;

const LEDGE: &str = "\
speed = step\ngravity = on\nbody = o\napples = *\nspikes = ^\ndoor = D\nstart
############
#o@       ^#
###        #
###        #
###        #
###      *D#
############
end
";

fn ledge(drawing: &str) -> Rig {
    let home = Rc::new(TempDir::new().unwrap());
    let path = home.path().join("ledge.stage");
    fs::write(&path, drawing).unwrap();
    let draft = load_campaign(&path);
    Rig::open_with(draft, Launch::Campaign, Settings::for_play(), home, START)
}

fn above_spikes() -> Rig {
    let mut rig = ledge(&LEDGE.replace("###      *", "### ^    *"));
    rig.press("d").wait(1000);
    rig
}

/// Each cell on which the head is drawn, within so many milliseconds.
fn trail(rig: &mut Rig, ms: u64) -> Vec<(u16, u16)> {
    let mut trail = Vec::new();
    for _ in 0..ms / 5 {
        let head = rig.app.page().scene.snakes[0].path.head().at;
        trail.push((head.x, head.y));
        rig.jump(5);
    }
    trail.dedup();
    trail
}

#[test]
fn a_snake_falls_through_every_cell_and_then_the_game_is_idle() {
    let mut rig = ledge(LEDGE);
    assert_eq!(trail(rig.press("dd"), 1000), [(3, 0), (3, 1), (3, 2), (3, 3), (3, 4)]);
    assert_eq!(rig.pass(10_000), 0);
}

#[test]
fn keys_during_a_fall_count_at_once_and_are_shown_after_it() {
    let mut rig = ledge(LEDGE);
    assert_eq!(rig.press("dd").wait(100).press("ddw").moves(), "RRRRU");
    let shown = trail(&mut rig, 400);
    assert_eq!(shown, [(3, 0), (3, 1), (3, 2), (3, 3), (3, 4), (4, 4), (5, 4), (5, 3)]);
}

#[test]
fn a_fatal_fall_is_shown_and_taken_back_once_however_long_the_key_is_held() {
    let mut rig = above_spikes();
    rig.press("ddd").see("fall on the spikes");
    let down = [(3, 0), (3, 1), (3, 2), (3, 3), (3, 4)];
    let up = [(3, 3), (3, 2), (3, 1), (3, 0), (2, 0)];
    assert_eq!(trail(&mut rig, 1500), [down, up].concat());
    assert_eq!((rig.moves().as_str(), rig.pass(10_000)), ("R", 0));
}

#[test]
fn undo_takes_back_only_the_fatal_fall_that_is_on_the_screen() {
    let mut rig = above_spikes();
    assert_eq!(rig.press("d").wait(500).press("u").moves(), "R");
    assert_eq!(trail(&mut rig, 100), [(2, 0)]);
    assert_eq!(rig.press("d").wait(2000).press("u").moves(), "");
}

#[test]
fn a_replay_waits_for_each_fall() {
    let mut rig = ledge(LEDGE);
    rig.press("ddddddddd").wait(10_000).see("cleared");
    rig.app.obey(Request::ReplayThisGame);
    let shown = trail(&mut rig, 1200);
    assert_eq!(shown[..8], [(1, 0), (2, 0), (3, 0), (3, 1), (3, 2), (3, 3), (3, 4), (4, 4)]);
}
