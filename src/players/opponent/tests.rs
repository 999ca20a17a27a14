use crate::game::testing::{drawn, points, twisted};
use crate::game::{
    Board, Closing, Direction, Duel, Edges, GameState, Goal, Named, Obstacle, Outcome, Point,
    Position, Rival, Setup, Size, Skill, Start, Twist,
};
use crate::levels::Mode;
use crate::players::{fallible, opponent};

/// The expert has tests of its own.
const LIKE_A_PERSON: [Skill; 3] = [Skill::Easy, Skill::Normal, Skill::Hard];

fn round(size: Size, seed: u64) -> Setup {
    Mode::Arcade.preset().duel(Board::open(size, Edges::Walls), None, seed).unwrap()
}

fn play(setup: &Setup, skills: [Skill; 2]) -> Position {
    let mut game = GameState::new(setup);
    while game.position().outcome.is_none() && game.position().moves < 10_000 {
        game.step([0, 1].map(|me| Some(opponent::steer(game.position(), me, skills[me]))));
    }
    game.position().clone()
}

/// Plays each skill against the one below. Each seed is played from both sides.
fn assert_ladder(size: Size, rounds: u64) {
    for pair in [[Skill::Normal, Skill::Easy], [Skill::Hard, Skill::Normal]] {
        let mut wins = [0; 2];
        let mut moves = Vec::new();
        for index in 0..rounds {
            let side = index as usize % 2;
            let end = play(&round(size, 1 + index / 2), [pair[side], pair[1 - side]]);
            end.winner().into_iter().for_each(|winner| wins[winner ^ side] += 1);
            moves.push(end.moves);
        }
        moves.sort_unstable();
        let decided = wins[0] + wins[1];
        let [upper, lower] = pair.map(Skill::name);
        println!(
            "{upper} beats {lower} in {} of {decided} decided rounds of {rounds}; median {} moves",
            wins[0],
            moves[moves.len() / 2]
        );
        assert!(decided > rounds / 2 && wins[0] * 100 >= decided * 60);
    }
}

#[test]
fn each_skill_beats_the_one_below_on_a_small_board() {
    assert_ladder(Size::new(12, 10), 40);
}

#[test]
#[ignore = "run by make bench"]
fn measure_opponent_ladder() {
    assert_ladder(Size::new(30, 20), 100);
}

/// Plays matches of the fallible player against one skill, and returns how many it wins.
fn matches_won_against(skill: Skill, matches: u64) -> u64 {
    let mut seeds = 1..;
    let mut won = 0;
    let mut drawn = 0;
    let mut seconds = Vec::new();
    for _ in 0..matches {
        let mut duel = Duel { rival: Rival::Computer(skill), wins: [0; 2] };
        while duel.champion().is_none() {
            let seed = seeds.next().unwrap();
            let rival = |position: &Position| opponent::steer(position, 1, skill);
            let played = fallible::attempt(&round(Size::new(30, 20), seed), seed, 10_000, rival);
            let winner = played.game.position().winner();
            duel = duel.after(winner);
            drawn += usize::from(winner.is_none());
            seconds.push(played.time.as_secs());
        }
        won += u64::from(duel.champion() == Some(0));
    }
    seconds.sort_unstable();
    let rounds = seconds.len();
    println!(
        "against {}, the fallible player wins {won} of {matches} matches; {drawn} of {rounds} rounds \
         are drawn; the median round takes {} s, and the longest {} s",
        skill.name(),
        seconds[rounds / 2],
        seconds[rounds - 1]
    );
    assert!(drawn * 10 < rounds && seconds[rounds - 1] < 120);
    won
}

#[test]
#[ignore = "run by make bench"]
fn measure_opponent_against_the_fallible_player() {
    let [easy, normal, hard] = LIKE_A_PERSON.map(|skill| matches_won_against(skill, 100));
    assert!(easy >= 75 && (35..=65).contains(&normal) && hard <= 20);
}

