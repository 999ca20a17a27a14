//! A race against somebody's recording, under its own rules and seed.

use super::{ending, status};
use crate::app::ghost::Lead;
use crate::app::names::Names;
use crate::app::runner::Runner;
use crate::app::wording::{Charset, counted};
use crate::game::Outcome;
use crate::options::Settings;
use crate::view::{Bars, Dialog, Line, Row, Tone};

pub fn status(runner: &Runner, settings: &Settings, charset: Charset) -> Bars {
    let mut bars = status::solo(runner.shown(), charset);
    bars.figures.splice(1..1, status::lead(runner, settings));
    bars.extras.extend(runner.ghost().map(|ghost| Line::figure("To beat", ghost.result())));
    bars
}

pub fn card(runner: &Runner, names: &Names) -> Dialog {
    let (session, position) = (runner.session(), runner.session().position());
    let mut dialog = ending::solo(session, names);
    let (margin, unit) = match runner.ghost().map(|ghost| ghost.final_lead(position)) {
        Some(Lead::Points(margin)) => (margin, "point"),
        Some(Lead::Moves(margin)) if position.outcome == Some(Outcome::Cleared) => (margin, "move"),
        Some(Lead::Moves(_)) | None => return dialog,
    };
    let amount = counted(margin.unsigned_abs(), unit);
    dialog.rows.push(match margin {
        _ if session.recording().assisted => Row::centred(ending::NOT_COUNTED),
        0 => Row::centred("A dead heat with the ghost"),
        1.. => Row::Centred(Line::bold(format!("You beat the ghost by {amount}!"), Tone::Accent)),
        _ => Row::centred(format!("The ghost won by {amount}")),
    });
    dialog
}
