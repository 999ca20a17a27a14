use std::fmt::{self, Display, Formatter};

use super::{Recording, Summary};
use crate::game::{Food, Levels, Named, Pace, Point, Setup};

pub(super) const VERSION: u64 = 1;
pub(super) const MOVE_FIELDS: [&str; 2] = ["moves", "rival-moves"];
const MOVES_LINE_LENGTH: usize = 64;

impl Display for Recording {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "snake recording {VERSION}")?;
        writeln!(f, "title {}", self.title)?;
        writeln!(f, "id {}", self.id)?;
        writeln!(f, "played {}", self.played.as_millis())?;
        writeln!(f, "assisted {}", self.assisted.name())?;
        if let Some(duel) = self.duel {
            let opponent = duel.rival.name();
            writeln!(f, "match {opponent} {} {}", duel.wins[0], duel.wins[1])?;
        }
        writeln!(f, "seed {}", self.setup.seed)?;
        Conditions(&self.setup).fmt(f)?;
        for (snake, field) in MOVE_FIELDS.iter().enumerate() {
            let mut line = String::new();
            for run in self.moves.chunk_by(|a, b| a[snake] == b[snake]) {
                line.extend(run[0][snake].map(|direction| direction.letter()));
                if run.len() > 1 && !line.is_empty() {
                    line += &run.len().to_string();
                }
                if line.len() >= MOVES_LINE_LENGTH {
                    writeln!(f, "{field} {}", std::mem::take(&mut line))?;
                }
            }
            if !line.is_empty() {
                writeln!(f, "{field} {line}")?;
            }
        }
        let Summary { outcome, moves, tally, digest } = self.result;
        writeln!(
            f,
            "result {} {moves} {} {} {digest:016x}",
            outcome.name(),
            tally.score,
            tally.length
        )
    }
}

/// Board, rules and start: all that must be equal for two scores to be compared. Stored scores
/// are filed under a hash of this text, so it must never change for the same conditions.
pub(super) struct Conditions<'a>(pub &'a Setup);

impl Display for Conditions<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Setup { board, rules, starts, .. } = self.0;
        let size = board.size();
        writeln!(f, "size {size}")?;
        writeln!(f, "edges {}", board.edges().name())?;
        writeln!(f, "tail {}", rules.tail.name())?;
        match rules.food {
            Food::Fixed(count) => writeln!(f, "food {count}"),
            Food::ByArea => writeln!(f, "food area"),
        }?;
        writeln!(f, "bonus {}", rules.bonus_moves)?;
        match rules.levels {
            Levels::Never => writeln!(f, "levels never"),
            Levels::EveryMeals(step) => writeln!(f, "levels meals {step}"),
            Levels::EveryLength(step) => writeln!(f, "levels length {step}"),
        }?;
        let Pace { first, gain, limit } = rules.pace;
        writeln!(f, "pace {first} {gain} {limit}")?;
        writeln!(f, "boost {}", rules.boost.name())?;
        writeln!(f, "crash {}", rules.on_crash.name())?;
        if board.walls().next().is_some() {
            for y in 0..size.height {
                let glyph = |x| if board.is_wall(Point::new(x, y)) { '#' } else { '.' };
                writeln!(f, "row {}", (0..size.width).map(glyph).collect::<String>())?;
            }
        }
        for start in starts {
            write!(f, "start {} {}", start.heading.letter(), start.growth)?;
            start.cells.iter().try_for_each(|cell| write!(f, " {},{}", cell.x, cell.y))?;
            writeln!(f)?;
        }
        Ok(())
    }
}
