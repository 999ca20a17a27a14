//! Stars, days and matches, and the file `progress`.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display, Formatter};

use super::fields::number;
use super::recording::{GameId, Hints, Occasion, Recording};
use super::store::Rows;
use crate::game::{Named, Skill};
use crate::levels::campaign::{self, CHAPTERS, Campaign, Puzzle, StageKey, StageKind};
use crate::text::Date;

/// How many stages a player may leave behind without clearing them.
const SKIPS: usize = 1;
/// How many puzzles of a chapter a player may leave behind without solving them.
const PUZZLE_SKIPS: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    stages: BTreeMap<StageKey, StageResult>,
    /// Results that are stored by folder and file name, until `carry_over` finds their stages.
    pub(super) by_file: BTreeMap<(String, String), StageResult>,
    days: BTreeMap<Date, DayResult>,
    /// The days whose puzzle was solved on the day itself.
    pub(super) puzzles_on_time: BTreeSet<Date>,
    /// The days in whose puzzle a hint was taken, in any try.
    pub(super) hinted_puzzles: BTreeSet<Date>,
    /// By skill.
    matches: [MatchRecord; Skill::NAMES.len()],
    /// A match can end twice: in two windows, or from a save that could not be deleted.
    counted_matches: BTreeSet<GameId>,
}

