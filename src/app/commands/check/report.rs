//! The findings about one stage, for a person and as JSON.

use super::findings::{Findings, PUZZLE_TIME};
use crate::app::wording::counted;
use crate::game::{Direction, Named, Point};
use crate::levels::campaign::{Draft, StageKind};
use crate::players::solver::{MEMORY_BUDGET_MB, Obstruction};
use crate::text::{self, json};
use crate::view::{self, Scene};

const MOVES_PER_LINE: usize = 76;

pub fn lines(draft: &Draft, findings: &Findings) -> Vec<String> {
    let stage = &draft.stage;
    let kind = match stage.kind() {
        StageKind::Timed => "a timed stage",
        StageKind::Duel => "a duel",
        StageKind::Puzzle => "a puzzle",
    };
    let path = text::printable(&draft.path.to_string_lossy());
    let mut lines = vec![format!("{path}: {} ({}), {kind}", stage.name, stage.setup.board.size())];
    lines.extend(view::drawing(&Scene::preview(&stage.setup)));
    lines.extend(stage.remarks.iter().cloned());
    lines.push(verdict(stage.kind(), findings));
    let solution = findings.solution().unwrap_or_default();
    lines.extend(solution.chunks(MOVES_PER_LINE).map(|moves| format!("  {}", letters(moves))));
    if let Some(clears) = &findings.clears {
        let (count, tries) = (clears.attempts.len(), clears.tries);
        lines.push(format!("A fallible player cleared it in {count} of {tries} tries."));
        if let Some(time) = clears.median_time() {
            lines.push(format!("A clear usually takes {:.0} seconds.", time.as_secs_f64()));
        }
    }
    lines.extend(findings.warnings.iter().map(|warning| format!("Warning: {warning}.")));
    if let Some([two, three]) = findings.stars {
        lines.push("Targets to paste into the header:".to_owned());
        lines.push(format!("stars = {two} {three}"));
    }
    lines
}

fn verdict(kind: StageKind, findings: &Findings) -> String {
    if let Some(obstruction) = findings.obstruction {
        return format!("There is no solution: {}.", reason(obstruction));
    }
    let moves = findings.solution().map(|moves| counted(moves.len() as u64, "move"));
    match (kind, moves) {
        (StageKind::Puzzle, Some(moves)) => format!("A shortest solution takes {moves}:"),
        (StageKind::Puzzle, None) => format!(
            "It is undecided: the search used up its {} seconds or its {MEMORY_BUDGET_MB} MB.",
            PUZZLE_TIME.as_secs()
        ),
        (_, Some(moves)) => format!("The best run that was found takes {moves}:"),
        (_, None) => "It is undecided: no try cleared it, though a better player might.".to_owned(),
    }
}

fn reason(obstruction: Obstruction) -> String {
    let apple = |at: Point| format!("the apple in column {}, row {}", at.x + 1, at.y + 1);
    match obstruction {
        Obstruction::Apple(at) => format!("{} cannot be eaten", apple(at)),
        Obstruction::ApplesTogether { most, left } => format!(
            "each apple can be eaten, but no run eats more than {most}. One that does leaves {}",
            apple(left)
        ),
        Obstruction::DoorAfterApples => {
            "every apple can be eaten, but the door cannot be reached afterwards".to_owned()
        }
        Obstruction::Door => "walls and spikes keep the snake from the door".to_owned(),
    }
}

pub fn object(draft: &Draft, findings: &Findings) -> String {
    let (solution, clears) = (findings.solution(), findings.clears.as_ref());
    json::object([
        ("name", json::string(&draft.stage.name)),
        ("file", json::string(&draft.path.to_string_lossy())),
        ("kind", json::string(draft.stage.kind().name())),
        ("winnable", json::or_null(findings.winnable)),
        ("reason", json::or_null(findings.obstruction.map(|it| json::string(&reason(it))))),
        ("best_moves", json::or_null(solution.map(<[_]>::len))),
        ("solution", json::or_null(solution.map(|moves| json::string(&letters(moves))))),
        ("clears", json::or_null(clears.map(|clears| clears.attempts.len()))),
        ("tries", json::or_null(clears.map(|clears| clears.tries))),
        ("stars", json::or_null(findings.stars.map(json::array))),
        ("warnings", json::array(findings.warnings.iter().map(|warning| json::string(warning)))),
    ])
}

fn letters(moves: &[Direction]) -> String {
    moves.iter().map(|way| way.letter()).collect()
}
