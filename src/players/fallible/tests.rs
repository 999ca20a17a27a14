use super::*;
use crate::game::testing::field;
use crate::game::{Point, Twist, Twists};
use crate::levels::{Mode, Overrides, Preset};

fn arcade(speed: u16, twists: Twists) -> Preset {
    Mode::Arcade.preset().with(Overrides { speed: Some(speed), twists, ..Overrides::default() })
}

fn alone(setup: &Setup, seed: u64, most_moves: usize) -> Attempt {
    attempt(setup, seed, most_moves, |_| unreachable!("there is no second snake"))
}

/// The meals of 30 games of at most 400 moves.
fn meals(preset: Preset) -> u32 {
    let game = |seed| alone(&field(preset, 16, 12, seed), seed, 400).game;
    (0..30).map(|seed| game(seed).position().snakes[0].meals()).sum()
}

#[test]
fn the_seed_decides_the_slips() {
    let setup = field(arcade(12, Twists::NONE), 30, 20, 1);
    let moves = |seed| alone(&setup, seed, 300).moves;
    assert_eq!(moves(1), moves(1));
    assert_ne!(moves(1), moves(2));
}

#[test]
fn speed_makes_it_worse_and_grace_better() {
    let [slow, fast] = [5, 14].map(|speed| arcade(speed, Twists::NONE));
    let mut without_grace = fast;
    without_grace.rules.on_crash = OnCrash::End;
    let [slow, fast, without_grace] = [slow, fast, without_grace].map(meals);
    assert!(slow > fast * 3 / 2 && fast > without_grace, "{slow} {fast} {without_grace}");
}

#[test]
fn it_eats_under_every_twist() {
    for twist in [Twist::Portals, Twist::Bricks, Twist::Flip, Twist::Clock] {
        let meals = meals(arcade(6, Twists::NONE.with(twist)));
        assert!(meals > 30 * 15, "{twist:?}: {meals}");
    }
}

#[test]
fn new_food_is_answered_after_a_fifth_of_a_second() {
    let setup = field(arcade(20, Twists::NONE), 60, 20, 1);
    let Point { x, y } = setup.starts[0].head();
    let moves_until_a_turn = |seed| {
        let mut game = GameState::new(&setup).with_food(&[(59, y)]);
        let mut player = Fallible::new(seed);
        game.step([Some(player.steer(game.position())), None]);
        game = game.with_food(&[(x, 0)]);
        let goes_straight = |_: &u32| {
            let way = player.steer(game.position());
            game.step([Some(way), None]);
            way == Direction::Right
        };
        1 + (0..20).take_while(goes_straight).count()
    };
    // A move takes 50 ms, and a slip adds one.
    let waits: Vec<usize> = (0..20).map(moves_until_a_turn).collect();
    assert!(waits.iter().all(|wait| (4..=6).contains(wait)), "{waits:?}");
}
