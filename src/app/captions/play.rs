//! What is written around a game that a person plays.

use std::time::Duration;

use super::{Captions, daily, duel, puzzle, race, solo, stage, status};
use crate::app::celebration::Celebration;
use crate::app::context::Context;
use crate::app::request::Request;
use crate::app::round::{Pause, Phase, Round};
use crate::app::series::{Series, StageRun};
use crate::app::wording::{self, Names, hint};
use crate::game::{Duel, Snake};
use crate::options::Action;
use crate::saves::StoredGame;
use crate::view::{Bars, Dialog, Emblem, Line, NameTag, Offer, Row, StartScreen, Tone};

pub struct PlayScreen<'a> {
    pub round: &'a Round,
    pub series: &'a Series,
    pub celebration: Option<Celebration>,
    pub at_start_screen: bool,
    pub names: &'a Names,
    pub cx: &'a Context,
}

impl PlayScreen<'_> {
    pub fn captions(&self) -> Captions {
        Captions {
            bars: Some(Bars { hints: self.hints(), ..self.status() }),
            dialog: self.dialog(),
            confetti: self.celebration.and_then(|celebration| celebration.confetti(self.age())),
            name_tags: self.name_tags(),
            start_screen: None,
        }
    }

    pub fn start_screen(&self, resumable_save: Option<&StoredGame>) -> StartScreen {
        let cx = self.cx;
        let (keys, progress) = (&cx.settings.bindings, &cx.records.progress);
        let offer = |action, label: &str, detail| Offer {
            key: keys.name(action),
            label: label.into(),
            detail,
        };
        let saved = resumable_save.map(|save| {
            let more = cx.saves.len() - 1;
            let more = if more > 0 { format!(" ({more} more in Records)") } else { String::new() };
            offer(Action::Continue, "Continue", wording::saved_game(save) + &more)
        });
        let others = [
            offer(Action::Campaign, "Campaign", stage::summary(progress, &cx.campaign)),
            offer(Action::Daily, "Daily", daily::summary(progress, cx.today())),
        ];
        StartScreen {
            prompt: match self.round.session().standing() {
                Some(_) => "Press an arrow key to start the match".into(),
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
            Phase::Running
            | Phase::Thinking
            | Phase::Setback { .. }
            | Phase::Paused(_)
            | Phase::Over { .. } => false,
        };
        let tag = |(index, snake): (usize, &Snake)| NameTag {
            name: self.names.of(index).into(),
            course: snake.course(self.round.session().queued_turn(index)),
        };
        snakes.iter().enumerate().filter(|_| is_tagged).map(tag).collect()
    }

    /// The status line, without hints.
    fn status(&self) -> Bars {
        let Self { round, series, names, cx, .. } = *self;
        let glyphs = cx.glyphs(round);
        match series {
            &Series::Solo(_, table) => solo::status(round, &cx.records.scores, table, glyphs),
            Series::Match(_) => {
                let wins = round.session().standing().map(|duel| duel.wins.map(u32::from));
                status::duel(round.shown(), names, wins)
            }
            Series::Stage(run) => stage::status(run, round, names, &cx.settings, glyphs),
            Series::Daily(run) => daily::status(run.date, round, &cx.settings),
            Series::Race => race::status(round, &cx.settings, glyphs),
        }
    }

    /// A line to read before the first move.
    fn advice(&self) -> Option<Line> {
        let Self { round, series, cx, .. } = *self;
        Some(match series {
            Series::Match(_) => duel::advice(round.session(), &cx.records.progress),
            Series::Stage(run) => Line::bold(&cx.campaign.stages()[run.index?].idea, Tone::Accent),
            Series::Race => Line::bold("Race the ghost", Tone::Plain),
            Series::Daily(run) if !run.has_briefing => daily::advice(run.date),
            Series::Solo(..) | Series::Daily(_) => return None,
        })
    }

    /// The time since the game ended. A celebration that is over or skipped lies infinitely far back.
    fn age(&self) -> Duration {
        self.round.animations().celebration_age().unwrap_or(Duration::MAX)
    }

    /// `None` while the card is still to come.
    fn ending(&self) -> Option<Dialog> {
        let emblem = match self.celebration {
            Some(celebration) => Some(celebration.emblem(self.age())?),
            None => None,
        };
        let card = self.ending_words(emblem);
        Some(match emblem {
            Some(cup @ Emblem::Cup { .. }) => {
                let title = format!("{}, with a new best!", card.title.trim_end_matches('!'));
                Dialog { title, tone: Tone::Accent, ..card }.with_emblem(cup)
            }
            Some(emblem) => card.with_emblem(emblem),
            None => card,
        })
    }

    fn stage_ending(&self, run: &StageRun, emblem: Option<Emblem>) -> Dialog {
        let Self { round, names, cx, .. } = *self;
        let Some(result) = round.session().stage_result() else {
            return stage::defeat(round.session(), names);
        };
        let mut card = stage::victory(run, result, round.session(), names);
        card.rows.extend(stage::opened_puzzle(run, result, &cx.campaign, &cx.records.progress));
        match (emblem, self.celebration) {
            (Some(Emblem::Stars { landed }), _) if landed < result.stars.into() => {
                stage::without_words(card)
            }
            (
                Some(Emblem::Crown { .. }),
                Some(Celebration::Stage { cleared_world: Some(world), .. }),
            ) => stage::world_cleared(
                card,
                world,
                &cx.campaign,
                &cx.records.progress,
                cx.glyphs(round),
            ),
            _ => card,
        }
    }

    fn ending_words(&self, emblem: Option<Emblem>) -> Dialog {
        let Self { round, series, names, cx, .. } = *self;
        let session = round.session();
        match series {
            &Series::Solo(_, table) => solo::ending(session, names, &cx.records.scores, table),
            Series::Match(_) => duel::ending(session, names, &cx.records.progress),
            Series::Stage(run) => self.stage_ending(run, emblem),
            Series::Daily(run) => daily::ending(run, round, names, cx),
            Series::Race => race::ending(round, names),
        }
    }

    /// The keys that lead on from a game that has ended, the most likely first.
    fn next_keys(&self) -> Vec<Line> {
        let Self { round, series, cx, .. } = *self;
        let keys = &cx.settings.bindings;
        let onward = series.onward(round.session(), &cx.campaign);
        let mut hints = match onward {
            Some(Request::Finale) => vec![Line::hint("Enter", "your prize")],
            Some(Request::Open(_)) => vec![Line::hint("Enter", "map")],
            Some(_) => vec![Line::hint("Enter", "next stage")],
            None => Vec::new(),
        };
        let restart = match series {
            _ if series.undecided_match(round.session()).is_some() => "next round",
            Series::Solo(..) | Series::Match(_) => "play again",
            Series::Stage(_) => "retry",
            Series::Daily(_) => "try again",
            Series::Race => "race again",
        };
        hints.push(hint(keys, Action::Restart, restart));
        if matches!(series, Series::Stage(_)) && !matches!(onward, Some(Request::Open(_))) {
            hints.push(hint(keys, Action::Campaign, "map"));
        }
        hints
    }

    fn dialog(&self) -> Option<Dialog> {
        let Self { round, series, names, cx, .. } = *self;
        Some(match round.phase() {
            Phase::Waiting => match series {
                Series::Daily(run) if run.has_briefing => daily::briefing(run, cx),
                _ => return None,
            },
            Phase::Running | Phase::Thinking => return None,
            Phase::Countdown { count, .. } => Dialog::new(
                "Get ready",
                [Row::Centred(Line::bold(count.to_string(), Tone::Accent))],
            ),
            Phase::Setback { .. } => wording::setback(round.shown(), names),
            Phase::Paused(reason) => Dialog::new("Paused", [Row::centred(why_paused(reason))]),
            Phase::Over { .. } => {
                let mut dialog = self.ending()?;
                let next = self.next_keys().into_iter().take(1);
                dialog.footer = Line::joined(
                    next.chain([hint(&cx.settings.bindings, Action::Replay, "replay")]),
                    "   ",
                );
                dialog
            }
        })
    }

    fn hints(&self) -> Vec<Line> {
        let Self { round, series, cx, .. } = *self;
        let keys = &cx.settings.bindings;
        let (menu, help) = (hint(keys, Action::Menu, "menu"), hint(keys, Action::Help, "help"));
        let pause = status::pause_hint(round, keys);
        let (mut hints, session) = (Vec::new(), round.session());
        match round.phase() {
            Phase::Over { .. } => {
                // Once the card has come, it has the first of them.
                let on_the_card = usize::from(self.ending().is_some());
                hints.extend(self.next_keys().into_iter().skip(on_the_card));
                hints.extend([menu, help]);
            }
            _ if session.has_autopilot() => {
                hints.extend(status::outlook(session));
                hints.extend([
                    Line::hint("arrows", "take over"),
                    status::speed_hint(round, keys),
                    pause,
                ]);
            }
            Phase::Waiting if round.refused().is_some() => hints.extend(puzzle::hints(round, keys)),
            Phase::Thinking => {
                hints.extend(puzzle::hints(round, keys));
                hints.extend([menu, help]);
            }
            Phase::Waiting => {
                hints.extend(self.advice().filter(|advice| advice.width() + 8 <= cx.window.width));
                if !self.at_start_screen {
                    hints.push(Line::hint("arrows", "start"));
                }
                if series.is_a_draft(&cx.campaign) {
                    hints.push(hint(keys, Action::Restart, "read the file again"));
                }
                hints.extend([menu, help]);
            }
            Phase::Countdown { .. } => {
                hints.push(Line::plain("Each of you may pick a first direction"))
            }
            Phase::Paused(_) => {
                let is_mid_match = session.standing().is_some_and(Duel::has_score);
                let restart = if is_mid_match { "give up the match" } else { "restart" };
                hints.extend([pause, hint(keys, Action::Restart, restart), menu, help])
            }
            Phase::Running | Phase::Setback { .. } => {
                hints.extend([Line::hint("arrows", "steer"), pause, menu]);
                if series.is_a_challenge() {
                    hints.push(hint(keys, Action::Restart, "retry"));
                } else if session.standing().is_none() {
                    hints.push(hint(keys, Action::Autopilot, "autopilot"));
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
        Pause::Stalled => "Your computer was too busy",
        Pause::SlowLine => "The terminal fell behind",
        Pause::Resumed => "Just where you left it",
    }
}
