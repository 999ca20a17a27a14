//! Hints in a puzzle, and undoing a restart.

use super::puzzles::{DOORSTEP, doorstep, draft, puzzle, solution};
use super::*;
use crate::app::puzzle::Listed;
use crate::saves::{Hints, StageResult};

const TRICK: &str = "must be the last";

impl Rig {
    /// Presses the hint key once, and waits for the answer.
    pub(super) fn hint(&mut self) -> &mut Self {
        self.wait(1000).press("i").finish_background_work()
    }

    pub(super) fn finish_background_work(&mut self) -> &mut Self {
        // Whatever else asks to be woken is an animation, which ends on the rig's clock.
        while self.app.deadline().is_some_and(|next| next <= self.now + background::POLL) {
            std::thread::sleep(Duration::from_millis(1));
            self.jump(1);
        }
        self
    }

    pub(super) fn hint_to_the_end(&mut self) -> &mut Self {
        for _ in 0..100 {
            if self.hint().runner().is_over() {
                return self;
            }
        }
        panic!("hints do not solve it:\n{}", self.text());
    }
}

fn best(rig: &mut Rig) -> StageResult {
    rig.store.progress().unwrap().stage(&puzzle(DOORSTEP).key()).unwrap()
}

#[test]
fn the_first_hint_is_in_words_and_costs_nothing() {
    let mut rig = doorstep();
    rig.see_no(TRICK).press("?").see_no(TRICK).press("z").hint().see(TRICK).see("1 star at most");
    rig.press("aw").see_no(TRICK).press("?").see(TRICK).press("zuu").press(&solution(DOORSTEP));
    assert_eq!(rig.result_line(), "Doorstep: 3 stars in 13 moves");
}

#[test]
fn a_narrow_window_shows_the_hint_too() {
    doorstep().resize(Size::new(40, 24)).hint().see("The apple on").see("you eat.");
}

#[test]
fn a_window_without_room_for_a_box_shows_the_whole_hint() {
    let mut rig = arcade();
    rig.app.obey(Request::PlayPuzzle(Listed::BuiltIn(puzzle("p16-downhill"))));
    rig.resize(Size::new(32, 13)).hint().see("Hint: Nothing is hurt").see("climb a step.");
}

#[test]
fn the_price_of_a_hint_shows_in_the_narrowest_window_but_not_where_it_can_only_go_back() {
    doorstep().resize(Size::new(32, 13)).press("aa").hint().see("1 star at most");

    let mut rig = arcade();
    rig.app.obey(Request::PlayPuzzle(Listed::BuiltIn(puzzle("p26-mind-the-gap"))));
    rig.hint().press("ddddddd").wait(1000).see("No move left").see_no("1 star at most");
}

#[test]
fn a_hint_goes_back_to_the_last_position_that_can_be_won_and_that_is_free() {
    let mut rig = doorstep();
    rig.press("aw").hint().press("uudd").hint().see("Went back 2 moves");
    assert_eq!(rig.press(&solution(DOORSTEP)).result_line(), "Doorstep: 3 stars in 13 moves");
}

#[test]
fn hints_alone_solve_a_puzzle_in_the_fewest_moves_for_one_star() {
    let mut rig = doorstep();
    assert_eq!(rig.hint_to_the_end().result_line(), "Doorstep: 1 star in 13 moves");
    rig.press("z").see("on your own").see_no("second star");
    std::fs::remove_file(rig.data("progress")).unwrap();
    assert_eq!(best(&mut rig), StageResult { moves: 13, stars: 1, hints: Hints::Moves });

    assert_eq!(rig.press("r").press(&solution(DOORSTEP)).recording().hints, Hints::None);
    rig.press("zr").hint_to_the_end().press("z").see("You keep your 3 stars");
    assert_eq!(best(&mut rig), StageResult { moves: 13, stars: 3, hints: Hints::None });
}

