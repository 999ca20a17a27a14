use std::collections::HashSet;
use std::path::Path;
use std::time::{Duration, Instant};

use super::*;
use crate::levels::campaign::Stage;
use crate::levels::maze::MazeFile;
use crate::players::solver::{self, Verdict};
use crate::text::fnv1a;

fn days(first: &str, count: u64) -> impl Iterator<Item = Date> {
    let first = Date::parse(first).unwrap().day_number();
    (first..first + count).map(Date::from_day_number)
}

fn map_of(text: &str) -> &str {
    text.split_once("start\n").unwrap().1
}

/// What the solver says, which shares nothing with the search but the rules.
fn fewest_moves(text: &str) -> Option<u64> {
    let stage = Stage::read(&MazeFile::parse(text, Path::new("daily")).unwrap()).unwrap();
    match solver::solve(&stage.setup, || false) {
        Verdict::Solved(moves) => Some(moves.len() as u64),
        _ => None,
    }
}

/// Checks all that a day promises, and returns its fewest moves.
fn prove(date: Date, text: &str) -> u64 {
    let fewest = fewest_moves(text).unwrap_or_else(|| panic!("{date} has no solution"));
    let [two_stars, _] = puzzle_targets(fewest);
    assert!(text.contains(&format!("stars = {two_stars} {fewest}\n")), "{text}");
    assert!(WEEK[date.days_since_monday() as usize].1.moves.contains(&(fewest as usize)), "{text}");
    if map_of(text).contains('X') {
        let without_crate = text.replace("crates = X\n", "").replace('X', ".");
        assert_eq!(fewest_moves(&without_crate), None, "{text}");
    }
    fewest
}

fn hash_of_days(first: &str, count: u64) -> u64 {
    let pinned = |date| {
        let text = stage_text(date);
        format!("{} {}", prove(date, &text), map_of(&text)).into_bytes()
    };
    fnv1a(days(first, count).flat_map(pinned))
}

// These two hashes must never change. The year is cut in two so that it takes two cores.

#[test]
fn the_first_half_of_2027_keeps_its_puzzles() {
    assert_eq!(hash_of_days("2027-01-01", 181), 7_441_618_619_809_606_438);
}

#[test]
fn the_second_half_of_2027_keeps_its_puzzles() {
    assert_eq!(hash_of_days("2027-07-01", 184), 1_262_601_630_002_248_761);
}

#[test]
fn the_week_rises_from_under_20_moves_to_35_or_more() {
    let moves = WEEK.map(|(_, recipe)| recipe.moves);
    assert!(moves.is_sorted_by(|a, b| a.start() < b.start() && a.end() < b.end()));
    assert!(*moves[0].start() >= 10 && *moves[0].end() <= 20 && *moves[6].start() >= 35);
    assert_eq!(kind_of_day(Date::parse("2027-01-04").unwrap()), WEEK[0].0);
}

#[test]
#[ignore = "run by make bench"]
fn measure_five_years_of_daily_puzzles() {
    let mut maps = HashSet::new();
    let mut times = Vec::new();
    for date in days("2027-01-01", 1826) {
        let start = Instant::now();
        let text = stage_text(date);
        times.push((start.elapsed(), date.to_string()));
        prove(date, &text);
        assert!(maps.insert(map_of(&text).to_owned()), "{date} repeats an earlier day");
    }
    times.sort_unstable();
    let ((median, _), (slowest, date)) = (&times[times.len() / 2], &times[times.len() - 1]);
    let crates = maps.iter().filter(|map| map.contains('X')).count();
    println!(
        "{} daily puzzles, {crates} with a crate: the median takes {median:.0?} to make, \
         and the slowest {slowest:.0?} ({date})",
        maps.len()
    );
    assert!(*slowest < Duration::from_millis(500));
}
