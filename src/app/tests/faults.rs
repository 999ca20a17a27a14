//! Whichever write, sync, rename or delete fails, the old state of a game survives or the new one.
//! If it is the old one, the player is told.

use std::ops::Range;

use super::*;
use crate::saves::Records;
use crate::saves::store::faults::with_failing;

/// What the next start of the game finds.
struct Stored {
    records: Records,
    saves: Vec<Recording>,
    last: Option<Recording>,
}

impl Stored {
    fn by(rig: &Rig) -> Self {
        let mut store = Store::under(rig.home.path());
        let read = |path: PathBuf| crate::saves::store::read::<Recording>(&path).unwrap();
        let stored = Self {
            records: store.records(),
            saves: store.saves().into_iter().map(|save| read(save.path)).collect(),
            last: store.last_path().map(read),
        };
        assert_eq!(store.take_notices(), [""; 0], "no file is ever damaged");
        stored
    }

    /// A save that the autopilot has touched no longer earns anything, so it stands for no other.
    fn holds(&self, save: &Recording) -> bool {
        self.saves.iter().any(|own| own.continues(save) && own.assisted == save.assisted)
    }
}

/// `begin` leaves a game saved. `go_on` plays it on after a resume, while the disk fails.
fn assert_survives(begin: impl Fn() -> Rig, go_on: impl Fn(&mut Rig) -> &mut Rig) {
    let mut first = begin();
    let old = Stored::by(first.quit());
    let game = first.store.first_save().unwrap().recording().clone();
    let run = |failing: Range<usize>| {
        let home = Rc::new(TempDir::new().unwrap());
        std::fs::create_dir(home.path().join("data")).unwrap();
        for file in first.data("").read_dir().unwrap().map(Result::unwrap) {
            std::fs::copy(file.path(), home.path().join("data").join(file.file_name())).unwrap();
        }
        let launch = Launch::Resume(Playback::new(game.clone()).unwrap());
        let mut rig = Rig::open(launch, first.app.context.settings.clone(), home, first.now);
        let steps = with_failing(failing, || _ = go_on(&mut rig).quit());
        (Stored::by(&rig), steps, rig.app.context.store.losses().sentences())
    };
    let (new, steps, losses) = run(0..0);
    assert_eq!(losses, [""; 0]);
    assert!(steps >= 4 && !new.saves.contains(&game), "a sound disk replaces the save");
    let leaves_only_a_replay = new.records == old.records && new.saves.is_empty();

    for step in 0..steps {
        // One step fails, or the disk is gone from that step on, as it is after a crash.
        for failing in [step..step + 1, step..usize::MAX] {
            let (found, _, losses) = run(failing.clone());
            let is_new = found.records == new.records
                && new.saves.iter().all(|save| found.holds(save))
                && (found.last == new.last || !leaves_only_a_replay);
            assert!(found.holds(&game) || is_new, "lost when steps {failing:?} of {steps} fail");
            assert!(is_new || !losses.is_empty(), "silent when steps {failing:?} of {steps} fail");
        }
    }
}

fn solo() -> Rig {
    let mut rig = Rig::new(Mode::Calm, feast);
    rig.press("d").wait(200);
    rig
}

fn bite_itself(rig: &mut Rig) -> &mut Rig {
    rig.press("saw").wait(1000).see("Game over")
}

fn lose_a_round(rig: &mut Rig) -> &mut Rig {
    rig.press("w").wait(5000)
}

fn match_after(lost_rounds: usize) -> Rig {
    let mut rig = Rig::new(Mode::Arcade, |settings| settings.opponent = Opponent::Computer);
    for _ in 0..lost_rounds {
        lose_a_round(rig.press("r"));
    }
    rig
}

fn stage() -> Rig {
    let (mut rig, mut run) =
        (Rig::launch(Launch::Campaign, Settings::for_play()), three_star_run(0));
    run.moves.truncate(40);
    rig.press("\r").follow(&run);
    rig
}

#[test]
fn a_solo_game_that_ends_is_left_or_is_given_up() {
    assert_survives(solo, bite_itself);
    assert_survives(solo, |rig| rig.press("d").wait(200));
    assert_survives(solo, |rig| rig.press("d").wait(200).press("pr"));
}

