//! What is written around a game that a person plays.

use std::time::Duration;

use super::{
    Captions, daily, daily_puzzle, duel, ending, key_hints, puzzle, race, solo, stage, status,
};
use crate::app::celebration::Celebration;
use crate::app::context::Context;
use crate::app::names::Names;
use crate::app::phase::{Pause, Phase};
use crate::app::runner::Runner;
use crate::app::series::{Series, StageRun};
use crate::app::wording::hint;
use crate::game::Snake;
use crate::options::{Action, Bindings};
use crate::view::{Bars, Dialog, Emblem, Line, NameTag, Row, Tone};

pub struct PlayScreen<'a> {
    pub runner: &'a Runner,
    pub series: &'a Series,
    pub celebration: Option<Celebration>,
    pub at_start_screen: bool,
    pub has_saved_attempt: bool,
    pub names: &'a Names,
    pub cx: &'a Context,
}

impl PlayScreen<'_> {
    pub fn captions(&self) -> Captions {
        let Self { runner, series, cx, .. } = *self;
        let mut hints = key_hints::line(runner, series, self.at_start_screen, cx);
        if self.has_saved_attempt {
            hints.insert(
                0,
                hint(&cx.settings.bindings, Action::Continue, "continue your saved try"),
            );
        }
        let mut dialog = self.dialog();
        if runner.is_over()
            && let Some(card) = &mut dialog
        {
            // The most likely key moves from the line of hints to the card.
            let replay = hint(&cx.settings.bindings, Action::Replay, "replay");
            card.footer = Line::joined([hints.remove(0), replay], "   ");
        }
        let losses = losses(runner, cx);
        if !losses.is_empty() {
            hints.insert(0, Line::badge("Not saved", Tone::Bad));
        }
        if let Some(dialog) = dialog.as_mut().filter(|_| !runner.is_under_way()) {
            dialog.note.extend(losses);
        }
        Captions {
            bars: Some(Bars { hints, ..self.status() }),
            dialog,
            confetti: self.celebration.and_then(|celebration| celebration.confetti(self.age())),
            name_tags: self.name_tags(),
            instruction: self.instruction(),
            start_screen: None,
        }
    }

    fn instruction(&self) -> Option<String> {
        match self.series {
            Series::Puzzle(_, run) => puzzle::instruction(run, self.runner),
            Series::Stage(run) if self.runner.is_waiting() => {
                let idea = &self.cx.campaign.stages()[run.index?].idea;
                (!idea.is_empty()).then(|| idea.clone())
            }
            Series::Stage(_)
            | Series::Solo(..)
            | Series::Match(_)
            | Series::Daily(_)
            | Series::Race => None,
        }
    }

    /// A lone snake on an open field needs no name.
    fn name_tags(&self) -> Vec<NameTag> {
        let snakes = &self.runner.shown().snakes;
        let is_tagged = match self.runner.phase() {
            Phase::Waiting => snakes.len() > 1 || snakes[0].length() == 1,
            Phase::Countdown { .. } => true,
            Phase::Running
            | Phase::Thinking
            | Phase::Setback { .. }
            | Phase::Paused(_)
            | Phase::Over { .. } => false,
        };
        if !is_tagged {
            return Vec::new();
        }
        let tag = |(index, snake): (usize, &Snake)| NameTag {
            name: self.names.of(index).into(),
            course: snake.course(self.runner.session().controllers.queued_turn(index)),
        };
        snakes.iter().enumerate().map(tag).collect()
    }

    /// The status line, without hints.
    fn status(&self) -> Bars {
        let Self { runner, series, names, cx, .. } = *self;
        let charset = cx.charset(runner);
        match series {
            // The start screen has no figures, as nothing has happened yet.
            &Series::Solo(_, table) if self.at_start_screen => {
                solo::score_to_beat(&cx.records.scores, table)
            }
            _ if self.at_start_screen => Bars::default(),
            &Series::Solo(_, table) => solo::status(runner, &cx.records.scores, table, charset),
            Series::Match(_) => {
                let wins = runner.session().standing().map(|duel| duel.wins.map(u32::from));
                status::duel(runner.shown(), names, wins)
            }
            Series::Stage(run) => stage::status(run, runner, names, &cx.settings, charset),
            Series::Puzzle(run, _) => puzzle::status(run, runner, charset),
            Series::Daily(run) => daily::status(run, runner, &cx.settings),
            Series::Race => race::status(runner, &cx.settings, charset),
        }
    }

    /// The time since the game ended. Once the celebration is over or skipped, it is the longest
    /// time there is, at which everything has come to rest.
    fn age(&self) -> Duration {
        self.runner.animations().celebration_age().unwrap_or(Duration::MAX)
    }

    /// The dialog after a game. `None` while it is still to come.
    fn card(&self) -> Option<Dialog> {
        let emblem = match self.celebration {
            Some(celebration) => Some(celebration.emblem(self.age())?),
            None => None,
        };
        let card = self.card_without_emblem(emblem);
        Some(match emblem {
            Some(cup) if matches!(self.celebration, Some(Celebration::BestScore)) => {
                let title = format!("{}, with a new best!", card.title.trim_end_matches('!'));
                Dialog { title, tone: Tone::Accent, ..card }.with_emblem(cup)
            }
            Some(emblem) => card.with_emblem(emblem),
            None => card,
        })
    }

    fn stage_card(&self, run: &StageRun, emblem: Option<Emblem>) -> Dialog {
        let Self { runner, names, cx, .. } = *self;
        let Some(result) = runner.session().stage_result() else {
            return stage::defeat(runner.session(), names);
        };
        let mut card = stage::victory(run, result, runner.session(), names);
        if let Series::Puzzle(_, puzzle) = self.series {
            if run.to_beat.is_none() {
                card.rows.extend(puzzle::opened_chapter(puzzle, &cx.records.progress));
            }
            daily_puzzle::add_to_card(&mut card, puzzle, run.targets[1], cx.charset(runner), cx);
        }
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
                cx.charset(runner),
            ),
            _ => card,
        }
    }

    fn card_without_emblem(&self, emblem: Option<Emblem>) -> Dialog {
        let Self { runner, series, names, cx, .. } = *self;
        let session = runner.session();
        match series {
            &Series::Solo(_, table) => solo::card(session, names, &cx.records.scores, table),
            Series::Match(_) => duel::card(session, names, &cx.records.progress),
            Series::Stage(run) | Series::Puzzle(run, _) => self.stage_card(run, emblem),
            Series::Daily(run) => daily::card(run, runner, names, cx),
            Series::Race => race::card(runner, names),
        }
    }

    fn dialog(&self) -> Option<Dialog> {
        let Self { runner, series, names, cx, .. } = *self;
        if let Series::Puzzle(_, run) = series
            && !runner.is_over()
        {
            return puzzle::wrapped_answer(run, runner, cx.window.width);
        }
        Some(match runner.phase() {
            Phase::Waiting => match series {
                Series::Daily(run) if run.has_briefing => daily::briefing(run, cx),
                _ => return None,
            },
            Phase::Running | Phase::Thinking => return None,
            Phase::Countdown { count, .. } => Dialog::new(
                "Get ready",
                [Row::Centred(Line::bold(count.to_string(), Tone::Accent))],
            ),
            Phase::Setback { .. } => ending::setback(runner.shown(), names),
            Phase::Paused(reason) => {
                Dialog::new("Paused", [Row::centred(why_paused(reason, &cx.settings.bindings))])
            }
            Phase::Over { .. } => self.card()?,
        })
    }
}

/// What could not be stored of the game on the board, and why.
pub fn losses(runner: &Runner, cx: &Context) -> Vec<Line> {
    match cx.store.losses().of_game(runner.session().recording().id) {
        Some([what, why]) => vec![Line::bold(what, Tone::Bad), Line::toned(why, Tone::Bad)],
        None => Vec::new(),
    }
}

fn why_paused(reason: Pause, keys: &Bindings) -> String {
    let why = match reason {
        Pause::Asked => "Steer to go on",
        Pause::QuitKey => {
            return format!("Steer to go on, or press {} again to quit", keys.name(Action::Quit));
        }
        Pause::Resized => "The window changed size",
        Pause::FocusLost => "The window lost focus",
        Pause::Suspended => "Welcome back",
        Pause::Stalled => "Your computer was too busy",
        Pause::SlowLine => "The terminal fell behind",
        Pause::Resumed => "Just where you left it",
    };
    why.to_owned()
}
