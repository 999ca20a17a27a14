//! Single games for a score.

use super::{ending, status};
use crate::app::names::Names;
use crate::app::runner::Runner;
use crate::app::session::Session;
use crate::app::wording::{Charset, counted};
use crate::levels::RulesKey;
use crate::saves::ScoreBook;
use crate::view::{Bars, Dialog, Line, Row, Tone};

pub fn status(runner: &Runner, scores: &ScoreBook, key: RulesKey, charset: Charset) -> Bars {
    let session = runner.session();
    let own = if session.recording().assisted { 0 } else { session.position().tally().score };
    let best = scores.table(key).first().map_or(0, |score| score.tally.score);
    let mut bars = status::solo(runner.shown(), charset);
    bars.extras.push(Line::figure("Best", best.max(own)));
    bars
}

/// A status line with only the best score, if there is one.
pub fn score_to_beat(scores: &ScoreBook, key: RulesKey) -> Bars {
    let best = scores.table(key).first().map(|score| Line::figure("Best", score.tally.score));
    Bars { extras: Vec::from_iter(best), ..Bars::default() }
}

pub fn card(session: &Session, names: &Names, scores: &ScoreBook, key: RulesKey) -> Dialog {
    let mut dialog = ending::solo(session, names);
    if session.recording().assisted {
        let by_hand = scores.table(key).iter().find(|score| score.game == session.recording().id);
        dialog.rows.push(Row::centred(match by_hand {
            Some(score) => format!("You earned {} by hand", counted(score.tally.score, "point")),
            None => ending::NOT_COUNTED.to_owned(),
        }));
    }
    dialog.rows.extend(comparison(session, scores, key).map(Row::Centred));
    dialog
}

/// Where the game stands among the others under its rules.
fn comparison(session: &Session, scores: &ScoreBook, key: RulesKey) -> Option<Line> {
    let (game, table) = (session.recording().id, scores.table(key));
    let rank = scores.rank(key, game);
    let own = match rank {
        Some(rank) => table[rank - 1].tally.score,
        None if session.recording().assisted => return None,
        None => session.position().tally().score,
    };
    let to_beat = table.iter().find(|other| other.game != game).map(|other| other.tally.score);
    let place = rank.map(|rank| format!("Rank {rank}, ")).unwrap_or_default();
    Some(match to_beat {
        None if own == 0 => return None,
        None => Line::bold("New record!", Tone::Accent),
        Some(best) if own > best => {
            Line::bold(format!("New record, by {}!", own - best), Tone::Accent)
        }
        Some(best) if own == best => Line::plain(format!("{place}equal to your best")),
        Some(best) => Line::plain(format!("{place}{} short of your best", best - own)),
    })
}