#[test]
fn a_move_that_a_hint_made_is_remembered_through_undo_a_save_and_a_restart_that_is_undone() {
    let mut rig = doorstep();
    let moves = solution(DOORSTEP);
    rig.press(&moves[..2]).hint().hint().see("with hints").press("u").quit();
    let mut rig = rig.resumed();
    rig.see("with hints").press("r").see_no("with hints").press("u").press(&moves[2..]);
    assert_eq!(rig.result_line(), "Doorstep: 1 star in 13 moves");
}

#[test]
fn a_held_key_gives_one_hint() {
    for delay in [250, 500, 660] {
        let mut rig = doorstep();
        for moves in 0..2 {
            rig.wait(1000).press("i").finish_background_work().wait(delay).hold("i", 1500);
            assert_eq!(rig.wait(500).finish_background_work().position().moves, moves);
        }
    }
}

#[test]
fn undo_goes_back_through_every_restart() {
    let mut rig = doorstep();
    rig.see_no("moves back").press("awarrddr").see("u bring your moves back");
    assert_eq!(rig.press("u").moves(), "RR");
    assert_eq!(rig.press("uu").moves(), "");
    assert_eq!(rig.press("u").moves(), "LUL");
    assert_eq!(rig.quit().resumed().moves(), "LUL");
    assert_eq!(rig.store.saves().len(), 1);

    rig.press("r").press(&solution(DOORSTEP)).press("zru");
    assert_eq!(rig.position().moves, 12, "a solution comes back but for its last move");
}

#[test]
fn a_hint_says_so_where_there_is_no_solution() {
    let mut rig =
        draft("speed = step\napples = *\ndoor = D\nstart\n#######\n#D @ *#\n#######\nend\n");
    rig.hint().see("no hint in words").press("d").hint().see("This puzzle has no solution");
    assert_eq!(rig.moves(), "R");
}

#[test]
fn a_key_does_not_wait_for_a_long_search_and_ends_it() {
    let field = format!("#{}#\n", "*...".repeat(6)).repeat(12);
    let (wall, start) = ("#".repeat(26), format!("#@{}D#", ".".repeat(22)));
    let mut rig = draft(&format!(
        "speed = step\napples = *\ndoor = D\nlength = 30\nstars = 999 900\nstart\n{wall}\n{field}{start}\n{wall}\nend\n"
    ));
    rig.hint().wait(1000).press("i").jump(300).see("Looking for a solution");
    rig.press("d").wait(1000).see_no("Looking");
    assert_eq!((rig.moves(), rig.app.deadline()), ("R".to_owned(), None));
}

#[test]
fn help_tells_the_rules_of_this_puzzle_and_no_others() {
    for (id, told) in [(DOORSTEP, ""), ("p03-round-the-back", "wrap"), ("p04-side-door", "portal")]
    {
        let mut rig = arcade();
        rig.app.obey(Request::PlayPuzzle(Listed::BuiltIn(puzzle(id))));
        let text = rig.press("?").see("i hint").text();
        for word in ["wrap", "portal", "swap", "fall", "Spikes", "rates", "points", "autopilot"] {
            assert_eq!(text.contains(word), word == told, "{word} in:\n{text}");
        }
    }
}

#[test]
fn an_earlier_try_does_not_pay_for_the_hints_of_a_later_one() {
    let mut rig = doorstep();
    let moves = solution(DOORSTEP);
    rig.press(&moves[..5]).press("r").hint().hint().see("with hints");
    rig.press("uu").see_no("with hints").quit();
    assert_eq!(rig.resumed().press(&moves[5..]).result_line(), "Doorstep: 3 stars in 13 moves");
}

#[test]
fn a_try_that_has_had_the_hint_in_words_keeps_it_through_a_save() {
    let mut rig = doorstep();
    rig.press("aw").hint().quit().resumed().see("1 star at most").press("?").see(TRICK);
}

#[test]
fn a_held_key_whose_repeats_falter_gives_no_second_hint() {
    let mut rig = doorstep();
    rig.press("i").wait(500).hold("i", 300);
    rig.wait(200).hold("i", 300);
    assert_eq!(rig.wait(500).finish_background_work().recording().hints, Hints::Advice);
}
