//! A year of daily games: how hard they are, and that gold can be had on each.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::medals::{LOWERED_GOLD, distances_to};
use super::tests::{on, year};
use super::{Daily, Medal, Medals};
use crate::game::{Direction, GameState, Grid, Named, Outcome, Position, Random, Setup, Stream};
use crate::players::fallible::{self, Attempt};

const MOST_TRIES: u64 = 10;

fn attempt(daily: &Daily, number: u64) -> Attempt {
    let seed = daily.date.day_number() * MOST_TRIES + number;
    fallible::attempt(&daily.setup, seed, usize::MAX, |_| Direction::Up)
}

#[test]
#[ignore = "run by make bench"]
fn measure_a_year_of_daily_games() {
    let mut tries = Vec::new();
    let mut meals = Vec::new();
    let mut seconds = Vec::new();
    for daily in year() {
        let finish = |tries: u64| {
            let played = attempt(&daily, tries);
            (played.game.position().outcome == Some(Outcome::TimeUp)).then_some((tries, played))
        };
        let finished = (1..=MOST_TRIES).find_map(finish);
        let (needed, played) = finished.unwrap_or_else(|| panic!("{} is too hard", daily.date));
        tries.push(needed);
        meals.push(played.game.position().snakes[0].meals().into());
        seconds.push(played.time.as_secs());
    }
    let at_once = tries.iter().filter(|&&needed| needed == 1).count();
    let [tries, meals, seconds] = [tries, meals, seconds].map(|mut values: Vec<u64>| {
        values.sort_unstable();
        values[0]..=values[values.len() - 1]
    });
    println!(
        "the fallible player lasts until time is up at the first try on {at_once} of 365 days; \
         it needs {tries:?} tries, eats {meals:?} meals and takes {seconds:?} s"
    );
    assert!(at_once > 365 / 2 && *meals.start() >= 20);
    assert!(*seconds.start() >= 60 && *seconds.end() <= 120);
}

#[test]
#[ignore = "run by make bench"]
fn measure_the_medals_of_a_year() {
    let mut days_with = [0; 3];
    for daily in year() {
        let scores = (1..=5).map(|number| attempt(&daily, number).game.position().tally().score);
        let earned = Medals::on(daily.date).earned_by(scores.max().unwrap());
        for medal in Medal::all().filter(|&medal| earned >= Some(medal)) {
            days_with[medal as usize] += 1;
        }
    }
    let [bronze, silver, gold] = days_with;
    println!(
        "the fallible player's best of five tries reaches bronze on {bronze} of 365 days, \
         silver on {silver} and gold on {gold}"
    );
    assert!(bronze >= 347 && (146..=219).contains(&silver) && (1..=54).contains(&gold));
}

#[test]
#[ignore = "run by make bench"]
fn measure_that_gold_can_be_won_on_every_day() {
    let is_won = |daily: &Daily| {
        let gold = Medals::on(daily.date).score_for(Medal::Gold);
        [4, 8, 16, 32, 64, 128, 256].into_iter().any(|width| reaches(&daily.setup, gold, width))
    };
    let missed: Vec<_> = year().filter(|daily| !is_won(daily)).map(|daily| daily.date).collect();
    println!("a search plays a game that wins gold on {} of 365 days", 365 - missed.len());
    // Each of these takes the widest search, so only the latest are checked.
    for (date, _) in LOWERED_GOLD.iter().rev().take(3) {
        assert!(is_won(&on(date)), "{date}");
    }
    assert!(missed.is_empty(), "{:?}", missed.iter().map(ToString::to_string).collect::<Vec<_>>());
}

/// Plays real games side by side, and goes on from each apple with the `width` most promising.
fn reaches(setup: &Setup, score: u64, width: usize) -> bool {
    let mut random = Random::new(width as u64, Stream::Bot);
    let mut games = vec![GameState::new(setup)];
    while !games.is_empty() {
        let mut later = Vec::new();
        for game in &games {
            let distances = distances_to(&game.position().board, game.position().food[0]);
            for carelessness in [1, 1, 1, 2, 4, 6] {
                later.push(to_next_apple(game.clone(), &distances, carelessness, &mut random));
            }
        }
        if later.iter().any(|game| game.position().tally().score >= score) {
            return true;
        }
        later.retain(|game| game.position().outcome.is_none());
        later.sort_by_cached_key(|game| Reverse(promise(game.position())));
        later.dedup_by(|a, b| a.position().snakes == b.position().snakes);
        later.truncate(width);
        games = later;
    }
    false
}

/// Heads for the apple. A move may be preferred to one that is up to `carelessness` cells nearer.
fn to_next_apple(
    mut game: GameState,
    distances: &Grid<usize>,
    carelessness: usize,
    random: &mut Random,
) -> GameState {
    loop {
        let position = game.position();
        let ways = Direction::ALL.into_iter().filter(|&way| position.snakes[0].neck() != Some(way));
        let safe =
            ways.filter_map(|way| Some((way, position.destination(0, [Some(way), None]).ok()?)));
        let best = safe.min_by_key(|&(_, to)| {
            distances[to].saturating_mul(100).saturating_add(random.below(100 * carelessness))
        });
        let report = game.step([best.map(|(way, _)| way), None]);
        if report.has_meal() || report.outcome.is_some() {
            return game;
        }
    }
}

/// The score, with about what the multiplier is worth and what the time to the next apple costs.
/// `None` if the snake has shut itself in.
fn promise(position: &Position) -> Option<i64> {
    let way = moves_to_apple(position)?;
    let is_quick = way <= position.streak_moves() as usize;
    let multiplier = if is_quick { position.multiplier(0).into() } else { 1 };
    let moves = position.moves as i64 + way as i64;
    Some(position.tally().score as i64 + 5 * multiplier * (11 - multiplier) - 3 * moves)
}

/// By cells that the body will have left when the head gets there.
fn moves_to_apple(position: &Position) -> Option<usize> {
    let snake = &position.snakes[0];
    let mut free_after = Grid::filled(position.board.size(), 0);
    (1..).zip(snake.body()).for_each(|(moves, &cell)| free_after[cell] = moves);
    let mut queue = VecDeque::from([(snake.head(), 0)]);
    while let Some((cell, moves)) = queue.pop_front() {
        if cell == position.food[0] {
            return Some(moves);
        }
        for next in position.board.exits(cell) {
            if free_after[next] <= moves + 1 {
                free_after[next] = usize::MAX;
                queue.push_back((next, moves + 1));
            }
        }
    }
    None
}
