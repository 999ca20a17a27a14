//! A match: rounds between two snakes, until one has won three.

use super::ending;
use crate::app::names::Names;
use crate::app::session::Session;
use crate::game::{Duel, Rival};
use crate::saves::Progress;
use crate::view::{Dialog, Line, Row, Tone};

pub fn advice(session: &Session, progress: &Progress) -> Line {
    let goal = format!("First to {} rounds", Duel::ROUNDS_TO_WIN);
    match record(session, progress) {
        Some(record) => Line::plain(format!("{goal}. {record}")),
        None => Line::plain(goal),
    }
}

pub fn card(session: &Session, names: &Names, progress: &Progress) -> Dialog {
    let mut dialog = ending::round_of_match(session, names);
    dialog.rows.push(Row::Centred(Line::bold(ending::result_line(session, names), Tone::Plain)));
    if let Some(champion) = session.standing().and_then(Duel::champion) {
        dialog.title = format!("{} won the match!", names.of(champion));
        dialog.rows.extend(record(session, progress).map(Row::centred));
    }
    dialog
}

/// All matches so far against this round's skill, once there has been one.
fn record(session: &Session, progress: &Progress) -> Option<String> {
    let Rival::Computer(skill) = session.standing()?.rival else { return None };
    let record = progress.matches(skill);
    (record.won > 0 || record.lost > 0).then(|| format!("Matches so far: {record}"))
}
