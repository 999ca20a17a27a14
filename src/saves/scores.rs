//! The tables of best scores, and the file `scores`.

use std::cmp::Reverse;
use std::fmt::{self, Display, Formatter};
use std::time::Duration;

use super::fields::{hex, number, words};
use super::recording::{GameId, Recording};
use super::store::Rows;
use crate::game::Tally;
use crate::levels::RulesKey;
use crate::text;

const KEPT_PER_TABLE: usize = 10;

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
    /// What a game has earned so far. A game without a point has earned nothing.
    pub fn of(recording: &Recording, date: u64) -> Option<Self> {
        (recording.belongs_in_score_table() && recording.result.tally.score > 0).then(|| Self {
            table: RulesKey::of(&recording.setup),
            game: recording.id,
            date,
            tally: recording.result.tally,
            played: recording.played,
            title: recording.title.clone(),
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

    /// The place of a game in its table, counted from 1.
    pub fn rank(&self, table: RulesKey, game: GameId) -> Option<usize> {
        Some(1 + self.table(table).iter().position(|score| score.game == game)?)
    }

    /// A game that was left and resumed has one entry, which is its best.
    pub fn enter(&mut self, score: Score) {
        let same_game = |old: &Score| (old.table, old.game) == (score.table, score.game);
        if self.0.iter().any(|old| same_game(old) && old.tally >= score.tally) {
            return;
        }
        self.0.retain(|old| !same_game(old));
        let first = self.0.partition_point(|old| old.table < score.table);
        let rank = self.table(score.table).partition_point(|old| old.tally >= score.tally);
        let table = score.table;
        self.0.insert(first + rank, score);
        if self.table(table).len() > KEPT_PER_TABLE {
            self.0.remove(first + KEPT_PER_TABLE);
        }
    }
}

impl Rows for ScoreBook {
    const NAME: &str = "scores";
    const VERSION: u64 = 1;

    fn add_row(&mut self, row: &str) -> Option<()> {
        Score::parse(row.strip_prefix("score ")?).map(|score| self.enter(score))
    }
}

/// The rows of a file.
impl Display for ScoreBook {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for Score { table, game, date, tally: Tally { score, length }, played, title } in &self.0 {
            let played = played.as_millis();
            writeln!(f, "score {table} {game} {date} {score} {length} {played} {title}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn score(table: u64, game: GameId, points: u64) -> Score {
        Score {
            table: RulesKey(table),
            game,
            date: game,
            tally: Tally { score: points, length: 3 },
            played: Duration::from_millis(1500),
            title: "calm 9x9".into(),
        }
    }

    #[test]
    fn each_table_keeps_its_best_ten_and_a_game_only_once() {
        let mut book = ScoreBook::default();
        (1..=12).for_each(|game| book.enter(score(0, game, game * 10)));
        book.enter(score(1, 13, 5));
        assert_eq!(book.rank(RulesKey(1), 13), Some(1), "another board is another table");
        book.enter(score(0, 14, 120));
        assert_eq!(book.rank(RulesKey(0), 14), Some(2), "a tie goes to the earlier game");
        book.enter(score(0, 5, 500));
        book.enter(score(0, 5, 60));
        let games: Vec<_> = book.table(RulesKey(0)).iter().map(|score| score.game).collect();
        assert_eq!(games, [5, 12, 14, 11, 10, 9, 8, 7, 6, 4]);

        let mut read = ScoreBook::default();
        book.to_string().lines().for_each(|row| read.add_row(row).unwrap());
        assert_eq!(read, book);
    }
}
