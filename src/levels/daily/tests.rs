use super::day::TWISTS;
use super::layouts::LAYOUTS;
use super::*;
use crate::game::testing::{placed_food, points};
use crate::game::{Direction, GameState, Named, Point, Position, Twist};
use crate::saves::Recording;
use crate::text::{Date, fnv1a};

pub fn on(date: &str) -> Daily {
    Daily::on(Date::parse(date).unwrap())
}

pub fn year() -> impl Iterator<Item = Daily> {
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
        assert_eq!(format!("{} {}", daily.maze, daily.setup.rules.twists), name);
        assert_eq!(opening(&daily), cells.map(points), "{date}");
    }
}

#[test]
fn no_layout_or_rule_ever_changes() {
    let recordings = year().take(LAYOUTS.len() * TWISTS.len()).flat_map(|daily| {
        let game = GameState::new(&daily.setup);
        let recording = Recording::new(daily.maze.to_owned(), 0, daily.setup, game.position());
        // The hash was taken in version 2 of the format.
        recording.to_string().replacen("recording 4", "recording 2", 1).into_bytes()
    });
    assert_eq!(fnv1a(recordings), 4_192_087_710_318_816_427);
}

#[test]
fn every_day_of_a_year_is_playable_and_unlike_the_day_before() {
    let days: Vec<Daily> = year().collect();
    assert!(
        days.windows(2).all(|pair| pair[0].maze != pair[1].maze && pair[0].twist != pair[1].twist)
    );
    for Daily { date, setup, twist, .. } in days {
        let game = GameState::new(&setup);
        let board = game.position().board.clone();
        let size = board.size();
        assert!(size.width <= 38 && size.height <= 20, "{date}");
        let time = game.position().period() * setup.rules.time_limit().unwrap();
        assert!((60..=120).contains(&time.as_secs()), "{date}");
        assert_eq!(twist == Twist::Portals, !board.portals().is_empty(), "{date}");
        let floor = board.reachable(&[setup.starts[0].head()]);
        let other_cells = board.walls().count() + 2 * board.portals().len();
        assert_eq!(floor.len() + other_cells, size.area(), "{date}: a room is sealed");
        assert!(floor.iter().all(|&cell| board.exits(cell).count() > 1), "{date}: a dead end");
        let ahead = board.floor_ahead(setup.starts[0].head(), setup.starts[0].heading);
        assert_eq!(ahead.take(7).count(), 7, "{date}: the snake starts too near a wall");
    }
}

#[test]
fn a_date_gives_the_same_medals_in_every_release() {
    let scores =
        |daily: Daily| Medal::all().map(move |medal| Medals::on(daily.date).score_for(medal));
    let pinned = [
        ("2027-01-01", [1200, 2160, 2400]),
        ("2028-02-29", [820, 1570, 1740]),
        ("2028-03-01", [860, 1650, 1820]),
        // Gold is lowered on this day.
        ("2026-06-25", [460, 880, 930]),
    ];
    assert_eq!(
        pinned.map(|(date, _)| scores(on(date)).collect::<Vec<_>>()),
        pinned.map(|(_, pinned)| pinned)
    );
    let every_kind_of_day = year().take(LAYOUTS.len() * TWISTS.len()).flat_map(scores);
    assert_eq!(fnv1a(every_kind_of_day.flat_map(u64::to_le_bytes)), 15_947_769_676_639_005_189);
}

#[test]
fn a_lowered_gold_is_still_above_silver() {
    for (date, gold) in medals::LOWERED_GOLD {
        let medals = Medals::on(on(date).date);
        assert_eq!(medals.earned_by(gold), Some(Medal::Gold), "{date}");
        assert_eq!(medals.earned_by(gold - 10), Some(Medal::Silver), "{date}");
    }
}

#[test]
fn a_medal_takes_its_score_and_no_more() {
    let medals = Medals::on(Date::parse("2027-01-01").unwrap());
    let standing = |score| (medals.earned_by(score), medals.next_after(score));
    let [bronze, gold] = [Medal::Bronze, Medal::Gold].map(|medal| medals.score_for(medal));
    assert_eq!(standing(bronze - 1), (None, Some(Medal::Bronze)));
    assert_eq!(standing(bronze), (Some(Medal::Bronze), Some(Medal::Silver)));
    assert_eq!(standing(gold), (Some(Medal::Gold), None));
}
