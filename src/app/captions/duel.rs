//! A match: rounds between two snakes, until one has won three.

use super::ending;
use crate::app::names::{Names, name_of_skill};
use crate::app::session::Session;
use crate::game::{Duel, Named, Rival, Skill};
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
    let Some(champion) = session.standing().and_then(Duel::champion) else { return dialog };
    dialog.title = format!("{} won the match!", names.of(champion));
    if names.you.is_some_and(|you| you != champion) {
        dialog.tone = Tone::Bad;
    } else if let Some(lines) = first_win(session, progress) {
        dialog.rows.extend(lines.into_iter().map(Row::Centred));
        return dialog;
    }
    dialog.rows.extend(record(session, progress).map(Row::centred));
    dialog
}

/// For a match that the player has won: says that this skill had never been beaten, and who is next.
fn first_win(session: &Session, progress: &Progress) -> Option<Vec<Line>> {
    let Rival::Computer(skill) = session.standing()?.rival else { return None };
    if progress.matches(skill).won != 1 {
        return None;
    }
    let first = format!("Your first win against {}!", name_of_skill(skill));
    let stronger = Skill::all().skip_while(|&other| other != skill).nth(1);
    let next = stronger.filter(|&next| progress.matches(next).won == 0);
    let invitation = |next| Line::plain(format!("{} waits under Versus", name_of_skill(next)));
    Some([Line::bold(first, Tone::Good)].into_iter().chain(next.map(invitation)).collect())
}

/// All matches so far against this round's skill, once there has been one.
fn record(session: &Session, progress: &Progress) -> Option<String> {
    let Rival::Computer(skill) = session.standing()?.rival else { return None };
    let record = progress.matches(skill);
    (record.won > 0 || record.lost > 0).then(|| format!("Matches so far: {record}"))
}
