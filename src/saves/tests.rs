use std::fs;
use std::time::{Duration, Instant};

use proptest::prelude::*;

use super::best_runs::best_name;
use super::store::{Rows, Salvaged, assert_other_rows_survive};
use super::{Achievement, BestOf, Occasion, Progress, Recording, Records, ScoreBook, Store};
use crate::game::testing::seeded;
use crate::levels::campaign::Campaign;
use crate::text::Date;

const SCORES: &str = include_str!("../../tests/fixtures/v1/scores");
const PROGRESS: &str = "snake progress 2\nstage built-in a 120 3\nday 2026-12-25 340 2 on\nmatches 3 1 easy\nmatches 2 12 hard\nmatch 17 counted\nend\n";

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn damage_to_one_line_costs_no_other(place: prop::sample::Index, noise in "#[0-9a-z \n\x1b\0]{0,30}") {
        assert_other_rows_survive::<ScoreBook>(SCORES, place, &noise);
        assert_other_rows_survive::<Progress>(PROGRESS, place, &noise);
    }
}

#[test]
fn stored_puzzles_keep_their_hints_and_their_days() {
    let text = include_str!("../../tests/fixtures/progress-v2/with-puzzles");
    let read: Salvaged<Progress> = text.parse().unwrap();
    assert_eq!((read.damage, read.content.to_file().as_str()), (None, text));
    let day = Date::parse("2026-12-30").unwrap();
    assert_eq!((read.content.streak(day), read.content.has_taken_a_hint(day)), (2, true));

    let text = include_str!("../../tests/fixtures/v4/daily-puzzle.snake");
    let mut proved = Records::default();
    proved.enter(&Achievement::of(&text.parse().unwrap(), Some(0), 0).unwrap());
    assert_eq!(proved.progress.daily_puzzle(day), read.content.daily_puzzle(day));
    assert_eq!(proved.progress.streak(day), 1);
}

#[test]
fn a_file_cut_short_anywhere_is_noticed_and_keeps_its_whole_rows() {
    for length in 0..SCORES.len() - 1 {
        let read: Salvaged<ScoreBook> = SCORES[..length].parse().unwrap();
        let whole_rows = SCORES[..length].matches('\n').count().saturating_sub(1);
        assert!(read.damage.is_some() && read.content.tables().len() >= whole_rows);
    }
    let read: Salvaged<ScoreBook> = SCORES.parse().unwrap();
    assert_eq!((read.damage, read.content.to_file().as_str()), (None, SCORES));
}

/// The least time that it takes to read what so many years have stored. A year has a daily game on
/// each day, 50 saves and 40 stages of the player's own.
fn time_to_start_after(years: u64) -> Duration {
    let home = tempfile::TempDir::new().unwrap();
    let mut store = Store::under(home.path());
    fs::create_dir(home.path().join("data")).unwrap();
    let write = |name: &str, text: String| fs::write(store.path(name).unwrap(), text).unwrap();
    let [day, stage, save] = [
        include_str!("../../tests/fixtures/daily-silver.snake"),
        &include_str!("../../tests/fixtures/stages/01-first-light.snake")
            .replace("built-in", "mine"),
        include_str!("../../tests/fixtures/v1/saved.snake"),
    ]
    .map(|text| text.parse::<Recording>().unwrap());
    let days = (0..365 * years).map(|number| Recording {
        occasion: Occasion::Daily(Date::from_day_number(20_000 + number)),
        ..day.clone()
    });
    let stages = (0..40 * years).map(|seed| Recording {
        setup: stage.setup.clone().with_seed(seed),
        assisted: false,
        ..stage.clone()
    });
    let mut records = Records::default();
    for best in days.chain(stages) {
        records.enter(&Achievement::of(&best, Some(0), 0).unwrap());
        write(&best_name(BestOf::game(&best).unwrap()), best.to_string());
    }
    write("progress", records.progress.to_file());
    for id in 0..50 * years {
        write(&format!("saved-{id}.snake"), Recording { id, ..save.clone() }.to_string());
    }
    let campaign = Campaign::built_in();
    let start = |_| {
        let began = Instant::now();
        store.carry_over(&campaign);
        let (found, saves) = (store.records(), store.saves());
        let time = began.elapsed();
        assert!(found == records && saves.len() as u64 == 50 * years);
        time
    };
    (0..3).map(start).min().unwrap()
}

#[test]
#[ignore = "run by make bench"]
fn measure_the_start_against_what_is_stored() {
    let [short, long] = [1, 10].map(time_to_start_after);
    let ratio = long.div_duration_f64(short);
    println!("the start reads a year in {short:.1?} and ten years in {long:.1?}, ratio {ratio:.1}");
    assert!(ratio <= 15.0);
}
