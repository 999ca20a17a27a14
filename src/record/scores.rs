use std::cmp::Reverse;
use std::fmt::{self, Display, Formatter};
use std::str::FromStr;
use std::time::Duration;

use super::fields::{Fields, hex, number, words};
use super::write::Conditions;
use super::{GameId, LoadError, Recording, fnv1a};
use crate::game::{Setup, Tally};
use crate::text;

const VERSION: u64 = 1;
const KEPT_PER_TABLE: usize = 10;

/// Stands for one set of rules and board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RulesKey(u64);

impl RulesKey {
    pub fn of(setup: &Setup) -> Self {
        Self(fnv1a(Conditions(setup).to_string().bytes()))
    }
}

impl Display for RulesKey {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub table: RulesKey,
    pub game: GameId,
    /// Seconds of Unix time.
    pub date: u64,
    pub tally: Tally,
    pub played: Duration,
    pub title: String,
}

impl Score {
    /// What a game has earned so far. One that is left before its first meal has earned nothing.
    pub fn of(recording: &Recording, date: u64) -> Option<Self> {
        let Recording { id: game, played, result, .. } = *recording;
        (recording.counts() && (result.outcome.is_some() || result.tally.score > 0)).then(|| {
            let (table, title) = (RulesKey::of(&recording.setup), recording.title.clone());
            Self { table, game, date, tally: result.tally, played, title }
        })
    }

    fn parse(value: &str) -> Option<Self> {
        let [table, game, date, score, length, rest] = words(value)?;
        let (played, title) = rest.split_once(' ').unwrap_or((rest, ""));
        Some(Self {
            table: RulesKey(hex(table)?),
            game: number(game)?,
            date: number(date)?,
            tally: Tally { score: number(score)?, length: number(length)? },
            played: Duration::from_millis(number(played)?),
            title: text::excerpt(title),
        })
    }
}

/// The best ten of every table: by table, best first, and the earlier of two that are equal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ScoreBook(Vec<Score>);

impl ScoreBook {
    pub fn table(&self, table: RulesKey) -> &[Score] {
        let first = self.0.partition_point(|score| score.table < table);
        &self.0[first..self.0.partition_point(|score| score.table <= table)]
    }

    /// The table with the newest entry comes first.
    pub fn tables(&self) -> Vec<&[Score]> {
        let mut tables: Vec<_> = self.0.chunk_by(|a, b| a.table == b.table).collect();
        let newest = |table: &[Score]| table.iter().map(|score| (score.date, score.game)).max();
        tables.sort_by_key(|table| Reverse(newest(table)));
        tables
    }

    /// Returns whether the score now leads its table. A game that was left and resumed has one
    /// entry, its best.
    pub fn enter(&mut self, score: Score) -> bool {
        let same_game = |old: &Score| (old.table, old.game) == (score.table, score.game);
        if self.0.iter().any(|old| same_game(old) && old.tally > score.tally) {
            return false;
        }
        self.0.retain(|old| !same_game(old));
        let first = self.0.partition_point(|old| old.table < score.table);
        let rank = self.table(score.table).partition_point(|old| old.tally >= score.tally);
        let table = score.table;
        self.0.insert(first + rank, score);
        if self.table(table).len() > KEPT_PER_TABLE {
            self.0.remove(first + self.table(table).len() - 1);
        }
        rank == 0
    }
}

impl Display for ScoreBook {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "snake scores {VERSION}")?;
        for Score { table, game, date, tally: Tally { score, length }, played, title } in &self.0 {
            writeln!(
                f,
                "score {table} {game} {date} {score} {length} {} {title}",
                played.as_millis()
            )?;
        }
        // Tells a whole file from one that was cut short.
        writeln!(f, "end")
    }
}

impl FromStr for ScoreBook {
    type Err = LoadError;

    fn from_str(text: &str) -> Result<Self, LoadError> {
        let mut fields = Fields::open(text, "scores", VERSION)?;
        let mut scores = Vec::new();
        while let Some(value) = fields.optional("score") {
            let score = Score::parse(value).ok_or_else(|| fields.invalid("score"))?;
            let place = |score: &Score| (score.table, Reverse(score.tally));
            if scores.last().is_some_and(|last| place(last) > place(&score)) {
                return Err(fields.error("a score is out of order").into());
            }
            scores.push(score);
        }
        fields.required("end", Some)?;
        fields.finish()?;

        Ok(Self(scores))
    }
}
