//! What is written around a game that a person plays.

use super::Presentation;
use crate::app::context::Context;
use crate::app::round::{Pause, Phase, Round};
use crate::app::series::{Series, daily, stage};
use crate::app::status;
use crate::app::wording::{self, Names};
use crate::game::{Duel, Snake};
use crate::options::Action;
use crate::saves::StoredGame;
use crate::view::{Bars, Dialog, Line, NameTag, Offer, Row, StartScreen, Tone};

pub struct PlayScreen<'a> {
    pub round: &'a Round,
    pub series: &'a dyn Series,
    pub at_start_screen: bool,
    pub resumable_save: Option<&'a StoredGame>,
    pub names: &'a Names,
    pub cx: &'a Context,
}

impl PlayScreen<'_> {
    pub fn present(&self) -> Presentation {
        let Self { round, series, names, cx, .. } = *self;
        let is_waiting = round.phase() == Phase::Waiting;
        let bars = Bars { hints: self.hints(), ..series.status(round, names, cx) };
        Presentation {
            bars: Some(bars),
            dialog: self.dialog(),
            name_tags: self.name_tags(),
            start_screen: (is_waiting && self.at_start_screen).then(|| self.start_screen()),
        }
    }

    fn start_screen(&self) -> StartScreen {
        let cx = self.cx;
        let offer = |action, label: &str, detail| Offer {
            key: cx.key(action),
            label: label.into(),
            detail,
        };
        let saved = self.resumable_save.map(|save| {
            let more = cx.saves.len() - 1;
            let more = if more > 0 { format!(" (+{more} in the menu)") } else { String::new() };
            offer(Action::Continue, "Continue", wording::saved_game(save) + &more)
        });
        let others = [
            offer(Action::Campaign, "Campaign", stage::summary(cx)),
            offer(Action::Daily, "Daily", daily::summary(cx)),
        ];
        StartScreen {
            prompt: match self.round.session().standing() {
                Some(_) => format!("Arrows start. To play alone: {}", cx.key(Action::Menu)),
                None => "Press an arrow key to play".into(),
            },
            offers: saved.into_iter().chain(others).collect(),
        }
    }

    /// A lone snake on an open field needs no name.
    fn name_tags(&self) -> Vec<NameTag> {
        let snakes = &self.round.shown().snakes;
        let is_tagged = match self.round.phase() {
            Phase::Waiting => snakes.len() > 1 || snakes[0].length() == 1,
            Phase::Countdown { .. } => true,
            _ => false,
        };
        let tag = |(index, snake): (usize, &Snake)| NameTag {
            name: self.names.of(index).into(),
            course: snake.course(self.round.session().queued_turn(index)),
        };
        snakes.iter().enumerate().filter(|_| is_tagged).map(tag).collect()
    }

    fn dialog(&self) -> Option<Dialog> {
        let Self { round, series, names, cx, .. } = *self;
        Some(match round.phase() {
            Phase::Waiting => series.briefing(round.session(), cx)?,
            Phase::Running => return None,
            Phase::Countdown { count, .. } => Dialog::new(
                "Get ready",
                [Row::Centred(Line::bold(count.to_string(), Tone::Accent))],
            ),
            Phase::Setback { .. } => wording::setback(round.shown(), names),
            Phase::Paused(reason) => Dialog::new("Paused", [Row::centred(why_paused(reason))]),
            Phase::Over { .. } => {
                let mut dialog = series.ending(round, names, cx);
                let next = series.next_keys(round.session(), cx).into_iter().take(1);
                dialog.footer =
                    Line::joined(next.chain([cx.hint(Action::Replay, "replay")]), "   ");
                dialog
            }
        })
    }

    fn hints(&self) -> Vec<Line> {
        let Self { round, series, cx, .. } = *self;
        let (menu, help) = (cx.hint(Action::Menu, "menu"), cx.hint(Action::Help, "help"));
        let pause = status::pause_hint(round, cx);
        let (mut hints, session) = (Vec::new(), round.session());
        match round.phase() {
            Phase::Over { .. } => {
                hints.extend(series.next_keys(session, cx));
                hints.extend([cx.hint(Action::Replay, "replay"), menu, help]);
            }
            _ if session.has_autopilot() => {
                hints.extend(status::outlook(session));
                hints.extend([Line::hint("arrows", "take over"), status::speed_hint(round), pause]);
            }
            Phase::Waiting => {
                hints.extend(
                    series
                        .advice(session, cx)
                        .filter(|advice| advice.width() + 8 <= cx.window.width),
                );
                hints.extend([Line::hint("arrows", "start"), menu, help]);
            }
            Phase::Countdown { .. } => {
                hints.push(Line::plain("Each of you may pick a first direction"))
            }
            Phase::Paused(_) => {
                let is_mid_match = session.standing().is_some_and(Duel::has_score);
                let restart = if is_mid_match { "give up the match" } else { "restart" };
                hints.extend([pause, cx.hint(Action::Restart, restart), menu, help])
            }
            Phase::Running | Phase::Setback { .. } => {
                hints.extend([Line::hint("arrows", "steer"), pause, menu]);
                if series.restarts_in_flight() {
                    hints.push(cx.hint(Action::Restart, "retry"));
                } else if session.standing().is_none() {
                    hints.push(cx.hint(Action::Autopilot, "autopilot"));
                }
            }
        }
        hints
    }
}

fn why_paused(reason: Pause) -> &'static str {
    match reason {
        Pause::Asked => "Steer to go on",
        Pause::Resized => "The window changed size",
        Pause::FocusLost => "The window lost focus",
        Pause::Suspended => "Welcome back",
        Pause::Stalled => "The computer stood still",
        Pause::SlowLine => "The terminal fell behind",
        Pause::Resumed => "Just where you left it",
    }
}
