use std::fmt::{self, Display, Formatter};

use super::{Occasion, Recording, Summary};
use crate::game::{
    Closing, Food, FoodOrder, Goal, HeadOn, Levels, Named, Pace, Point, PortalSpacing, Rival,
    Rules, Setup, Skill,
};

pub(super) const LATEST_VERSION: u64 = 3;
pub(super) const MOVE_FIELDS: [&str; 2] = ["moves", "rival-moves"];
const MOVES_LINE_LENGTH: usize = 64;

impl Recording {
    /// The oldest version that can hold this game, so that older releases open what they can.
    fn version(&self) -> u64 {
        let for_rival = match self.duel.map(|duel| duel.rival) {
            None | Some(Rival::Person) => 1,
            Some(Rival::Computer(Skill::Easy | Skill::Normal | Skill::Hard)) => 1,
            Some(Rival::Program) => 2,
        };
        let for_occasion = match self.occasion {
            None => 1,
            Some(Occasion::Stage { .. } | Occasion::Daily(_) | Occasion::Race) => 2,
        };
        let for_rules = match self.setup.rules.portal_spacing {
            PortalSpacing::Strict => 3,
            PortalSpacing::Loose if has_version_2_rules(&self.setup) => 2,
            PortalSpacing::Loose => 1,
        };
        for_rival.max(for_occasion).max(for_rules)
    }
}

impl Display for Recording {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "snake recording {}", self.version())?;
        writeln!(f, "title {}", self.title)?;
        writeln!(f, "id {}", self.id)?;
        writeln!(f, "played {}", self.played.as_millis())?;
        writeln!(f, "assisted {}", self.assisted.name())?;
        if let Some(duel) = self.duel {
            let opponent = duel.rival.name();
            writeln!(f, "match {opponent} {} {}", duel.wins[0], duel.wins[1])?;
        }
        if let Some(occasion) = &self.occasion {
            writeln!(f, "occasion {occasion}")?;
        }
        // The spacing only says how the seed is used, so it is no part of the conditions.
        if self.setup.rules.portal_spacing != PortalSpacing::Loose {
            writeln!(f, "portal-spacing {}", self.setup.rules.portal_spacing.name())?;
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
pub struct Conditions<'a>(pub &'a Setup);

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
        writeln!(f, "levels {}", levels_text(rules.levels))?;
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
        Version2Rules(self.0).fmt(f)
    }
}

pub(super) fn levels_text(levels: Levels) -> String {
    match levels {
        Levels::Never => "never".to_owned(),
        Levels::EveryMeals(step) => format!("meals {step}"),
        Levels::EveryLength(step) => format!("length {step}"),
    }
}

/// Whether a game has any rule that version 1 lacks.
pub(super) fn has_version_2_rules(setup: &Setup) -> bool {
    !Version2Rules(setup).to_string().is_empty()
}

/// The lines that version 2 added to the conditions. A rule that is off has no line.
struct Version2Rules<'a>(&'a Setup);

impl Display for Version2Rules<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Setup { board, rules, .. } = self.0;
        // A new rule does not compile until it has its place in a recording.
        let Rules {
            twists,
            food_order,
            goal,
            head_on,
            closing,
            // These are written elsewhere.
            tail: _,
            food: _,
            bonus_moves: _,
            levels: _,
            pace: _,
            boost: _,
            on_crash: _,
            portal_spacing: _,
            clock_moves: _,
        } = *rules;
        for [first, second] in board.portals() {
            writeln!(f, "portal {},{} {},{}", first.x, first.y, second.x, second.y)?;
        }
        if !twists.is_empty() {
            writeln!(f, "twists {}", twists)?;
        }
        if let Some(moves) = rules.time_limit() {
            writeln!(f, "clock {moves}")?;
        }
        if food_order != FoodOrder::AmongEmpty {
            writeln!(f, "food-order {}", food_order.name())?;
        }
        if let Some(Goal { quota, door }) = goal {
            writeln!(f, "door {},{} {quota}", door.x, door.y)?;
        }
        if head_on != HeadOn::Draw {
            writeln!(f, "head-on {}", head_on.name())?;
        }
        if let Some(Closing { first, every }) = closing {
            writeln!(f, "closing {first} {every}")?;
        }
        Ok(())
    }
}
