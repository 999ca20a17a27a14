//! Single games for a score.

use super::{NextRound, RulesFrom, Series};
use crate::app::context::Context;
use crate::app::round::Round;
use crate::app::session::Session;
use crate::app::status;
use crate::app::wording::{self, Names, counted};
use crate::saves::{RulesKey, Score};
use crate::view::{Bars, Dialog, Line, Row, Tone};

pub struct Solo {
    rules: RulesFrom,
    table: RulesKey,
}

impl Solo {
    pub(super) fn new(rules: RulesFrom, session: &Session) -> Self {
        Self { rules, table: RulesKey::of(&session.recording().setup) }
    }

    fn scores<'a>(&self, cx: &'a Context) -> &'a [Score] {
        cx.records.scores.table(self.table)
    }

    /// Where the game stands among the others under its rules.
    fn comparison(&self, session: &Session, cx: &Context) -> Option<Line> {
        let (game, scores) = (session.recording().id, self.scores(cx));
        let rank = cx.records.scores.rank(self.table, game);
        let own = match rank {
            Some(rank) => scores[rank - 1].tally.score,
            None if session.recording().assisted => return None,
            None => session.position().tally().score,
        };
        let to_beat = scores.iter().find(|other| other.game != game).map(|other| other.tally.score);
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
}

impl Series for Solo {
    fn again(&self, last: &Round, cx: &mut Context) -> Result<NextRound, String> {
        self.rules.new_game(last.session(), cx)
    }

    fn follows_settings(&self) -> bool {
        true
    }

    fn status(&self, round: &Round, _: &Names, cx: &Context) -> Bars {
        let session = round.session();
        let own = if session.recording().assisted { 0 } else { session.position().tally().score };
        let best = self.scores(cx).first().map_or(0, |score| score.tally.score);
        let mut bars = status::solo(round.shown(), cx);
        bars.extras.push(Line::figure("Best", best.max(own)));
        bars
    }

    fn ending(&self, round: &Round, names: &Names, cx: &Context) -> Dialog {
        let session = round.session();
        let mut dialog = wording::solo_ending(session, names);
        if session.recording().assisted {
            let by_hand = self.scores(cx).iter().find(|score| score.game == session.recording().id);
            dialog.rows.push(Row::centred(match by_hand {
                Some(score) => {
                    format!("You earned {} by hand", counted(score.tally.score, "point"))
                }
                None => wording::NOT_COUNTED.to_owned(),
            }));
        }
        dialog.rows.extend(self.comparison(session, cx).map(Row::Centred));
        dialog
    }
}
