use super::*;
use crate::game::testing::{placed_food, points};
use crate::game::{Direction, GameState, Outcome, Point, Position};
use crate::players::fallible;
use crate::saves::Recording;
use crate::text::fnv1a;

fn on(date: &str) -> Daily {
    Daily::on(Date::parse(date).unwrap())
}

fn year() -> impl Iterator<Item = Daily> {
    let first = Date::parse("2027-01-01").unwrap().day_number();
    (first..first + 365).map(|day| Daily::on(Date::from_day_number(day)))
}

/// The first safe move toward the food. It is no bot, because bots may be tuned.
fn toward_food(position: &Position) -> Option<Direction> {
    let distance = |way: Direction| {
        let to = position.destination(0, [Some(way), None]).ok()?;
        Some((to.distance(position.food[0]), way))
    };
    let ways = Direction::ALL.into_iter().filter(|&way| position.snakes[0].neck() != Some(way));
    ways.filter_map(distance).min_by_key(|&(distance, _)| distance).map(|(_, way)| way)
}

/// Where the first four meals, the portals and the first brick lie.
fn opening(daily: &Daily) -> [Vec<Point>; 3] {
    let mut game = GameState::new(&daily.setup);
    let mut food = game.position().food.clone();
    while food.len() < 4 && game.position().outcome.is_none() {
        food.extend(placed_food(&game.step([toward_food(game.position()), None])));
    }
    [food, game.position().board.portals().concat(), game.position().bricks().to_vec()]
}

#[test]
fn a_date_gives_the_same_game_in_every_release() {
    type Cells = &'static [(u16, u16)];
    let pinned: [(&str, &str, [Cells; 3]); 3] = [
        ("2027-01-01", "stars flip,clock", [&[(3, 10), (3, 12), (9, 17), (4, 6)], &[], &[]]),
        (
            "2028-02-29",
            "orchard portals,clock",
            [&[(26, 0), (24, 13), (4, 1), (0, 14)], &[(7, 4), (29, 1)], &[]],
        ),
        (
            "2028-03-01",
            "lanes bricks,clock",
            [&[(31, 6), (23, 1), (14, 6), (11, 3)], &[], &[(0, 2)]],
        ),
    ];
    for (date, name, cells) in pinned {
        let daily = on(date);
        assert_eq!(format!("{} {}", daily.maze, daily.twists), name);
        assert_eq!(opening(&daily), cells.map(points), "{date}");
    }
}

#[test]
fn no_layout_or_rule_ever_changes() {
    let recordings = year().take(LAYOUTS.len() * TWISTS.len()).flat_map(|daily| {
        let game = GameState::new(&daily.setup);
        Recording::new(daily.maze.to_owned(), 0, daily.setup, game.position())
            .to_string()
            .into_bytes()
    });
    assert_eq!(fnv1a(recordings), 4_192_087_710_318_816_427);
}

#[test]
fn every_day_of_a_year_is_playable_and_unlike_the_day_before() {
    let days: Vec<Daily> = year().collect();
    assert!(
        days.windows(2)
            .all(|pair| pair[0].maze != pair[1].maze && pair[0].twists != pair[1].twists)
    );
    for Daily { date, setup, twists, .. } in days {
        let game = GameState::new(&setup);
        let board = game.position().board.clone();
        let size = board.size();
        assert!(size.width <= 38 && size.height <= 20, "{date}");
        let time = game.position().period() * setup.rules.time_limit().unwrap();
        assert!((60..=120).contains(&time.as_secs()), "{date}");
        assert_eq!(twists.contains(Twist::Portals), !board.portals().is_empty(), "{date}");
        let floor = board.reachable(&[setup.starts[0].head()]);
        let other_cells = board.walls().count() + 2 * board.portals().len();
        assert_eq!(floor.len() + other_cells, size.area(), "{date}: a room is sealed");
        assert!(floor.iter().all(|&cell| board.exits(cell).count() > 1), "{date}: a dead end");
        let ahead = board.floor_ahead(setup.starts[0].head(), setup.starts[0].heading);
        assert_eq!(ahead.take(7).count(), 7, "{date}: the snake starts too near a wall");
    }
}

#[test]
#[ignore = "run by make bench"]
fn measure_a_year_of_daily_games() {
    const MOST_TRIES: u64 = 10;
    let mut tries = Vec::new();
    let mut meals = Vec::new();
    let mut seconds = Vec::new();
    for Daily { date, setup, .. } in year() {
        let finish = |tries: u64| {
            let seed = date.day_number() * MOST_TRIES + tries;
            let played = fallible::attempt(&setup, seed, usize::MAX, |_| Direction::Up);
            (played.game.position().outcome == Some(Outcome::TimeUp)).then_some((tries, played))
        };
        let finished = (1..=MOST_TRIES).find_map(finish);
        let (needed, played) = finished.unwrap_or_else(|| panic!("{date} is too hard"));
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