impl StageKey {
    /// The stage that a game was played on, if it was played on one.
    pub fn of(game: &Recording) -> Option<Self> {
        let Occasion::Stage { campaign, stage, .. } = &game.occasion else { return None };
        match campaign.as_str() {
            campaign::BUILT_IN | campaign::DAILY_PUZZLE => Self::parse(campaign, stage),
            _ => Some(Self::own(&game.setup, game.duel.map(|duel| duel.rival))),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StageResult {
    pub moves: u64,
    pub stars: u8,
    pub hints: Hints,
}

impl StageResult {
    /// `None` unless a person has cleared a stage.
    pub fn of(game: &Recording, winner: Option<usize>) -> Option<Self> {
        let moves = game.result.moves;
        let stars = game.occasion.stars(game.result.outcome, moves)?;
        let stars = if game.hints == Hints::Moves { 1 } else { stars };
        (winner == Some(0) && !game.assisted).then_some(Self { moves, stars, hints: game.hints })
    }

    /// The best of both. Moves that a hint has made give way to any that the player found alone.
    pub(super) fn merged(self, other: Self) -> Self {
        let rank = |result: &Self| (result.hints == Hints::Moves, result.moves, result.hints);
        Self { stars: self.stars.max(other.stars), ..std::cmp::min_by_key(self, other, rank) }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DayResult {
    pub best: u64,
    pub tries: u32,
    /// Whether a try began on the day itself.
    pub is_on_time: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MatchRecord {
    pub won: u32,
    pub lost: u32,
}

impl Display for MatchRecord {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} won, {} lost", self.won, self.lost)
    }
}

impl Progress {
    pub fn stage(&self, stage: &StageKey) -> Option<StageResult> {
        self.stages.get(stage).copied()
    }

    pub fn result(&self, campaign: &Campaign, index: usize) -> Option<StageResult> {
        self.stage(&campaign.keys[index])
    }

    pub fn is_open(&self, campaign: &Campaign, index: usize) -> bool {
        let is_cleared = |index| self.result(campaign, index).is_some();
        // Nobody needs to solve a puzzle to get to what follows it.
        let locks = |earlier: usize| campaign.stages()[earlier].kind() != StageKind::Puzzle;
        let skipped = (0..index).filter(|&earlier| locks(earlier) && !is_cleared(earlier)).count();
        // A folder may have gained stages since it was played, and that must shut none again.
        skipped <= SKIPS || is_cleared(index) || is_cleared(index - 1)
    }

    /// The stage after the furthest that is cleared, or else the first that lacks a star.
    pub fn next_stage(&self, campaign: &Campaign) -> usize {
        let count = campaign.ids.len();
        let stars = |index| self.stars_of(campaign, index);
        let onward = (0..count).rfind(|&index| stars(index) > 0).map_or(0, |furthest| furthest + 1);
        if onward < count {
            onward
        } else {
            (0..count).min_by_key(|&index| stars(index)).unwrap_or(0)
        }
    }

    pub fn stars(&self, campaign: &Campaign) -> u32 {
        self.stars_of_all(campaign.keys.iter().cloned())
    }

    pub fn stars_of_all(&self, stages: impl IntoIterator<Item = StageKey>) -> u32 {
        stages
            .into_iter()
            .filter_map(|key| self.stage(&key))
            .map(|best| u32::from(best.stars))
            .sum()
    }

    pub fn stars_in_world(&self, campaign: &Campaign, world: usize) -> u32 {
        campaign.stages_in(world).map(|index| self.stars_of(campaign, index)).sum()
    }

    fn stars_of(&self, campaign: &Campaign, index: usize) -> u32 {
        self.result(campaign, index).map_or(0, |result| result.stars.into())
    }

    pub fn has_cleared(&self, campaign: &Campaign, world: usize) -> bool {
        campaign.stages_in(world).all(|index| self.result(campaign, index).is_some())
    }

    pub fn has_solved(&self, puzzle: Puzzle) -> bool {
        self.stage(&puzzle.key()).is_some()
    }

    pub fn is_puzzle_open(&self, puzzle: Puzzle) -> bool {
        let has_stars = |(needed, counted)| self.stars_of_all(counted) >= needed;
        self.has_solved(puzzle)
            || (self.to_solve_for_chapter(puzzle.chapter) == 0 && self.to_solve_for(puzzle) == 0)
            || puzzle.stars_to_open().is_some_and(has_stars)
    }

    /// How many more of the chapter before must be solved to open this one.
    pub fn to_solve_for_chapter(&self, chapter: usize) -> usize {
        let solved = chapter.checked_sub(1).map_or(0, |before| self.solved_in(before));
        CHAPTERS[chapter].solved_to_open.saturating_sub(solved)
    }

    /// How many more of those before it in its chapter must be solved to open this puzzle.
    pub fn to_solve_for(&self, puzzle: Puzzle) -> usize {
        let before = Puzzle::in_chapter(puzzle.chapter).take(puzzle.place);
        before.filter(|&other| !self.has_solved(other)).count().saturating_sub(PUZZLE_SKIPS)
    }

    pub fn solved_in(&self, chapter: usize) -> usize {
        Puzzle::in_chapter(chapter).filter(|&puzzle| self.has_solved(puzzle)).count()
    }

    /// The first puzzle that is unsolved, which is always open.
    pub fn first_unsolved_puzzle(&self) -> Option<Puzzle> {
        Puzzle::all().find(|&puzzle| !self.has_solved(puzzle))
    }

    pub fn day(&self, date: Date) -> Option<DayResult> {
        self.days.get(&date).copied()
    }

    pub fn daily_puzzle(&self, date: Date) -> Option<StageResult> {
        self.stage(&StageKey::DailyPuzzle(date))
    }

    pub fn has_taken_a_hint(&self, puzzle_of: Date) -> bool {
        self.hinted_puzzles.contains(&puzzle_of)
    }

    pub fn was_solved_on_time(&self, puzzle_of: Date) -> bool {
        self.puzzles_on_time.contains(&puzzle_of)
    }

    /// Whether the day's game was begun on that day, or its puzzle solved.
    pub fn counts_for_streak(&self, date: Date) -> bool {
        self.day(date).is_some_and(|day| day.is_on_time) || self.was_solved_on_time(date)
    }

    /// The days in a row that count. A streak lives until today is over.
    pub fn streak(&self, today: Date) -> usize {
        let was_played = |number| self.counts_for_streak(Date::from_day_number(number));
        let earlier = (0..today.day_number()).rev().take_while(|&number| was_played(number));
        earlier.count() + usize::from(was_played(today.day_number()))
    }

    pub fn longest_streak(&self) -> usize {
        let played: BTreeSet<Date> =
            self.days.keys().chain(&self.puzzles_on_time).copied().collect();
        let counted = played.into_iter().filter(|&date| self.counts_for_streak(date));
        let numbers: Vec<u64> = counted.map(Date::day_number).collect();
        numbers.chunk_by(|day, next| day + 1 == *next).map(<[u64]>::len).max().unwrap_or(0)
    }

    pub fn matches(&self, skill: Skill) -> MatchRecord {
        self.matches[skill as usize]
    }

    pub(super) fn enter_try(&mut self, date: Date, is_on_time: bool) {
        let day = self.days.entry(date).or_default();
        day.tries = day.tries.saturating_add(1);
        day.is_on_time |= is_on_time;
    }

    pub(super) fn enter_day(&mut self, date: Date, is_on_time: bool, score: u64) {
        let day = self.days.entry(date).or_default();
        day.best = day.best.max(score);
        day.tries = day.tries.max(1);
        day.is_on_time |= is_on_time;
    }

    pub(super) fn enter_match(&mut self, game: GameId, skill: Skill, won: bool) {
        if !self.counted_matches.insert(game) {
            return;
        }
        let record = &mut self.matches[skill as usize];
        let count = if won { &mut record.won } else { &mut record.lost };
        *count = count.saturating_add(1);
    }

    pub(super) fn enter_stage(&mut self, stage: StageKey, result: StageResult) {
        let best = self.stages.entry(stage).or_insert(result);
        *best = best.merged(result);
    }
}

impl Rows for Progress {
    const NAME: &str = "progress";
    const VERSION: u64 = 2;

    fn add_row(&mut self, row: &str) -> Option<()> {
        match row.split(' ').collect::<Vec<_>>()[..] {
            ["stage", campaign, stage, moves, stars, ref rest @ ..]
                if [campaign, stage].into_iter().all(campaign::is_id) =>
            {
                let stars = number(stars).filter(|stars| (1..=3).contains(stars))?;
                let hints = match rest {
                    [] => Hints::None,
                    [hints] => Hints::from_name(hints)?,
                    _ => return None,
                };
                let result = StageResult { moves: number(moves)?, stars, hints };
                match StageKey::parse(campaign, stage) {
                    Some(key) => self.stages.insert(key, result),
                    None => self.by_file.insert((campaign.to_owned(), stage.to_owned()), result),
                };
            }
            ["day", date, best, tries, is_on_time] => {
                let is_on_time = bool::from_name(is_on_time)?;
                let day = DayResult { best: number(best)?, tries: number(tries)?, is_on_time };
                self.days.insert(Date::parse(date)?, day);
            }
            ["puzzle", date, "on-time"] => _ = self.puzzles_on_time.insert(Date::parse(date)?),
            ["puzzle", date, "hinted"] => _ = self.hinted_puzzles.insert(Date::parse(date)?),
            ["matches", won, lost, skill] => {
                let record = MatchRecord { won: number(won)?, lost: number(lost)? };
                self.matches[Skill::from_name(skill)? as usize] = record;
            }
            ["match", game, "counted"] => _ = self.counted_matches.insert(number(game)?),
            _ => return None,
        }
        Some(())
    }
}

/// The rows of a file. None ends in a long number, so a row that was cut short cannot be misread.
impl Display for Progress {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (stage, &StageResult { moves, stars, hints }) in &self.stages {
            match hints {
                Hints::None => writeln!(f, "stage {stage} {moves} {stars}")?,
                Hints::Advice | Hints::Moves => {
                    writeln!(f, "stage {stage} {moves} {stars} {}", hints.name())?
                }
            }
        }
        for ((folder, file), StageResult { moves, stars, .. }) in &self.by_file {
            writeln!(f, "stage {folder} {file} {moves} {stars}")?;
        }
        for (date, DayResult { best, tries, is_on_time }) in &self.days {
            writeln!(f, "day {date} {best} {tries} {}", is_on_time.name())?;
        }
        self.puzzles_on_time.iter().try_for_each(|date| writeln!(f, "puzzle {date} on-time"))?;
        self.hinted_puzzles.iter().try_for_each(|date| writeln!(f, "puzzle {date} hinted"))?;
        for skill in Skill::all() {
            let MatchRecord { won, lost } = self.matches(skill);
            if won > 0 || lost > 0 {
                writeln!(f, "matches {won} {lost} {}", skill.name())?;
            }
        }
        self.counted_matches.iter().try_for_each(|game| writeln!(f, "match {game} counted"))
    }
}
