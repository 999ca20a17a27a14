//! The puzzle of the day, made from the date alone.
//!
//! A date must give the same board in every release and on every machine. So every number in this
//! directory is pinned, and so is the order in which random numbers are drawn. Of the rules, the
//! search uses only what any exact solver would answer.

mod graph;
mod landscape;
mod rating;
mod search;
#[cfg(test)]
mod tests;

use landscape::{Cell, HEIGHT, Landscape};
use search::{Candidate, Preference, Recipe};

use crate::game::{Random, Stream};
use crate::levels::campaign::{WORLDS, puzzle_targets};
use crate::text::Date;

/// What each day is called, and what it looks for. Monday is the first.
const WEEK: [(&str, Recipe); 7] = [
    ("a gentle one", Recipe { moves: 12..=19, preference: Preference::Anything }),
    ("an easy one", Recipe { moves: 17..=24, preference: Preference::NoStepsOnApples }),
    ("a middling one", Recipe { moves: 20..=28, preference: Preference::Crate }),
    ("a tricky one", Recipe { moves: 23..=32, preference: Preference::Crate }),
    ("a stubborn one", Recipe { moves: 27..=35, preference: Preference::NoStepsOnApples }),
    ("a hard one", Recipe { moves: 31..=40, preference: Preference::Anything }),
    ("the week's hardest", Recipe { moves: 35..=55, preference: Preference::Anything }),
];

pub fn kind_of_day(date: Date) -> &'static str {
    WEEK[date.days_since_monday() as usize].0
}

/// The day's puzzle as a stage file. Making it takes a good part of a second.
pub fn stage_text(date: Date) -> String {
    let mut random = Random::new(date.seed(), Stream::Puzzle);
    // The search always has the snake face right.
    let is_mirrored = random.pick(&[false, true]);
    let puzzle = search::search(&WEEK[date.days_since_monday() as usize].1, &mut random);
    let world = WORLDS[date.day_number() as usize % WORLDS.len()];
    let hint = hint(&puzzle, is_mirrored);
    let [two_stars, fewest] = puzzle_targets(puzzle.rating.solution.len() as u64);
    let crates = if puzzle.land.count(Cell::Crate) > 0 { "crates = X\n" } else { "" };
    let map = map(&puzzle.land, is_mirrored);
    format!(
        "name = Puzzle {date}\nworld = {world}\nhint = {hint}\nspeed = step\n\
         stars = {two_stars} {fewest}\ngravity = on\nbody = o\napples = *\nspikes = ^\n{crates}\
         door = D\n\nstart\n{map}end\n"
    )
}

fn map(land: &Landscape, is_mirrored: bool) -> String {
    let head = land.places_of(Cell::Snake).last();
    let character = |at| match land.cell(at) {
        Cell::Air => '.',
        Cell::Ground => '#',
        Cell::Spikes => '^',
        Cell::Apple => '*',
        Cell::Crate => 'X',
        Cell::Door => 'D',
        Cell::Snake if Some(at) == head => '@',
        Cell::Snake => 'o',
    };
    let row = |y| {
        let cells = (0..land.width()).map(|x| character((x, y)));
        let cells: String = if is_mirrored { cells.rev().collect() } else { cells.collect() };
        format!("#{cells}#\n")
    };
    let border = "#".repeat(land.width() + 2);
    let rows: String = (0..HEIGHT).rev().map(row).collect();
    format!("{border}\n{rows}{border}\n")
}

/// Says what a shortest solution does first.
fn hint(puzzle: &Candidate, is_mirrored: bool) -> String {
    let mut game = puzzle.land.game();
    let apples = game.position().food.clone();
    for &way in &puzzle.rating.solution {
        game.step([Some(way), None]);
        if game.position().crates.iter().any(|one| one.pushed.is_some()) {
            return "Move the crate before you eat, and think where it must be.".to_owned();
        }
        if game.position().food.len() < apples.len() {
            break;
        }
    }
    let Some(&second) = game.position().food.first() else {
        return "Eat before you move the crate, but not by the quickest way.".to_owned();
    };
    let first = if apples[0] == second { apples[1] } else { apples[0] };
    let which = if first.x == second.x {
        if first.y < second.y { "upper" } else { "lower" }
    } else if (first.x < second.x) == is_mirrored {
        "right"
    } else {
        "left"
    };
    format!("Eat the {which} apple first. The quickest way is a trap.")
}
