//! What makes two games the same level, as text. Recordings hold it, and results are filed under
//! its hash (see docs/formats.md).

use std::fmt::{self, Display, Formatter};

use crate::game::{
    Closing, Food, FoodOrder, Goal, HeadOn, Levels, Named, Pace, Pieces, Point, Rules, Setup,
};
use crate::text::fnv1a;

/// Stands for one set of rules and board. Each has its own table of scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RulesKey(pub u64);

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
            Food::Drawn => writeln!(f, "food drawn"),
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
        OptionalRules(self.0).fmt(f)
    }
}

pub fn levels_text(levels: Levels) -> String {
    match levels {
        Levels::Never => "never".to_owned(),
        Levels::EveryMeals(step) => format!("meals {step}"),
        Levels::EveryLength(step) => format!("length {step}"),
    }
}

/// Whether a game has any rule beyond those that every game has.
pub fn has_optional_rules(setup: &Setup) -> bool {
    !OptionalRules(setup).to_string().is_empty()
}

/// The rules that have no line while they are off.
struct OptionalRules<'a>(&'a Setup);

impl Display for OptionalRules<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Setup { board, rules, .. } = self.0;
        // A new rule does not compile until it has its place in a recording.
        let Rules {
            twists,
            food_order,
            goal,
            head_on,
            closing,
            gravity,
            // These are written elsewhere.
            tail: _,
            food: _,
            bonus_moves: _,
            levels: _,
            pace: _,
            boost: _,
            on_crash: _,
            portal_spacing: _,
            flip_needs: _,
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
        let Pieces { apples, spikes, crates } = board.pieces();
        for (name, cells) in [("apple", apples), ("spikes", spikes), ("crate", crates)] {
            cells.iter().try_for_each(|cell| writeln!(f, "{name} {},{}", cell.x, cell.y))?;
        }
        if gravity {
            writeln!(f, "gravity on")?;
        }
        Ok(())
    }
}
