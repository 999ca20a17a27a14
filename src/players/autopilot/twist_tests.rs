//! The autopilot under twists and in stages.

use proptest::prelude::*;

use super::testing::*;
use super::{Autopilot, AutopilotKind, Outlook, can_promise};
use crate::game::testing::{any_setup, drawn, safe_turn, seeded, twisted};
use crate::game::{GameState, Goal, Named, Outcome, Point, Random, Rules, Stream, Twist};
use crate::levels::{Mode, Preset};

fn every_mix() -> impl Iterator<Item = Vec<Twist>> {
    let is_in = |mix: u32, index: u32| mix >> index & 1 == 1;
    (0..1 << Twist::NAMES.len()).map(move |mix| {
        (0..).zip(Twist::all()).filter(|&(index, _)| is_in(mix, index)).map(|(_, t)| t).collect()
    })
}

proptest! {
    #![proptest_config(seeded(250))]

    /// `wins` checks that the game ends, that promises are kept, and that no crash was avoidable.
    #[test]
    fn any_game_is_played_to_its_end_from_any_moment(
        setup in any_setup(),
        kind in prop::sample::select(AutopilotKind::all().collect::<Vec<_>>()),
        moves_before in prop_oneof![Just(0), 1..80],
    ) {
        let mut game = GameState::new(&setup);
        let mut random = Random::new(setup.seed, Stream::Bot);
        for _ in 0..moves_before {
            game.step([safe_turn(game.position(), 0, &mut random), None]);
        }
        wins(kind, &mut game);
    }
}

#[test]
fn bricks_and_the_clock_are_never_promised_and_never_recovering() {
    for (seed, twists) in (1..).zip(every_mix()) {
        if twists.contains(&Twist::Bricks) || twists.contains(&Twist::Clock) {
            let mut game = open_game(twisted(Mode::Arcade, &twists), 10, 8, seed);
            assert!(!can_promise(game.position()));
            let mut autopilot = Autopilot::new(AutopilotKind::Planner, game.position());
            while game.position().outcome.is_none() {
                assert_eq!(autopilot.outlook(), Outlook::NoPromise, "{twists:?}");
                step(&mut game, &mut autopilot);
            }
        }
    }
}

#[test]
fn a_flipping_snake_is_promised_a_board_with_a_cycle_and_wins_it() {
    for (seed, mode) in (1..).zip(Mode::all()) {
        for kind in AutopilotKind::all() {
            let mut game = open_game(twisted(mode, &[Twist::Flip]), 12, 9, seed);
            assert!(can_promise(game.position()), "{mode:?}");
            assert!(wins(kind, &mut game));
        }
    }
}

#[test]
fn most_boards_with_portals_are_promised_and_won() {
    let mut promised = 0;
    for seed in 1..=20 {
        let twists = [Twist::Portals, Twist::Flip];
        let mut game =
            open_game(twisted(Mode::Arcade, &twists[..1 + seed % 2]), 12, 10, seed as u64);
        assert!(!game.position().board.portals().is_empty());
        promised += usize::from(can_promise(game.position()));
        wins(AutopilotKind::Planner, &mut game);
    }
    assert!(promised >= 18, "{promised}");
}

#[test]
fn most_of_the_floor_that_bricks_leave_is_filled() {
    let mut mean = 0.0;
    for seed in 1..=10 {
        let mut game = open_game(twisted(Mode::Arcade, &[Twist::Bricks]), 12, 10, seed);
        wins(AutopilotKind::Planner, &mut game);
        mean += percent_filled(game.position()) / 10.0;
    }
    assert!(mean >= 60.0, "{mean}%");
}

#[test]
fn against_the_clock_the_snake_lives_and_eats_nearly_as_fast_as_food_can_be_reached() {
    for (seed, twists) in (1..).zip(every_mix().filter(|twists| twists.contains(&Twist::Clock))) {
        let mut game = open_game(twisted(Mode::Arcade, &twists), 30, 20, seed);
        wins(AutopilotKind::Planner, &mut game);
        let end = game.position();
        assert_eq!(end.outcome, Some(Outcome::TimeUp), "{twists:?}");
        // Two random cells of this board are about 17 moves apart.
        assert!(u64::from(end.snakes[0].meals()) * 22 >= end.moves, "{twists:?}");
    }
}

#[test]
fn a_stage_is_cleared_under_every_mix_of_twists_and_never_promised() {
    for (seed, twists) in (1..).zip(every_mix()) {
        let mut preset = twisted(Mode::Arcade, &twists);
        preset.rules.goal = Some(Goal { quota: 10, door: Point::new(19, 0) });
        let mut game = open_game(preset, 20, 14, seed);
        assert!(!can_promise(game.position()));
        wins(AutopilotKind::Planner, &mut game);
        assert_eq!(game.position().outcome, Some(Outcome::Cleared), "{twists:?}");
    }
}

#[test]
fn an_open_door_is_reached_by_the_shortest_way_even_through_a_portal() {
    let goal = Some(Goal { quota: 0, door: Point::new(11, 1) });
    let rules = Rules { goal, ..Preset::STANDARD.rules };
    let setup = drawn(rules, &["............", "ab.1.....1..", "............"]);
    let mut game = GameState::new(&setup).with_food(&[(1, 0)]);
    let mut autopilot = Autopilot::new(AutopilotKind::Planner, game.position());
    let outcomes = [(); 3].map(|()| step(&mut game, &mut autopilot).outcome);
    assert_eq!(outcomes, [None, None, Some(Outcome::Cleared)]);
}
