//! The scores that earn a day's medals (see docs/daily.md).
//!
//! They must be the same in every release, so no bot has a say in them, and no number here may
//! change. Only a gold that cannot be won is lowered, which takes no medal away.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};

use super::day::{CLOCK_MOVES, Daily};
use crate::game::{Board, GameState, Grid, Named, Point, Twist, named};
use crate::text::Date;

/// What bronze, silver and gold take, in per cent of par.
const PERCENTAGES: [u64; 3] = [40, 77, 85];
/// A snake that flips is seldom in its own way, so people come closer to par.
const PERCENTAGES_WITH_FLIP: [u64; 3] = [50, 90, 100];
/// The days from 1970 to 2030 on which the search in `measure.rs` falls short of gold, with the best
/// score that it reached.
#[rustfmt::skip]
pub(super) const LOWERED_GOLD: [(&str, u64); 38] = [
    ("1970-06-09", 1750), ("1970-10-18", 2040), ("1971-04-14", 2250), ("1971-12-14", 570),
    ("1974-10-29", 1490), ("1974-11-16", 2050), ("1975-10-09", 1130), ("1976-04-06", 1150),
    ("1979-04-16", 1950), ("1983-07-30", 2360), ("1987-06-23", 1380), ("1992-03-17", 2310),
    ("1992-06-17", 1350), ("1993-01-10", 850), ("1993-04-01", 1310), ("1997-07-01", 2850),
    ("2004-08-11", 2800), ("2005-06-11", 2500), ("2005-11-16", 2600), ("2006-10-20", 1100),
    ("2007-12-09", 2800), ("2009-06-10", 2100), ("2011-03-23", 2400), ("2011-07-23", 2000),
    ("2011-12-23", 1090), ("2014-03-27", 1220), ("2014-04-21", 2650), ("2014-05-30", 2100),
    ("2014-12-16", 930), ("2018-06-12", 1560), ("2018-11-30", 2450), ("2019-11-21", 3200),
    ("2020-09-18", 1190), ("2022-01-05", 1510), ("2022-06-10", 1080), ("2026-06-25", 930),
    ("2028-12-31", 2380), ("2030-04-11", 1340),
];
const APPLE_POINTS: u64 = 10;
const HIGHEST_MULTIPLIER: u64 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

named!(Medal { Bronze => "bronze", Silver => "silver", Gold => "gold" });

/// The least score for each medal of one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Medals([u64; 3]);

impl Medals {
    pub fn on(date: Date) -> Self {
        thread_local! {
            /// Every frame of a calendar asks for weeks of days, and each takes many searches.
            static KNOWN: RefCell<BTreeMap<Date, Medals>> = RefCell::default();
        }
        KNOWN.with_borrow_mut(|known| *known.entry(date).or_insert_with(|| Self::work_out(date)))
    }

    fn work_out(date: Date) -> Self {
        let daily = Daily::on(date);
        let percentages =
            if daily.twist == Twist::Flip { PERCENTAGES_WITH_FLIP } else { PERCENTAGES };
        let par = par(&daily);
        let [bronze, silver, gold] =
            percentages.map(|percent| par * percent / 100 / APPLE_POINTS * APPLE_POINTS);
        let date = date.to_string();
        match LOWERED_GOLD.iter().find(|&&(day, _)| day == date) {
            Some(&(_, gold)) => {
                Self([bronze.min(gold - 2 * APPLE_POINTS), silver.min(gold - APPLE_POINTS), gold])
            }
            None => Self([bronze, silver, gold]),
        }
    }

    pub fn score_for(self, medal: Medal) -> u64 {
        self.0[medal as usize]
    }

    pub fn earned_by(self, score: u64) -> Option<Medal> {
        Medal::all().filter(|&medal| score >= self.score_for(medal)).last()
    }

    /// The lowest medal that this score falls short of.
    pub fn next_after(self, score: u64) -> Option<Medal> {
        Medal::all().find(|&medal| score < self.score_for(medal))
    }
}

/// The score of a snake that passes through itself and through bricks, and so takes a shortest way
/// to every apple.
fn par(daily: &Daily) -> u64 {
    let game = GameState::new(&daily.setup);
    let start = game.position();
    // Tail first.
    let mut body: Vec<Point> = start.snakes[0].body().iter().copied().collect();
    let (mut moves, mut multiplier, mut score) = (0, 0, 0);
    for apple in start.food.iter().copied().chain(game.coming_food()) {
        let way = shortest_way(&start.board, body[body.len() - 1], apple);
        moves += way.len();
        if moves > CLOCK_MOVES as usize {
            break;
        }
        let is_quick = way.len() <= start.streak_moves() as usize;
        multiplier = if is_quick { (multiplier + 1).min(HIGHEST_MULTIPLIER) } else { 1 };
        score += APPLE_POINTS * multiplier;

        let length = body.len() + 1;
        body.extend(way);
        body.drain(..body.len().saturating_sub(length));
        if daily.twist == Twist::Flip {
            body.reverse();
        }
    }
    score
}

/// The cells that are entered. Of equal ways it prefers up, then down, then left.
fn shortest_way(board: &Board, from: Point, to: Point) -> Vec<Point> {
    let distances = distances_to(board, to);
    let closer = |&cell: &Point| board.exits(cell).find(|&next| distances[next] < distances[cell]);
    std::iter::successors(closer(&from), closer).collect()
}

/// The moves from each cell to the goal, on a board without snakes.
pub(super) fn distances_to(board: &Board, goal: Point) -> Grid<usize> {
    let mut distances = Grid::filled(board.size(), usize::MAX);
    distances[goal] = 0;
    let mut queue = VecDeque::from([goal]);
    while let Some(cell) = queue.pop_front() {
        for next in board.exits(cell) {
            if distances[next] == usize::MAX {
                distances[next] = distances[cell] + 1;
                queue.push_back(next);
            }
        }
    }
    distances
}
