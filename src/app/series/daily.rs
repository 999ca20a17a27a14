//! Tries at the game of one day.

use super::{NextRound, Series};
use crate::app::context::Context;
use crate::app::round::Round;
use crate::app::session::Session;
use crate::app::status;
use crate::app::wording::{self, Names, counted};
use crate::game::{Named, Twist};
use crate::levels::daily::Daily;
use crate::options::Action;
use crate::saves::{Achievement, BestOf, Occasion, OpenFor, StoreRequest, began_on};
use crate::text::Date;
use crate::view::{Bars, Dialog, Line, Row, Tone};

const WEEKS_SHOWN: u64 = 3;

struct DailyRun {
    date: Date,
    /// Whether the day was asked for by its date. If not, a try after midnight is the new day's.
    is_chosen_day: bool,
    /// The day's best score before this try.
    to_beat: Option<u64>,
    has_briefing: bool,
}

/// `None` is today.
pub fn start(chosen: Option<Date>, cx: &mut Context) -> NextRound {
    new_try(chosen, true, cx)
}

pub(super) fn resume(date: Date, round: Round, cx: &mut Context) -> NextRound {
    let began = began_on(round.session().recording());
    NextRound::new(DailyRun::new(date, began != date, cx), round)
}

fn new_try(chosen: Option<Date>, has_briefing: bool, cx: &mut Context) -> NextRound {
    let Daily { date, setup, .. } = Daily::on(chosen.unwrap_or(cx.today()));
    let session = Session::new(format!("daily {date}"), cx.new_game_id(), setup, None);
    let run = DailyRun { has_briefing, ..DailyRun::new(date, chosen.is_some(), cx) };
    NextRound::new(run, Round::waiting(session.on(Some(Occasion::Daily(date)))))
}

/// Today's game in a few words.
pub fn summary(cx: &Context) -> String {
    let (today, progress) = (cx.today(), &cx.records.progress);
    let twist = twist_on(today).name();
    match (progress.day(today), progress.streak(today)) {
        (Some(day), _) => format!("{twist}, best {}", day.best),
        (None, 0) => format!("today: {twist}"),
        (None, streak) => format!("{twist}, streak {streak}"),
    }
}

/// The twist that sets a day apart. Every day also has the clock.
pub fn twist_on(date: Date) -> Twist {
    Daily::on(date).twists.iter().next().unwrap_or(Twist::Clock)
}

impl DailyRun {
    fn new(date: Date, is_chosen_day: bool, cx: &mut Context) -> Self {
        cx.request(StoreRequest::OpenBest(BestOf::Day(date), OpenFor::Ghost));
        let to_beat = cx.records.progress.day(date).map(|day| day.best);
        Self { date, is_chosen_day, to_beat, has_briefing: false }
    }

    /// The day's figures, and a mark for each of the last days: played, played later, or missed.
    fn history(&self, cx: &Context) -> Vec<Row> {
        let (today, progress) = (cx.today(), &cx.records.progress);
        let mark = |days_ago: u64| {
            let date = today.day_number().checked_sub(days_ago).map(Date::from_day_number);
            match date.and_then(|date| progress.day(date)) {
                Some(day) if day.is_on_time => Line::toned(cx.glyph("■", "#"), Tone::Good),
                Some(_) => Line::toned(cx.glyph("□", "o"), Tone::Plain),
                None => Line::toned(cx.glyph("·", "."), Tone::Dim),
            }
        };
        let week =
            |weeks_ago: u64| Line::joined((0..7).rev().map(|day| mark(weeks_ago * 7 + day)), "");
        let weeks = Line::joined((0..WEEKS_SHOWN).rev().map(week), " ");
        let day = progress.day(self.date).unwrap_or_default();
        let figures = [
            Line::figure("Best", day.best),
            Line::figure("Tries", day.tries),
            Line::figure("Streak", progress.streak(today)),
        ];
        vec![
            Row::Centred(Line::joined(figures, "  ")),
            Row::Centred(Line::toned(format!("Last {WEEKS_SHOWN} weeks "), Tone::Dim).and(weeks)),
        ]
    }
}

impl Series for DailyRun {
    fn again(&self, _: &Round, cx: &mut Context) -> Result<NextRound, String> {
        Ok(new_try(self.is_chosen_day.then_some(self.date), self.has_expired(cx), cx))
    }

    fn has_expired(&self, cx: &Context) -> bool {
        !self.is_chosen_day && cx.today() != self.date
    }

    fn restarts_in_flight(&self) -> bool {
        true
    }

    fn first_move(&self, round: &Round, cx: &mut Context) {
        let game = round.session().recording();
        if !game.assisted {
            cx.credit(Achievement::daily_try(self.date, game));
        }
    }

    fn status(&self, round: &Round, _: &Names, cx: &Context) -> Bars {
        let mut bars = status::solo(round.shown(), cx);
        bars.figures.truncate(3);
        bars.figures.extend(status::lead(round, cx).filter(|_| round.shown().moves > 0));
        bars.extras.push(Line::figure("Daily", self.date));
        bars
    }

    fn briefing(&self, _: &Session, cx: &Context) -> Option<Dialog> {
        let twists = [twist_on(self.date), Twist::Clock].map(|twist| Row::centred(twist.about()));
        let rows = twists.into_iter().chain([Row::blank()]).chain(self.history(cx));
        let title = format!("Daily {}: {}", self.date, twist_on(self.date).name());
        self.has_briefing.then(|| Dialog::new(title, rows))
    }

    fn ending(&self, round: &Round, names: &Names, cx: &Context) -> Dialog {
        let session = round.session();
        let score = session.position().tally().score;
        let mut dialog = wording::solo_ending(session, names);
        dialog.rows.extend(match self.to_beat {
            _ if session.recording().assisted => Some(Row::centred(wording::NOT_COUNTED)),
            Some(best) if score > best => {
                Some(Row::Centred(Line::bold("The day's new best!", Tone::Accent)))
            }
            Some(best) if score < best => {
                Some(Row::centred(format!("{} short of your best", counted(best - score, "point"))))
            }
            _ => None,
        });
        dialog.rows.extend(self.history(cx));
        dialog
    }

    fn next_keys(&self, _: &Session, cx: &Context) -> Vec<Line> {
        vec![cx.hint(Action::Restart, "try again")]
    }
}
