use std::fmt::{self, Display, Formatter};

use super::{Hints, Recording, Summary};
use crate::game::{FlipNeeds, Named, PortalSpacing, Turns};
use crate::levels::conditions::Conditions;

pub(super) const LATEST_VERSION: u64 = 4;
pub(super) const MOVE_FIELDS: [&str; 2] = ["moves", "rival-moves"];
pub(super) const NAME_FIELDS: [&str; 2] = ["name", "rival-name"];
pub(super) const FORFEIT_FIELDS: [&str; 2] = ["forfeit", "rival-forfeit"];
const MOVES_LINE_LENGTH: usize = 64;

impl Display for Recording {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "snake recording {LATEST_VERSION}")?;
        writeln!(f, "title {}", self.title)?;
        writeln!(f, "id {}", self.id)?;
        writeln!(f, "played {}", self.played.as_millis())?;
        writeln!(f, "assisted {}", self.assisted.name())?;
        if self.hints != Hints::None {
            writeln!(f, "hints {}", self.hints.name())?;
        }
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
        if let Some(date) = self.solved_on {
            writeln!(f, "solved-on {date}")?;
        }
        // The spacing only says how the seed is used, so it is no part of the conditions.
        if self.setup.rules.portal_spacing != PortalSpacing::Loose {
            writeln!(f, "portal-spacing {}", self.setup.rules.portal_spacing.name())?;
        }
        // A puzzle's stars are filed under its conditions, and stay when its flip is the newer kind.
        if self.setup.rules.flip_needs != FlipNeeds::Room {
            writeln!(f, "flip-needs {}", self.setup.rules.flip_needs.name())?;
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