#[test]
fn every_skill_contests_the_food() {
    for skill in LIKE_A_PERSON {
        let meals = |seed| {
            play(&round(Size::new(12, 10), seed), [Skill::Normal, skill]).snakes[1].length() - 3
        };
        assert!((0..10).map(meals).sum::<usize>() >= 10, "{skill:?}");
    }
}

#[test]
fn a_tail_that_a_meal_may_hold_back_is_not_followed() {
    let row =
        |x| Start { cells: points(&[(x, 4), (x + 1, 4)]), heading: Direction::Right, growth: 0 };
    let setup = Setup { starts: vec![row(0), row(2)], ..round(Size::new(9, 9), 1) };
    let game = GameState::new(&setup).with_food(&[(4, 4)]);
    for skill in [Skill::Normal, Skill::Hard] {
        assert_ne!(opponent::steer(game.position(), 0, skill), Direction::Right);
    }
}

#[test]
fn the_opponent_plays_every_twist_about_as_well_as_none() {
    let meals = |twists: &[Twist]| -> u32 {
        let board = Board::open(Size::new(14, 12), Edges::Walls);
        let setup = |seed| twisted(Mode::Arcade, twists).duel(board.clone(), None, seed).unwrap();
        let ends = (0..20).map(|seed| play(&setup(seed), [Skill::Normal; 2]));
        ends.map(|end| end.snakes[0].meals() + end.snakes[1].meals()).sum()
    };
    let plain = meals(&[]);
    let all: Vec<Twist> = Twist::all().collect();
    for twists in all.chunks(1).chain([&all[..]]) {
        let meals = meals(twists);
        assert!(meals * 3 >= plain * 2, "{twists:?}: {meals} meals, against {plain}");
    }
}

#[test]
fn the_opponent_seldom_risks_a_head_on_meeting_unless_it_is_longer() {
    // The food lies far ahead. Each of its 100 places varies the opponent's random choices.
    let times_onward = |snakes: &str, skill| {
        let open = ".".repeat(120);
        let row = format!("{snakes:.<120}");
        let setup = drawn(round(Size::new(120, 4), 1).rules, &[&open, &row, &open, &open]);
        let goes_on = |&x: &u16| {
            let game = GameState::new(&setup).with_food(&[(x, 3)]);
            opponent::steer(game.position(), 0, skill) == Direction::Right
        };
        (20..120).filter(goes_on).count()
    };
    for skill in LIKE_A_PERSON {
        assert!(times_onward("..abc.CBA", skill) <= 10, "{skill:?}");
        assert!(times_onward(".abcd.CBA", skill) >= 80, "{skill:?}");
    }
    assert!(times_onward("..abc.DCBA", Skill::Normal) <= 45);
}

#[test]
fn the_opponent_leaves_a_ring_before_it_closes() {
    let caught = |&seed: &u64| {
        let mut setup = round(Size::new(20, 16), seed);
        setup.rules.closing = Some(Closing { first: 20, every: 20 });
        let end = play(&setup, [Skill::Normal; 2]);
        let hit_wall = end.crashes.iter().flatten().any(|crash| crash.obstacle == Obstacle::Wall);
        hit_wall && end.moves < 100
    };
    let caught = (0..40).filter(caught).count();
    assert!(caught <= 8, "{caught} of 40");
}

#[test]
fn every_skill_goes_for_the_door_once_it_has_eaten_its_quota() {
    for skill in LIKE_A_PERSON {
        let meals_at_door = |seed| {
            let mut setup = round(Size::new(15, 11), seed);
            setup.rules.goal = Some(Goal { quota: 2, door: Point::new(7, 5) });
            let end = play(&setup, [skill; 2]);
            let winner = end.winner().filter(|_| end.outcome == Some(Outcome::Cleared))?;
            Some(end.snakes[winner].meals())
        };
        let meals: Vec<u32> = (0..20).filter_map(meals_at_door).collect();
        assert!(meals.len() >= 5 && meals.iter().all(|&meals| meals <= 3), "{skill:?}: {meals:?}");
    }
}
