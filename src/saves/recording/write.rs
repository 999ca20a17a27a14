use std::fmt::{self, Display, Formatter};

use super::occasion::Occasion;
use super::{Recording, Summary};
use crate::game::{Named, PortalSpacing, Rival, Skill, Turns};
use crate::levels::conditions::{Conditions, has_version_2_rules};

pub(super) const LATEST_VERSION: u64 = 3;
pub(super) const MOVE_FIELDS: [&str; 2] = ["moves", "rival-moves"];
pub(super) const NAME_FIELDS: [&str; 2] = ["name", "rival-name"];
pub(super) const FORFEIT_FIELDS: [&str; 2] = ["forfeit", "rival-forfeit"];
const MOVES_LINE_LENGTH: usize = 64;

impl Recording {
    /// The oldest version that can hold this game, so that older releases open what they can.
    fn version(&self) -> u64 {
        let for_rival = match self.duel.map(|duel| duel.rival) {
            None | Some(Rival::Person) => 1,
            Some(Rival::Computer(Skill::Easy | Skill::Normal | Skill::Hard)) => 1,
            Some(Rival::Program) => 2,
            Some(Rival::Computer(Skill::Expert)) => 3,
        };
        let for_occasion = match self.occasion {
            Occasion::Ordinary => 1,
            Occasion::Stage { needs_door: true, .. } => 3,
            Occasion::Stage { .. } | Occasion::Daily(_) | Occasion::Race => 2,
        };
        let for_rules = match self.setup.rules.portal_spacing {
            _ if self.setup.rules.is_puzzle() => 3,
            PortalSpacing::Strict => 3,
            PortalSpacing::Loose if has_version_2_rules(&self.setup) => 2,
            PortalSpacing::Loose => 1,
        };
        let for_bots = if self.names.is_some() || self.is_forfeited() { 3 } else { 1 };
        for_rival.max(for_bots).max(for_occasion).max(for_rules)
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
        for (field, name) in NAME_FIELDS.iter().zip(self.names.iter().flatten()) {
            writeln!(f, "{field} {name}")?;
        }
        if let Some(occasion) = self.occasion.text() {
            writeln!(f, "occasion {occasion}")?;
        }
        // The spacing only says how the seed is used, so it is no part of the conditions.
        if self.setup.rules.portal_spacing != PortalSpacing::Loose {
            writeln!(f, "portal-spacing {}", self.setup.rules.portal_spacing.name())?;
        }
        writeln!(f, "seed {}", self.setup.seed)?;
        Conditions(&self.setup).fmt(f)?;
        for (snake, field) in MOVE_FIELDS.iter().enumerate() {
            write_moves(f, field, &self.moves, snake)?;
        }
        for (field, forfeit) in FORFEIT_FIELDS.iter().zip(self.forfeits) {
            if let Some(forfeit) = forfeit {
                writeln!(f, "{field} {}", forfeit.name())?;
            }
        }
        let Summary { moves, tally, digest, .. } = self.result;
        writeln!(
            f,
            "result {} {moves} {} {} {digest:016x}",
            self.outcome_name(),
            tally.score,
            tally.length
        )
    }
}

/// Writes one snake's moves as runs such as `R12`. A snake that is not there gets no line.
fn write_moves(f: &mut Formatter<'_>, field: &str, moves: &[Turns], snake: usize) -> fmt::Result {
    let mut line = String::new();
    for run in moves.chunk_by(|a, b| a[snake] == b[snake]) {
        let Some(direction) = run[0][snake] else { continue };
        line.push(direction.letter());
        if run.len() > 1 {
            line += &run.len().to_string();
        }
        if line.len() >= MOVES_LINE_LENGTH {
            writeln!(f, "{field} {}", std::mem::take(&mut line))?;
        }
    }
    if !line.is_empty() {
        writeln!(f, "{field} {line}")?;
    }
    Ok(())
}