#[test]
fn a_game_that_is_handed_to_the_autopilot() {
    assert_survives(solo, |rig| rig.press("d").wait(200).press("b").wait(200).press("p"));
}

#[test]
fn a_match_that_goes_on_ends_or_is_given_up() {
    assert_survives(|| match_after(1), |rig| lose_a_round(rig).see("Basil 2"));
    assert_survives(|| match_after(2), |rig| lose_a_round(rig).see("won the match"));
    assert_survives(|| match_after(1), |rig| rig.press("d").wait(200).press("pr"));
}

#[test]
fn a_match_between_two_people() {
    let begin = || {
        let mut rig = Rig::new(Mode::Arcade, |settings| settings.opponent = Opponent::Human);
        rig.press("\x1b[B").wait(9000);
        rig
    };
    assert_survives(begin, |rig| rig.press("\x1b[B").wait(9000).see("WASD 2"));
}

#[test]
fn a_stage_that_is_cleared_or_given_up() {
    let run = three_star_run(0);
    assert_survives(stage, |rig| rig.follow(&run).press("z").see("3 stars in"));
    assert_survives(stage, |rig| rig.press("p").wait(300).press("r"));
}

#[test]
fn a_daily_game() {
    let run = arcade().press("tb").wait(5000).runner().session().snapshot();
    let begin = || {
        let mut rig = arcade();
        rig.press("t").follow(&Recording { moves: run.moves[..1].to_vec(), ..run.clone() });
        rig
    };
    assert_survives(begin, |rig| rig.follow(&run).wait(100_000).see("try again"));
}

#[test]
fn a_race() {
    let begin = || {
        let run = Playback::new(solo().runner().session().snapshot()).unwrap();
        let mut rig = Rig::launch(Launch::Race(run), Settings::for_play());
        rig.press("d").wait(200);
        rig
    };
    assert_survives(begin, bite_itself);
}

#[test]
fn a_round_that_could_not_be_replaced_goes_once_a_later_one_is_saved() {
    let mut rig = match_after(1).resumed();
    with_failing(0..usize::MAX, || _ = lose_a_round(&mut rig));
    let wins = |rig: &mut Rig| -> Vec<_> {
        rig.store.saves().iter().map(|save| save.duel.unwrap().wins).collect()
    };
    assert_eq!(wins(&mut rig), [[0, 1]]);
    assert_eq!(wins(rig.press("rd").wait(200).press("p")), [[0, 2]]);
}

#[test]
fn a_save_that_gives_up_the_first_place_survives() {
    for step in 0..5 {
        let mut first = solo();
        let mut second = first.quit().beside(Launch::Play);
        let steps = with_failing(step..usize::MAX, || _ = second.press("d").press("p"));
        assert!(steps > step && first.saved_scores().contains(&30), "step {step}");
    }
}

#[test]
fn a_match_counts_once_although_its_save_outlives_it() {
    let lost = |rig: &mut Rig| rig.store.progress().unwrap().matches(Default::default()).lost;
    let mut rig = match_after(2);
    let [mut first, mut second] = [(); 2].map(|()| rig.resumed());
    let save = std::fs::read(rig.data("saved.snake")).unwrap();
    lose_a_round(&mut first).see("0 won, 1 lost");
    lose_a_round(&mut second).see("0 won, 1 lost");
    assert_eq!(lost(&mut rig), 1, "in two windows");

    std::fs::write(rig.data("saved.snake"), save).unwrap();
    lose_a_round(&mut rig.resumed()).see("0 won, 1 lost");
    assert_eq!(lost(&mut rig), 1, "after a deletion that failed");
}

#[test]
fn every_card_says_what_was_not_stored() {
    let run = three_star_run(0);
    let says_so = |mut rig: Rig, end: &dyn Fn(&mut Rig) -> &mut Rig| {
        with_failing(0..usize::MAX, || _ = end(&mut rig).press("zz").see("Could not save the"));
        rig.see("Input/output error");
    };
    says_so(solo(), &bite_itself);
    says_so(arcade(), &|rig| rig.press("d").press("p"));
    says_so(match_after(1), &|rig| lose_a_round(rig.press("r")));
    says_so(match_after(2), &|rig| lose_a_round(rig.press("r")));
    says_so(stage(), &|rig| rig.follow(&run));
    says_so(arcade(), &|rig| rig.press("td").wait(100_000));
}
